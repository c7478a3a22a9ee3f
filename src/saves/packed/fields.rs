//! The fields that bodies are made of, with their widths in bits.

use super::bits::{BitReader, BitWriter, WIDEST};
use crate::board::{Bitboard, Coord, Direction, SIDE, Ship};
use crate::error::LoadError;
use crate::fleet::Fleet;
use crate::grids::Outcome;
use crate::play::Transcript;
use crate::rules::{
    GridSize, LAND_OPTION, Lengths, NEWEST_FORMAT, Options, Player, Reveal, Rules, RulesError,
    Shots, Touching, Turns,
};
use crate::saves::WithTurns;

pub(super) const FLAG: usize = 1;
pub(super) const PLAYER: usize = 1;
const CELL: usize = 7;
pub(super) const ANSWER: usize = 5;
pub(super) const SHOT_COUNT: usize = 8;
/// The number of an option that follows the fleet's lengths.
const OPTION_NUMBER: usize = 8;
const SIZE: usize = 4;
const PLACEMENT: usize = CELL + 1;
const STATE: usize = 2;

// At their largest.
pub(super) const FLEET: usize = Ship::COUNT * PLACEMENT;
pub(super) const PROGRESS: usize = PLAYER + STATE + SHOT_COUNT;

const UNPLACED: usize = (1 << PLACEMENT) - 1;
// An answer is 0 for a miss. After these two comes the same answer with each ship named.
const HIT: usize = 1;
const SUNK: usize = HIT + 1 + Ship::COUNT;

/// The bits for a group of one, two or three cells, which is a number with a digit in base 100
/// for each.
const GROUP: [usize; 3] = [CELL, 14, 20];

// Each field has room for all of its values.
const _: () = {
    let newest = PackedVersion::ALL[NEWEST_FORMAT - 1];
    let [shots, turns, reveal, touching] = newest.option_widths();
    assert!(Shots::ALL.len() <= 1 << shots && Turns::ALL.len() <= 1 << turns);
    assert!(Reveal::ALL.len() <= 1 << reveal && Touching::ALL.len() <= 1 << touching);
    assert!(SIDE < 1 << SIZE && Ship::COUNT < 1 << SIZE);
    assert!(SUNK + Ship::COUNT < 1 << ANSWER);
    assert!(newest.most_shots() < 1 << SHOT_COUNT);
    assert!(Coord::COUNT <= 1 << GROUP[0] && Coord::COUNT.pow(2) <= 1 << GROUP[1]);
    assert!(Coord::COUNT.pow(3) <= 1 << GROUP[2] && GROUP[2] <= WIDEST);
};

/// A version of the form, which decides how wide some fields are.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum PackedVersion {
    One,
    /// It has more options, and makes room for them by packing cells in threes.
    Two,
    /// It has room for more values of each option, and a list of further options.
    Three,
    /// A message ends with a receipt.
    Four,
}

impl PackedVersion {
    pub(super) const ALL: [Self; NEWEST_FORMAT] = [Self::One, Self::Two, Self::Three, Self::Four];

    /// Of `shots`, `turns`, `reveal` and `touching`. With no bits, an option has its first value.
    const fn option_widths(self) -> [usize; 4] {
        match self {
            Self::One => [2, 0, 2, 2],
            Self::Two => [4, 2, 2, 2],
            Self::Three | Self::Four => [8; 4],
        }
    }

    const fn cells_in_a_group(self) -> usize {
        match self {
            Self::One => 1,
            Self::Two | Self::Three | Self::Four => 3,
        }
    }

    /// Under alternate turns, whoever shoots their last cell has won, and the loser has one left.
    pub(super) const fn most_shots(self) -> usize {
        match self {
            Self::One => 2 * Coord::COUNT - 1,
            Self::Two | Self::Three | Self::Four => 2 * Coord::COUNT,
        }
    }

    /// The bits of the largest rules.
    pub(super) const fn rules(self) -> usize {
        let [shots, turns, reveal, touching] = self.option_widths();
        let further = match self {
            Self::One | Self::Two => 0,
            Self::Three | Self::Four => 2 * OPTION_NUMBER + Coord::COUNT,
        };
        shots + turns + reveal + touching + (3 + Ship::COUNT) * SIZE + further
    }

    /// The bits of `count` cells.
    pub(super) const fn cells(self, count: usize) -> usize {
        let group = self.cells_in_a_group();
        count / group * GROUP[group - 1] + count % group * CELL
    }
}

/// What a game, view or transcript has beside its rules, fleets and shots.
pub(super) struct Progress {
    pub(super) first: Player,
    pub(super) shot_count: usize,
    /// 0 for nothing to add, 1 for a lock with no shot, then a resignation by each player.
    state: usize,
}

impl Progress {
    pub(super) fn conclude<T: WithTurns>(&self, table: &mut T) -> Result<(), LoadError> {
        let resigned = self.state.checked_sub(2).map(|index| Player::ALL[index]);
        table.conclude(self.state == 1, resigned)
    }
}

