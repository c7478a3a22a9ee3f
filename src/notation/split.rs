//! Splitting the marked cells of a picture into the ships of a fleet.

use crate::board::{Bitboard, Direction, Placement, SIDE, Ship};
use crate::error::{Error, Typed};
use crate::rules::Rules;
use crate::rules::layout::Layout;

/// The ships that one search may lay.
const BUDGET: u32 = 200_000;

/// The one way to cover `cells` with the fleet's lengths, each on a placement that `is_allowed`.
/// They come in no order. If the ships would have to touch where they may not, this gives such a
/// way, for the rules to refuse.
pub(super) fn into_ships(
    rules: Rules,
    cells: Bitboard,
    is_allowed: &dyn Fn(Placement) -> bool,
) -> Result<Layout, Error> {
    let (expected, actual) = (rules.fleet_size(), cells.len());
    let search = |is_allowed: &dyn Fn(Placement) -> bool| {
        let mut search = SplitSearch {
            is_allowed,
            unlaid: [0; SIDE + 1],
            laid: [None; Ship::COUNT],
            found: [None; 2],
            steps_left: BUDGET,
        };
        rules.fleet().for_each(|length| search.unlaid[length] += 1);
        if expected == actual {
            search.cover(0, cells);
        }
        (search.found, search.steps_left == 0)
    };
    let keeps_clear = |at: Placement| (rules.claimed_by(at.cells()) & cells) == at.cells();
    Err(Error::from(
        match search(&|at| is_allowed(at) && keeps_clear(at)) {
            ([_, Some(_)], _) => Typed::ManySplits,
            (_, true) => Typed::TooCrowded,
            ([Some(only), None], _) => return Ok(only),
            ([None, _], _) => match search(is_allowed) {
                ([Some(touching), _], _) => return Ok(touching),
                _ => Typed::NoSplit { expected, actual },
            },
        },
    ))
}

struct SplitSearch<'a> {
    is_allowed: &'a dyn Fn(Placement) -> bool,
    /// How many ships of each length are left.
    unlaid: [u8; SIDE + 1],
    laid: Layout,
    /// The first two ways. A second is enough to refuse the picture.
    found: [Option<Layout>; 2],
    steps_left: u32,
}

impl SplitSearch<'_> {
    /// The first cell that is `left` must be the start of a ship.
    fn cover(&mut self, depth: usize, left: Bitboard) {
        let Some(start) = left.first() else {
            self.found = [Some(self.laid), self.found[0]];
            return;
        };
        for length in 1..=SIDE {
            for &direction in &Direction::ALL[..length.min(2)] {
                if self.unlaid[length] == 0 || self.steps_left == 0 || self.found[1].is_some() {
                    break;
                }
                let at = Placement::clipped(start, direction, length);
                if at.length() == length && at.cells().is_subset(left) && (self.is_allowed)(at) {
                    self.steps_left -= 1;
                    self.laid[depth] = Some(at);
                    self.unlaid[length] -= 1;
                    self.cover(depth + 1, left - at.cells());
                    self.unlaid[length] += 1;
                }
            }
        }
    }
}
