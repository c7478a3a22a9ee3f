//! The fields that bodies are made of, with their widths in bits.

use super::bits::{Reader, Writer};
use crate::board::{Coord, Direction, Ship};
use crate::error::LoadError;
use crate::fleet::Fleet;
use crate::grids::Outcome;
use crate::play::Transcript;
use crate::rules::{GridSize, Lengths, Options, Player, Reveal, Rules, Shots, Touching};
use crate::saves::Table;

pub(super) const PLAYER: usize = 1;
pub(super) const CELL: usize = 7;
pub(super) const ANSWER: usize = 5;
pub(super) const SHOT_COUNT: usize = 8;
const OPTION: usize = 2;
const SIZE: usize = 4;
const PLACEMENT: usize = CELL + 1;
const STATE: usize = 2;

// At their largest.
pub(super) const RULES: usize = 3 * OPTION + (3 + Ship::COUNT) * SIZE;
pub(super) const FLEET: usize = Ship::COUNT * PLACEMENT;
pub(super) const PROGRESS: usize = PLAYER + STATE + SHOT_COUNT;

const UNPLACED: usize = (1 << PLACEMENT) - 1;
// An answer is 0 for a miss. After these two comes the same answer with each ship named.
const HIT: usize = 1;
const SUNK: usize = HIT + 1 + Ship::COUNT;

/// What a game, view or transcript has beside its rules, fleets and shots.
pub(super) struct Progress {
    pub(super) first: Player,
    pub(super) shot_count: usize,
    /// 0 for nothing to add, 1 for a lock with no shot, then a resignation by each player.
    state: usize,
}

impl Progress {
    pub(super) fn conclude<T: Table>(&self, table: &mut T) -> Result<(), LoadError> {
        let resigned = self.state.checked_sub(2).map(|index| Player::ALL[index]);
        table.conclude(self.state == 1, resigned)
    }
}

impl Writer<'_> {
    pub(super) fn rules(&mut self, rules: Rules) {
        let Options {
            shots,
            reveal,
            touching,
            grid,
            fleet,
        } = Options::of(rules);
        self.put(OPTION, shots as usize);
        self.put(OPTION, reveal as usize);
        self.put(OPTION, touching as usize);
        let sizes = grid.sides().into_iter().chain([fleet.iter().len()]);
        let sizes = sizes.chain(fleet.iter());
        sizes.for_each(|size| self.put(SIZE, size));
    }

    pub(super) fn fleet(&mut self, fleet: &Fleet) {
        for ship in fleet.rules().ships() {
            let placement = fleet
                .placement(ship)
                .map(|at| at.start().index() | (at.direction() as usize) << CELL);
            self.put(PLACEMENT, placement.unwrap_or(UNPLACED));
        }
    }

    pub(super) fn progress(&mut self, transcript: &Transcript) {
        let resigned = transcript.resigned().map(|player| 2 + player.index());
        self.put(PLAYER, transcript.first().index());
        self.put(
            STATE,
            resigned.unwrap_or(usize::from(transcript.needs_stated_lock())),
        );
        self.put(SHOT_COUNT, transcript.shot_count());
    }

    #[inline]
    pub(super) fn cell(&mut self, cell: Coord) {
        self.put(CELL, cell.index());
    }

    #[inline]
    pub(super) fn answer(&mut self, answer: Outcome) {
        let result = match answer {
            Outcome::Miss => 0,
            Outcome::Hit(_) => HIT,
            Outcome::Sunk(_) => SUNK,
        };
        self.put(
            ANSWER,
            result + answer.ship().map_or(0, |ship| 1 + ship.index()),
        );
    }
}

impl Reader<'_> {
    pub(super) fn rules(&mut self) -> Result<Rules, LoadError> {
        let options = Options {
            shots: self.option(Shots::ALL)?,
            reveal: self.option(Reveal::ALL)?,
            touching: self.option(Touching::ALL)?,
            grid: GridSize::new(self.take(SIZE)?, self.take(SIZE)?),
            fleet: self.lengths()?,
        };
        options.check().map_err(LoadError::illegal)
    }

    fn lengths(&mut self) -> Result<Lengths, LoadError> {
        let mut lengths = [0; 1 << SIZE];
        let lengths = &mut lengths[..self.take(SIZE)?];
        for length in &mut *lengths {
            *length = self.take(SIZE)?;
        }
        Ok(Lengths::new(lengths.iter().copied()))
    }

    /// Places the ships in an empty `fleet`.
    pub(super) fn fleet(&mut self, fleet: &mut Fleet) -> Result<(), LoadError> {
        for ship in fleet.rules().ships() {
            let placement = self.take(PLACEMENT)?;
            if placement != UNPLACED {
                let start =
                    Coord::from_index(placement % (1 << CELL)).map_err(LoadError::illegal)?;
                fleet
                    .place_from(ship, start, Direction::ALL[placement >> CELL])
                    .map_err(LoadError::illegal)?;
            }
        }
        Ok(())
    }

    pub(super) fn progress(&mut self) -> Result<Progress, LoadError> {
        Ok(Progress {
            first: self.player()?,
            state: self.take(STATE)?,
            shot_count: self.take(SHOT_COUNT)?,
        })
    }

    pub(super) fn player(&mut self) -> Result<Player, LoadError> {
        self.take(PLAYER).map(|index| Player::ALL[index])
    }

    #[inline]
    pub(super) fn cell(&mut self) -> Result<Coord, LoadError> {
        Coord::from_index(self.take(CELL)?).map_err(LoadError::illegal)
    }

    #[inline]
    pub(super) fn answer(&mut self) -> Result<Outcome, LoadError> {
        let ship = |number: usize| {
            number
                .checked_sub(1)
                .map(Ship::new)
                .transpose()
                .map_err(LoadError::illegal)
        };
        Ok(match self.take(ANSWER)? {
            0 => Outcome::Miss,
            code @ HIT..SUNK => Outcome::Hit(ship(code - HIT)?),
            code => Outcome::Sunk(ship(code - SUNK)?),
        })
    }

    fn option<T: Copy>(&mut self, values: &[T]) -> Result<T, LoadError> {
        let value = values.get(self.take(OPTION)?).copied();
        value.ok_or_else(|| LoadError::bad_record("an option has no such value"))
    }
}
