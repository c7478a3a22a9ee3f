//! Why typed text is not a fleet or a position.

use core::fmt;

use super::typed::Quote;
use super::{Cause, Error, Typed, in_own_words};
use crate::board::Ship;
use crate::rules::{Lengths, Rules};
use crate::text::{joined, plural};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("this is not valid text: save the file as UTF-8")]
    NotText,
    #[error("the text has no ship: list each by its two ends, as in A1-A3, or draw them")]
    Blank,

    // In a list.
    #[error(
        "read as a list, \"{0}\" is not a ship: give its two ends, as in A1-A3, or its start and \
         across or down, and perhaps its name or length"
    )]
    NotAShip(Quote),
    #[error(
        "read as a list, \"{0}\" is not a cell, a direction or the name of one of these ships: write a \
         ship as in A1-A3, and perhaps its name"
    )]
    UnknownWord(Quote),
    #[error(
        "this ship should have the number {position}: number the ships as 1., 2., 3., or not at all"
    )]
    BadNumber { position: usize },
    #[error(
        "\"{0}\" is not a ship, and only a complete fleet may have a title: delete the line, or \
         write a ship as in A1-A3"
    )]
    TitleOfPart(Quote),
    #[error("a start and a direction also need the ship's name or length, as in A1 across 3")]
    NoLength,
    #[error("{}", in_own_words(*self, .rules))]
    ShipTwice { ship: Ship, rules: Rules },
    #[error("the fleet has no ship of length {actual}: its lengths are {}", listed(.fleet))]
    NoSuchLength { actual: usize, fleet: Lengths },
    #[error(
        "\"{0}\" can be read in two ways: write one ship to a line, with its two ends, as in A1-A3"
    )]
    TwoReadings(Quote),
    #[error("the text can be read both as a list and as a picture: name the ships")]
    ListOrPicture,

    // In any picture.
    #[error(
        "read as a picture, this row has {actual} cell{}, but the grid has {expected} column{}: write \
         one mark for each cell, with a dot for water, as in \"..##.\", and any labels in order",
        plural(*.actual),
        plural(*.expected)
    )]
    RowLength { expected: usize, actual: usize },
    #[error(
        "read as a picture, the text has {actual} row{}, but the grid has {expected}: write each \
         row once, with dots if it is all water, as in \".....\"",
        plural(*.actual)
    )]
    RowCount { expected: usize, actual: usize },
    #[error(
        "read as a picture, this row's label is missing or out of order: label every row, as in A, B, C, or none"
    )]
    BadLabel,
    #[error("the search for a way to split the marked cells into ships gave up")]
    TooCrowded,

    // In a picture of a fleet.
    #[error("read as a picture, {actual} cells are marked, but the fleet has {expected}")]
    CellCount { expected: usize, actual: usize },
    #[error(
        "read as a picture, it is not clear which cells are water: draw all water as dots, as in \"..##.\""
    )]
    UnclearWater { expected: usize, actual: usize },
    #[error("the ships that are drawn have the lengths {drawn}, but those of the fleet are {}", listed(.fleet))]
    OtherLengths { drawn: Quote, fleet: Lengths },
    #[error(
        "read as a picture, the marked cells cannot be split into the fleet's ships: each lies \
         across or down, and has one mark all along"
    )]
    NoSplit { cells: usize },
    #[error(
        "there is more than one way to split the marked cells into ships: give each ship its own mark"
    )]
    ManySplits,

    // In a position.
    #[error(
        "\"{0}\" is not a mark for that cell: use o for a miss, x for a hit, # for a sunk ship, a \
         dot for a cell that is not shot, and ^ only on land"
    )]
    BadMark(Quote),
    #[error("cannot read \"{0}\": list the ships by name or length, as in \"sunk: 3, 2\"")]
    BadShipList(Quote),
    #[error(
        "the # cells are not whole ships of the fleet, or touch where they may not: draw all of a sunk ship as #, and other hits as x"
    )]
    NotWholeShips,
    #[error("the # cells and the lines that list the ships do not agree on which have sunk")]
    OtherShipsListed,
    #[error(
        "the drawing does not show all the cells of the sunk ships: change those to #, and list \
         the ships, as in \"sunk: 3, 2\""
    )]
    UnknownWreck,
    #[error(
        "under reveal=hit-or-miss no ship is known to have sunk before the last: draw every hit as x"
    )]
    SilentSinking,
    #[error(
        "the # cells can be different ships: add the line \"sunk: {}\" or \"sunk: {}\" below the picture",
        listed(.0),
        listed(.1)
    )]
    ManyWrecks(Lengths, Lengths),
    #[error("no fleet fits this position: it has too many hits, or too many misses")]
    NoFleet,
}

fn listed(lengths: &Lengths) -> impl fmt::Display {
    joined(lengths.iter(), ", ")
}

impl From<Unreadable> for Error {
    fn from(fault: Unreadable) -> Self {
        Typed::Fleet(fault).into()
    }
}

impl Error {
    /// Turns a `bad_fleet` into the `bad_position` with the same reason.
    pub(crate) const fn in_position(mut self) -> Self {
        if let Cause::Typed(fault) = &mut self.cause {
            if let Typed::Fleet(why) = *fault {
                *fault = Typed::Position(why);
            }
        }
        self
    }
}
