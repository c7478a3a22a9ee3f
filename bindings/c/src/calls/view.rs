//! Views: one player's side of the table.

use core::ffi::c_char;

use seabattle::{ArgumentError, Commitment, View};

use super::with_salvo;
use crate::boundary::{as_str, expected};
use crate::types::*;

fn whole_salt(salt: &[u8]) -> Result<&[u8; SEABATTLE_SALT_SIZE], ArgumentError> {
    salt.try_into().map_err(|_| expected("a salt of 32 bytes"))
}

exports! {
    /// The side of `player`, who owns `fleet`, in a game under the fleet's rules that `first` begins.
    fn seabattle_view_init(
        fleet: *const seabattle_fleet,
        player: seabattle_player,
        first: seabattle_player = p1,
    ) -> (view: seabattle_view) {
        View::new(fleet.clone(), player, first)
    }

    /// As `seabattle_view_init`, on the heap. The caller frees it with `seabattle_view_free`.
    /// Statuses: `out_of_memory`.
    #[cfg(not(target_os = "none"))]
    fn seabattle_view_new(
        fleet: *const seabattle_fleet,
        player: seabattle_player,
        first: seabattle_player,
    ) -> (view: *mut seabattle_view) fails {
        crate::boundary::Heap::new(View::new(fleet.clone(), player, first))?
    }

    /// Whose view it is.
    fn seabattle_view_player(view: *const seabattle_view) -> (player: seabattle_player) {
        view.player()
    }

    /// A copy of the player's own fleet, and the shots at it.
    fn seabattle_view_ocean(view: *const seabattle_view) -> (ocean: seabattle_ocean_grid) {
        view.ocean().clone()
    }

    /// A copy of the player's own shots, and the answers.
    fn seabattle_view_target(view: *const seabattle_view) -> (target: seabattle_target_grid) {
        view.target().clone()
    }

    /// The cells that this player may shoot now: none on the enemy's turn, before the own fleet is
    /// complete, or once the game is over.
    fn seabattle_view_legal_shots(view: *const seabattle_view) -> (cells: seabattle_bitboard) {
        view.legal_shots()
    }

    /// Checks an own shot before it is called out.
    /// Statuses: as `seabattle_game_fire`.
    fn seabattle_view_check_shot(view: *const seabattle_view, cell: seabattle_coord) fails {
        view.check_shot(cell)?
    }

    /// Marks an own shot and the answer that was heard.
    /// Statuses: `unknown_ship`, those of `seabattle_game_fire`, `impossible_answer`.
    fn seabattle_view_mark(view: *mut seabattle_view, cell: seabattle_coord, answer: seabattle_outcome) fails {
        view.mark(cell, answer)?
    }

    /// Answers a shot by the enemy.
    /// Statuses: as `seabattle_game_fire`.
    fn seabattle_view_answer(view: *mut seabattle_view, cell: seabattle_coord) -> (outcome: seabattle_outcome) fails {
        view.answer(cell)?
    }

    /// Answers a salvo that the enemy calls all at once.
    /// Statuses: as `seabattle_game_fire_salvo`.
    fn seabattle_view_answer_salvo(
        view: *mut seabattle_view,
        cells: *const seabattle_coord [length],
    ) -> (outcomes: seabattle_outcomes) fails {
        with_salvo(cells, |cells| view.answer_salvo(cells))?
    }

    /// Takes back the latest shot, even one that ended the game, and returns it. The fleets stay locked.
    /// Statuses: `game_over` after a resignation, `nothing_to_annul`.
    fn seabattle_view_annul(view: *mut seabattle_view) -> (shot: seabattle_shot) fails {
        view.annul()?
    }

    /// Follows one event of the game.
    /// Statuses: `out_of_step`, those of the event's move, `wrong_answer` about the own fleet.
    fn seabattle_view_apply(view: *mut seabattle_view, event: *const seabattle_event) fails {
        view.apply(event)?
    }

    /// Checks every standing answer of the enemy against their revealed fleet.
    /// Statuses: `rules_mismatch`, `fleet_incomplete`, `wrong_answer`.
    fn seabattle_view_audit(view: *const seabattle_view, fleet: *const seabattle_fleet) fails {
        view.audit(fleet)?
    }

    /// Finds the first shot on which the peer's transcript differs from this view's, if there is one.
    /// Statuses: `rules_mismatch`.
    fn seabattle_view_compare(
        view: *const seabattle_view,
        peer: *const seabattle_transcript,
    ) -> (dispute: seabattle_dispute, found: seabattle_bool) fails {
        view.compare(peer)?
    }

    /// How the two transcripts of a dispute differ, which says what to do about it.
    /// Statuses: that of any bad value in a field.
    fn seabattle_dispute_kind_of(dispute: *const seabattle_dispute) -> (kind: seabattle_dispute_kind) {
        dispute.kind()
    }

    /// Commits to this player's fleet, in this game. Keep the salt secret until the game is over: an enemy
    /// who knows it can try every fleet.
    /// In C: Take its `SEABATTLE_SALT_SIZE` bytes from `seabattle_random_secret`.
    /// Statuses: `fleet_incomplete`.
    fn seabattle_view_commit(
        view: *const seabattle_view,
        game_id: *const u8 [game_id_length],
        salt: *const u8 [salt_length],
    ) -> (commitment: seabattle_commitment) fails {
        view.commit(game_id, whole_salt(salt)?)?
    }

    /// Audits the enemy's fleet, and gives the game that a referee would have had with it. A search can
    /// play on from there with a sampled fleet, and peers can write the record.
    /// Statuses: `rules_mismatch`, `fleet_incomplete`, `wrong_answer`.
    fn seabattle_view_to_game(view: *const seabattle_view, enemy_fleet: *const seabattle_fleet) -> (game: seabattle_game) fails {
        view.to_game(enemy_fleet)?
    }

    /// Checks the enemy's revealed fleet and salt against their commitment, and then does the audit.
    /// Statuses: `rules_mismatch`, `fleet_incomplete`, `commitment_mismatch`, `wrong_answer`.
    fn seabattle_view_audit_committed(
        view: *const seabattle_view,
        fleet: *const seabattle_fleet,
        commitment: *const seabattle_commitment,
        game_id: *const u8 [game_id_length],
        salt: *const u8 [salt_length],
    ) fails {
        view.audit_committed(fleet, &commitment, game_id, whole_salt(salt)?)?
    }
}

