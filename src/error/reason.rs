use crate::rules::RulesError;

/// Which of its causes a `bad_rules`, a `bad_fleet` or a `bad_message` has. New ones go last.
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
    Damaged,
    OtherGame,
    Contradiction,
    Land,
    Behind,
    Taken,
}

impl Reason {
    /// Each reason and its stable word, in order.
    pub const ALL: [(Self, &str); 22] = [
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
        (Self::Damaged, "damaged"),
        (Self::OtherGame, "other-game"),
        (Self::Contradiction, "contradiction"),
        (Self::Land, "land"),
        (Self::Behind, "behind"),
        (Self::Taken, "taken"),
    ];

    /// The stable word.
    pub const fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// The reason with this word.
    #[cfg(any(feature = "bindings", all(feature = "alloc", feature = "serde")))]
    pub fn named(word: &str) -> Option<Self> {
        let mut all = Self::ALL.into_iter();
        all.find_map(|(reason, name)| (name == word).then_some(reason))
    }

    pub(super) const fn of(error: RulesError) -> Self {
        match error {
            RulesError::BadShots => Self::Shots,
            RulesError::BadTurns => Self::Turns,
            RulesError::BadReveal | RulesError::HitOrMissWithSalvo => Self::Reveal,
            RulesError::BadLand => Self::Land,
            RulesError::BadTouching => Self::Touching,
            RulesError::BadGrid => Self::Grid,
            RulesError::BadFleet => Self::Fleet,
            RulesError::BadText | RulesError::UnknownOption => Self::UnknownOption,
            RulesError::NoLayout => Self::NoLayout,
            RulesError::TooCrowded => Self::TooCrowded,
        }
    }
}
