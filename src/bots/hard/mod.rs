//! The level `hard`. It works out where each ship may be ([`belief`]), what a shot does for the
//! search for ships not yet hit ([`search`]), and how to finish the others ([`finish`]).
//!
//! Floats are only added, multiplied, divided and compared, in a fixed order, so every platform
//! plays alike.

mod belief;
mod explain;
mod field;
mod finish;
mod hide;
mod search;
#[cfg(all(test, feature = "analysis"))]
mod tests;
mod weights;

pub(super) use belief::Belief;
pub(super) use hide::hide;

use crate::board::Bitboard;
use field::Field;
use search::Search;
use weights::{HIT_AND_SEARCH, LEAST_MISS_COST, LUCKY_FIND, REGRET, SEARCH, SEARCH_PER_SHIP};

/// A cell this likely is shot at once: it must be shot some time, and its answer is free.
const SURE: f32 = 0.999;

impl Belief {
    /// The best of the `open` cells. The other unshot cells are already part of this salvo.
    pub(in crate::bots) fn best_cells(&self, open: Bitboard) -> Bitboard {
        let sure = self.wounded.at_least(SURE, open);
        if !sure.is_empty() {
            return sure;
        }

        let search = Search::plan(&self.hidden, open);
        // Looking ahead needs each answer before the next shot.
        let regrets = if open == self.unshot {
            finish::regrets(&self.ways, &self.miss_costs(&search))
        } else {
            Field::ZERO
        };
        let search_weight = SEARCH + SEARCH_PER_SHIP * (search.ships - 1.0).max(0.0);
        let scores = Field::from_fn(|cell| {
            let (hit, worth) = (self.wounded[cell], search_weight * search.worth[cell]);
            hit + worth + HIT_AND_SEARCH * hit * worth - REGRET * regrets[cell]
        });
        scores.best(open)
    }

    /// The shots lost if a cell turns out to hold no wounded ship: one, less what that shot does
    /// for the search.
    fn miss_costs(&self, search: &Search) -> Field {
        Field::from_fn(|cell| {
            let saved = search.worth[cell] + LUCKY_FIND * search.odds[cell];
            let miss_chance = (1.0 - self.wounded[cell]).max(1.0 - SURE);
            (1.0 - saved / miss_chance).max(LEAST_MISS_COST)
        })
    }
}