impl BitWriter<'_> {
    pub(super) fn rules(&mut self, version: PackedVersion, rules: Rules) {
        let Options {
            shots,
            turns,
            reveal,
            touching,
            grid,
            fleet,
            land,
        } = Options::of(rules);
        let values = [
            shots as usize,
            turns as usize,
            reveal as usize,
            touching as usize,
        ];
        for (width, value) in version.option_widths().into_iter().zip(values) {
            self.put(width, value);
        }
        let sizes = grid.sides().into_iter().chain([fleet.iter().len()]);
        let sizes = sizes.chain(fleet.iter());
        sizes.for_each(|size| self.put(SIZE, size));
        if !land.is_empty() {
            self.put(OPTION_NUMBER, LAND_OPTION.into());
            (Bitboard::FULL.iter()).for_each(|cell| self.put(FLAG, land.contains(cell).into()));
        }
        if version >= PackedVersion::Three {
            self.put(OPTION_NUMBER, 0);
        }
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

    /// Their count, and then the cells.
    pub(super) fn cells(
        &mut self,
        version: PackedVersion,
        cells: impl Iterator<Item = Coord> + Clone,
    ) {
        self.put(SHOT_COUNT, cells.clone().count());
        self.shots(version, cells.map(|cell| (cell, None)));
    }

    /// Each group of cells, and after it those of their answers that are given.
    #[inline]
    pub(super) fn shots(
        &mut self,
        version: PackedVersion,
        mut shots: impl Iterator<Item = (Coord, Option<Outcome>)>,
    ) {
        loop {
            let (mut count, mut number, mut answers) = (0, 0, [None; GROUP.len()]);
            for (cell, answer) in shots.by_ref().take(version.cells_in_a_group()) {
                number += cell.index() * Coord::COUNT.pow(count as u32);
                answers[count] = answer;
                count += 1;
            }
            if count == 0 {
                return;
            }
            self.put(GROUP[count - 1], number);
            answers.into_iter().flatten().for_each(|it| self.answer(it));
        }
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

impl BitReader<'_> {
    pub(super) fn rules(&mut self, version: PackedVersion) -> Result<Rules, LoadError> {
        self.options(version)?.check().map_err(LoadError::illegal)
    }

    /// Reads the rules, but does not validate them.
    pub(super) fn options(&mut self, version: PackedVersion) -> Result<Options, LoadError> {
        let [shots, turns, reveal, touching] = version.option_widths();
        let mut options = Options {
            shots: self.option(shots, Shots::ALL)?,
            turns: self.option(turns, Turns::ALL)?,
            reveal: self.option(reveal, Reveal::ALL)?,
            touching: self.option(touching, Touching::ALL)?,
            grid: GridSize::new(self.take(SIZE)?, self.take(SIZE)?),
            fleet: self.lengths()?,
            land: Bitboard::EMPTY,
        };
        if version >= PackedVersion::Three {
            self.further_options(&mut options)?;
        }
        if options.format_version() > version as usize + 1 {
            return Err(no_such_value());
        }
        Ok(options)
    }

    /// They come by their numbers, each at most once, and 0 ends them.
    fn further_options(&mut self, options: &mut Options) -> Result<(), LoadError> {
        let mut number = self.take(OPTION_NUMBER)?;
        if number == usize::from(LAND_OPTION) {
            for cell in Bitboard::FULL {
                options.land.extend(self.flag()?.then_some(cell));
            }
            number = self.take(OPTION_NUMBER)?;
        }
        match number {
            0 => Ok(()),
            _ => Err(LoadError::illegal(RulesError::UnknownOption)),
        }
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

    pub(super) fn flag(&mut self) -> Result<bool, LoadError> {
        Ok(self.take(FLAG)? == 1)
    }

    /// Reads a count and so many cells, and has `play` fire at each.
    pub(super) fn cells(
        &mut self,
        version: PackedVersion,
        mut play: impl FnMut(Coord) -> Result<(), LoadError>,
    ) -> Result<(), LoadError> {
        let count = self.take(SHOT_COUNT)?;
        self.shots(version, count, |_, cell| play(cell))
    }

    /// Reads `count` cells, and has `play` fire at each. That takes the shot's answer, if it has one.
    #[inline]
    pub(super) fn shots(
        &mut self,
        version: PackedVersion,
        mut count: usize,
        mut play: impl FnMut(&mut Self, Coord) -> Result<(), LoadError>,
    ) -> Result<(), LoadError> {
        while count > 0 {
            let group = count.min(version.cells_in_a_group());
            let mut number = self.take(GROUP[group - 1])?;
            for left in (0..group).rev() {
                // The last digit takes all that is left, so a number that is too large is refused.
                let index = if left == 0 {
                    number
                } else {
                    number % Coord::COUNT
                };
                number /= Coord::COUNT;
                play(self, Coord::from_index(index).map_err(LoadError::illegal)?)?;
            }
            count -= group;
        }
        Ok(())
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

    fn option<T: Copy>(&mut self, width: usize, values: &[T]) -> Result<T, LoadError> {
        values
            .get(self.take(width)?)
            .copied()
            .ok_or_else(no_such_value)
    }
}

fn no_such_value() -> LoadError {
    LoadError::bad_record("an option has no such value")
}
