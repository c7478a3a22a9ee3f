//! Target grids.

use seabattle::TargetGrid;

use crate::types::*;

exports! {
    /// A grid with no shot marked.
    /// Statuses: `bad_rules`.
    fn seabattle_target_grid_init(rules: *const seabattle_rules = classic) -> (target: seabattle_target_grid) {
        TargetGrid::new(rules)
    }

    /// As `seabattle_target_grid_init`, on the heap. The caller frees it with `seabattle_target_grid_free`.
    /// Statuses: `bad_rules`, `out_of_memory`.
    #[cfg(not(target_os = "none"))]
    fn seabattle_target_grid_new(rules: *const seabattle_rules = classic) -> (target: *mut seabattle_target_grid) fails {
        crate::boundary::Heap::new(TargetGrid::new(rules))?
    }

    /// Reads a position from a picture: `seabattle_notation_parse_target` in the default words.
    /// Statuses: `bad_rules`, and those of that call.
    #[cfg(not(target_os = "none"))]
    fn seabattle_target_grid_parse(text: *const Source [length], rules: *const seabattle_rules = classic) -> (target: seabattle_target_grid) fails {
        TargetGrid::parse(crate::boundary::as_bytes(text), rules)?
    }

    /// Marks a shot and the answer that was heard. `docs/errors.md` lists those that are refused.
    /// Statuses: `unknown_ship`, `game_over`, `off_grid`, `on_land`, `already_shot`, `impossible_answer`.
    fn seabattle_target_grid_mark(target: *mut seabattle_target_grid, cell: seabattle_coord, answer: seabattle_outcome) fails {
        target.mark(cell, answer)?
    }

    /// Takes back the latest shot, and gives it.
    /// Statuses: `nothing_to_annul`.
    fn seabattle_target_grid_annul(target: *mut seabattle_target_grid) -> (peg: seabattle_peg) fails {
        target.annul()?
    }

    /// Checks every answer against the enemy's revealed fleet.
    /// Statuses: `rules_mismatch`, `fleet_incomplete`, `wrong_answer`.
    fn seabattle_target_grid_audit(target: *const seabattle_target_grid, fleet: *const seabattle_fleet) fails {
        target.audit(fleet)?
    }

    /// Each shot and its answer, in order.
    fn seabattle_target_grid_shots(
        target: *const seabattle_target_grid,
        buffer: *mut AtMost<seabattle_peg, SEABATTLE_MAX_CELLS> [capacity],
        length: *mut usize,
    ) {
        buffer.list(length, target.shots())?
    }

    /// The cells not yet shot, or none once every ship is sunk.
    fn seabattle_target_grid_legal_shots(target: *const seabattle_target_grid) -> (cells: seabattle_bitboard) {
        target.legal_shots()
    }

    /// Each sunk ship whose place is certain, in the order that they sank. It gives the ship if it
    /// was named, or if no other has its length.
    fn seabattle_target_grid_wrecks(
        target: *const seabattle_target_grid,
        buffer: *mut AtMost<seabattle_placed_ship, SEABATTLE_MAX_SHIPS> [capacity],
        length: *mut usize,
    ) {
        buffer.list(length, target.wrecks())?
    }

    /// The hits that are certain to lie on a sunk ship.
    fn seabattle_target_grid_wreck_cells(target: *const seabattle_target_grid) -> (cells: seabattle_bitboard) {
        target.wreck_cells()
    }

    /// The unshot cells where the no-touch rule leaves no ship. Shooting them is still legal.
    fn seabattle_target_grid_ruled_out(target: *const seabattle_target_grid) -> (cells: seabattle_bitboard) {
        target.ruled_out()
    }

    /// How many answers named `ship`.
    /// Statuses: `unknown_ship`.
    fn seabattle_target_grid_hits_on(target: *const seabattle_target_grid, ship: seabattle_ship) -> (count: i32) {
        target.hits_on(ship)
    }

    /// Was `ship` named as sunk?
    /// Statuses: `unknown_ship`.
    fn seabattle_target_grid_is_sunk(target: *const seabattle_target_grid, ship: seabattle_ship) -> (sunk: seabattle_bool) {
        target.is_sunk(ship)
    }
}

grid_exports!(target: seabattle_target_grid => seabattle_target_grid_hits, seabattle_target_grid_misses,
    seabattle_target_grid_last_shot, seabattle_target_grid_ships_afloat, seabattle_target_grid_cell_state,
    seabattle_target_grid_cell_states);
value_exports!(target: seabattle_target_grid => seabattle_target_grid_equal, seabattle_target_grid_rules);
drawing_exports!(target: seabattle_target_grid => seabattle_target_grid_to_text, seabattle_target_grid_svg,
    "the pegs");
save_exports!(target: seabattle_target_grid as TargetGrid =>
    seabattle_target_grid_to_json, seabattle_target_grid_from_json,
    seabattle_target_grid_to_bytes, seabattle_target_grid_from_bytes,
    180 <= SEABATTLE_MAX_BYTES, "It holds no fleet.");
heap_exports!(target: seabattle_target_grid => seabattle_target_grid_clone, seabattle_target_grid_free);
