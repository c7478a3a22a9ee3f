//! Games: the referee.

use core::ffi::c_char;

use seabattle::Game;

use super::with_salvo;
use crate::boundary::NewGame;
use crate::types::*;

exports! {
    /// A game with no ship placed, in which `first` begins.
    /// Statuses: `bad_rules`.
    fn seabattle_game_init(rules: *const seabattle_rules = classic, first: seabattle_player = p1) -> (game: seabattle_game) {
        NewGame(rules, first)
    }

    /// As `seabattle_game_init`, on the heap. The caller frees it with `seabattle_game_free`.
    /// Statuses: `bad_rules`, `out_of_memory`.
    #[cfg(not(target_os = "none"))]
    fn seabattle_game_new(rules: *const seabattle_rules, first: seabattle_player) -> (game: *mut seabattle_game) fails {
        crate::boundary::Heap::new(Game::new(rules, first))?
    }

    /// Changes who begins.
    /// Statuses: `ships_locked`.
    fn seabattle_game_set_first(game: *mut seabattle_game, first: seabattle_player) fails {
        game.set_first(first)?
    }

    /// Places or moves a ship of `player` to lie between two ends, given in either order.
    /// Statuses: `ships_locked`, `unknown_ship`, `off_grid`, `diagonal`, `wrong_length`, `on_land`, `overlap`,
    /// `touching`.
    fn seabattle_game_place(
        game: *mut seabattle_game,
        player: seabattle_player,
        ship: seabattle_ship,
        end: seabattle_coord,
        other_end: seabattle_coord,
    ) fails {
        game.place(player, ship, end, other_end)?
    }

    /// Places or moves a ship of `player` to run right or down from `start`.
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

    /// Takes a ship of `player` off the grid.
    /// Statuses: `ships_locked`, `unknown_ship`.
    fn seabattle_game_lift(game: *mut seabattle_game, player: seabattle_player, ship: seabattle_ship) fails {
        game.lift(player, ship)?
    }

    /// Places the missing ships of `player` at random. The same seed places them in the same way.
    /// In C: Pass `seabattle_random_seed()` unless you want to repeat a game.
    /// Statuses: `ships_locked`, `no_room`.
    fn seabattle_game_fill(game: *mut seabattle_game, player: seabattle_player, seed: u64 = random_seed) fails {
        game.fill(player, seed)?
    }

    /// Replaces the whole fleet of `player` with a copy of one that may be partly placed.
    /// Statuses: `ships_locked`, `rules_mismatch`.
    fn seabattle_game_place_fleet(game: *mut seabattle_game, player: seabattle_player, fleet: *const seabattle_fleet) fails {
        game.place_fleet(player, fleet)?
    }

    /// Fires one shot. The first of the game locks the fleets.
    /// Statuses: `game_over`, `fleet_incomplete`, `not_your_turn`, `off_grid`, `on_land`, `already_shot`.
    fn seabattle_game_fire(
        game: *mut seabattle_game,
        player: seabattle_player,
        cell: seabattle_coord,
    ) -> (outcome: seabattle_outcome) fails {
        game.fire(player, cell)?
    }

    /// Fires all the shots left in this turn. It checks them all before any lands, stops when the
    /// last ship sinks, and gives the answers to those that landed.
    /// Statuses: `game_over`, `fleet_incomplete`, `not_your_turn`, `wrong_shot_count`, `off_grid`,
    /// `already_shot`.
    fn seabattle_game_fire_salvo(
        game: *mut seabattle_game,
        player: seabattle_player,
        cells: *const seabattle_coord [length],
    ) -> (outcomes: seabattle_outcomes) fails {
        with_salvo(cells, |cells| game.fire_salvo(player, cells))?
    }

    /// Takes back the latest shot of an unfinished game, and returns it. The fleets stay locked. Both
    /// players have heard its answer, so ask them both first.
    /// Statuses: `game_over`, `nothing_to_annul`.
    fn seabattle_game_annul(game: *mut seabattle_game) -> (shot: seabattle_shot) fails {
        game.annul()?
    }

    /// Takes back the shot that ended the game, and returns it. Play then goes on, so a player who was
    /// shown the enemy's fleet knows where to fire.
    /// Statuses: `invalid_argument` if the game has not ended, `game_over` after a resignation.
    fn seabattle_game_reopen(game: *mut seabattle_game) -> (shot: seabattle_shot) fails {
        game.reopen()?
    }

    /// The cells that the player whose turn it is may shoot: none before both fleets are complete, or
    /// once the game is over.
    fn seabattle_game_legal_shots(game: *const seabattle_game) -> (cells: seabattle_bitboard) {
        game.legal_shots()
    }

    /// Has `player` placed every ship?
    fn seabattle_game_is_ready(game: *const seabattle_game, player: seabattle_player) -> (ready: seabattle_bool) {
        game.is_ready(player)
    }

    /// A copy of all that `player` may know.
    fn seabattle_game_view(game: *const seabattle_game, player: seabattle_player) -> (view: seabattle_view) {
        game.view(player)
    }

    /// A copy of the shots that `player` fired, and the answers.
    fn seabattle_game_target(game: *const seabattle_game, player: seabattle_player) -> (target: seabattle_target_grid) {
        game.target(player).clone()
    }

    /// A copy of the fleet of `player`, but only once the game is over.
    fn seabattle_game_revealed_fleet(
        game: *const seabattle_game,
        player: seabattle_player,
    ) -> (fleet: seabattle_fleet, found: seabattle_bool) {
        game.revealed_fleet(player).cloned()
    }

    /// Writes the game's record. It holds both fleets.
    fn seabattle_game_to_record(game: *const seabattle_game, buffer: *mut c_char [capacity], length: *mut usize) {
        buffer.print(length, &game.record())?
    }

    /// Plays a record, line by line. An error gives the line.
    /// Statuses: those of loading.
    #[cfg(not(target_os = "none"))]
    fn seabattle_game_from_record(record: *const Source [length]) -> (game: seabattle_game) fails {
        Game::from_record(crate::boundary::as_bytes(record))?
    }
}

play_exports!(game: seabattle_game =>
    seabattle_game_transcript, seabattle_game_lock, seabattle_game_resign);
turn_exports!(game: seabattle_game => seabattle_game_first, seabattle_game_turn, seabattle_game_shots_left,
    seabattle_game_is_over, seabattle_game_winner, seabattle_game_ending, seabattle_game_is_locked, seabattle_game_after);
value_exports!(game: seabattle_game => seabattle_game_equal, seabattle_game_rules);
drawing_exports!(game: seabattle_game => seabattle_game_to_text, seabattle_game_svg,
    "the transcript, and no fleet,");
save_exports!(game: seabattle_game as Game =>
    seabattle_game_to_json, seabattle_game_from_json, seabattle_game_to_bytes, seabattle_game_from_bytes,
    222 <= SEABATTLE_MAX_BYTES, "It holds both fleets.");
heap_exports!(game: seabattle_game => seabattle_game_clone, seabattle_game_free);
