//! A *mix* says how many ships of each kind are placed. Those are the digits of its number.

use alloc::vec::Vec;

use crate::analysis::puzzle::{Puzzle, Ships};

/// A set of mixes. The usual fleets of ten have 120.
pub(super) type Mixes = u128;

/// A number for each mix. A `u8` indexes it with no bounds check.
pub(super) type ByMix<T> = [T; 256];

/// Twins, and what placing one more of them does to a mix.
pub(super) struct ShipKind {
    pub(super) ships: Ships,
    /// What it adds to the mix's number.
    pub(super) step: u8,
    /// The mixes that have room for it.
    pub(super) lacking: Mixes,
    /// The mix that each one was before, or a number that no mix has. Those differ, so that the
    /// additions that go to waste there do not wait for each other.
    pub(super) before: ByMix<u8>,
}

pub(super) struct ShipKinds {
    /// The first has no ships, and stands for water.
    pub(super) all: Vec<ShipKind>,
    /// The mix of a complete fleet.
    pub(super) complete: u8,
}

impl ShipKinds {
    /// Gives nothing if there are too many mixes.
    pub(super) fn of(puzzle: &Puzzle) -> Option<Self> {
        let (mut all, mut mixes) = (Vec::new(), 1);
        for ships in [0].into_iter().chain(puzzle.kinds()) {
            // A named ship needs no digit: its hit must be covered, so it is placed just once.
            let count = (ships & !puzzle.named).count_ones();
            let step = if count == 0 { 0 } else { mixes };
            mixes *= count + 1;
            if mixes > Mixes::BITS {
                return None;
            }
            let lacks = |&mix: &u32| count == 0 || mix / step % (count + 1) < count;
            let (mut lacking, mut before) = (0, core::array::from_fn(|mix| mix as u8 | 128));
            for mix in (0..Mixes::BITS - step).filter(lacks) {
                lacking |= 1 << mix;
                before[(mix + step) as usize] = mix as u8;
            }
            all.push(ShipKind {
                ships,
                step: step as u8,
                lacking,
                before,
            });
        }
        let complete = mixes as u8 - 1;
        Some(Self { all, complete })
    }
}
