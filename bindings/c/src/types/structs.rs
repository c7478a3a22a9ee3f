//! Small values with public fields.

use seabattle::{Coord, Ship};

use super::Optional;
use super::numbers::*;
use crate::boundary::Plain;

/// The cells of the full grid, and so the most shots on a target grid.
pub const SEABATTLE_MAX_CELLS: usize = 100;
/// The most ships in a fleet, and the most shots in a salvo.
pub const SEABATTLE_MAX_SHIPS: usize = 10;
/// The most shots in a transcript.
pub const SEABATTLE_MAX_SHOTS: usize = 200;
/// The bytes of a commitment.
pub const SEABATTLE_COMMITMENT_SIZE: usize = 32;
/// The bytes of a commitment's salt.
pub const SEABATTLE_SALT_SIZE: usize = 32;
/// The bytes of a peer's secret.
pub const SEABATTLE_SECRET_SIZE: usize = 32;
/// The longest message of a peer, in bytes and without a NUL.
pub const SEABATTLE_MAX_MESSAGE_LEN: usize = 600;
/// The most events that lead from one transcript to another.
pub const SEABATTLE_MAX_EVENTS: usize = 403;
/// The most events that one message of a peer gives.
pub const SEABATTLE_MAX_NEW_EVENTS: usize = 21;
/// The longest save that a loader reads, in bytes.
pub const SEABATTLE_MAX_LOAD_BYTES: usize = 1_048_576;
/// Room for any packed save but that of habits, in bytes.
pub const SEABATTLE_MAX_BYTES: usize = 512;
/// Room for any packed save of habits, in bytes.
pub const SEABATTLE_HABITS_MAX_BYTES: usize = 9515;
/// The most fleets that `seabattle_sample_fleets` draws at once.
pub const SEABATTLE_MAX_SAMPLES: usize = 1_000_000;

const _: () = assert!(SEABATTLE_MAX_SAMPLES == seabattle::bindings::MAX_SAMPLES);
const _: () = assert!(SEABATTLE_MAX_CELLS == Coord::COUNT && SEABATTLE_MAX_SHIPS == Ship::COUNT);
const _: () = assert!(SEABATTLE_MAX_LOAD_BYTES == seabattle::MAX_LOAD_BYTES);
const _: () = assert!(SEABATTLE_MAX_BYTES == seabattle::MAX_BYTES);
const _: () = assert!(SEABATTLE_MAX_MESSAGE_LEN == seabattle::Message::MAX_LEN);

/// A set of cells.
/// In C: All zeros is the empty set. Use `|`, `&`, `^` and `& ~` on both words for
/// union, intersection and the differences. A bit over cell 99 is `off_grid`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct seabattle_bitboard {
    /// Bit i is cell i, for cells 0 to 63.
    pub low: u64,
    /// Bit i is cell 64 + i, for cells 64 to 99.
    pub high: u64,
}

impl Plain for seabattle_bitboard {}

/// The defender's answer to a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct seabattle_outcome {
    /// Miss, hit or sunk.
    pub result: seabattle_result,
    /// The ship if the rules have it named, or `SEABATTLE_NO_SHIP`.
    pub ship: Optional<seabattle_ship>,
}

impl Plain for seabattle_outcome {}

/// The answers to the shots of a salvo that landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct seabattle_outcomes {
    /// How many landed: all of them, unless one sank the last ship.
    pub count: i32,
    /// The first `count` are their answers, in order.
    pub outcomes: [seabattle_outcome; SEABATTLE_MAX_SHIPS],
}

impl Plain for seabattle_outcomes {}

/// Who fired, at which cell, and the answer.
/// In C: Where there is none, every field is its `SEABATTLE_NO_` constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct seabattle_shot {
    /// Who fired.
    pub player: seabattle_player,
    /// The cell that was shot.
    pub cell: seabattle_coord,
    /// The answer.
    pub outcome: seabattle_outcome,
}

impl Plain for seabattle_shot {}

/// One public step of a game. It holds no secret, so it may be sent to anyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct seabattle_event {
    /// What it is.
    pub kind: seabattle_event_kind,
    /// The place from 0 of the shot that is fired or taken back or, for a resignation, how many stand.
    /// In C: It is `SEABATTLE_NO_NUMBER` for any other event.
    pub index: Optional<i32>,
    /// Who now begins, who fired or who resigned, or else `SEABATTLE_NO_PLAYER`.
    pub player: Optional<seabattle_player>,
    /// The shot that was fired, if one was.
    pub shot: Optional<seabattle_shot>,
    /// A checksum of the transcript that the event follows, by which a lost event is noticed.
    /// In C: An event that you build has none if this is 0 or `SEABATTLE_NO_NUMBER`.
    pub check: Optional<i32>,
}

impl Plain for seabattle_event {}

/// A shot on a target grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct seabattle_peg {
    /// The cell that was shot.
    pub cell: seabattle_coord,
    /// The answer.
    pub outcome: seabattle_outcome,
}

impl Plain for seabattle_peg {}

/// Where a ship lies: a straight run of cells.
/// In C: One that is not placed has length 0, and `SEABATTLE_NO_CELL` at both ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct seabattle_placement {
    /// The top or left end.
    pub start: seabattle_coord,
    /// The bottom or right end.
    pub end: seabattle_coord,
    /// The way from the start to the end. A ship of one cell lies across.
    pub direction: seabattle_direction,
    /// The number of cells.
    pub length: i32,
}

impl Plain for seabattle_placement {}

/// A ship and where it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct seabattle_placed_ship {
    /// The ship if it is known which, or `SEABATTLE_NO_SHIP`.
    pub ship: Optional<seabattle_ship>,
    /// Where it lies.
    pub placement: seabattle_placement,
}

impl Plain for seabattle_placed_ship {}

/// What to draw in a cell of either grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct seabattle_cell_state {
    /// What is there.
    pub kind: seabattle_cell_kind,
    /// The ship that is there if that is known, or `SEABATTLE_NO_SHIP`.
    pub ship: Optional<seabattle_ship>,
}

impl Plain for seabattle_cell_state {}

/// The first shot on which two peers' transcripts differ. `seabattle_dispute_kind_of` says what
/// to do. The peer can send any transcript, so never move or undo a shot on its word alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct seabattle_dispute {
    /// Its place among the shots, from 0: the number of shots that both agree on.
    pub shot_index: i32,
    /// The shot as this view has it, or none if its shots end before.
    pub ours: Optional<seabattle_shot>,
    /// The shot as the peer has it, or none if their shots end before.
    pub theirs: Optional<seabattle_shot>,
    /// The shot as the defender has it, or none if they lack it or the cells differ.
    pub ruling: Optional<seabattle_shot>,
}

impl Plain for seabattle_dispute {}

/// A promise of a fleet that does not show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct seabattle_commitment {
    /// A SHA-256 digest.
    pub bytes: [u8; SEABATTLE_COMMITMENT_SIZE],
}

impl Plain for seabattle_commitment {}

/// How much a bot likes each cell of the full grid.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct seabattle_scores {
    /// By row, and then by column.
    pub at: [[f64; 10]; 10],
}

impl Plain for seabattle_scores {}
