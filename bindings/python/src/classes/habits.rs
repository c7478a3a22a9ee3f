use pyo3::prelude::*;
use pyo3::types::PyType;
use seabattle as sb;

use super::rules::CLASSIC;
use crate::convert::{Arg, OrRaise, Out};
use crate::protocols::{mutable, saved};
use crate::shared::Shared;

/// What one opponent tends to do. The level "hard" uses it to aim and to hide.
///
/// At first nothing is known. It serves any rules with the same grid and ships, and holds the bot's
/// own past fleets.
#[pyclass(module = "seabattle", frozen, eq)]
pub(crate) struct Habits(pub(crate) Shared<sb::Habits>);

mutable!(Habits);
saved!(Habits);

#[pymethods]
impl Habits {
    #[new]
    #[pyo3(signature = (rules = CLASSIC))]
    fn new(rules: Arg<sb::Rules>) -> Self {
        Self(sb::Habits::new(rules.0).into())
    }

    /// Habits that start from what people tend to do.
    #[classmethod]
    #[pyo3(signature = (rules = CLASSIC))]
    fn people(_class: &Bound<'_, PyType>, rules: Arg<sb::Rules>) -> Self {
        Self(sb::Habits::people(rules.0).into())
    }

    /// The rules that it was made for.
    #[getter]
    fn rules(&self) -> Out<sb::Rules> {
        Out(self.0.with(|habits| habits.rules()))
    }

    /// How many games it remembers: the latest that were noted, up to 200.
    #[getter]
    fn games(&self) -> usize {
        self.0.with(|habits| habits.games())
    }

    /// Learns from a game, given the bot's own `view` of it, and the enemy's fleet if shown.
    ///
    /// Raises `RulesMismatchError` for another grid or other ships, and then as `View.audit`.
    #[pyo3(signature = (view, enemy_fleet = None))]
    fn note(
        &self,
        py: Python<'_>,
        view: Arg<sb::View>,
        enemy_fleet: Option<Arg<sb::Fleet>>,
    ) -> PyResult<()> {
        let enemy_fleet = enemy_fleet.as_ref().map(|fleet| &fleet.0);
        py.detach(|| self.0.with(|habits| habits.note(&view.0, enemy_fleet)))
            .or_raise()
    }

    fn __repr__(&self) -> String {
        format!("<Habits '{}' games={}>", self.rules().0, self.games())
    }
}
