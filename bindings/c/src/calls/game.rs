//! Games: the referee.

use core::ffi::c_char;

use seabattle::Game;

use super::with_salvo;
use crate::boundary::{NewGame, Refusal};
use crate::types::*;

/// Adds what the game knows to the message of `error`, unless this build has no messages.
fn explain(game: &Game, error: impl Into<Refusal>) -> Refusal {
    match error.into() {
        Refusal::Core(error) if cfg!(feature = "messages") => game.explain(error).into(),
        other => other,
    }
}

exports! {
    /// Creates a game with no ships placed, in which `first` has the first turn.
    /// Statuses: `bad_rules`.
    fn seabattle_game_init(rules: *const seabattle_rules = classic, first: seabattle_player = p1) -> (game: seabattle_game) {
        NewGame(rules, first)
    }

    /// Like `seabattle_game_init`, but allocates the object on the heap.
    /// The caller must free it with `seabattle_game_free`.
    /// Statuses: `bad_rules`, `out_of_memory`.
    #[cfg(not(target_os = "none"))]
    fn seabattle_game_new(rules: *const seabattle_rules, first: seabattle_player) -> (game: *mut seabattle_game) fails {
        crate::boundary::Heap::new(Game::new(rules, first))?
    }

    /// Changes which player has the first turn.
    /// Statuses: `ships_locked`.
    fn seabattle_game_set_first(game: *mut seabattle_game, first: seabattle_player) fails {
        game.set_first(first)?
    }

    /// Places or moves a ship of `player` so that its ends are on the two cells, which may be given
    /// in either order.
    /// Statuses: `ships_locked`, `unknown_ship`, `off_grid`, `diagonal`, `wrong_length`, `on_land`,
    /// `overlap`, `touching`.
    fn seabattle_game_place(
        game: *mut seabattle_game,
        player: seabattle_player,
        ship: seabattle_ship,
        end: seabattle_coord,
        other_end: seabattle_coord,
    ) fails {
        game.place(player, ship, end, other_end)?
    }

    /// Places or moves a ship of `player` so that it extends right or down from `start`.
    /// Statuses: `ships_locked`, `unknown_ship`, `off_grid`, `on_land`, `overlap`, `touching`.
    fn seabattle_game_place_from(
        game: *mut seabattle_game,
        player: seabattle_player,
        ship: seabattle_ship,
        start: seabattle_coord,
        direction: seabattle_direction,
    ) fails {
        game.place_from(player, ship, start, direction)?
    }

    /// Removes a ship of `player` from the grid.
    /// Statuses: `ships_locked`, `unknown_ship`.
    fn seabattle_game_lift(game: *mut seabattle_game, player: seabattle_player, ship: seabattle_ship) fails {
        game.lift(player, ship)?
    }

    /// Places the remaining ships of `player` at random. The same seed places them in the same way.
    /// In C: Pass `seabattle_random_seed()` unless you want to repeat a game.
    /// Statuses: `ships_locked`, `no_room`.
    fn seabattle_game_fill(game: *mut seabattle_game, player: seabattle_player, seed: u64 = random_seed) fails {
        game.fill(player, seed)?
    }

    /// Replaces the whole fleet of `player` with a copy of `fleet`, which does not have to be
    /// complete.
    /// Statuses: `ships_locked`, `rules_mismatch`.
    fn seabattle_game_place_fleet(game: *mut seabattle_game, player: seabattle_player, fleet: *const seabattle_fleet) fails {
        game.place_fleet(player, fleet)?
    }

    /// Fires one shot and returns the answer. The first shot of the game locks the fleets.
    /// Statuses: `game_over`, `fleet_incomplete`, `not_your_turn`, `off_grid`, `on_land`,
    /// `already_shot`.
    fn seabattle_game_fire(
        game: *mut seabattle_game,
        player: seabattle_player,
        cell: seabattle_coord,
    ) -> (outcome: seabattle_outcome) fails {
        game.fire(player, cell).map_err(|error| explain(game, error))?
    }

    /// Fires all the shots that are left in this turn, and returns their answers. Every cell is
    /// checked before any shot is fired. If a shot sinks the last ship, the shots after it are not
    /// fired and have no answers.
    /// Statuses: `game_over`, `fleet_incomplete`, `not_your_turn`, `wrong_shot_count`, `off_grid`,
    /// `on_land`, `already_shot`.
    fn seabattle_game_fire_salvo(
        game: *mut seabattle_game,
        player: seabattle_player,
        cells: *const seabattle_coord [length],
    ) -> (outcomes: seabattle_outcomes) fails {
        with_salvo(cells, |cells| game.fire_salvo(player, cells)).map_err(|error| explain(game, error))?
    }

    /// Takes back the latest shot of an unfinished game, and returns it. The fleets stay locked.
    /// Both players already know the answer to that shot, so ask both for their consent first.
    /// Statuses: `game_over`, `nothing_to_annul`.
    fn seabattle_game_annul(game: *mut seabattle_game) -> (shot: seabattle_shot) fails {
        game.annul()?
    }

    /// Takes back the shot that ended the game, and returns it. Play then continues, so a player
    /// who has been shown the enemy's fleet knows where to fire.
    /// Statuses: `invalid_argument` if the game has not ended; `game_over` if it ended by
    /// resignation.
    fn seabattle_game_reopen(game: *mut seabattle_game) -> (shot: seabattle_shot) fails {
        game.reopen()?
    }

    /// Returns the cells that the current player may shoot at. The set is empty until both fleets
    /// are complete, and once the game is over.
    fn seabattle_game_legal_shots(game: *const seabattle_game) -> (cells: seabattle_bitboard) {
        game.legal_shots()
    }

    /// Returns true if `player` has placed every ship.
    fn seabattle_game_is_ready(game: *const seabattle_game, player: seabattle_player) -> (ready: seabattle_bool) {
        game.is_ready(player)
    }

    /// Returns a copy of everything that `player` may know: their own fleet and the transcript.
    fn seabattle_game_view(game: *const seabattle_game, player: seabattle_player) -> (view: seabattle_view) {
        game.view(player)
    }

    /// Returns a copy of the target grid of `player`: the shots that they fired, and the answers.
    fn seabattle_game_target(game: *const seabattle_game, player: seabattle_player) -> (target: seabattle_target_grid) {
        game.target(player).clone()
    }

    /// Returns a copy of the fleet of `player` if the game is over, and nothing before that.
    fn seabattle_game_revealed_fleet(
        game: *const seabattle_game,
        player: seabattle_player,
    ) -> (fleet: seabattle_fleet, found: seabattle_bool) {
        game.revealed_fleet(player).cloned()
    }

    /// Returns the game as a record, which is text with one line for each move. The record contains
    /// both fleets.
    fn seabattle_game_to_record(game: *const seabattle_game, buffer: *mut c_char [capacity], length: *mut usize) {
        buffer.print(length, &game.record())?
    }

    /// Loads a game by replaying a record line by line. An error includes the line number.
    /// Statuses: `too_large`, `unsupported_version`, `bad_record`, `wrong_answer`, or the error for
    /// an illegal move or value in the save.
    #[cfg(not(target_os = "none"))]
    fn seabattle_game_from_record(record: *const Source [length]) -> (game: seabattle_game) fails {
        Game::from_record(crate::boundary::as_bytes(record))?
    }
}

exports! {
    /// Locks the fleets, as the first shot would, so that no ship can be moved. Locking them again
    /// has no effect.
    /// Statuses: `fleet_incomplete`.
    fn seabattle_game_lock(game: *mut seabattle_game) fails {
        game.lock().map_err(|error| explain(game, error))?
    }
}

play_exports!(game: seabattle_game =>
    seabattle_game_transcript, seabattle_game_resign);
turn_exports!(game: seabattle_game => seabattle_game_first, seabattle_game_turn, seabattle_game_shots_left,
    seabattle_game_is_over, seabattle_game_winner, seabattle_game_ending, seabattle_game_is_locked, seabattle_game_after);
value_exports!(game: seabattle_game => seabattle_game_equal, seabattle_game_rules);
drawing_exports!(game: seabattle_game => seabattle_game_to_text, seabattle_game_svg,
    "the transcript, without the fleets,");
save_exports!(game: seabattle_game as Game =>
    seabattle_game_to_json, seabattle_game_from_json, seabattle_game_to_bytes, seabattle_game_from_bytes,
    222 <= SEABATTLE_MAX_BYTES, "The save contains both fleets.");
heap_exports!(game: seabattle_game => seabattle_game_clone, seabattle_game_free);
