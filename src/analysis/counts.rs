//! How many fleets have each ship in each place.

use alloc::vec::Vec;

use super::layout::Layout;
use super::puzzle::Puzzle;
use super::search;
use super::spots::{BySpot, Spot, Spots};
use super::tally::Tally;
use crate::board::{Placement, Ship};
use crate::error::AnalyzeError;
use crate::grids::TargetGrid;
use crate::rules::Rules;

/// Up to this many ships, the work is small whatever the answers, and is not even weighed.
const ALWAYS_EXACT: usize = 5;

/// The units of work that a larger fleet may take.
const BUDGET: u64 = 100_000_000;

/// The budget of [`analyze`](super::analyze) and [`sample_fleet`](super::sample_fleet).
pub(super) fn standard_budget(rules: Rules) -> Option<u64> {
    (rules.ship_count() > ALWAYS_EXACT).then_some(BUDGET)
}

/// Counts the fleets that agree with `target`, if that takes at most `budget` units of work.
///
/// A unit is some 10 ns on a desktop, and at worst about 20. The standard fleet on an empty grid takes
/// about 140,000, or 600,000 where ships may not touch. The work is weighed before it is done, so a
/// refusal costs a few percent of the budget, unless most of the work is in assigning unnamed hits.
/// With no budget, more than five ships may take any time.
pub(crate) fn count_placements(
    target: &TargetGrid,
    budget: Option<u64>,
) -> Result<PlacementCounts, AnalyzeError> {
    PlacementCounts::new(Puzzle::new(target), budget)
}

/// The fleets that agree with a target grid, by where each ship lies.
pub(crate) struct PlacementCounts {
    puzzle: Puzzle,
    fleets: u64,
    by_spot: Vec<BySpot<u64>>,
}

impl PlacementCounts {
    pub(super) fn new(puzzle: Puzzle, budget: Option<u64>) -> Result<Self, AnalyzeError> {
        let root = Layout::new(&puzzle);
        if let Some(budget) = budget {
            search::weigh(&root, budget).ok_or(AnalyzeError::TooComplex)?;
        }
        let mut tally = Tally::new(&puzzle);
        search::count(&root, &mut tally);
        let (fleets, by_spot) = tally.finish().ok_or(AnalyzeError::TooComplex)?;
        Ok(Self {
            puzzle,
            fleets,
            by_spot,
        })
    }

    pub(crate) const fn fleets(&self) -> u64 {
        self.fleets
    }

    /// Each placement that a ship of the fleet has in some fleet, and in how many. Those across come
    /// first, then those down, each in the order of their starts. The counts add up to `fleets`.
    pub(crate) fn of(&self, ship: Ship) -> impl Iterator<Item = (Placement, u64)> {
        self.spots(ship.index())
            .map(move |(spot, fleets)| (self.puzzle.placement(ship.index(), spot), fleets))
    }

    pub(super) fn spots(&self, ship: usize) -> impl Iterator<Item = (Spot, u64)> {
        let spots = self.puzzle.open[ship].iter();
        spots
            .map(move |spot| (spot, self.by_spot[ship][spot.index()]))
            .filter(|&(_, fleets)| fleets > 0)
    }

    /// The counts of only those fleets that have `ship` on `spot`. They are less work than these.
    pub(super) fn given(self, ship: usize, spot: Spot) -> Result<Self, AnalyzeError> {
        if self.by_spot[ship][spot.index()] == self.fleets {
            return Ok(self);
        }
        let mut puzzle = self.puzzle;
        puzzle.open[ship] = Spots::default();
        puzzle.open[ship].insert(spot);
        Self::new(puzzle, None)
    }
}
