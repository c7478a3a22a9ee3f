//! The level `medium`: small enough for a microcontroller, so it takes the ships one at a time and
//! never goes back on a guess.

use super::room_for;
use crate::board::{Bitboard, Coord, Direction, Placement, Ship};
use crate::grids::TargetGrid;

/// The best of the `open` cells, or none if no ship seems to fit. `diagonal` chooses the diagonals
/// to search along.
#[inline(never)] // Keeps the scores off the stack of the other levels.
pub(super) fn best_cells(target: &TargetGrid, open: Bitboard, diagonal: u16) -> Bitboard {
    let rules = target.rules();
    let wrecks = Wrecks::guess(target);
    let taken = rules.claimed_by(wrecks.cells) | target.ruled_out();
    let hits = target.hits();
    let mut scores = [0_u8; Coord::COUNT];
    // Only the placements through the most hits count, and with no hit only the shortest ship's.
    let mut best_rank = 0;
    for ship in rules.ships().filter(|&ship| !wrecks.has(ship)) {
        let length = rules.length_of(ship);
        each_placement(room_for(ship, target) - taken, length, &mut |placement| {
            let cells = placement.cells();
            let hits_covered = (cells & hits).len();
            let rank = match hits_covered {
                0 => Coord::COUNT - length,
                _ => Coord::COUNT + hits_covered,
            };
            if rank < best_rank || cells.is_disjoint(open) {
                return;
            }
            if rank > best_rank {
                (best_rank, scores) = (rank, [0; Coord::COUNT]);
            }
            for cell in cells {
                let score = &mut scores[cell.index()];
                if hits_covered > 0 {
                    *score += 1; // At most 10 ships × 20 placements lie on a cell.
                } else if (cell.row() + cell.column() + usize::from(diagonal)) % length == 0 {
                    *score = 1;
                }
            }
        });
    }

    let (mut best, mut top_score) = (Bitboard::EMPTY, 1);
    for cell in open {
        let score = scores[cell.index()];
        if score > top_score {
            (best, top_score) = (Bitboard::EMPTY, score);
        }
        if score == top_score {
            best.insert(cell);
        }
    }
    best
}

/// Which ships are sunk, and where they lie.
struct Wrecks {
    cells: Bitboard,
    sunk: [bool; Ship::COUNT],
}

impl Wrecks {
    /// Takes each sinking for the longest ship that fits the hits up to then.
    fn guess(target: &TargetGrid) -> Self {
        let rules = target.rules();
        let mut wrecks = Self {
            cells: Bitboard::EMPTY,
            sunk: [false; Ship::COUNT],
        };
        let mut hits = Bitboard::EMPTY;
        for (cell, answer) in target.shots() {
            if answer.is_hit() {
                hits.insert(cell);
            }
            if !answer.is_sunk() {
                continue;
            }
            let mut wreck = Placement::new(cell, Direction::Across, 1);
            let mut sunk = answer.ship();
            for ship in rules.ships().filter(|&ship| !wrecks.has(ship)) {
                let room = (room_for(ship, target) & hits) - wrecks.cells;
                each_placement(room, rules.length_of(ship), &mut |placement| {
                    if placement.cells().contains(cell) && placement.length() >= wreck.length() {
                        (wreck, sunk) = (placement, Some(ship));
                    }
                });
            }
            wrecks.cells |= wreck.cells();
            if let Some(ship) = sunk {
                wrecks.sunk[ship.index()] = true;
            }
        }
        wrecks
    }

    fn has(&self, ship: Ship) -> bool {
        self.sunk[ship.index()]
    }
}

/// Visits each run of `length` cells within `room`. The visitor is `dyn` to keep the code small.
fn each_placement(room: Bitboard, length: usize, visit: &mut dyn FnMut(Placement)) {
    for &direction in Direction::ALL {
        for start in Placement::starts_within(room, direction, length) {
            visit(Placement::new(start, direction, length));
        }
    }
}
