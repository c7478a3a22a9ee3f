//! The places where one ship may lie, and sets of them.

use core::ops::{BitAnd, Sub};

use crate::board::{Bitboard, Coord, Direction, Placement, SIDE};

/// A placement less its length: the index of its start, plus 128 if it lies down a column.
#[derive(Clone, Copy, Default)]
pub(super) struct Spot(u8);

/// A table with an entry for every [`Spot::index`], so that look-ups need no bounds check.
pub(super) type BySpot<T> = [T; 256];

impl Spot {
    /// `direction` is 0 for across and 1 for down.
    #[inline]
    pub(super) const fn new(direction: usize, start: usize) -> Self {
        Self((direction * 128 + start) as u8)
    }

    #[inline]
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    const fn direction(self) -> usize {
        self.index() / 128
    }

    const fn start(self) -> usize {
        self.index() % 128
    }

    #[inline]
    pub(super) const fn placement(self, length: usize) -> Placement {
        Placement::new(
            Coord::at(self.start()),
            Direction::ALL[self.direction()],
            length,
        )
    }
}

/// A set of spots, as the starts of those that lie across and of those that lie down.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Spots([u128; 2]);

impl Spots {
    /// The spots from which a ship of this length lies wholly on `free` cells.
    pub(super) fn within(free: Bitboard, length: usize) -> Self {
        let starts = |direction| Placement::starts_within(free, direction, length).bits();
        let down = if length > 1 {
            starts(Direction::Down)
        } else {
            0
        };
        Self([starts(Direction::Across), down])
    }

    /// The spots from which a ship of this length would reach one of the cells.
    ///
    /// Some of them may run off the grid, so this is only good for narrowing another set.
    #[inline]
    pub(super) fn reaching(cells: Bitboard, length: usize) -> Self {
        let (mut across, mut down) = (cells.bits(), cells.bits());
        for _ in 1..length {
            across |= across >> 1;
            down |= down >> SIDE;
        }
        Self([across, down])
    }

    /// The spots that iteration yields after this one. Like `reaching`, only good for narrowing.
    #[inline]
    pub(super) fn after(spot: Spot) -> Self {
        let later = !1 << spot.start();
        Self(if spot.direction() == 0 {
            [later, !0]
        } else {
            [0, later]
        })
    }

    pub(super) fn insert(&mut self, spot: Spot) {
        self.0[spot.direction()] |= 1 << spot.start();
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0[0] | self.0[1] == 0
    }

    #[inline]
    pub(super) fn len(self) -> u32 {
        self.0[0].count_ones() + self.0[1].count_ones()
    }

    /// The spot with index `i` is bit `i % 16` of word `i / 16`.
    #[inline]
    pub(super) fn word(self, word: usize) -> u16 {
        (self.0[word / 8] >> (word % 8 * 16)) as u16
    }

    #[inline]
    pub(super) fn iter(mut self) -> impl Iterator<Item = Spot> {
        core::iter::from_fn(move || {
            let direction = usize::from(self.0[0] == 0);
            let starts = &mut self.0[direction];
            let spot =
                (*starts != 0).then(|| Spot::new(direction, starts.trailing_zeros() as usize));
            *starts &= starts.wrapping_sub(1);
            spot
        })
    }
}

impl BitAnd for Spots {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl Sub for Spots {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }
}
