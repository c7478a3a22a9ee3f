//! Sets of placements, each held as the cells that they start from.

use crate::board::{Bitboard, Direction, Placement};

/// The starts of the runs within `free`. A ship of one cell only lies across.
pub(super) fn distinct_starts(free: Bitboard, direction: Direction, length: usize) -> Bitboard {
    if length == 1 && direction == Direction::Down {
        return Bitboard::EMPTY;
    }
    Placement::starts_within(free, direction, length)
}

/// The starts of the runs that hold one of `cells`, whether or not they stay on the grid.
pub(super) fn starts_reaching(cells: Bitboard, direction: Direction, length: usize) -> Bitboard {
    (1..length).fold(cells, |starts, _| match direction {
        Direction::Across => starts | starts.left(),
        Direction::Down => starts | starts.up(),
    })
}
