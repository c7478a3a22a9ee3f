//! Peers: play over any network, with no referee.

use core::ffi::c_char;

use seabattle::{ArgumentError, Peer};

use super::with_salvo;
use crate::boundary::{as_bytes, expected};
use crate::types::*;

fn whole(secret: &[u8]) -> Result<&[u8; SEABATTLE_SECRET_SIZE], ArgumentError> {
    secret.try_into().or(Err(expected("a secret of 32 bytes")))
}

exports! {
    /// Starts a game as P1. Its message is the invitation. Anyone who knows the secret can work out the fleet.
    /// In C: Use a new one from `seabattle_random_secret` for each game.
    fn seabattle_peer_invite(rules: *const seabattle_rules = classic, secret: *const u8 [secret_length] = random_secret) -> (peer: seabattle_peer) fails {
        Peer::invite(rules, whole(secret)?)
    }

    /// Joins the game of an invitation as P2, with its rules. The secret is as for `seabattle_peer_invite`.
    /// Statuses: `bad_message` with the reason `damaged`, `taken` or `other-game`; `unsupported_version` or `bad_rules` if it is from a later release.
    fn seabattle_peer_accept(
        invitation: *const c_char [invitation_length],
        secret: *const u8 [secret_length] = random_secret,
    ) -> (peer: seabattle_peer) fails {
        Peer::accept(as_bytes(invitation), whole(secret)?)?
    }

    /// What to send: all that this side has said, as at most `SEABATTLE_MAX_MESSAGE_LEN` URL-safe characters.
    /// It shows the fleet only once the game is over.
    fn seabattle_peer_message(peer: *const seabattle_peer, buffer: *mut c_char [capacity], length: *mut usize) {
        buffer.print(length, &peer.message())?
    }

    /// Takes in a message from the other side, and answers its calls. Returns the shots and any resignation
    /// that are new. An old message changes nothing. White space, invisible characters and `=` are ignored.
    /// Statuses: only `impossible_answer`, `commitment_mismatch` and `wrong_answer` prove a lie. Ignore any
    /// other, but tell the player of a `bad_message` with the reason `behind` or `taken`.
    fn seabattle_peer_receive(
        peer: *mut seabattle_peer,
        message: *const c_char [message_length],
        buffer: *mut AtMost<seabattle_event, SEABATTLE_MAX_NEW_EVENTS> [capacity],
        length: *mut usize,
    ) fails {
        // A buffer that is too short must lose no event.
        let mut next = peer.clone();
        buffer.list(length, next.receive(as_bytes(message))?.into_iter())?;
        *peer = next;
    }

    /// Fixes this side's fleet, before or after the other side answers.
    /// Statuses: `ships_locked` for a second fleet or after a resignation, `rules_mismatch`, `fleet_incomplete`.
    fn seabattle_peer_place_fleet(peer: *mut seabattle_peer, fleet: *const seabattle_fleet) fails {
        peer.place_fleet(fleet)?
    }

    /// The cells that may be called now: none while a call waits for its answer.
    fn seabattle_peer_legal_shots(peer: *const seabattle_peer) -> (cells: seabattle_bitboard) {
        peer.legal_shots()
    }

    /// Calls one shot. Its answer comes as an event from `seabattle_peer_receive`.
    /// Statuses: as `seabattle_game_fire`, with `not_your_turn` until the last call has its answer.
    fn seabattle_peer_fire(peer: *mut seabattle_peer, cell: seabattle_coord) fails {
        peer.fire(cell)?
    }

    /// Calls all the shots that are left in the turn.
    /// Statuses: as `seabattle_game_fire_salvo`.
    fn seabattle_peer_fire_salvo(peer: *mut seabattle_peer, cells: *const seabattle_coord [length]) fails {
        with_salvo(cells, |cells| peer.fire_salvo(cells))?
    }

    /// Gives up. Calls that wait are still answered first, and a game that they end stands.
    /// Statuses: `game_over`.
    fn seabattle_peer_resign(peer: *mut seabattle_peer) fails {
        peer.resign()?
    }

    /// How far the game has come.
    fn seabattle_peer_phase(peer: *const seabattle_peer) -> (phase: seabattle_phase) {
        peer.phase()
    }

    /// True while this side has nothing to do until the other side sends something new. Run a clock meanwhile.
    fn seabattle_peer_is_waiting(peer: *const seabattle_peer) -> (is_waiting: seabattle_bool) {
        peer.is_waiting()
    }

    /// A number that grows exactly when `seabattle_peer_receive` learns something new. Restart the clock then.
    fn seabattle_peer_progress(peer: *const seabattle_peer) -> (progress: i32) {
        peer.progress()
    }

    /// P1 for the side that invited, and P2 for the other. Who begins is tossed for.
    fn seabattle_peer_player(peer: *const seabattle_peer) -> (player: seabattle_player) {
        peer.player()
    }

    /// A copy of this side's view, once both have committed to a fleet.
    fn seabattle_peer_view(peer: *const seabattle_peer) -> (view: seabattle_view, found: seabattle_bool) {
        peer.view().cloned()
    }

    /// Who has won. It is `SEABATTLE_NO_PLAYER` until the phase is `SEABATTLE_PHASE_OVER`, and in a draw.
    fn seabattle_peer_winner(peer: *const seabattle_peer) -> (winner: Optional<seabattle_player>) {
        peer.winner()
    }

    /// The whole game with both fleets, once the phase is `SEABATTLE_PHASE_OVER`, if both had committed.
    fn seabattle_peer_to_game(peer: *const seabattle_peer) -> (game: seabattle_game, found: seabattle_bool) {
        peer.to_game()
    }
}

value_exports!(peer: seabattle_peer => seabattle_peer_equal, seabattle_peer_rules);
save_exports!(peer: seabattle_peer as Peer =>
    seabattle_peer_to_json, seabattle_peer_from_json, seabattle_peer_to_bytes, seabattle_peer_from_bytes,
    480 <= SEABATTLE_MAX_BYTES, "It holds the fleet and the secret.");
heap_exports!(peer: seabattle_peer => seabattle_peer_clone, seabattle_peer_free);
