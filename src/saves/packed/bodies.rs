//! What follows the rules in each kind of save. An answer is stored only where no fleet at hand
//! could give it.

use super::bits::{BitReader, BitWriter};
use super::fields::{ANSWER, FLEET, PLAYER, PROGRESS, PackedVersion, SHOT_COUNT};
use crate::board::Coord;
use crate::error::LoadError;
use crate::fleet::Fleet;
use crate::grids::{OceanGrid, TargetGrid};
use crate::play::{Game, Shot, Transcript, View};
use crate::rules::{Player, Rules};
use crate::saves::{SaveKind, Saved};

pub(super) trait Body: Saved {
    fn write(&self, out: &mut BitWriter<'_>, version: PackedVersion);

    fn read(
        input: &mut BitReader<'_>,
        version: PackedVersion,
        rules: Rules,
    ) -> Result<Self, LoadError>;
}

/// The bits of the largest save of a kind, with its rules.
pub(super) const fn max_bits(kind: SaveKind, version: PackedVersion) -> usize {
    let (of_one, of_both) = (Coord::COUNT, version.most_shots());
    let body = match kind {
        SaveKind::Rules => 0,
        SaveKind::Fleet => FLEET,
        SaveKind::OceanGrid => FLEET + SHOT_COUNT + version.cells(of_one),
        SaveKind::TargetGrid => SHOT_COUNT + version.cells(of_one) + of_one * ANSWER,
        SaveKind::Transcript => PROGRESS + version.cells(of_both) + of_both * ANSWER,
        SaveKind::View => FLEET + PLAYER + PROGRESS + version.cells(of_both) + of_one * ANSWER,
        SaveKind::Game => PROGRESS + 2 * FLEET + version.cells(of_both),
        #[cfg(all(feature = "bots", feature = "alloc"))]
        SaveKind::Habits => super::habits::max_bits(version),
        #[cfg(not(all(feature = "bots", feature = "alloc")))]
        SaveKind::Habits => 0,
    };
    version.rules() + body
}

impl Body for Rules {
    fn write(&self, _: &mut BitWriter<'_>, _: PackedVersion) {}

    fn read(_: &mut BitReader<'_>, _: PackedVersion, rules: Rules) -> Result<Self, LoadError> {
        Ok(rules)
    }
}

impl Body for Fleet {
    fn write(&self, out: &mut BitWriter<'_>, _: PackedVersion) {
        out.fleet(self);
    }

    fn read(input: &mut BitReader<'_>, _: PackedVersion, rules: Rules) -> Result<Self, LoadError> {
        let mut fleet = Self::new(rules);
        input.fleet(&mut fleet)?;
        Ok(fleet)
    }
}

impl Body for OceanGrid {
    fn write(&self, out: &mut BitWriter<'_>, version: PackedVersion) {
        out.fleet(self.fleet());
        out.put(SHOT_COUNT, self.shots_to_replay().count());
        out.shots(version, self.shots_to_replay().map(|cell| (cell, None)));
    }

    fn read(
        input: &mut BitReader<'_>,
        version: PackedVersion,
        rules: Rules,
    ) -> Result<Self, LoadError> {
        let mut grid = Self::new(Fleet::read(input, version, rules)?);
        let count = input.take(SHOT_COUNT)?;
        input.shots(version, count, |_, cell| {
            grid.answer(cell).map(drop).map_err(LoadError::illegal)
        })?;
        Ok(grid)
    }
}

impl Body for TargetGrid {
    fn write(&self, out: &mut BitWriter<'_>, version: PackedVersion) {
        out.put(SHOT_COUNT, self.shot_count());
        out.shots(
            version,
            self.shots().map(|(cell, answer)| (cell, Some(answer))),
        );
    }

    fn read(
        input: &mut BitReader<'_>,
        version: PackedVersion,
        rules: Rules,
    ) -> Result<Self, LoadError> {
        let (mut grid, count) = (Self::new(rules), input.take(SHOT_COUNT)?);
        input.shots(version, count, |input, cell| {
            grid.mark(cell, input.answer()?).map_err(LoadError::illegal)
        })?;
        Ok(grid)
    }
}

/// Writes the shots, with the answers to those of the players for whom `answered` holds.
fn write_shots(
    transcript: &Transcript,
    out: &mut BitWriter<'_>,
    version: PackedVersion,
    answered: impl Fn(Player) -> bool,
) {
    let answer = |shot: Shot| answered(shot.player()).then_some(shot.outcome());
    out.shots(
        version,
        transcript.shots().map(|shot| (shot.cell(), answer(shot))),
    );
}

impl Body for Transcript {
    fn write(&self, out: &mut BitWriter<'_>, version: PackedVersion) {
        out.progress(self);
        write_shots(self, out, version, |_| true);
    }

    fn read(
        input: &mut BitReader<'_>,
        version: PackedVersion,
        rules: Rules,
    ) -> Result<Self, LoadError> {
        let progress = input.progress()?;
        let mut transcript = Self::new(rules, progress.first);
        input.shots(version, progress.shot_count, |input, cell| {
            let shot = Shot::new(transcript.turn(), cell, input.answer()?);
            transcript.mark(shot, || true).map_err(LoadError::illegal)
        })?;
        progress.conclude(&mut transcript)?;
        Ok(transcript)
    }
}

impl Body for View {
    fn write(&self, out: &mut BitWriter<'_>, version: PackedVersion) {
        out.fleet(self.ocean().fleet());
        out.put(PLAYER, self.player().index());
        out.progress(self.transcript());
        write_shots(self.transcript(), out, version, |player| {
            player == self.player()
        });
    }

    fn read(
        input: &mut BitReader<'_>,
        version: PackedVersion,
        rules: Rules,
    ) -> Result<Self, LoadError> {
        let fleet = Fleet::read(input, version, rules)?;
        let (player, progress) = (input.player()?, input.progress()?);
        let mut view = Self::new(fleet, player, progress.first);
        input.shots(version, progress.shot_count, |input, cell| {
            if view.turn() == player {
                view.mark(cell, input.answer()?).map_err(LoadError::illegal)
            } else {
                view.answer(cell).map(drop).map_err(LoadError::illegal)
            }
        })?;
        progress.conclude(&mut view)?;
        Ok(view)
    }
}

impl Body for Game {
    fn write(&self, out: &mut BitWriter<'_>, version: PackedVersion) {
        out.progress(self.transcript());
        for &player in Player::ALL {
            out.fleet(self.fleet(player));
        }
        write_shots(self.transcript(), out, version, |_| false);
    }

    fn read(
        input: &mut BitReader<'_>,
        version: PackedVersion,
        rules: Rules,
    ) -> Result<Self, LoadError> {
        let progress = input.progress()?;
        let mut game = Self::new(rules, progress.first);
        for &player in Player::ALL {
            input.fleet(game.unlocked_fleet(player).map_err(LoadError::illegal)?)?;
        }
        input.shots(version, progress.shot_count, |_, cell| {
            game.fire(game.turn(), cell)
                .map(drop)
                .map_err(LoadError::illegal)
        })?;
        progress.conclude(&mut game)?;
        Ok(game)
    }
}
