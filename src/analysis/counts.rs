//! How many fleets have each ship in each place, by the method that is less work.

use alloc::vec::Vec;

use super::puzzle::Puzzle;
use super::search;
use super::sweep::Sweep;
use crate::board::spots::BySpot;
use crate::error::AnalyzeError;

/// Up to this many ships, a search is quick whatever the answers, and is not even weighed.
const ALWAYS_SEARCHED: usize = 5;

/// The units of work, of some 10 ns each, that the search of a larger fleet may take.
const BUDGET: u64 = 100_000_000;

/// A search of so few units is over before a sweep is planned.
const QUICK: u64 = 10_000;

/// The same where ships may touch. There a sweep takes long to plan, and is seldom small enough.
const QUICK_IF_TOUCHING: u64 = 3_000_000;

/// The fleets that agree with a target grid.
#[cfg_attr(test, derive(PartialEq))]
pub(super) struct Counts {
    pub(super) fleets: u64,
    /// For each ship, how many of them have it on each spot.
    pub(super) by_spot: Vec<BySpot<u64>>,
}

impl Counts {
    pub(super) fn of(puzzle: &Puzzle) -> Result<Self, AnalyzeError> {
        let quick = if puzzle.apart {
            QUICK
        } else {
            QUICK_IF_TOUCHING
        };
        let counts = if search_is_within(puzzle, quick) {
            search::count(puzzle)
        } else {
            match Sweep::plan(puzzle) {
                Some(sweep) if !search_is_within(puzzle, sweep.work()) => sweep.count(),
                None if !search_is_within(puzzle, BUDGET) => None,
                _ => search::count(puzzle),
            }
        };
        counts.ok_or(AnalyzeError::TooComplex)
    }
}

fn search_is_within(puzzle: &Puzzle, units: u64) -> bool {
    puzzle.ships <= ALWAYS_SEARCHED || search::is_within(puzzle, units)
}
