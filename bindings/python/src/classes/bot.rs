use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};
use seabattle as sb;

use super::rules::CLASSIC;
use crate::convert::{Arg, OrRaise, Out, seed_or_entropy};
use crate::shared::Fixed;

/// A computer opponent: "random", "easy", "medium" or "hard". It sees only a target grid.
///
/// A choice depends on nothing but the level, the seed and that grid. With no seed it draws one
/// from the system. If the bot places its own `fleet`, keep the seed secret.
#[pyclass(module = "seabattle", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Bot(pub(crate) Fixed<sb::Bot>);

impl Bot {
    /// Only `hard` thinks for longer than it takes to hand the GIL over and win it back.
    fn think<R: Send>(&self, py: Python<'_>, think: impl FnOnce(sb::Bot) -> R + Send) -> R {
        let bot = self.0.0;
        match bot.level() {
            sb::Level::Hard => py.detach(|| think(bot)),
            _ => think(bot),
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
    #[pyo3(signature = (level, seed = None))]
    fn new(level: Arg<sb::Level>, seed: Option<Arg<u64>>) -> PyResult<Self> {
        Ok(Self(sb::Bot::new(level.0, seed_or_entropy(seed)?).into()))
    }

    /// The level.
    #[getter]
    fn level(&self) -> &'static str {
        self.0.0.level().name()
    }

    /// The seed.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.0.seed()
    }

    /// The next shot. It is legal, also after false answers. Raises `GameOverError`.
    fn choose(&self, py: Python<'_>, target: Arg<sb::TargetGrid>) -> PyResult<Out<sb::Coord>> {
        let cell = self.think(py, |bot| bot.choose(&target.0));
        cell.map(Out).or_raise()
    }

    /// `count` distinct cells, for a salvo that is called before any answer is heard.
    ///
    /// Raises `GameOverError`, then `WrongShotCountError` for 0 or more than the unshot cells.
    fn choose_salvo(
        &self,
        py: Python<'_>,
        target: Arg<sb::TargetGrid>,
        count: Arg<usize>,
    ) -> PyResult<Out<sb::Bitboard>> {
        let cells = self.think(py, |bot| bot.choose_salvo(&target.0, count.0));
        cells.map(Out).or_raise()
    }

    /// The bot's own complete fleet.
    #[pyo3(signature = (rules = CLASSIC))]
    fn fleet(&self, py: Python<'_>, rules: Arg<sb::Rules>) -> Out<sb::Fleet> {
        Out(self.think(py, |bot| bot.fleet(rules.0)))
    }

    // The seed is as secret as the bot's fleet.
    fn __repr__(&self) -> String {
        format!("<Bot '{}'>", self.level())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (&str, u64)) {
        (py.get_type::<Self>(), (self.level(), self.seed()))
    }
}
