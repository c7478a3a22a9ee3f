//! The native half of `SoloEnv` and `SoloVectorEnv`.

use pyo3::prelude::*;
use seabattle::{Bot, Coord, Fleet, Game, OceanGrid, Player, Rules, TargetGrid};

use super::actions::{Actions, area, offset};
use super::arrays::{array, require_numpy};
use super::batch::{Batch, Solo, Step};
use super::duel::seat;
use super::errors::{damaged_save, invalid, reset_needed};
use super::planes;
use super::seeds::Seeds;
use crate::classes;
use crate::convert::{Arg, Binary, Object, OrRaise, Out, integer, seed_or_entropy};
use crate::shared::Shared;

/// About 7 GB. A failed allocation would end the process, so a mistaken count is refused.
const MAX_GAMES: usize = 1 << 22;

/// A game in a pickle: its packed fleet and target grid, its next seed and its steps.
type Saved<Bytes, Seed> = (Bytes, Bytes, Seed, u32);

/// Observations and masks.
type Seen<'py> = (Object<'py>, Object<'py>);

/// One solo game if `num_envs` is `None`, or else that many, whose arrays are stacked.
#[pyclass(module = "seabattle._native", frozen)]
pub(crate) struct SoloGames {
    /// The actions.
    #[pyo3(get)]
    actions: Actions,
    num_envs: Option<usize>,
    /// The steps after which an episode is truncated.
    #[pyo3(get)]
    max_episode_steps: u32,
    /// There is none before the first reset.
    batch: Shared<Option<Batch>>,
}

fn count(object: &Object<'_>, name: &str, most: usize) -> PyResult<usize> {
    match integer(object, &format!("an integer for {name}"))? {
        count if (1..=most).contains(&count) => Ok(count),
        _ => Err(invalid(format!("expected {name} from 1 to {most}"))),
    }
}

impl SoloGames {
    fn rules(&self) -> Rules {
        self.actions.rules()
    }

    fn len(&self) -> usize {
        self.num_envs.unwrap_or(1)
    }

    #[inline]
    fn with<R>(&self, act: impl FnOnce(&mut Batch) -> R + Send) -> PyResult<R> {
        let result = self.batch.with(|batch| batch.as_mut().map(act));
        result.ok_or_else(reset_needed)
    }

    fn masks_array<'py>(&self, py: Python<'py>, masks: Vec<i8>) -> PyResult<Object<'py>> {
        match self.num_envs {
            None => array(py, [area(self.rules())], masks),
            Some(len) => array(py, [len, area(self.rules())], masks),
        }
    }

    fn arrays<'py>(&self, py: Python<'py>, seen: Vec<i8>, masks: Vec<i8>) -> PyResult<Seen<'py>> {
        let (rows, columns) = (self.rules().rows(), self.rules().columns());
        let seen = match self.num_envs {
            None => array(py, [planes::TARGET, rows, columns], seen),
            Some(len) => array(py, [len, planes::TARGET, rows, columns], seen),
        };
        Ok((seen?, self.masks_array(py, masks)?))
    }

    /// A sequence with one item for each game.
    fn one_each<'py, T: FromPyObjectOwned<'py>>(
        &self,
        items: &Object<'py>,
        name: &str,
    ) -> PyResult<Vec<T>> {
        match (self.len(), items.len()?) {
            (len, given) if len == given => items.extract(),
            (len, given) => Err(invalid(format!("expected {len} {name}, not {given}"))),
        }
    }

    /// A complete fleet, under the environment's own way of answering.
    fn adopt(&self, fleet: &Fleet) -> PyResult<Fleet> {
        let mut game = Game::new(self.rules(), Player::P1);
        seat(&mut game, Player::P1, fleet).or_raise()?;
        Ok(game.view(Player::P1).ocean().fleet().clone())
    }

    /// Replays a saved game through the rules.
    fn restore(
        &self,
        (fleet, target, seed, steps): Saved<Arg<Binary>, Arg<u64>>,
    ) -> PyResult<Solo> {
        let fleet = self.adopt(&Fleet::from_bytes(&fleet.0.0).or_raise()?)?;
        let target = TargetGrid::from_bytes(&target.0.0).or_raise()?;
        let mut ocean = OceanGrid::new(fleet);
        let is_true = target
            .shots()
            .all(|(cell, answer)| ocean.answer(cell) == Ok(answer));
        if !is_true || target.rules() != self.rules() {
            return Err(damaged_save());
        }
        Ok(Solo {
            ocean,
            target,
            seeds: Seeds(seed.0),
            steps,
        })
    }
}

#[pymethods]
impl SoloGames {
    #[new]
    fn new(
        py: Python<'_>,
        rules: Arg<Rules>,
        num_envs: Option<&Object<'_>>,
        max_episode_steps: Option<&Object<'_>>,
    ) -> PyResult<Self> {
        require_numpy(py)?;
        let num_envs = num_envs.map(|len| count(len, "num_envs", MAX_GAMES));
        let limit = match max_episode_steps {
            Some(limit) => count(limit, "max_episode_steps", i32::MAX as usize)?,
            None => 2 * area(rules.0),
        };
        Ok(Self {
            actions: Actions::new(rules.0, false),
            num_envs: num_envs.transpose()?,
            max_episode_steps: limit as u32,
            batch: None.into(),
        })
    }

    /// The greatest value in each plane.
    #[getter]
    fn highs(&self) -> Vec<usize> {
        planes::highs(self.rules())[..planes::TARGET].into()
    }

