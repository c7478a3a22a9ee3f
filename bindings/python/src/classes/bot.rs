use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};
use seabattle as sb;

use super::Habits;
use super::rules::CLASSIC;
use crate::convert::{Arg, Object, OrRaise, Out};
use crate::protocols::rows;
use crate::shared::Fixed;

/// A computer opponent: "random", "easy", "medium" or "hard". It sees only a target grid.
///
/// With no seed, the bot places a new, unpredictable fleet at each call of `fleet`. A seed makes it
/// repeatable, for a test or a replay: the seed then decides both its shots and its fleet.
///
/// `mistakes` is the percentage of its shots that it fires as "random" does, from 0 to 100.
///
/// A choice depends only on the bot, that grid and any `habits` of the opponent, which only "hard"
/// uses.
#[pyclass(module = "seabattle", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Bot(pub(crate) Fixed<sb::Bot>);

/// Borrowed, as a call with no habits should not pay for copying them.
type Known<'a> = Option<&'a Habits>;

/// The arguments of `Bot._restore`.
type Fields = (&'static str, u64, bool, u8);

impl Bot {
    /// Only `hard` thinks for longer than it takes to hand the GIL over and win it back.
    fn think<R: Send>(
        &self,
        py: Python<'_>,
        habits: Known<'_>,
        think: impl FnOnce(sb::Bot, Option<&sb::Habits>) -> R + Send,
    ) -> R {
        let bot = self.0.0;
        let habits = habits.map(|habits| Box::new(habits.0.snapshot()));
        match bot.level() {
            sb::Level::Hard => py.detach(|| think(bot, habits.as_deref())),
            _ => think(bot, habits.as_deref()),
        }
    }
}

#[pymethods]
impl Bot {
    /// Every level, from the weakest.
    #[classattr]
    #[pyo3(name = "LEVELS")]
    fn levels(py: Python<'_>) -> PyResult<Bound<'_, PyTuple>> {
        PyTuple::new(py, sb::Level::ALL.iter().map(|level| level.name()))
    }

    #[new]
    #[pyo3(signature = (level, seed = None, *, mistakes = Arg(0)))]
    fn new(level: Arg<sb::Level>, seed: Option<Arg<u64>>, mistakes: Arg<u8>) -> PyResult<Self> {
        let bot = match seed {
            Some(seed) => sb::Bot::new(level.0, seed.0),
            None => sb::Bot::unseeded(level.0),
        };
        Self(bot.into()).with_mistakes(mistakes)
    }

    /// Pickles call this by its name.
    #[classmethod]
    #[pyo3(signature = (level, seed, is_seeded, mistakes = 0))]
    fn _restore(
        _class: &Bound<'_, PyType>,
        level: Arg<sb::Level>,
        seed: Arg<u64>,
        is_seeded: bool,
        mistakes: u8,
    ) -> PyResult<Self> {
        let bot = sb::bindings::restore_bot(level.0, seed.0, is_seeded, mistakes);
        Ok(Self(bot.or_raise()?.into()))
    }

    /// A copy that fires `percent` of its shots as "random" does, from 0 to 100.
    fn with_mistakes(&self, percent: Arg<u8>) -> PyResult<Self> {
        Ok(Self(self.0.0.with_mistakes(percent.0).or_raise()?.into()))
    }

    /// The percentage of its shots that it fires at random.
    #[getter]
    fn mistakes(&self) -> u8 {
        self.0.0.mistakes()
    }

    /// The level.
    #[getter]
    fn level(&self) -> &'static str {
        self.0.0.level().name()
    }

    /// Was it created with a seed? If so, it always places the same fleet.
    #[getter]
    fn is_seeded(&self) -> bool {
        self.0.0.is_seeded()
    }

    /// The seed of its shots. If the bot is seeded, this also decides its fleet.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.0.seed()
    }

    /// The next shot. It is legal, also after false answers. Raises `GameOverError`.
    #[pyo3(signature = (target, *, habits = None))]
    fn choose(
        &self,
        py: Python<'_>,
        target: Arg<sb::TargetGrid>,
        habits: Known<'_>,
    ) -> PyResult<Out<sb::Coord>> {
        let cell = self.think(py, habits, |bot, habits| match habits {
            Some(habits) => bot.choose_with(&target.0, habits),
            None => bot.choose(&target.0),
        });
        cell.map(Out).or_raise()
    }

    /// `count` distinct cells, for a salvo that is called before any answer is heard.
    ///
    /// Raises `GameOverError`, then `WrongShotCountError` for 0 or more than the unshot cells.
    #[pyo3(signature = (target, count, *, habits = None))]
    fn choose_salvo(
        &self,
        py: Python<'_>,
        target: Arg<sb::TargetGrid>,
        count: Arg<usize>,
        habits: Known<'_>,
    ) -> PyResult<Out<sb::Bitboard>> {
        let cells = self.think(py, habits, |bot, habits| match habits {
            Some(habits) => bot.choose_salvo_with(&target.0, count.0, habits),
            None => bot.choose_salvo(&target.0, count.0),
        });
        cells.map(Out).or_raise()
    }

    /// How much it likes each cell as its next shot, as `[row][column]`: from 0, to 1 at best.
    ///
    /// A cell that cannot be shot has 0. Only "hard" gives values in between.
    #[pyo3(signature = (target, *, habits = None))]
    fn scores(
        &self,
        py: Python<'_>,
        target: Arg<sb::TargetGrid>,
        habits: Known<'_>,
    ) -> PyResult<Vec<Vec<f64>>> {
        let scores = self.think(py, habits, |bot, habits| match habits {
            Some(habits) => bot.scores_with(&target.0, habits),
            None => Ok(bot.scores(&target.0)),
        });
        let scores = scores.or_raise()?;
        Ok(rows(target.0.rules(), |cell| {
            scores[cell.row()][cell.column()]
        }))
    }

    /// A complete fleet for the bot. An unseeded bot places a new one each time.
    #[pyo3(signature = (rules = CLASSIC, *, habits = None))]
    fn fleet(
        &self,
        py: Python<'_>,
        rules: Arg<sb::Rules>,
        habits: Known<'_>,
    ) -> PyResult<Out<sb::Fleet>> {
        let fleet = self.think(py, habits, |bot, habits| match habits {
            Some(habits) => bot.fleet_with(rules.0, habits),
            None => Ok(bot.fleet(rules.0)),
        });
        fleet.map(Out).or_raise()
    }

    // The seed would reveal a seeded bot's fleet.
    fn __repr__(&self) -> String {
        match self.mistakes() {
            0 => format!("<Bot '{}'>", self.level()),
            mistakes => format!("<Bot '{}', mistakes={mistakes}>", self.level()),
        }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, Fields)> {
        let restore = py.get_type::<Self>().getattr("_restore")?;
        let fields = (self.level(), self.seed(), self.is_seeded(), self.mistakes());
        Ok((restore, fields))
    }
}
