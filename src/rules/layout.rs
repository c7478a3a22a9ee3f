//! A bounded search for one way to lay ships out, for rules too crowded to leave it to chance.
//!
//! It walks the free cells in order. The first is either the start of some ship or stays water.
//! A branch ends when the ships that are left need more room than there is.

use super::{Rules, Touching};
use crate::board::{Bitboard, Direction, Placement, SIDE, Ship};
use crate::rng::Rng;

/// Where each ship lies, if it is placed.
pub(crate) type Layout = [Option<Placement>; Ship::COUNT];

/// The steps of one search. This decides which rules are accepted, so it may never shrink.
const BUDGET: u32 = 1_000_000;
/// Many short shuffled searches find more than one long one.
const SHUFFLED_SEARCHES: u32 = 64;
const SHUFFLED_BUDGET: u32 = 1_000;

/// The layout that makes `rules` valid.
pub(crate) fn of_empty_grid(rules: Rules) -> Option<Layout> {
    complete(rules, &[None; Ship::COUNT], None)
}

/// Adds the ships that `placed` lacks: in an order drawn from `rng` if that soon succeeds, and
/// otherwise in a fixed order.
pub(crate) fn complete(rules: Rules, placed: &Layout, rng: Option<&mut Rng>) -> Option<Layout> {
    let taken = placed
        .iter()
        .flatten()
        .fold(Bitboard::EMPTY, |all, ship| all | ship.cells());
    let free = rules.cells() - rules.claimed_by(taken);
    let shuffled = if rng.is_some() { SHUFFLED_SEARCHES } else { 0 };
    let mut search = Search {
        rules,
        layout: *placed,
        steps_left: 0,
        rng,
    };
    for searches_left in (0..=shuffled).rev() {
        search.steps_left = SHUFFLED_BUDGET;
        if searches_left == 0 {
            (search.steps_left, search.rng) = (BUDGET, None);
        }
        if search.extend(free) {
            return Some(search.layout);
        }
    }
    None
}

struct Search<'a> {
    rules: Rules,
    layout: Layout,
    steps_left: u32,
    rng: Option<&'a mut Rng>,
}

impl Search<'_> {
    /// Lays the unplaced ships on `free` cells, or leaves the layout as it was.
    fn extend(&mut self, mut free: Bitboard) -> bool {
        // Ships of one length are interchangeable, so one of each length is tried.
        let mut by_length = [None; SIDE + 1];
        let (mut longest, mut needed) = (0, 0);
        for ship in self
            .rules
            .ships()
            .filter(|ship| self.layout[ship.index()].is_none())
        {
            let length = self.rules.length_of(ship);
            by_length[length].get_or_insert(ship);
            longest = longest.max(length);
            needed += self.room_for(length);
        }
        if longest == 0 {
            return true;
        }

        while let Some(start) = free.first().filter(|_| self.may_fit(free, longest, needed)) {
            // Unshuffled, the longest ship comes first, and across before down.
            let shuffle = self
                .rng
                .as_mut()
                .map_or(0, |rng| rng.below(2 * longest as u32) as usize);
            for choice in 0..2 * longest {
                let rank = choice / 2 + shuffle / 2;
                let length = longest - rank.checked_sub(longest).unwrap_or(rank);
                let direction = Direction::ALL[(choice + shuffle) % 2];
                let Some(ship) = by_length[length] else {
                    continue;
                };
                let placement = Placement::clipped(start, direction, length);
                let cells = placement.cells();
                if placement.length() == length
                    && placement.direction() == direction
                    && cells.is_subset(free)
                {
                    self.layout[ship.index()] = Some(placement);
                    if self.extend(free - self.rules.claimed_by(cells)) {
                        return true;
                    }
                    self.layout[ship.index()] = None;
                }
            }
            free.remove(start);
        }
        false
    }

    /// Spends a step to see whether the branch is worth following.
    fn may_fit(&mut self, free: Bitboard, longest: usize, needed: usize) -> bool {
        self.steps_left = self.steps_left.saturating_sub(1);
        let fits = |&direction| !Placement::starts_within(free, direction, longest).is_empty();
        self.steps_left > 0 && self.room_in(free) >= needed && Direction::ALL.iter().any(fits)
    }

    /// Where ships may not touch, each also needs the cells below it and to its right.
    fn room_for(&self, length: usize) -> usize {
        match self.rules.touching() {
            Touching::Allowed => length,
            Touching::Forbidden => 2 * (length + 1),
        }
    }

    /// The room on `free`, in the measure of [`room_for`](Self::room_for).
    fn room_in(&self, free: Bitboard) -> usize {
        // A set widened by a step gains one cell for each run, also where that is off the grid.
        let widened = |cells: Bitboard| cells.len() + (cells - cells.left()).len();
        match self.rules.touching() {
            Touching::Allowed => free.len(),
            Touching::Forbidden => {
                let last_row = free - Bitboard::rectangle(SIDE - 1, SIDE);
                widened(free | free.down()) + widened(last_row)
            }
        }
    }
}
