//! The native half of `DuelEnv`.

use pyo3::prelude::*;
use seabattle::{Direction, Error, Fleet, Game, Player, Rules, View};

use super::actions::Actions;
use super::arrays::{array, require_numpy};
use super::duel::{self, Duel};
use super::errors::{damaged_save, reset_needed};
use super::planes;
use super::seeds::Seeds;
use crate::classes;
use crate::convert::{Arg, Binary, Object, OrRaise, Out, seed_or_entropy};
use crate::shared::Shared;

/// A game for two agents, who place their own ships if `placing`.
#[pyclass(module = "seabattle._native", frozen)]
pub(crate) struct DuelGame {
    /// The actions.
    #[pyo3(get)]
    actions: Actions,
    first: Player,
    placing: bool,
    /// There is none before the first reset.
    duel: Shared<Option<Duel>>,
}

impl DuelGame {
    fn snapshot(&self) -> PyResult<Duel> {
        self.duel.snapshot().ok_or_else(reset_needed)
    }

    /// Each player takes a seed, used or not, so that a given fleet shifts no later one.
    fn deal(&self, mut seeds: Seeds, fleets: [Option<Arg<Fleet>>; 2]) -> Result<Duel, Error> {
        let mut game = Game::new(self.actions.rules(), self.first);
        for (&player, fleet) in Player::ALL.iter().zip(fleets) {
            let seed = seeds.take();
            match fleet {
                Some(fleet) => duel::seat(&mut game, player, &fleet.0)?,
                None if self.placing => {}
                None => game.fill(player, seed)?,
            }
        }
        Ok(Duel::new(game, seeds))
    }
}

#[pymethods]
impl DuelGame {
    #[new]
    fn new(py: Python<'_>, rules: Arg<Rules>, first: Arg<Player>, placing: bool) -> PyResult<Self> {
        require_numpy(py)?;
        Ok(Self {
            actions: Actions::new(rules.0, placing),
            first: first.0,
            placing,
            duel: None.into(),
        })
    }

    /// The greatest value in each plane.
    #[getter]
    fn highs(&self) -> [usize; planes::VIEW] {
        planes::highs(self.actions.rules())
    }

    /// The index of the player who acts next, or of the winner once there is one.
    #[getter]
    fn to_move(&self) -> PyResult<usize> {
        Ok(self.snapshot()?.to_move().index())
    }

    /// Starts an episode. With no seed it goes on with the run.
    fn reset(&self, seed: Option<Arg<u64>>, fleets: [Option<Arg<Fleet>>; 2]) -> PyResult<()> {
        let run = self.duel.with(|duel| Some(Arg(duel.as_ref()?.seeds.0)));
        let seeds = Seeds(seed_or_entropy(seed.or(run))?);
        let dealt = self.deal(seeds, fleets).or_raise()?;
        self.duel.with(|duel| *duel = Some(dealt));
        Ok(())
    }

    /// Moves for the player `to_move`. Gives both rewards, and whether the game is over.
    fn step(&self, action: &Object<'_>) -> PyResult<([f64; 2], bool)> {
        let (cell, direction) = self.actions.decode(self.actions.read(action)?);
        let step = |duel: &mut Duel| -> Result<_, Error> {
            duel.step(cell, direction)?;
            let reward = |player| duel::reward(&duel.game().view(player));
            let over = duel.game().is_over();
            Ok(([Player::P1, Player::P2].map(reward), over))
        };
        let stepped = self.duel.with(|duel| duel.as_mut().map(step));
        stepped.ok_or_else(reset_needed)?.or_raise()
    }

    /// The observation and the mask of `player`.
    fn observe<'py>(
        &self,
        py: Python<'py>,
        player: Arg<Player>,
    ) -> PyResult<(Object<'py>, Object<'py>)> {
        let (duel, rules) = (self.snapshot()?, self.actions.rules());
        let to_move = duel.awaits(player.0);
        let seen = planes::of_view(&duel.game().view(player.0), to_move);
        let mut mask = vec![0_i8; self.actions.count()];
        for &direction in Direction::ALL.iter().filter(|_| to_move) {
            for cell in duel.legal(direction).iter() {
                mask[self.actions.encode(cell, direction)] = 1;
            }
        }
        Ok((
            array(py, [planes::VIEW, rules.rows(), rules.columns()], seen)?,
            array(py, mask.len(), mask)?,
        ))
    }

    /// A copy of all that `player` may know.
    fn view(&self, player: Arg<Player>) -> PyResult<Out<View>> {
        Ok(Out(self.snapshot()?.game().view(player.0)))
    }

    /// What `bot` would do for the player `to_move`.
    fn bot_action(&self, bot: &Bound<'_, classes::Bot>) -> PyResult<usize> {
        let duel = self.snapshot()?;
        let (py, bot, view) = (bot.py(), bot.get().0.0, duel.game().view(duel.to_move()));
        let (cell, direction) = py.detach(|| duel::choice(&view, bot)).or_raise()?;
        Ok(self.actions.encode(cell, direction))
    }

    /// The packed game and the next seed for a pickle, or `None` before the first reset.
    fn save(&self) -> Option<(Vec<u8>, u64)> {
        let duel = self.duel.snapshot()?;
        Some((duel.game().to_bytes(), duel.seeds.0))
    }

    /// Takes up the game that `save` gave.
    fn load(&self, saved: (Arg<Binary>, Arg<u64>)) -> PyResult<()> {
        let game = Game::from_bytes(&saved.0.0.0).or_raise()?;
        let ready = Player::ALL.iter().all(|&player| game.is_ready(player));
        if game.rules() != self.actions.rules() || !(ready || self.placing) {
            return Err(damaged_save());
        }
        let loaded = Duel::new(game, Seeds(saved.1.0));
        self.duel.with(|duel| *duel = Some(loaded));
        Ok(())
    }
}
