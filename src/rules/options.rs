use super::RulesError;
use crate::text::words;

/// How many shots a turn has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shots {
    /// One, hit or miss (R6).
    #[default]
    One,
    /// One for each ship that the shooter has afloat (R11).
    Salvo,
    /// A hit or a sinking earns another shot.
    UntilMiss,
}

words!(Shots, RulesError = RulesError::BadShots, {
    One => "one",
    Salvo => "salvo",
    UntilMiss => "until-miss",
});

/// When the defender names the ship.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reveal {
    /// At every hit (R7).
    #[default]
    OnHit,
    /// When it sinks (R12).
    OnSink,
    /// Not at all. "Sunk" is still said.
    Never,
}

words!(Reveal, RulesError = RulesError::BadReveal, {
    OnHit => "on-hit",
    OnSink => "on-sink",
    Never => "never",
});

impl Reveal {
    /// Is a ship named when a shot hits it, and sinks it or not?
    #[inline]
    pub(crate) const fn names_ship(self, sunk: bool) -> bool {
        match self {
            Self::OnHit => true,
            Self::OnSink => sunk,
            Self::Never => false,
        }
    }
}

/// Whether ships may lie next to each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Touching {
    /// They may (R4).
    #[default]
    Allowed,
    /// No contact, not even at a corner.
    Forbidden,
}

words!(Touching, RulesError = RulesError::BadTouching, {
    Allowed => "allowed",
    Forbidden => "forbidden",
});
