//! Storage for the core's values. A change of size changes the ABI, so each has room to spare.

use core::mem::MaybeUninit;

/// One player's ships, legally placed, though perhaps not all yet. It is its owner's secret.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct seabattle_fleet {
    /// The library's own.
    pub opaque: [MaybeUninit<u64>; 32],
}

/// A fleet and the shots at it: where an answer is decided. It is its owner's secret.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct seabattle_ocean_grid {
    /// The library's own.
    pub opaque: [MaybeUninit<u64>; 40],
}

/// One player's shots and the answers heard, in order. It is public knowledge.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct seabattle_target_grid {
    /// The library's own.
    pub opaque: [MaybeUninit<u64>; 48],
}

/// What a spectator hears: the rules, every shot and answer, the turn and the ending. No fleet.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct seabattle_transcript {
    /// The library's own.
    pub opaque: [MaybeUninit<u64>; 104],
}

/// One player's side of the table: a transcript and their own fleet. It also plays by itself,
/// with no referee. To send it to its player, send what `seabattle_view_to_bytes` or
/// `seabattle_view_to_json` writes, and never the object itself.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct seabattle_view {
    /// The library's own.
    pub opaque: [MaybeUninit<u64>; 136],
}

/// The referee: a transcript and both fleets. Its drawings show no fleet; its saves hold both.
/// Send each player their `seabattle_game_view`, and spectators the `seabattle_game_transcript`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct seabattle_game {
    /// The library's own.
    pub opaque: [MaybeUninit<u64>; 160],
}

/// One side of a game with no referee, with the whole protocol inside. After each change store it, and
/// then send its message if that has changed. Send it again after reconnecting and whenever the other
/// side is silent, also once the game is over. Its saves hold the fleet and the secret.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct seabattle_peer {
    /// The library's own.
    pub opaque: [MaybeUninit<u64>; 256],
}

/// A game for one: sink a hidden fleet, perhaps within a limit. Its drawings show no ship that is not
/// hit; its saves hold the fleet.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct seabattle_solo {
    /// The library's own.
    pub opaque: [MaybeUninit<u64>; 96],
}

/// The exact odds on a target grid, from `seabattle_analyze`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct seabattle_odds {
    /// The library's own.
    pub opaque: [MaybeUninit<u64>; 192],
}

/// A computer opponent. It sees only a target grid, and its choice depends only on that grid and on the bot itself.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct seabattle_bot {
    /// The library's own.
    pub opaque: [MaybeUninit<u64>; 8],
}

/// What one opponent tends to do. The level `hard` uses it to aim and to hide. It takes 16 KiB, and
/// holds the bot's own past fleets.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct seabattle_habits {
    /// The library's own.
    pub opaque: [MaybeUninit<u64>; 2048],
}

/// Rules, and one host's words for them: the names of ships and results, and the letters. It reads
/// what people type and writes what they are shown. It changes no rule and no save.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct seabattle_notation {
    /// The library's own.
    pub opaque: [MaybeUninit<u64>; 232],
}

/// A pointer to a fleet, or NULL where there is none.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct seabattle_fleet_or_null(pub *const seabattle_fleet);
