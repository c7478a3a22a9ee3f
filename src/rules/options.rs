use super::RulesError;
use crate::board::{SIDE, Ship};
use crate::text::words;

/// Every option, unchecked. Code that writes or reads rules takes this apart with no `..`, so a
/// new field does not compile until each format and language has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    /// How many shots a turn has.
    pub shots: Shots,
    /// When the defender names the ship.
    pub reveal: Reveal,
    /// Whether ships may lie next to each other.
    pub touching: Touching,
    /// The size of the grid.
    pub grid: GridSize,
    /// The length of each ship.
    pub fleet: Lengths,
}

impl Options {
    pub(super) const CLASSIC: Self = Self {
        shots: Shots::One,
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
        let lengths = self.of_ship.into_iter();
        lengths.take(self.count.into()).map(usize::from)
    }
}

fn saturate(number: usize) -> u8 {
    u8::try_from(number).unwrap_or(u8::MAX)
}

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