    /// Starts an episode in each game that is `chosen`. With no seed, its run goes on.
    fn reset(
        &self,
        py: Python<'_>,
        seeds: &Object<'_>,
        chosen: Option<&Object<'_>>,
        fleet: Option<Arg<Fleet>>,
    ) -> PyResult<()> {
        let (rules, len) = (self.rules(), self.len());
        let seeds: Vec<Option<Arg<u64>>> = self.one_each(seeds, "seeds")?;
        let chosen = chosen.map(|chosen| self.one_each::<bool>(chosen, "marks in reset_mask"));
        let chosen = chosen.transpose()?;
        let fleet = fleet.map(|fleet| self.adopt(&fleet.0)).transpose()?;
        let entropy = seed_or_entropy(None)?;
        let deal = |index: usize, run: Seeds| {
            let seed = seeds.get(index).and_then(Option::as_ref);
            Solo::deal(
                rules,
                seed.map_or(run, |seed| Seeds(seed.0)),
                fleet.as_ref(),
            )
        };
        let is_chosen = |index: usize| {
            chosen
                .as_ref()
                .is_none_or(|marks| marks.get(index) == Some(&true))
        };
        let reset = |batch: &mut Option<Batch>| match batch {
            Some(batch) => {
                batch.replace(|index, game| is_chosen(index).then(|| deal(index, game.seeds)));
            }
            None => {
                let first = |index| deal(index, Seeds(entropy.wrapping_add(index as u64)));
                let games = (0..len).map(first).collect();
                *batch = Some(Batch::new(rules, self.max_episode_steps, games));
            }
        };
        py.detach(|| self.batch.with(reset));
        Ok(())
    }

    /// Steps the one game: its observation and mask, reward, `terminated` and `truncated`.
    fn step<'py>(&self, action: &Object<'py>) -> PyResult<(Seen<'py>, f64, bool, bool)> {
        let (cell, _) = self.actions.decode(self.actions.read(action)?);
        let one = self.with(|batch| batch.step_one(cell))?;
        let (seen, step) = (
            self.arrays(action.py(), one.planes, one.masks)?,
            one.steps[0],
        );
        Ok((seen, step.reward.into(), step.terminated, step.truncated))
    }

    /// Steps every game, and gives what `step` gives as arrays. Other threads run meanwhile.
    fn step_all<'py>(
        &self,
        actions: &Object<'py>,
    ) -> PyResult<(Seen<'py>, Object<'py>, Object<'py>, Object<'py>)> {
        fn column<T>(steps: &[Step], field: impl Fn(&Step) -> T) -> Vec<T> {
            steps.iter().map(field).collect()
        }
        let (py, len) = (actions.py(), self.len());
        let cells = self.actions.read_cells(actions, len)?;
        let all = py.detach(|| self.with(|batch| batch.step_all(&cells)))?;
        Ok((
            self.arrays(py, all.planes, all.masks)?,
            array(py, len, column(&all.steps, |step| f64::from(step.reward)))?,
            array(py, len, column(&all.steps, |step| step.terminated))?,
            array(py, len, column(&all.steps, |step| step.truncated))?,
        ))
    }

    /// The observations and the masks.
    fn observe<'py>(&self, py: Python<'py>) -> PyResult<Seen<'py>> {
        let (seen, masks) = self.with(|batch| (batch.planes(), batch.masks()))?;
        self.arrays(py, seen, masks)
    }

    /// The masks.
    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.masks_array(py, self.with(|batch| batch.masks())?)
    }

    /// A copy of the target grid of one game.
    fn target(&self, index: &Object<'_>) -> PyResult<Out<TargetGrid>> {
        let index = integer(index, "a game's index")?;
        let target = self.with(|batch| Some(batch.games().get(index)?.target.clone()))?;
        let outside = || invalid(format!("expected an index from 0 to {}", self.len() - 1));
        target.map(Out).ok_or_else(outside)
    }

    /// What `bot` would shoot in each game, or 0 where the fleet is sunk.
    fn bot_actions<'py>(&self, bot: &Bound<'py, classes::Bot>) -> PyResult<Object<'py>> {
        let (py, bot): (_, Bot) = (bot.py(), bot.get().0.0);
        let action = |cell: Coord| offset(self.rules(), cell) as i64;
        let choose = |game: &Solo| bot.choose(&game.target).map_or(0, action);
        let actions =
            py.detach(|| self.with(|batch| batch.games().iter().map(choose).collect()))?;
        array(py, self.len(), actions)
    }

    /// The games for a pickle, fleets and all, or `None` before the first reset.
    fn save(&self) -> Option<Vec<Saved<Vec<u8>, u64>>> {
        let save = |game: &Solo| {
            let fleet = game.ocean.fleet().to_bytes();
            (fleet, game.target.to_bytes(), game.seeds.0, game.steps)
        };
        self.batch
            .with(|batch| Some(batch.as_ref()?.games().iter().map(save).collect()))
    }

    /// Takes up the games that `save` gave.
    fn load(&self, saved: Vec<Saved<Arg<Binary>, Arg<u64>>>) -> PyResult<()> {
        if saved.len() != self.len() {
            return Err(damaged_save());
        }
        let games = saved.into_iter().map(|game| self.restore(game));
        let games = games.collect::<PyResult<_>>()?;
        let loaded = Batch::new(self.rules(), self.max_episode_steps, games);
        self.batch.with(|batch| *batch = Some(loaded));
        Ok(())
    }
}
