//! JSON for clients: scenes, and the small values. All of these allocate.

use core::ffi::c_char;

use seabattle::{Bitboard, Coord, Dispute, Outcome, Placement, Shot};

use crate::boundary::as_bytes;
use crate::types::*;

exports! {
    /// Writes all that `player` has to draw, as JSON for a client that has no rules. It holds the
    /// enemy's fleet only if `reveal` is 1 and the game is over.
    /// Needs an allocator. Statuses: `rules_mismatch`, `buffer_too_small`.
    fn seabattle_game_scene(
        game: *const seabattle_game,
        player: seabattle_player,
        notation: *const seabattle_notation,
        reveal: seabattle_bool,
        buffer: *mut c_char [capacity],
        length: *mut usize,
    ) {
        let scene = game.scene(player).with_notation(notation)?;
        buffer.print(length, &scene.with_reveal(reveal).to_json())?
    }

    /// Writes all that the view's player has to draw, as JSON.
    /// Needs an allocator. Statuses: `rules_mismatch`, `buffer_too_small`.
    fn seabattle_view_scene(
        view: *const seabattle_view,
        notation: *const seabattle_notation,
        buffer: *mut c_char [capacity],
        length: *mut usize,
    ) {
        buffer.print(length, &view.scene().with_notation(notation)?.to_json())?
    }

    /// Writes all that a spectator has to draw, as JSON.
    /// Needs an allocator. Statuses: `rules_mismatch`, `buffer_too_small`.
    fn seabattle_transcript_scene(
        transcript: *const seabattle_transcript,
        notation: *const seabattle_notation,
        buffer: *mut c_char [capacity],
        length: *mut usize,
    ) {
        buffer.print(length, &transcript.scene().with_notation(notation)?.to_json())?
    }

    /// Writes the number of fleets and each cell's count as JSON. It does not load.
    /// Needs an allocator. Statuses: `buffer_too_small`.
    fn seabattle_odds_to_json(odds: *const seabattle_odds, buffer: *mut c_char [capacity], length: *mut usize) {
        buffer.print(length, &odds.to_json())?
    }

    /// Writes the cells and the error as JSON. It does not load.
    /// Needs an allocator. Statuses: that of any bad value in a field, `buffer_too_small`.
    fn seabattle_preview_to_json(preview: *const seabattle_preview, buffer: *mut c_char [capacity], length: *mut usize) {
        buffer.print(length, &preview)?
    }
}

/// Each row is the two calls, how the value comes in and goes out, and what to write of it.
macro_rules! json_exports {
    ($($to_json:ident, $from_json:ident($value:ident: $input:ty, $type:ty as $core:ty) = $written:expr;)+) => {
        exports! {$(
            /// Writes it as JSON, in the form that it has inside a save.
            /// Needs an allocator. Statuses: that of any bad value in it, `buffer_too_small`.
            fn $to_json($value: $input, buffer: *mut c_char [capacity], length: *mut usize) {
                buffer.print(length, &$written.to_json())?
            }

            /// Loads one from JSON.
            /// Needs an allocator. Statuses: `too_large`, `bad_record`, and that of any bad value in it.
            fn $from_json(text: *const c_char [length]) -> ($value: $type) {
                <$core>::from_json(as_bytes(text))?
            }
        )+}
    };
}

json_exports! {
    seabattle_coord_to_json, seabattle_coord_from_json(cell: seabattle_coord, seabattle_coord as Coord) = cell;
    seabattle_bitboard_to_json, seabattle_bitboard_from_json(cells: seabattle_bitboard, seabattle_bitboard as Bitboard) = cells;
    seabattle_placement_to_json, seabattle_placement_from_json(placement: seabattle_placement, seabattle_placement as Placement) = placement;
    seabattle_outcome_to_json, seabattle_outcome_from_json(outcome: seabattle_outcome, seabattle_outcome as Outcome) = outcome;
    seabattle_shot_to_json, seabattle_shot_from_json(shot: seabattle_shot, seabattle_shot as Shot) = shot.ok_or(NO_SHOT)?;
    seabattle_dispute_to_json, seabattle_dispute_from_json(dispute: *const seabattle_dispute, seabattle_dispute as Dispute) = dispute;
}
