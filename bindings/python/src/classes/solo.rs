use pyo3::prelude::*;
use seabattle as sb;

use super::notation::scene_as_dict;
use crate::convert::{Arg, Object, OrRaise, Out};
use crate::protocols::{drawn, mutable, saved};
use crate::shared::Shared;

/// A game for one: sink a complete `fleet`, with at most `limit` shots if that is given.
///
/// It prints no ship that is not hit, but its saves and pickles hold the fleet.
#[pyclass(module = "seabattle", frozen, eq)]
pub(crate) struct Solo(pub(crate) Shared<sb::Solo>);

mutable!(Solo);
saved!(Solo);
drawn!(Solo);

#[pymethods]
impl Solo {
    #[new]
    #[pyo3(signature = (fleet, limit = None))]
    fn new(fleet: Arg<sb::Fleet>, limit: Option<Arg<usize>>) -> PyResult<Self> {
        let solo = sb::Solo::new(fleet.0, limit.map(|limit| limit.0));
        Ok(Self(solo.or_raise()?.into()))
    }

    /// Fires one shot.
    ///
    /// Raises the first of `GameOverError`, `OffGridError`, `OnLandError` and `AlreadyShotError`.
    fn fire(&self, cell: Arg<sb::Coord>) -> PyResult<Out<sb::Outcome>> {
        self.0.with(|solo| solo.fire(cell.0)).map(Out).or_raise()
    }

    /// Takes back the latest shot of an unfinished game, and returns its cell and answer.
    ///
    /// Raises `GameOverError`, then `NothingToAnnulError`.
    fn annul(&self) -> PyResult<Out<(sb::Coord, sb::Outcome)>> {
        self.0.with(|solo| solo.annul()).map(Out).or_raise()
    }

    /// Takes back the shot that ended the game, and returns its cell and answer.
    ///
    /// Play then goes on, so a player who was shown the fleet knows where to fire. Raises
    /// `InvalidArgumentError` if the game has not ended, and `GameOverError` after a resignation.
    fn reopen(&self) -> PyResult<Out<(sb::Coord, sb::Outcome)>> {
        self.0.with(|solo| solo.reopen()).map(Out).or_raise()
    }

    /// Ends the game for good. Raises `GameOverError`.
    fn resign(&self) -> PyResult<()> {
        self.0.with(|solo| solo.resign()).or_raise()
    }

    /// The most shots that may be fired, or `None`.
    #[getter]
    fn limit(&self) -> Option<usize> {
        self.0.with(|solo| solo.limit())
    }

    /// A copy of the shots and the answers.
    #[getter]
    fn target(&self) -> Out<sb::TargetGrid> {
        Out(self.0.with(|solo| solo.target().clone()))
    }

    /// The cells that may be shot: none once the game is over.
    fn legal_shots(&self) -> Out<sb::Bitboard> {
        Out(self.0.with(|solo| solo.legal_shots()))
    }

    /// The unshot cells or what is left of the limit, whichever is less: 0 once it is over.
    #[getter]
    fn shots_left(&self) -> usize {
        self.0.with(|solo| solo.shots_left())
    }

    /// Has the game ended?
    #[getter]
    fn is_over(&self) -> bool {
        self.0.with(|solo| solo.is_over())
    }

    /// How the game ended: "fleet-sunk", "out-of-shots", "resignation" or `None`.
    #[getter]
    fn ending(&self) -> Option<&'static str> {
        self.0.with(|solo| solo.ending()).map(sb::Ending::name)
    }

    /// A copy of the fleet once the game is over, and `None` until then.
    fn revealed_fleet(&self) -> Out<Option<sb::Fleet>> {
        Out(self.0.with(|solo| solo.revealed_fleet().cloned()))
    }

    /// All that the player has to draw, as plain data for a client that has no rules.
    ///
    /// It holds the fleet only with `reveal`, and only once the game is over.
    #[pyo3(signature = (notation = None, *, reveal = false))]
    fn scene<'py>(
        &self,
        py: Python<'py>,
        notation: Option<Arg<sb::Notation>>,
        reveal: bool,
    ) -> PyResult<Object<'py>> {
        scene_as_dict(py, self.0.snapshot().scene().with_reveal(reveal), notation)
    }

    fn __repr__(&self) -> String {
        let solo = self.0.snapshot();
        let standing = solo.ending().map_or("firing", sb::Ending::name);
        let (rules, shots) = (solo.rules(), solo.target().shots().len());
        format!("<Solo '{rules}' shots={shots} {standing}>")
    }
}
