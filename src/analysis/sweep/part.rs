//! Chooses whether to sweep row by row, column by column, or some fleets each way.
//!
//! A sweep is quickest along the short side of the grid. It is also quicker if the longest ship lies
//! along the sweep, because a ship that crosses it claims cells far ahead and so makes many frontiers.

use core::cmp::Ordering;

use crate::analysis::constraints::Constraints;
use crate::board::spots::Spots;
use crate::board::{Bitboard, Coord, Direction};

/// Some of the fleets, and the order in which the grid is swept for them.
#[derive(Clone, Copy)]
pub(super) struct Part {
    /// If there is one, this ship lies in the `direction` of the sweep.
    ship: Option<usize>,
    direction: Direction,
}

impl Part {
    /// Each fleet is in exactly one of these. A square grid has one for each direction of the longest ship,
    /// and each takes little more than half the memory of a single sweep.
    pub(super) fn all(constraints: &Constraints) -> impl Iterator<Item = Self> {
        let longest = (0..constraints.ships).max_by_key(|&ship| constraints.lengths[ship]);
        // Nothing is gained if the ship has a twin, or if a hit has already narrowed it to a few spots.
        let longest = longest.filter(|&it| constraints.twins(it) & !constraints.named == 1 << it);
        let [rows, columns] = constraints.grid;
        let (ship, directions) = match rows.cmp(&columns) {
            Ordering::Equal if longest.is_some() => (longest, Direction::ALL),
            Ordering::Equal | Ordering::Greater => (None, &[Direction::Across][..]),
            Ordering::Less => (None, &[Direction::Down][..]),
        };
        directions
            .iter()
            .map(move |&direction| Self { ship, direction })
    }

    /// The spots that `ship` may have in these fleets.
    pub(super) fn spots(self, constraints: &Constraints, ship: usize) -> Spots {
        if self.ship == Some(ship) {
            constraints.open[ship] & Spots::in_direction(self.direction)
        } else {
            constraints.open[ship]
        }
    }

    /// Renumbers cells in the order that the sweep visits them.
    pub(super) fn in_sweep_order(self, cells: Bitboard) -> Bitboard {
        match self.direction {
            Direction::Across => cells,
            Direction::Down => cells.iter().map(Coord::transposed).collect(),
        }
    }
}
