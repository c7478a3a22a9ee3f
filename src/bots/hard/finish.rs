//! What it costs to finish the wounded ships. Their cells must all be shot in any case, so only
//! the misses on the way count.

use alloc::vec::Vec;

use super::cell_values::CellValues;
use crate::board::{Bitboard, Coord};

/// With more ways than this, looking ahead is too much work.
const MOST_WAYS: usize = 64;
/// How many first shots are compared.
const CANDIDATES: usize = 5;

/// One way for the wounded ships to lie.
#[derive(Clone, Copy)]
pub(super) struct Way {
    /// Their cells that are not yet hit.
    pub(super) cells: Bitboard,
    pub(super) chance: f32,
}

/// How much more it costs to begin at each cell than at the best one. A few likely first shots are
/// played out against every way; any other cell is taken to be as bad as the worst of those.
pub(super) fn regrets(ways: &[Way], miss_costs: &CellValues) -> CellValues {
    let mut regrets = CellValues::ZERO;
    // If no ship need be wounded, there may be nothing to finish.
    if ways.len() > MOST_WAYS || ways.iter().any(|way| way.cells.is_empty()) {
        return regrets;
    }
    let mut ways = ways.to_vec();
    let in_doubt = cells_in_doubt(&ways);
    let mut untried = in_doubt;
    let mut costs = Vec::with_capacity(CANDIDATES);
    for _ in 0..CANDIDATES {
        let Some(cell) = likeliest(&ways, untried, miss_costs) else {
            break;
        };
        untried.remove(cell);
        costs.push((cell, cost_from(cell, &mut ways, miss_costs)));
    }

    let least = costs.iter().map(|it| it.1).fold(f32::MAX, f32::min);
    let most = costs.iter().map(|it| it.1).fold(least, f32::max);
    regrets.add_on(untried, most - least);
    for (cell, cost) in costs {
        regrets[cell.index()] = cost - least;
    }
    regrets
}

/// The cost of the misses, weighted by chance, if `cell` is shot and then always the likeliest.
/// The answer splits the ways in two, so the recursion ends.
fn cost_from(cell: Coord, ways: &mut [Way], miss_costs: &CellValues) -> f32 {
    ways.sort_by_key(|way| way.cells.contains(cell));
    let (missed, hit) = ways.split_at_mut(ways.partition_point(|way| !way.cells.contains(cell)));
    let miss_chance: f32 = missed.iter().map(|way| way.chance).sum();
    miss_chance * miss_costs[cell.index()] + cost(missed, miss_costs) + cost(hit, miss_costs)
}

fn cost(ways: &mut [Way], miss_costs: &CellValues) -> f32 {
    if ways.len() < 2 {
        return 0.0;
    }
    // The cells that all ways share are free hits. A way with no other is then announced as sunk.
    let sure = cells_in_all(ways);
    if let Some(sunk) = ways.iter().position(|way| way.cells == sure) {
        ways.swap(0, sunk);
        return cost(&mut ways[1..], miss_costs);
    }
    let next = likeliest(ways, cells_in_doubt(ways), miss_costs);
    next.map_or(0.0, |cell| cost_from(cell, ways, miss_costs))
}

/// The one of `cells` with the best chance of a hit for the cost of a miss.
fn likeliest(ways: &[Way], cells: Bitboard, miss_costs: &CellValues) -> Option<Coord> {
    let (mut chances, mut total) = (CellValues::ZERO, 0.0);
    for way in ways {
        chances.add_on(way.cells & cells, way.chance);
        total += way.chance;
    }
    let merits = cells.iter().map(|cell| {
        let chance = chances[cell.index()];
        let risk = (total - chance) * miss_costs[cell.index()];
        (cell, chance / (risk + f32::MIN_POSITIVE))
    });
    let best = merits.max_by(|a, b| a.1.total_cmp(&b.1));
    best.map(|(cell, _)| cell)
}

fn cells_in_all(ways: &[Way]) -> Bitboard {
    ways.iter().fold(Bitboard::FULL, |all, way| all & way.cells)
}

fn cells_in_doubt(ways: &[Way]) -> Bitboard {
    let in_any = ways
        .iter()
        .fold(Bitboard::EMPTY, |any, way| any | way.cells);
    in_any - cells_in_all(ways)
}
