//! The values that are saved whole. Each begins with the format's version and its own kind.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Form;
use super::list::List;
use super::parts::{FleetPart, RulesPart, TranscriptPart, replay};
use super::values::{PegForm, checked};
use super::version::{self, Documented, Version};
use crate::board::Coord;
use crate::error::{Key, LoadError};
use crate::fleet::Fleet;
use crate::grids::{OceanGrid, TargetGrid};
use crate::play::{Game, Transcript, View};
use crate::rules::{Player, Rules};
use crate::saves::Kind;
use crate::text::Unchecked;

/// Each entry gives a document's keys, with how each is taken from the value, and then how the
/// value is made again.
macro_rules! documents {
    ($(
        $document:ident($value:ident: $kind:ident) { $($key:ident: $type:ty = $take:expr,)+ }
        => $load:block
    )+) => {$(
        #[derive(Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(in crate::saves) struct $document<const VERSION: usize> {
            version: Version,
            kind: Kind,
            $($key: $type,)+
        }

        impl<const VERSION: usize> Form for $document<VERSION> {
            type Value = $kind;

            fn of($value: &$kind) -> Self {
                Self { version: Version::of($value), kind: Kind::$kind, $($key: $take,)+ }
            }

            fn load(&self) -> Result<$kind, LoadError> {
                let Self { version: _, kind, $($key,)+ } = self;
                Kind::$kind.check(*kind)?;
                $load
            }
        }

        impl Documented for $kind {
            const NAME: &str = stringify!($document);
            const KEYS: &[&str] = &["version", "kind", $(stringify!($key)),+];

            type Document<const VERSION: usize> = $document<VERSION>;
        }

        impl Serialize for $kind {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                version::serialize(self, serializer)
            }
        }

        impl<'de> Deserialize<'de> for $kind {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                version::deserialize(deserializer)
            }
        }
    )+};
}

documents! {
    RulesDocument(value: Rules) {
        rules: RulesPart<VERSION> = RulesPart::of(value),
    } => {
        rules.load()
    }

    FleetDocument(value: Fleet) {
        rules: RulesPart<VERSION> = RulesPart::of(&value.rules()),
        fleet: FleetPart = FleetPart::of(value),
    } => {
        fleet.load(rules.load()?)
    }

    OceanGridDocument(grid: OceanGrid) {
        rules: RulesPart<VERSION> = RulesPart::of(&grid.rules()),
        fleet: FleetPart = FleetPart::of(grid.fleet()),
        shots: List<Unchecked<Coord>, { Coord::COUNT + 1 }> = grid.shots_to_replay().map(Into::into).collect(),
    } => {
        let mut grid = OceanGrid::new(fleet.load(rules.load()?)?);
        replay(shots.iter(), |_, cell| grid.answer(checked(cell)?).map(drop).map_err(LoadError::illegal))?;
        Ok(grid)
    }

    TargetGridDocument(grid: TargetGrid) {
        rules: RulesPart<VERSION> = RulesPart::of(&grid.rules()),
        shots: List<PegForm, { Coord::COUNT + 1 }> = grid.shots().map(|peg| PegForm::of(&peg)).collect(),
    } => {
        let mut grid = TargetGrid::new(rules.load()?);
        replay(shots.iter(), |_, peg| {
            let (cell, answer) = peg.load()?;
            grid.mark(cell, answer).map_err(LoadError::illegal)
        })?;
        Ok(grid)
    }

    TranscriptDocument(value: Transcript) {
        transcript: TranscriptPart<VERSION> = TranscriptPart::of(value),
    } => {
        let start = Transcript::new(transcript.rules()?, transcript.first);
        transcript.replay(start, |transcript| transcript, |transcript, shot| {
            transcript.mark(shot, || true).map(|()| shot.outcome()).map_err(LoadError::illegal)
        })
    }

    ViewDocument(view: View) {
        player: Player = view.player(),
        fleet: FleetPart = FleetPart::of(view.ocean().fleet()),
        transcript: TranscriptPart<VERSION> = TranscriptPart::of(view.transcript()),
    } => {
        let start = View::new(fleet.load(transcript.rules()?)?, *player, transcript.first);
        transcript.replay(start, View::transcript, |view, shot| {
            if shot.player() == view.player() {
                view.mark(shot.cell(), shot.outcome()).map(|()| shot.outcome()).map_err(LoadError::illegal)
            } else {
                view.answer(shot.cell()).map_err(LoadError::illegal)
            }
        })
    }

    GameDocument(game: Game) {
        secret_fleets: [FleetPart; 2] = [Player::P1, Player::P2].map(|player| FleetPart::of(game.fleet(player))),
        transcript: TranscriptPart<VERSION> = TranscriptPart::of(game.transcript()),
    } => {
        let mut start = Game::new(transcript.rules()?, transcript.first);
        for (&player, fleet) in Player::ALL.iter().zip(secret_fleets) {
            let fleet = fleet.place(start.rules()).map_err(|error| error.at(player.index()).under(Key::SecretFleets))?;
            start.place_fleet(player, &fleet).map_err(LoadError::illegal)?;
        }
        transcript.replay(start, Game::transcript, |game, shot| {
            game.fire(shot.player(), shot.cell()).map_err(LoadError::illegal)
        })
    }
}
