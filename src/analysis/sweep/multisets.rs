//! Multisets of ships: how many of each kind are placed. The counts are encoded as a mixed-radix integer.
//!
//! Its highest digit can be moved into the lanes of a [`Block`]. Each multiset then stands for one block.

use alloc::vec::Vec;

use super::block::{Block, FourLanes};
use crate::analysis::constraints::{Constraints, Ships};

/// A set of multisets.
pub(super) type Multisets = u128;

/// Twins, and what placing one more of them does to a multiset.
#[derive(Clone, Copy)]
pub(super) struct ShipKind {
    pub(super) ships: Ships,
    /// What it adds to the multiset's number, and to the lane. At most one of them is not 0.
    pub(super) step: u8,
    pub(super) lane_step: u8,
    /// The multisets that have room for it.
    lacking: Multisets,
}

impl ShipKind {
    /// What the multisets become with one more such ship.
    #[inline(always)]
    pub(super) const fn after(&self, multisets: Multisets) -> Multisets {
        (multisets & self.lacking) << self.step
    }

    /// What they were with one fewer.
    #[inline(always)]
    pub(super) const fn before(&self, multisets: Multisets) -> Multisets {
        multisets >> self.step & self.lacking
    }
}

pub(super) struct ShipKinds {
    /// The first has no ships, and stands for water. The last has the highest digit.
    pub(super) all: Vec<ShipKind>,
    /// How many multisets there are.
    pub(super) multisets: usize,
    /// How many lanes of a block are in use.
    pub(super) lanes: usize,
}

impl ShipKinds {
    /// Returns `None` if there are too many multisets.
    pub(super) fn of(constraints: &Constraints) -> Option<Self> {
        // A named ship needs no digit: its hit must be covered, so it is placed just once.
        let radix = |ships: Ships| 1 + (ships & !constraints.named).count_ones() as usize;
        let mut kinds: Vec<Ships> = constraints.kinds().collect();
        let multisets: usize = kinds.iter().copied().map(radix).product();
        if multisets > Multisets::BITS as usize {
            return None;
        }
        // The kind that would fill the lanes best comes last.
        kinds.sort_by_key(|&ships| Some(radix(ships)).filter(|&it| it <= FourLanes::LANES));

        let mut place_value = 1;
        let all = [0].into_iter().chain(kinds).map(|ships| {
            let radix = radix(ships);
            let step = if radix == 1 { 0 } else { place_value };
            place_value *= radix;
            let lacks = |&multiset: &usize| radix == 1 || multiset / step % radix < radix - 1;
            ShipKind {
                ships,
                step: step as u8,
                lane_step: 0,
                lacking: (0..multisets)
                    .filter(lacks)
                    .fold(0, |set, it| set | 1 << it),
            }
        });
        Some(Self {
            all: all.collect(),
            multisets,
            lanes: 1,
        })
    }

    /// The same kinds with the highest digit in the lanes, if it fits.
    pub(super) fn in_lanes(&self) -> Option<Self> {
        let mut all = self.all.clone();
        let kind = all.last_mut()?;
        let multisets = usize::from(kind.step);
        let lanes = (self.multisets.checked_div(multisets)).filter(|&it| it <= FourLanes::LANES)?;
        (kind.step, kind.lane_step, kind.lacking) = (0, 1, Multisets::MAX);
        Some(Self {
            all,
            multisets,
            lanes,
        })
    }

    /// Drops the digit that is in the lanes from multisets that still have it.
    pub(super) fn merge_lanes(&self, multisets: Multisets) -> Multisets {
        let lanes = (0..self.lanes).map(|lane| multisets >> (lane * self.multisets));
        lanes.fold(0, |all, lane| all | lane) & !(Multisets::MAX << self.multisets)
    }
}
