use crate::rules::RulesError;

/// Which of its causes a `bad_rules` or a `bad_fleet` has. New ones go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)] // `docs/errors.md` explains each by its name.
pub enum Reason {
    Shots,
    Turns,
    Reveal,
    Touching,
    Grid,
    Fleet,
    UnknownOption,
    NoLayout,
    TooCrowded,
    NotAShip,
    ShipTwice,
    NoSuchLength,
    TwoReadings,
    BadPicture,
    NoSplit,
    ManySplits,
}

impl Reason {
    /// Each reason and its stable word, in order.
    pub const ALL: [(Self, &str); 16] = [
        (Self::Shots, "shots"),
        (Self::Turns, "turns"),
        (Self::Reveal, "reveal"),
        (Self::Touching, "touching"),
        (Self::Grid, "grid"),
        (Self::Fleet, "fleet"),
        (Self::UnknownOption, "unknown-option"),
        (Self::NoLayout, "no-layout"),
        (Self::TooCrowded, "too-crowded"),
        (Self::NotAShip, "not-a-ship"),
        (Self::ShipTwice, "ship-twice"),
        (Self::NoSuchLength, "no-such-length"),
        (Self::TwoReadings, "two-readings"),
        (Self::BadPicture, "bad-picture"),
        (Self::NoSplit, "no-split"),
        (Self::ManySplits, "many-splits"),
    ];

    /// The stable word.
    pub const fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub(super) const fn of(error: RulesError) -> Self {
        match error {
            RulesError::BadShots => Self::Shots,
            RulesError::BadTurns => Self::Turns,
            RulesError::BadReveal => Self::Reveal,
            RulesError::BadTouching => Self::Touching,
            RulesError::BadGrid => Self::Grid,
            RulesError::BadFleet => Self::Fleet,
            RulesError::BadText => Self::UnknownOption,
            RulesError::NoLayout => Self::NoLayout,
            RulesError::TooCrowded => Self::TooCrowded,
        }
    }
}