play_exports!(view: seabattle_view =>
    seabattle_view_transcript, seabattle_view_lock, seabattle_view_resign);
turn_exports!(view: seabattle_view => seabattle_view_first, seabattle_view_turn, seabattle_view_shots_left,
    seabattle_view_is_over, seabattle_view_winner, seabattle_view_ending, seabattle_view_is_locked, seabattle_view_after);
value_exports!(view: seabattle_view => seabattle_view_equal, seabattle_view_rules);
drawing_exports!(view: seabattle_view => seabattle_view_to_text, seabattle_view_svg,
    "the ocean grid beside the target grid");
save_exports!(view: seabattle_view as View =>
    seabattle_view_to_json, seabattle_view_from_json, seabattle_view_to_bytes, seabattle_view_from_bytes,
    274 <= SEABATTLE_MAX_BYTES, "It holds its player's fleet.");
heap_exports!(view: seabattle_view => seabattle_view_clone, seabattle_view_free);

exports! {
    /// Writes a commitment as 64 hex digits.
    fn seabattle_commitment_to_text(
        commitment: *const seabattle_commitment,
        buffer: *mut c_char [capacity],
        length: *mut usize,
    ) {
        buffer.print(length, &commitment)?
    }

    /// Reads 64 hex digits.
    fn seabattle_commitment_parse(text: *const c_char [length]) -> (commitment: seabattle_commitment) fails {
        as_str(text).parse::<Commitment>()?
    }
}
