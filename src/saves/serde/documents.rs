//! The values that are saved whole. Each begins with the format's version and its own kind.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::list::List;
use super::parts::{FleetPart, RulesPart, TranscriptPart, replay};
use super::values::{PegForm, checked};
use super::{Form, serde_by_form};
use crate::board::Coord;
use crate::error::{Key, LoadError};
use crate::fleet::Fleet;
use crate::grids::{OceanGrid, TargetGrid};
use crate::play::{Game, Transcript, View};
use crate::rules::{Player, Rules};
use crate::saves::Kind;
use crate::text::{Unchecked, Whole};

/// The version that is written. Reading it refuses a later one before the rest is misread.
pub(in crate::saves) struct Version;

impl Version {
    const CURRENT: usize = 1;

    pub(in crate::saves) fn check(version: Whole) -> Result<Self, LoadError> {
        LoadError::check_version(Self::CURRENT, version.0).map(|()| Self)
    }
}

impl Serialize for Version {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Whole(Self::CURRENT).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::check(Whole::deserialize(deserializer)?)
            .map_err(|error| de::Error::custom(format_args!("{}: {error}", error.code())))
    }
}

/// Each entry gives a document's keys, with how each is taken from the value, and then how the
/// value is made again.
macro_rules! documents {
    ($(
        $document:ident($value:ident: $kind:ident) { $($key:ident: $type:ty = $take:expr,)+ }
        => $load:block
    )+) => {$(
        #[derive(Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(in crate::saves) struct $document {
            version: Version,
            kind: Kind,
            $($key: $type,)+
        }

        impl Form for $document {
            type Value = $kind;

            fn of($value: &$kind) -> Self {
                Self { version: Version, kind: Kind::$kind, $($key: $take,)+ }
            }

            fn load(&self) -> Result<$kind, LoadError> {
                let Self { version: Version, kind, $($key,)+ } = self;
                Kind::$kind.check(*kind)?;
                $load
            }
        }

        serde_by_form!($kind => $document);
    )+};
}

documents! {
    RulesDocument(value: Rules) {
        rules: RulesPart = RulesPart::of(value),
    } => {
        rules.load()
    }

    FleetDocument(value: Fleet) {
        rules: RulesPart = RulesPart::of(&value.rules()),
        fleet: FleetPart = FleetPart::of(value),
    } => {
        fleet.load(rules.load()?)
    }

    OceanGridDocument(grid: OceanGrid) {
        rules: RulesPart = RulesPart::of(&grid.rules()),
        fleet: FleetPart = FleetPart::of(grid.fleet()),
        shots: List<Unchecked<Coord>, { Coord::COUNT + 1 }> = grid.shots_to_replay().map(Into::into).collect(),
    } => {
        let mut grid = OceanGrid::new(fleet.load(rules.load()?)?);
        replay(shots.iter(), |_, cell| grid.answer(checked(cell)?).map(drop).map_err(LoadError::illegal))?;
        Ok(grid)
    }

    TargetGridDocument(grid: TargetGrid) {
        rules: RulesPart = RulesPart::of(&grid.rules()),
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
        transcript: TranscriptPart = TranscriptPart::of(value),
    } => {
        let start = Transcript::new(transcript.rules()?, transcript.first);
        transcript.replay(start, |transcript| transcript, |transcript, shot| {
            transcript.mark(shot, || true).map(|()| shot.outcome()).map_err(LoadError::illegal)
        })
    }

    ViewDocument(view: View) {
        player: Player = view.player(),
        fleet: FleetPart = FleetPart::of(view.ocean().fleet()),
        transcript: TranscriptPart = TranscriptPart::of(view.transcript()),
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
        transcript: TranscriptPart = TranscriptPart::of(game.transcript()),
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
