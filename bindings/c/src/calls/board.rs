//! Cells, placements and sets of cells.

use core::ffi::c_char;

use seabattle::{Coord, Placement};

use crate::boundary::as_str;
use crate::types::*;

exports! {
    /// The cell at `row` and `column`, both from 0.
    /// Statuses: `off_grid`.
    fn seabattle_coord_at(row: i32, column: i32) -> (cell: seabattle_coord) fails {
        Coord::new(widen(row), widen(column))?
    }

    /// Reads `D4`, `d4`, `D-4`, `D 4` or `4D`, with any white space around it.
    /// Statuses: `bad_coordinate`, `off_grid`.
    fn seabattle_coord_parse(text: *const c_char [length]) -> (cell: seabattle_coord) fails {
        as_str(text).parse::<Coord>()?
    }

    /// Writes a cell as `D4`.
    /// In C: Room for 4 characters is enough.
    /// Statuses: `off_grid`.
    fn seabattle_coord_to_text(cell: seabattle_coord, buffer: *mut c_char [capacity], length: *mut usize) {
        buffer.print(length, &cell)?
    }

    /// The run between two ends, given in either order.
    /// Statuses: `off_grid`, `invalid_argument` if they share no row and no column.
    fn seabattle_placement_from_ends(end: seabattle_coord, other_end: seabattle_coord) -> (placement: seabattle_placement) fails {
        Placement::from_ends(end, other_end)?
    }

    /// The cells of a placement.
    /// Statuses: `off_grid`.
    fn seabattle_placement_cells(placement: seabattle_placement) -> (cells: seabattle_bitboard) {
        placement.cells()
    }

    /// The number of cells in a set.
    /// Statuses: `off_grid`.
    fn seabattle_bitboard_len(cells: seabattle_bitboard) -> (count: i32) {
        cells.len()
    }

    /// Is `cell` in the set?
    /// Statuses: `off_grid`.
    fn seabattle_bitboard_contains(cells: seabattle_bitboard, cell: seabattle_coord) -> (contains: seabattle_bool) {
        cells.contains(cell)
    }

    /// The cell with the lowest index, or `SEABATTLE_NO_CELL`.
    /// Statuses: `off_grid`.
    fn seabattle_bitboard_first(cells: seabattle_bitboard) -> (cell: Optional<seabattle_coord>) {
        cells.first()
    }

    /// The cells, from A1 to J10.
    /// Statuses: `off_grid`.
    fn seabattle_bitboard_cells(cells: seabattle_bitboard, buffer: *mut AtMost<seabattle_coord, SEABATTLE_MAX_CELLS> [capacity], length: *mut usize) {
        buffer.list(length, cells.iter())?
    }

    /// The set with `cell` added.
    /// Statuses: `off_grid`.
    fn seabattle_bitboard_insert(cells: seabattle_bitboard, cell: seabattle_coord) -> (result: seabattle_bitboard) {
        cells | cell.into()
    }

    /// The set with `cell` taken out.
    /// Statuses: `off_grid`.
    fn seabattle_bitboard_remove(cells: seabattle_bitboard, cell: seabattle_coord) -> (result: seabattle_bitboard) {
        cells - cell.into()
    }

    /// The cells moved down by `rows` and right by `columns`; negative steps go up and left. Cells
    /// that leave the 10 x 10 grid are dropped.
    /// Statuses: `off_grid`.
    fn seabattle_bitboard_shifted(cells: seabattle_bitboard, rows: i32, columns: i32) -> (result: seabattle_bitboard) {
        cells.shifted(rows, columns)
    }

    /// The other cells of the 10 x 10 grid that share a side with one of these.
    /// Statuses: `off_grid`.
    fn seabattle_bitboard_neighbours(cells: seabattle_bitboard) -> (result: seabattle_bitboard) {
        cells.neighbours()
    }

    /// Draws the full grid, with `#` in each cell of the set.
    /// Statuses: `off_grid`.
    fn seabattle_bitboard_to_text(cells: seabattle_bitboard, buffer: *mut c_char [capacity], length: *mut usize) {
        buffer.print(length, &cells)?
    }
}
