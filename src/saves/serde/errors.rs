//! An error serializes as a map: its code, its message, and whichever data it has.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::Printed;
use crate::board::{CoordError, ShipError};
use crate::error::{AnalyzeError, BotError, Details, Error, LoadError, Reason, SaveError};
use crate::fleet::PlaceError;
use crate::grids::{AnnulError, AuditError, FireError, MarkError};
use crate::play::{LockError, ResignError};
use crate::rules::RulesError;
use crate::text::ArgumentError;

pub(in crate::saves) struct ErrorForm<'a, Message> {
    pub(in crate::saves) code: &'a str,
    pub(in crate::saves) message: Message,
    pub(in crate::saves) line: Option<usize>,
    pub(in crate::saves) details: &'a Details,
}

impl<Message: Serialize> Serialize for ErrorForm<'_, Message> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (line, reason) = (self.line, self.details.reason.map(Reason::name));
        macro_rules! with_data {
            ($($field:ident)+) => {{
                let Details { $($field,)+ .. } = *self.details;
                let len = [line.is_some(), $($field.is_some(),)+ reason.is_some()];
                let mut map = serializer.serialize_map(Some(2 + len.map(usize::from).iter().sum::<usize>()))?;
                map.serialize_entry("code", self.code)?;
                map.serialize_entry("message", &self.message)?;
                line.map_or(Ok(()), |line| map.serialize_entry("line", &line))?;
                $($field.map_or(Ok(()), |it| map.serialize_entry(stringify!($field), &it))?;)+
                reason.map_or(Ok(()), |reason| map.serialize_entry("reason", reason))?;
                map.end()
            }};
        }
        with_data!(ship other_ship cell other_cell turn expected actual answer true_answer shot_index clause)
    }
}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = ErrorForm {
            code: self.code(),
            message: Printed(self.message()),
            line: self.line(),
            details: &Details::of(self),
        };
        form.serialize(serializer)
    }
}

macro_rules! serialize_as_error {
    ($($small:ty)+) => {$(
        impl Serialize for $small {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                Error::from(Clone::clone(self)).serialize(serializer)
            }
        }
    )+};
}

serialize_as_error! {
    ArgumentError CoordError ShipError RulesError PlaceError LockError FireError MarkError
    AnnulError ResignError AuditError LoadError SaveError AnalyzeError BotError
}
