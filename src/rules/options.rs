use super::{RulesError, Shots};
use crate::board::{Bitboard, SIDE, Ship};
use crate::text::words;

/// The version of the formats that saves are written in. All earlier versions are still read.
pub(crate) const NEWEST_FORMAT: usize = 4;

/// From version 3 on, the options that later releases add follow the others, each under its number.
#[cfg(any(feature = "commitments", feature = "packed"))]
pub(crate) const LAND_OPTION: u8 = 1;

/// Every option, unchecked. Code that writes or reads rules takes this apart with no `..`, so a
/// new field does not compile until each format and language has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    /// How many shots a turn has.
    pub shots: Shots,
    /// Whether the second player gets as many turns as the first.
    pub turns: Turns,
    /// When the defender names the ship.
    pub reveal: Reveal,
    /// Whether ships may lie next to each other.
    pub touching: Touching,
    /// The size of the grid.
    pub grid: GridSize,
    /// The length of each ship.
    pub fleet: Lengths,
    /// The cells where no ship lies and no shot falls.
    pub land: Bitboard,
}

impl Options {
    pub(super) const CLASSIC: Self = Self {
        shots: Shots::One,
        turns: Turns::Alternate,
        reveal: Reveal::OnHit,
        touching: Touching::Allowed,
        grid: GridSize {
            rows: SIDE as u8,
            columns: SIDE as u8,
        },
        fleet: Lengths {
            count: 5,
            of_ship: [5, 4, 3, 3, 2, 0, 0, 0, 0, 0],
        },
        land: Bitboard::EMPTY,
    };
}

impl Default for Options {
    fn default() -> Self {
        Self::CLASSIC
    }
}

/// The rows and columns of a grid, unchecked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GridSize {
    pub(super) rows: u8,
    pub(super) columns: u8,
}

impl GridSize {
    /// Keeps a number that is too large out of range.
    pub fn new(rows: usize, columns: usize) -> Self {
        Self {
            rows: saturate(rows),
            columns: saturate(columns),
        }
    }

    /// The rows, then the columns.
    pub fn sides(self) -> [usize; 2] {
        [self.rows.into(), self.columns.into()]
    }
}

/// The lengths of a fleet's ships, unchecked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lengths {
    pub(super) count: u8,
    /// 0 for a ship that the fleet lacks.
    pub(super) of_ship: [u8; Ship::COUNT],
}

impl Lengths {
    /// Keeps a length that is too large out of range, and counts at most one ship too many.
    pub fn new(lengths: impl IntoIterator<Item = usize>) -> Self {
        let (mut count, mut of_ship) = (0, [0; Ship::COUNT]);
        for length in lengths.into_iter().take(Ship::COUNT + 1) {
            if let Some(slot) = of_ship.get_mut(usize::from(count)) {
                *slot = saturate(length);
            }
            count += 1;
        }
        Self { count, of_ship }
    }

    /// The length of each ship, in order.
    pub fn iter(self) -> impl ExactSizeIterator<Item = usize> + DoubleEndedIterator + Clone {
        let ships = 0..Ship::COUNT.min(self.count.into());
        ships.map(move |ship| self.of_ship[ship].into())
    }
}

fn saturate(number: usize) -> u8 {
    u8::try_from(number).unwrap_or(u8::MAX)
}

/// Whether the second player gets as many turns as the first.
///
/// ```
/// # use seabattle::*;
/// assert_eq!(Rules::builder().turns(Turns::Equal).build()?, "turns=equal".parse()?);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Turns {
    /// The game ends at the shot that sinks a fleet ([R10](crate::manual::rules#r10)), which favours whoever begins.
    #[default]
    Alternate,
    /// The game ends only with a round, which is one turn of each player. If both fleets are sunk
    /// by then, it is drawn. A salvo counts the ships that were afloat when the round began.
    Equal,
}

words!(Turns, RulesError = RulesError::BadTurns, {
    Alternate => "alternate",
    Equal => "equal",
});

/// When the defender names the ship.
///
/// ```
/// # use seabattle::*;
/// let rules = Rules::builder().reveal(Reveal::OnSink).build()?;
/// let mut ocean = OceanGrid::new(Fleet::parse("A1-A5; C1-C4; E1-E3; G1-G3; I1-I2", rules)?);
/// assert_eq!(ocean.answer(Coord::I1)?, Outcome::Hit(None));
/// assert_eq!(ocean.answer(Coord::I2)?, Outcome::Sunk(Some(Ship::PATROL_BOAT)));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reveal {
    /// At every hit ([R7](crate::manual::rules#r7)).
    #[default]
    OnHit,
    /// When it sinks ([R12](crate::manual::rules#r12)).
    OnSink,
    /// Not at all. "Sunk" is still said.
    Never,
    /// Not at all, and nor is "sunk" said. A fleet is sunk when it has as many hits as cells.
    HitOrMiss,
}

words!(Reveal, RulesError = RulesError::BadReveal, {
    OnHit => "on-hit",
    OnSink => "on-sink",
    Never => "never",
    HitOrMiss => "hit-or-miss",
});

impl Reveal {
    /// Is a ship named when a shot hits it, and sinks it or not?
    #[inline]
    pub(crate) const fn names_ship(self, sunk: bool) -> bool {
        match self {
            Self::OnHit => true,
            Self::OnSink => sunk,
            Self::Never | Self::HitOrMiss => false,
        }
    }

    /// Is "sunk" said when a ship sinks?
    #[inline]
    pub(crate) const fn tells_sinkings(self) -> bool {
        match self {
            Self::OnHit | Self::OnSink | Self::Never => true,
            Self::HitOrMiss => false,
        }
    }

    /// Does each hit name its ship, so that the shooter can count the hits on each?
    #[inline]
    pub(crate) const fn names_every_hit(self) -> bool {
        self.names_ship(false)
    }
}

/// Whether ships may lie next to each other.
///
/// ```
/// # use seabattle::*;
/// let rules = Rules::builder().touching(Touching::Forbidden).build()?;
/// assert_eq!(Fleet::parse("A1-A5; B6-B9", rules).unwrap_err().code(), "touching");
/// # Ok::<(), Error>(())
/// ```
#[doc(alias = "adjacent")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Touching {
    /// They may ([R4](crate::manual::rules#r4)).
    #[default]
    Allowed,
    /// No contact, not even at a corner.
    Forbidden,
}

words!(Touching, RulesError = RulesError::BadTouching, {
    Allowed => "allowed",
    Forbidden => "forbidden",
});
