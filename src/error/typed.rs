//! What is wrong with text that a person typed, where no rule of the game says it.

use core::fmt;

use arrayvec::ArrayString;

use super::{Cause, Error, in_own_words};
use crate::board::Ship;
use crate::rules::Rules;

/// The longest text that a notation reads, in bytes.
pub(crate) const MAX_TYPED_BYTES: usize = 1 << 16;

/// As much of the text as a message quotes.
pub(crate) type Quote = ArrayString<48>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub(crate) enum Typed {
    #[error("the text is over 64 KiB")]
    TooLarge { actual: usize },
    #[error("no ship is called \"{}\"", .0.as_str())]
    UnknownShip(Quote),
    #[error("the notation is for another grid or list of ships")]
    RulesMismatch,
    #[error(
        "read as a list, \"{}\" is no ship: give its two ends, as in A1-A3, or its start and across \
         or down, and perhaps its name or length",
        .0.as_str()
    )]
    NotAShip(Quote),
    #[error("a start and a direction also need the ship's name or length")]
    NoLength,
    #[error("{}", in_own_words(*self, .rules))]
    ShipTwice { ship: Ship, rules: Rules },
    #[error("the fleet has no ship of length {actual}")]
    NoSuchLength { actual: usize },
    #[error("\"{}\" can be read in two ways: write one ship to a line, with its two ends, as in A1-A3", .0.as_str())]
    TwoReadings(Quote),
    #[error("the text can be read both as a list and as a picture: name the ships")]
    ListOrPicture,
    #[error(
        "read as a picture, the text is not {rows} rows of {columns} marks, with any labels in \
         order: write a row as in \"..##.\""
    )]
    BadPicture { rows: usize, columns: usize },
    #[error(fmt = no_split)]
    NoSplit { expected: usize, actual: usize },
    #[error(
        "there is more than one way to split the marked cells into ships: give each ship its own mark"
    )]
    ManySplits,
    #[error(
        "the search for a way to split the marked cells into ships gave up: give each ship its own mark"
    )]
    TooCrowded,
}

fn no_split(expected: &usize, actual: &usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.write_str("read as a picture, the marked cells cannot be split into the fleet's ships: ")?;
    if expected == actual {
        f.write_str("each lies across or down, and has one mark all along")
    } else {
        write!(f, "they have {expected} cells, but {actual} are marked. ")?;
        f.write_str("Draw water as a dot, as in \"..##.\"")
    }
}

impl From<Typed> for Error {
    fn from(fault: Typed) -> Self {
        Self::new(Cause::Typed(fault))
    }
}
