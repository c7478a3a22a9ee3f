//! Small values with public fields.

use seabattle::{
    ArgumentError, Bitboard, CellState, Commitment, Coord, CoordError, Dispute, Error, Outcome,
    Outcomes, Placement, Ship, Shot,
};

use super::numbers::*;
use crate::boundary::{Plain, Read, Refusal, expected};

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
/// The longest save that a loader reads, in bytes.
pub const SEABATTLE_MAX_LOAD_BYTES: usize = 1_048_576;
/// Room for any packed save but that of habits, in bytes.
pub const SEABATTLE_MAX_BYTES: usize = 512;
/// Room for any packed save of habits, in bytes.
pub const SEABATTLE_HABITS_MAX_BYTES: usize = 9497;
/// The most fleets that `seabattle_sample_fleets` draws at once.
pub const SEABATTLE_MAX_SAMPLES: usize = 1_000_000;

const _: () = assert!(SEABATTLE_MAX_SAMPLES == seabattle::bindings::MAX_SAMPLES);
const _: () = assert!(SEABATTLE_MAX_CELLS == Coord::COUNT && SEABATTLE_MAX_SHIPS == Ship::COUNT);
const _: () = assert!(SEABATTLE_MAX_LOAD_BYTES == seabattle::MAX_LOAD_BYTES);

