//! A `seabattle_error` as the JSON that the core's error gave. The struct is all that is left of it.

use serde::Serialize;

use seabattle::{Coord, Outcome, Player, Ship};

use super::*;
use crate::boundary::{Read, Refusal, as_bytes, expected};

macro_rules! with_data {
    ($($field:ident: $type:ty = $none:expr,)+) => {
        #[derive(Serialize)]
        pub(crate) struct ErrorJson {
            code: String,
            message: String,
            $(#[serde(skip_serializing_if = "Option::is_none")] $field: Option<$type>,)+
        }

        impl Read for seabattle_error {
            type Value = ErrorJson;
            type Error = Refusal;

            fn value(&self) -> Result<ErrorJson, Refusal> {
                if !self.status.is_refusal() {
                    return Err(expected("the error of a refused call").into());
                }
                Ok(ErrorJson {
                    code: before_nul(self.status.name()),
                    message: before_nul(as_bytes(&self.message)),
                    $($field: (self.$field != $none).then(|| self.$field.value()).transpose()?,)+
                })
            }
        }
    };
}

with_data! {
    line: i32 = SEABATTLE_NO_NUMBER,
    ship: Ship = SEABATTLE_NO_SHIP,
    other_ship: Ship = SEABATTLE_NO_SHIP,
    cell: Coord = SEABATTLE_NO_CELL,
    other_cell: Coord = SEABATTLE_NO_CELL,
    turn: Player = SEABATTLE_NO_PLAYER,
    expected: i32 = SEABATTLE_NO_NUMBER,
    actual: i32 = SEABATTLE_NO_NUMBER,
    answer: Outcome = seabattle_error::BLANK.answer,
    true_answer: Outcome = seabattle_error::BLANK.answer,
    shot_index: i32 = SEABATTLE_NO_NUMBER,
    clause: i32 = SEABATTLE_NO_NUMBER,
}

impl ErrorJson {
    pub(crate) fn text(&self) -> String {
        // It fails only for a map whose keys are not text.
        serde_json::to_string(self).unwrap_or_default()
    }
}

fn before_nul(bytes: &[u8]) -> String {
    let text = bytes.split(|&byte| byte == 0).next().unwrap_or_default();
    String::from_utf8_lossy(text).into_owned()
}

#[cfg(test)]
mod tests {
    use seabattle::{Error, Game, Rules, TargetGrid};

    use super::*;

    #[test]
    fn every_field_is_written_as_the_core_writes_it() {
        let small = "rules classic fleet=1\nP1 place ship1 A1 A1\nP2 place ship1 B2 B2";
        let records = [
            "P1 \"dance\\".to_owned(),
            "P1 place carrier A1 A2".to_owned(),
            "P1 place carrier A1 A5\nP1 place destroyer A1 C1".to_owned(),
            format!("{small}\nP2 fire A1"),
            format!("{small}\nP1 fire B2 miss"),
        ];
        let refused = |moves| Game::from_record(format!("seabattle 1\n{moves}")).unwrap_err();
        let mut errors = records.map(refused).map(Error::from).to_vec();
        let cell = Coord::from_index(0).unwrap();
        let impossible = TargetGrid::new(Rules::CLASSIC).mark(cell, Outcome::Hit(None));
        errors.push(impossible.unwrap_err().into());

        for error in errors {
            let mut filled = seabattle_error::BLANK;
            filled.describe(&error.clone().into());
            assert_eq!(
                filled.value().ok().map(|json| json.text()),
                Some(error.to_json())
            );
        }
    }
}
