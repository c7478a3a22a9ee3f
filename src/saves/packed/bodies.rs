//! The body of each kind of save. An answer is stored only where no fleet at hand could give it.

use super::bits::{Reader, Writer};
use super::fields::{ANSWER, CELL, FLEET, PLAYER, PROGRESS, RULES, SHOT_COUNT};
use crate::board::Coord;
use crate::error::LoadError;
use crate::fleet::Fleet;
use crate::grids::{OceanGrid, TargetGrid};
use crate::play::{Game, Shot, Transcript, View};
use crate::rules::{Player, Rules};

/// Whoever shoots their last cell has won, so the loser has a cell left.
const MOST_SHOTS: usize = 2 * Coord::COUNT - 1;

pub(super) trait Body: Sized {
    const MAX_BITS: usize;

    fn write(&self, out: &mut Writer<'_>);

    fn read(input: &mut Reader<'_>) -> Result<Self, LoadError>;
}

impl Body for Rules {
    const MAX_BITS: usize = RULES;

    fn write(&self, out: &mut Writer<'_>) {
        out.rules(*self);
    }

    fn read(input: &mut Reader<'_>) -> Result<Self, LoadError> {
        input.rules()
    }
}

impl Body for Fleet {
    const MAX_BITS: usize = RULES + FLEET;

    fn write(&self, out: &mut Writer<'_>) {
        out.rules(self.rules());
        out.fleet(self);
    }

    fn read(input: &mut Reader<'_>) -> Result<Self, LoadError> {
        let mut fleet = Self::new(input.rules()?);
        input.fleet(&mut fleet)?;
        Ok(fleet)
    }
}

impl Body for OceanGrid {
    const MAX_BITS: usize = Fleet::MAX_BITS + SHOT_COUNT + Coord::COUNT * CELL;

    fn write(&self, out: &mut Writer<'_>) {
        self.fleet().write(out);
        out.put(SHOT_COUNT, self.shots_to_replay().count());
        self.shots_to_replay().for_each(|cell| out.cell(cell));
    }

    fn read(input: &mut Reader<'_>) -> Result<Self, LoadError> {
        let mut grid = Self::new(Fleet::read(input)?);
        for _ in 0..input.take(SHOT_COUNT)? {
            grid.answer(input.cell()?).map_err(LoadError::illegal)?;
        }
        Ok(grid)
    }
}

impl Body for TargetGrid {
    const MAX_BITS: usize = RULES + SHOT_COUNT + Coord::COUNT * (CELL + ANSWER);

    fn write(&self, out: &mut Writer<'_>) {
        out.rules(self.rules());
        out.put(SHOT_COUNT, self.shot_count());
        for (cell, answer) in self.shots() {
            out.cell(cell);
            out.answer(answer);
        }
    }

    fn read(input: &mut Reader<'_>) -> Result<Self, LoadError> {
        let mut grid = Self::new(input.rules()?);
        for _ in 0..input.take(SHOT_COUNT)? {
            grid.mark(input.cell()?, input.answer()?)
                .map_err(LoadError::illegal)?;
        }
        Ok(grid)
    }
}

impl Body for Transcript {
    const MAX_BITS: usize = RULES + PROGRESS + MOST_SHOTS * (CELL + ANSWER);

    fn write(&self, out: &mut Writer<'_>) {
        out.rules(self.rules());
        out.progress(self);
        for shot in self.shots() {
            out.cell(shot.cell());
            out.answer(shot.outcome());
        }
    }

    fn read(input: &mut Reader<'_>) -> Result<Self, LoadError> {
        let (rules, progress) = (input.rules()?, input.progress()?);
        let mut transcript = Self::new(rules, progress.first);
        for _ in 0..progress.shot_count {
            let shot = Shot::new(transcript.turn(), input.cell()?, input.answer()?);
            transcript.mark(shot, || true).map_err(LoadError::illegal)?;
        }
        progress.conclude(&mut transcript)?;
        Ok(transcript)
    }
}

impl Body for View {
    const MAX_BITS: usize =
        Fleet::MAX_BITS + PLAYER + PROGRESS + MOST_SHOTS * CELL + Coord::COUNT * ANSWER;

    fn write(&self, out: &mut Writer<'_>) {
        self.ocean().fleet().write(out);
        out.put(PLAYER, self.player().index());
        out.progress(self.transcript());
        for shot in self.transcript().shots() {
            out.cell(shot.cell());
            if shot.player() == self.player() {
                out.answer(shot.outcome());
            }
        }
    }

    fn read(input: &mut Reader<'_>) -> Result<Self, LoadError> {
        let (fleet, player, progress) = (Fleet::read(input)?, input.player()?, input.progress()?);
        let mut view = Self::new(fleet, player, progress.first);
        for _ in 0..progress.shot_count {
            let cell = input.cell()?;
            if view.turn() == player {
                view.mark(cell, input.answer()?)
                    .map_err(LoadError::illegal)?;
            } else {
                view.answer(cell).map_err(LoadError::illegal)?;
            }
        }
        progress.conclude(&mut view)?;
        Ok(view)
    }
}

impl Body for Game {
    const MAX_BITS: usize = RULES + PROGRESS + 2 * FLEET + MOST_SHOTS * CELL;

    fn write(&self, out: &mut Writer<'_>) {
        out.rules(self.rules());
        out.progress(self.transcript());
        Player::ALL
            .iter()
            .for_each(|&player| out.fleet(self.fleet(player)));
        self.transcript()
            .shots()
            .for_each(|shot| out.cell(shot.cell()));
    }

    fn read(input: &mut Reader<'_>) -> Result<Self, LoadError> {
        let (rules, progress) = (input.rules()?, input.progress()?);
        let mut game = Self::new(rules, progress.first);
        for &player in Player::ALL {
            input.fleet(game.unlocked_fleet(player).map_err(LoadError::illegal)?)?;
        }
        for _ in 0..progress.shot_count {
            game.fire(game.turn(), input.cell()?)
                .map_err(LoadError::illegal)?;
        }
        progress.conclude(&mut game)?;
        Ok(game)
    }
}
