//! Saving and loading. Every loader replays the moves through the rules, and trusts no stored
//! turn, answer or winner. The formats are part of the contract: see `docs/formats.md`.

#[cfg(all(feature = "bots", feature = "alloc"))]
mod habits;
#[cfg(feature = "json")]
#[cfg_attr(docsrs, doc(cfg(feature = "json")))]
mod json;
#[cfg(feature = "packed")]
#[cfg_attr(docsrs, doc(cfg(feature = "packed")))]
mod packed;
#[cfg(feature = "serde")]
#[cfg_attr(docsrs, doc(cfg(feature = "serde")))]
mod serde;

#[cfg(feature = "json")]
pub(crate) use json::to_json;
#[cfg(all(feature = "json", feature = "bindings"))]
pub use json::values::error_json;
#[cfg(feature = "packed")]
pub use packed::MAX_BYTES;
#[cfg(feature = "peer")]
pub use packed::message::Message;
#[cfg(feature = "serde")]
pub(crate) use serde::Printed;

use crate::error::LoadError;
use crate::fleet::Fleet;
use crate::grids::{OceanGrid, TargetGrid};
#[cfg(feature = "peer")]
use crate::peer::Peer;
use crate::play::{Game, LockError, ResignError, Transcript, View};
use crate::rules::{Player, Rules};
use crate::solo::Solo;
use crate::text::{ArgumentError, words};

/// What a save holds. The order gives the packed form's numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SaveKind {
    Rules,
    Fleet,
    OceanGrid,
    TargetGrid,
    Transcript,
    View,
    Game,
    Habits,
    Solo,
    Peer,
    Message,
}

words!(pub(self) SaveKind, ArgumentError = ArgumentError::new("a kind of save, such as game or view"), {
    Rules => "rules",
    Fleet => "fleet",
    OceanGrid => "ocean-grid",
    TargetGrid => "target-grid",
    Transcript => "transcript",
    View => "view",
    Game => "game",
    Habits => "habits",
    Solo => "solo",
    Peer => "peer",
    Message => "message",
});

impl SaveKind {
    /// The version of the formats that added it, unless the rules always decide.
    const fn first_version(self) -> usize {
        match self {
            Self::Solo | Self::Peer | Self::Message => 3,
            _ => 1,
        }
    }

    fn check(self, found: Self) -> Result<(), LoadError> {
        if found == self {
            return Ok(());
        }
        Err(LoadError::bad_record(format_args!(
            "the save is of the kind \"{found}\", not \"{self}\""
        )))
    }
}

/// A value that is saved whole.
trait Saved: Sized {
    const KIND: SaveKind;

    fn rules(&self) -> Rules;

    /// The oldest version that can hold it, which is the one that it is written in.
    fn version(&self) -> usize {
        (self.rules().format_version()).max(Self::KIND.first_version())
    }
}

impl Saved for Rules {
    const KIND: SaveKind = SaveKind::Rules;

    fn rules(&self) -> Rules {
        *self
    }
}

macro_rules! saved {
    ($($kind:ident)+) => {$(
        impl Saved for $kind {
            const KIND: SaveKind = SaveKind::$kind;

            fn rules(&self) -> Rules {
                Self::rules(self)
            }
        }
    )+};
}

saved!(Fleet OceanGrid TargetGrid Transcript View Game Solo);
#[cfg(feature = "peer")]
saved!(Peer);

/// Gives `$methods!` each kind that has a save of its own: a value for its examples, and any warning.
#[cfg(any(feature = "json", feature = "packed"))]
macro_rules! for_each_kind {
    ($methods:ident) => {
        $methods! {
            Rules = "Rules::SALVO";
            Fleet = "Fleet::random(Rules::CLASSIC, random_seed())";
            OceanGrid = "OceanGrid::new(Fleet::random(Rules::CLASSIC, random_seed()))";
            TargetGrid = "TargetGrid::new(Rules::CLASSIC)";
            Transcript = "Transcript::new(Rules::CLASSIC, Player::P1)";
            View = "Game::default().view(Player::P1)";
            Game = "Game::default()", "**It holds both fleets.**";
            Solo = "Solo::new(Fleet::random(Rules::CLASSIC, random_seed()), None)?", "**It holds the fleet.**";
        }

        #[cfg(feature = "peer")]
        $methods! {
            Peer = "Peer::invite(Rules::CLASSIC, &random_secret())", "**It holds the fleet and the secret.**";
        }

        #[cfg(all(feature = "bots", feature = "alloc"))]
        $methods! {
            Habits = "Habits::people(Rules::CLASSIC)", "**It holds the bot's past fleets.**";
        }
    };
}
#[cfg(any(feature = "json", feature = "packed"))]
use for_each_kind;

/// The values that have turns, and so have more to restore than their shots.
trait WithTurns {
    fn restore_lock(&mut self) -> Result<(), LockError>;
    fn restore_resignation(&mut self, player: Player) -> Result<(), ResignError>;

    /// Once the shots are replayed: notes a resignation, or else a lock.
    fn conclude(&mut self, locked: bool, resigned: Option<Player>) -> Result<(), LoadError> {
        match resigned {
            Some(player) => self.restore_resignation(player).map_err(LoadError::illegal),
            None if locked => self.restore_lock().map_err(LoadError::illegal),
            None => Ok(()),
        }
    }
}

impl WithTurns for Game {
    fn restore_lock(&mut self) -> Result<(), LockError> {
        self.lock()
    }

    fn restore_resignation(&mut self, player: Player) -> Result<(), ResignError> {
        self.resign(player)
    }
}

impl WithTurns for View {
    fn restore_lock(&mut self) -> Result<(), LockError> {
        self.lock()
    }

    fn restore_resignation(&mut self, player: Player) -> Result<(), ResignError> {
        self.resign(player)
    }
}

impl WithTurns for Transcript {
    fn restore_lock(&mut self) -> Result<(), LockError> {
        self.lock(true)
    }

    fn restore_resignation(&mut self, player: Player) -> Result<(), ResignError> {
        self.resign(player)
    }
}
