use pyo3::prelude::*;
use seabattle as sb;

use super::notation::scene_as_dict;
use super::transcript::{playing, standing, summary};
use crate::convert::{Arg, Object, OrRaise, Out, Salvo, Text, secret_or_random};
use crate::protocols::{argument, drawn, mutable, result, saved};
use crate::shared::Shared;

/// One player's side of the table: a transcript and their own fleet, and never the enemy's.
///
/// It is safe to send to its player. It also plays by itself, with no referee.
#[pyclass(module = "seabattle", frozen, eq)]
pub(crate) struct View(pub(crate) Shared<sb::View>);

argument!(View);
result!(View);
mutable!(View);
saved!(View);
drawn!(View);
standing!(View);
playing!(View);

#[pymethods]
impl View {
    #[new]
    #[pyo3(signature = (fleet, player, first = Arg(sb::Player::P1)))]
    fn new(fleet: Arg<sb::Fleet>, player: Arg<sb::Player>, first: Arg<sb::Player>) -> Self {
        Self(sb::View::new(fleet.0, player.0, first.0).into())
    }

    /// Whose view it is.
    #[getter]
    fn player(&self) -> Out<sb::Player> {
        Out(self.0.with(|view| view.player()))
    }

    /// A copy of the player's own fleet and the shots at it.
    #[getter]
    fn ocean(&self) -> Out<sb::OceanGrid> {
        Out(self.0.with(|view| view.ocean().clone()))
    }

    /// A copy of the player's own shots and the answers.
    #[getter]
    fn target(&self) -> Out<sb::TargetGrid> {
        Out(self.0.with(|view| view.target().clone()))
    }

    /// Checks an own shot before it is called out. Raises as `Game.fire` does.
    fn check_shot(&self, cell: Arg<sb::Coord>) -> PyResult<()> {
        self.0.with(|view| view.check_shot(cell.0)).or_raise()
    }

    /// Marks an own shot and the answer that was heard.
    ///
    /// Raises as `Game.fire` does, then `ImpossibleAnswerError`.
    fn mark(&self, cell: Arg<sb::Coord>, answer: Arg<sb::Outcome>) -> PyResult<()> {
        self.0.with(|view| view.mark(cell.0, answer.0)).or_raise()
    }

    /// Answers a shot by the enemy. Raises as `Game.fire` does.
    fn answer(&self, cell: Arg<sb::Coord>) -> PyResult<Out<sb::Outcome>> {
        self.0.with(|view| view.answer(cell.0)).map(Out).or_raise()
    }

    /// Answers a salvo that the enemy calls all at once. Raises as `Game.fire_salvo` does.
    fn answer_salvo(&self, cells: Arg<Salvo>) -> PyResult<Out<Vec<sb::Outcome>>> {
        let answer = |cells: &[_]| self.0.with(|view| view.answer_salvo(cells));
        cells.0.fire(answer).map(Out)
    }

    /// Takes back the latest shot, even one that ended the game, and returns it.
    ///
    /// Raises `GameOverError` after a resignation, or `NothingToAnnulError`.
    fn annul(&self) -> PyResult<Out<sb::Shot>> {
        self.0.with(|view| view.annul()).map(Out).or_raise()
    }

    /// Follows one event of the game.
    ///
    /// Raises `OutOfStepError` for a wrong index, then as the move would, then `WrongAnswerError`.
    fn apply(&self, event: Arg<sb::Event>) -> PyResult<()> {
        self.0.with(|view| view.apply(event.0)).or_raise()
    }

    /// The first shot on which the peer's transcript differs, or `None`.
    ///
    /// Raises `RulesMismatchError` if they differ in their rules or in who began.
    fn compare(&self, peer: Arg<sb::Transcript>) -> PyResult<Out<Option<sb::Dispute>>> {
        let dispute = self.0.with(|view| view.compare(&peer.0));
        dispute.map(Out).or_raise()
    }

    /// Commits to the own fleet in this game, and returns the commitment and the salt.
    ///
    /// The salt is 32 bytes, and comes from the system unless given. Keep it secret until the game
    /// is over. Raises `FleetIncompleteError`.
    #[pyo3(signature = (game_id, salt = None))]
    fn commit(
        &self,
        game_id: Arg<Text>,
        salt: Option<Arg<[u8; 32]>>,
    ) -> PyResult<(Out<sb::Commitment>, [u8; 32])> {
        let salt = secret_or_random(salt);
        let commitment = self.0.snapshot().commit(&game_id.0.0, &salt);
        Ok((Out(commitment.or_raise()?), salt))
    }

    /// Checks every standing answer of the enemy against their revealed fleet.
    ///
    /// Raises the first of `RulesMismatchError`, `FleetIncompleteError` and `WrongAnswerError`.
    fn audit(&self, fleet: Arg<sb::Fleet>) -> PyResult<()> {
        self.0.with(|view| view.audit(&fleet.0)).or_raise()
    }

    /// As `audit`, with `CommitmentMismatchError` unless the enemy committed to this fleet.
    fn audit_committed(
        &self,
        fleet: Arg<sb::Fleet>,
        commitment: Arg<sb::Commitment>,
        game_id: Arg<Text>,
        salt: Arg<[u8; 32]>,
    ) -> PyResult<()> {
        let view = self.0.snapshot();
        view.audit_committed(&fleet.0, &commitment.0, &game_id.0.0, &salt.0)
            .or_raise()
    }

    /// Audits the enemy's fleet, and gives the game that a referee would have had with it.
    ///
    /// A search can play on from there with a sampled fleet. Raises as `audit` does.
    fn to_game(&self, enemy_fleet: Arg<sb::Fleet>) -> PyResult<Out<sb::Game>> {
        let game = self.0.with(|view| view.to_game(&enemy_fleet.0));
        game.map(Out).or_raise()
    }

    /// All that this player has to draw, as plain data for a client that has no rules.
    #[pyo3(signature = (notation = None))]
    fn scene<'py>(
        &self,
        py: Python<'py>,
        notation: Option<Arg<sb::Notation>>,
    ) -> PyResult<Object<'py>> {
        scene_as_dict(py, self.0.snapshot().scene(), notation)
    }

    fn __repr__(&self) -> String {
        let view = self.0.snapshot();
        format!("<View of {} {}>", view.player(), summary(view.transcript()))
    }
}
