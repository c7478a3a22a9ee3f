//! The level `hard`. It works out where each ship may be ([`belief`]), plans a search for those
//! not yet hit ([`search`]), and weighs a sure gain against that search.
//!
//! Floats are only added, multiplied, divided and compared, in a fixed order, so every platform
//! plays alike.

mod belief;
mod explain;
mod field;
mod hide;
mod search;
mod weights;

pub(super) use belief::Belief;
pub(super) use hide::hide;

use crate::board::Bitboard;
use field::Field;

/// A cell this likely is shot at once: it must be shot some time, and its answer is free.
const SURE: f32 = 0.999;

impl Belief {
    /// The best of the `open` cells. The other unshot cells are already part of this salvo.
    pub(in crate::bots) fn best_cells(&self, open: Bitboard) -> Bitboard {
        let sure = self.wounded.at_least(SURE, open);
        if !sure.is_empty() {
            return sure;
        }

        let weights = self.weights;
        let search = search::plan(&self.hidden, open, weights);
        let ships_hidden: f32 = self.hidden.iter().map(|ships| ships.count).sum();
        // The more ships are hidden, the less a miss is wasted.
        let search_weight = ships_hidden.min(1.0)
            * (weights.search + weights.search_per_ship * (ships_hidden - 1.0).max(0.0));
        let scores = Field::from_fn(|cell| {
            let worth = search_weight * search.worth[cell];
            let both = weights.hit_and_search * worth + weights.hit_and_find * search.odds[cell];
            self.wounded[cell] * (1.0 + both) + worth + weights.sinking * self.sinking[cell]
        });
        scores.best(open)
    }
}
