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

/// Where the search stands with one more ship to lay.
#[derive(Clone, Copy, Default)]
struct Branch {
    free: Bitboard,
    /// Ships of one length are interchangeable, so one of each length is tried.
    by_length: [Option<Ship>; SIDE + 1],
    /// The longest unplaced ship, and the room that they all need.
    longest: u8,
    needed: u8,
    /// How many ways to start a ship on the first free cell were tried, and in which order.
    tried: u8,
    shuffle: u8,
    laid: Option<Ship>,
}

impl Search<'_> {
    /// Lays the unplaced ships on `free` cells, or leaves the layout as it was.
    fn extend(&mut self, free: Bitboard) -> bool {
        // Recursion would take five times the stack, which firmware does not have.
        let mut path = [Branch::default(); Ship::COUNT + 1];
        let (mut depth, mut deeper) = (0, Some(free));
        loop {
            let branch = &mut path[depth];
            if let Some(free) = deeper {
                *branch = self.branch(free);
            }
            if branch.longest == 0 {
                return true;
            }
            deeper = self.lay_next(branch);
            match deeper {
                Some(_) => depth += 1,
                None if depth > 0 => depth -= 1,
                None => return false,
            }
        }
    }

    fn branch(&self, free: Bitboard) -> Branch {
        let mut branch = Branch {
            free,
            ..Branch::default()
        };
        for ship in self.rules.ships() {
            if self.layout[ship.index()].is_none() {
                let length = self.rules.length_of(ship);
                branch.by_length[length].get_or_insert(ship);
                branch.longest = branch.longest.max(length as u8);
                branch.needed += self.room_for(length) as u8; // At most 10 ships × 22.
            }
        }
        branch
    }

    /// Takes the branch's ship back, lays one in the next way, and gives the cells left free.
    fn lay_next(&mut self, branch: &mut Branch) -> Option<Bitboard> {
        if let Some(ship) = branch.laid.take() {
            self.layout[ship.index()] = None;
        }
        let longest = usize::from(branch.longest);
        loop {
            let start = branch.free.first()?;
            if branch.tried == 0 {
                if !self.may_fit(branch.free, longest, usize::from(branch.needed)) {
                    return None;
                }
                // Unshuffled, the longest ship comes first, and across before down.
                let rng = self.rng.as_mut();
                branch.shuffle = rng.map_or(0, |rng| rng.below(2 * longest as u32) as u8);
            }
            let shuffle = usize::from(branch.shuffle);
            for choice in usize::from(branch.tried)..2 * longest {
                let rank = choice / 2 + shuffle / 2;
                let length = longest - rank.checked_sub(longest).unwrap_or(rank);
                let direction = Direction::ALL[(choice + shuffle) % 2];
                let Some(ship) = branch.by_length[length] else {
                    continue;
                };
                let placement = Placement::clipped(start, direction, length);
                let cells = placement.cells();
                if placement.length() == length
                    && placement.direction() == direction
                    && cells.is_subset(branch.free)
                {
                    self.layout[ship.index()] = Some(placement);
                    (branch.laid, branch.tried) = (Some(ship), choice as u8 + 1);
                    return Some(branch.free - self.rules.claimed_by(cells));
                }
            }
            branch.free.remove(start);
            branch.tried = 0;
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Rules that were accepted once stay accepted, so the search may never get weaker. A change
    /// that raises one of these counts could push other rules over the budget.
    #[test]
    fn hard_rules_take_the_steps_that_they_took() {
        for (text, steps) in [
            ("classic grid=10x6 fleet=8,4,5,7,5,8,6,1,6,9", 79_660),
            (
                "classic touching=forbidden grid=10x9 fleet=6,3,1,8,1,4,5,5,5,6",
                40_887,
            ),
            (
                "classic touching=forbidden grid=6x10 fleet=2,4,3,4,4,2,4,3,1",
                24_096,
            ),
        ] {
            let rules: Rules = text.parse().unwrap();
            let mut search = Search {
                rules,
                layout: [None; Ship::COUNT],
                steps_left: BUDGET,
                rng: None,
            };
            assert!(search.extend(rules.cells()));
            assert_eq!(BUDGET - search.steps_left, steps, "{text}");

            (search.layout, search.steps_left) = ([None; Ship::COUNT], steps);
            assert!(
                !search.extend(rules.cells()),
                "the last step is over the budget"
            );
        }
    }
}
