//! How `hard` places its fleet.
//!
//! A searcher shoots first where most placements cross, and finds a ship for free when it lies
//! against another. So each ship takes the least exposed of a few random placements. Taking the
//! least exposed of all would put every fleet in the same few places.

use alloc::vec::Vec;

use crate::board::spots::Spots;
use crate::board::{Bitboard, Direction, Placement};
use crate::bots::beside;
use crate::fleet::Fleet;
use crate::rng::Rng;
use crate::rules::Rules;

/// How many placements a ship chooses from.
const TRIES: usize = 4;

/// Moves each ship of a complete fleet once.
pub(in crate::bots) fn hide(mut fleet: Fleet, rng: &mut Rng) -> Fleet {
    let rules = fleet.rules();
    for ship in rules.ships() {
        let length = rules.length_of(ship);
        let legal: Vec<Placement> = Direction::ALL
            .iter()
            .flat_map(|&direction| {
                let starts = fleet.legal_starts(ship, direction).iter();
                starts.map(move |start| Placement::new(start, direction, length))
            })
            .collect();
        let beside_others = beside(fleet.cells() - fleet.cells_of(ship));
        // The ship's present placement is legal, so there is one to draw.
        let best = (0..TRIES)
            .map(|_| legal[rng.below(legal.len() as u32) as usize])
            .min_by_key(|&placement| {
                let touches = !placement.cells().is_disjoint(beside_others);
                (touches, crossings(rules, placement.cells()))
            });
        if let Some(placement) = best {
            fleet.put(ship, placement);
        }
    }
    fleet
}

/// How many placements of a ship like this one meet its `cells`, on the empty grid.
fn crossings(rules: Rules, cells: Bitboard) -> u32 {
    (Spots::within(rules.cells(), cells.len()) & Spots::reaching(cells, cells.len())).len()
}