/// Declares structs that are written by `From`.
macro_rules! structs {
    ($($(#[$doc:meta])+ $type:ident { $($(#[$about:meta])+ $field:ident: $field_type:ty,)+ })+) => {$(
        $(#[$doc])+
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(C)]
        pub struct $type {
            $($(#[$about])+ pub $field: $field_type,)+
        }

        impl Plain for $type {}
    )+};
}

structs! {
    /// A set of cells. All zeros is the empty set. Use `|`, `&`, `^` and `& ~` on both words for
    /// union, intersection and the differences. A bit over cell 99 is `off_grid`.
    seabattle_bitboard {
        /// Bit i is cell i, for cells 0 to 63.
        low: u64,
        /// Bit i is cell 64 + i, for cells 64 to 99.
        high: u64,
    }
    /// The defender's answer to a shot.
    seabattle_outcome {
        /// Miss, hit or sunk.
        result: seabattle_result,
        /// The ship if the rules have it named, or `SEABATTLE_NO_SHIP`.
        ship: seabattle_ship,
    }
    /// The answers to the shots of a salvo that landed.
    seabattle_outcomes {
        /// How many landed: all of them, unless one sank the last ship.
        count: i32,
        /// The first `count` are their answers, in order.
        outcomes: [seabattle_outcome; SEABATTLE_MAX_SHIPS],
    }
    /// A shot in a game. Where there is none, every field is its `SEABATTLE_NO_` constant.
    seabattle_shot {
        /// Who fired.
        player: seabattle_player,
        /// The cell that was shot.
        cell: seabattle_coord,
        /// The answer.
        outcome: seabattle_outcome,
    }
    /// A shot on a target grid.
    seabattle_peg {
        /// The cell that was shot.
        cell: seabattle_coord,
        /// The answer.
        outcome: seabattle_outcome,
    }
    /// Where a ship lies. One that is not placed has length 0, and `SEABATTLE_NO_CELL` at both ends.
    seabattle_placement {
        /// The top or left end.
        start: seabattle_coord,
        /// The bottom or right end.
        end: seabattle_coord,
        /// The way from the start to the end. A ship of one cell lies across.
        direction: seabattle_direction,
        /// The number of cells.
        length: i32,
    }
    /// A ship and where it lies.
    seabattle_placed_ship {
        /// The ship if it is known which, or `SEABATTLE_NO_SHIP`.
        ship: seabattle_ship,
        /// Where it lies.
        placement: seabattle_placement,
    }
    /// What to draw in a cell of either grid.
    seabattle_cell_state {
        /// What is there.
        kind: seabattle_cell_kind,
        /// The ship that is there if that is known, or `SEABATTLE_NO_SHIP`.
        ship: seabattle_ship,
    }
    /// The first shot on which two peers' transcripts differ. `seabattle_dispute_kind_of` says what
    /// to do. The peer can send any transcript, so never move or undo a shot on its word alone.
    seabattle_dispute {
        /// Its place among the shots, from 0: the number of shots that both agree on.
        shot_index: i32,
        /// The shot as this view has it, or none if its shots end before.
        ours: seabattle_shot,
        /// The shot as the peer has it, or none if their shots end before.
        theirs: seabattle_shot,
        /// The shot as the defender has it, or none if they lack it or the cells differ.
        ruling: seabattle_shot,
    }
    /// A promise of a fleet that does not show it.
    seabattle_commitment {
        /// A SHA-256 digest.
        bytes: [u8; SEABATTLE_COMMITMENT_SIZE],
    }
}

impl Read for seabattle_bitboard {
    type Value = Bitboard;
    type Error = CoordError;

    fn value(&self) -> Result<Bitboard, CoordError> {
        Bitboard::from_bits(u128::from(self.high) << 64 | u128::from(self.low))
    }
}

impl From<Bitboard> for seabattle_bitboard {
    #[inline(always)]
    fn from(cells: Bitboard) -> Self {
        Self {
            low: cells.bits() as u64,
            high: (cells.bits() >> 64) as u64,
        }
    }
}

impl Read for seabattle_outcome {
    type Value = Outcome;
    type Error = Error;

    #[inline]
    fn value(&self) -> Result<Outcome, Error> {
        let refusal = const { expected("hit, sunk, or miss with no ship") };
        let ship = || match self.ship {
            SEABATTLE_NO_SHIP => Ok(None),
            ship => ship.value().map(Some),
        };
        match self.result {
            SEABATTLE_MISS if ship()?.is_none() => Ok(Outcome::Miss),
            SEABATTLE_HIT => Ok(Outcome::Hit(ship()?)),
            SEABATTLE_SUNK => Ok(Outcome::Sunk(ship()?)),
            _ => Err(refusal.into()),
        }
    }
}

impl From<Outcome> for seabattle_outcome {
    #[inline(always)]
    fn from(outcome: Outcome) -> Self {
        let result = match outcome {
            Outcome::Miss => SEABATTLE_MISS,
            Outcome::Hit(_) => SEABATTLE_HIT,
            Outcome::Sunk(_) => SEABATTLE_SUNK,
        };
        let ship = outcome.ship().into();
        Self { result, ship }
    }
}

impl From<Option<Outcome>> for seabattle_outcome {
    fn from(outcome: Option<Outcome>) -> Self {
        let none = Self {
            result: SEABATTLE_NO_RESULT,
            ship: SEABATTLE_NO_SHIP,
        };
        outcome.map_or(none, Self::from)
    }
}

impl From<Outcomes> for seabattle_outcomes {
    fn from(landed: Outcomes) -> Self {
        Self {
            count: landed.len() as i32,
            outcomes: core::array::from_fn(|index| landed.get(index).copied().into()),
        }
    }
}

/// The refusal of a call that needs a shot, and gets the one that stands for none.
pub(crate) const NO_SHOT: ArgumentError = expected("a shot");

impl Read for seabattle_shot {
    type Value = Option<Shot>;
    type Error = Error;

    fn value(&self) -> Result<Option<Shot>, Error> {
        if *self == None.into() {
            return Ok(None);
        }
        let (player, cell) = (self.player.value()?, self.cell.value()?);
        Ok(Some(Shot::new(player, cell, self.outcome.value()?)))
    }
}

impl From<Option<Shot>> for seabattle_shot {
    fn from(shot: Option<Shot>) -> Self {
        Self {
            player: shot.map(Shot::player).into(),
            cell: shot.map(Shot::cell).into(),
            outcome: shot.map(Shot::outcome).into(),
        }
    }
}

impl From<Shot> for seabattle_shot {
    fn from(shot: Shot) -> Self {
        Some(shot).into()
    }
}

impl From<(Coord, Outcome)> for seabattle_peg {
    fn from((cell, outcome): (Coord, Outcome)) -> Self {
        Self {
            cell: cell.into(),
            outcome: outcome.into(),
        }
    }
}

impl From<Option<Placement>> for seabattle_placement {
    fn from(placement: Option<Placement>) -> Self {
        Self {
            start: placement.map(Placement::start).into(),
            end: placement.map(Placement::end).into(),
            direction: placement.map_or(SEABATTLE_ACROSS, |ship| ship.direction().into()),
            length: placement.map_or(0, Placement::length) as i32,
        }
    }
}

impl From<Placement> for seabattle_placement {
    fn from(placement: Placement) -> Self {
        Some(placement).into()
    }
}

impl Read for seabattle_placement {
    type Value = Placement;
    type Error = Error;

    fn value(&self) -> Result<Placement, Error> {
        let placement = seabattle::bindings::placement(self.start.value()?, self.end.value()?)?;
        let refusal = const { expected("a placement whose fields agree") };
        Ok(Some(placement)
            .filter(|&it| *self == it.into())
            .ok_or(refusal)?)
    }
}

impl From<(Option<Ship>, Placement)> for seabattle_placed_ship {
    fn from((ship, placement): (Option<Ship>, Placement)) -> Self {
        Self {
            ship: ship.into(),
            placement: placement.into(),
        }
    }
}

impl From<CellState> for seabattle_cell_state {
    fn from(state: CellState) -> Self {
        let (kind, ship) = match state {
            CellState::RuledOut => (SEABATTLE_CELL_RULED_OUT, None),
            CellState::Miss => (SEABATTLE_CELL_MISS, None),
            CellState::Ship(ship) => (SEABATTLE_CELL_SHIP, Some(ship)),
            CellState::Hit(ship) => (SEABATTLE_CELL_HIT, ship),
            CellState::Sunk(ship) => (SEABATTLE_CELL_SUNK, ship),
            _ => (SEABATTLE_CELL_EMPTY, None),
        };
        let ship = ship.into();
        Self { kind, ship }
    }
}

impl Read for seabattle_dispute {
    type Value = Dispute;
    type Error = Refusal;

    fn value(&self) -> Result<Dispute, Refusal> {
        let shots = [
            self.ours.value()?,
            self.theirs.value()?,
            self.ruling.value()?,
        ];
        Ok(seabattle::bindings::dispute(widen(self.shot_index), shots)?)
    }
}

impl From<Dispute> for seabattle_dispute {
    fn from(dispute: Dispute) -> Self {
        Self {
            shot_index: dispute.shot_index() as i32,
            ours: dispute.ours().into(),
            theirs: dispute.theirs().into(),
            ruling: dispute.ruling().into(),
        }
    }
}

impl Read for seabattle_commitment {
    type Value = Commitment;
    type Error = Refusal;

    fn value(&self) -> Result<Commitment, Refusal> {
        Ok(Commitment::from_bytes(self.bytes))
    }
}

impl From<Commitment> for seabattle_commitment {
    fn from(commitment: Commitment) -> Self {
        let bytes = commitment.to_bytes();
        Self { bytes }
    }
}

/// How much a bot likes each cell of the full grid.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct seabattle_scores {
    /// By row, and then by column.
    pub at: [[f64; 10]; 10],
}

impl Plain for seabattle_scores {}

impl From<[[f64; 10]; 10]> for seabattle_scores {
    fn from(at: [[f64; 10]; 10]) -> Self {
        Self { at }
    }
}
