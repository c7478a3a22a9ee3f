//! Saving and loading. Every loader replays the moves through the rules, and trusts no stored
//! turn, answer or winner. The formats are part of the contract: see `docs/formats.md`.

#[cfg(all(feature = "bots", feature = "alloc"))]
mod habits;
#[cfg(feature = "json")]
mod json;
#[cfg(feature = "packed")]
mod packed;
#[cfg(feature = "serde")]
mod serde;

#[cfg(feature = "json")]
pub(crate) use json::to_json;
#[cfg(all(feature = "json", feature = "bindings"))]
pub use json::values::error_json;
#[cfg(feature = "serde")]
pub(crate) use serde::Printed;

use crate::error::LoadError;
use crate::fleet::Fleet;
use crate::grids::{OceanGrid, TargetGrid};
use crate::play::{Game, LockError, ResignError, Transcript, View};
use crate::rules::{Player, Rules};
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
});

impl SaveKind {
    fn check(self, found: Self) -> Result<(), LoadError> {
        if found == self {
            return Ok(());
        }
        Err(LoadError::bad_record(format_args!(
            "the save is of the kind \"{found}\", not \"{self}\""
        )))
    }
}

/// A value that is saved whole. Its rules decide the version that it is written in.
trait Saved: Sized {
    const KIND: SaveKind;

    fn rules(&self) -> Rules;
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

saved!(Fleet OceanGrid TargetGrid Transcript View Game);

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
