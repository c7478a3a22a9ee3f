use pyo3::prelude::*;
use seabattle as sb;

use super::notation::scene_as_dict;
use super::rules::CLASSIC;
use crate::convert::{Arg, Object, OrRaise, Out, Salvo, Text, secret_or_random};
use crate::protocols::{mutable, saved};
use crate::shared::Shared;

/// One side of a game with no referee, with the whole protocol inside. It does no I/O.
///
/// After each change, store it, and then send `message()` if that has changed. Run a clock while it
/// `is_waiting`, and restart the clock when `progress` grows. Its saves and pickles hold the fleet
/// and the secret.
#[pyclass(module = "seabattle", frozen, eq)]
pub(crate) struct Peer(Shared<sb::Peer>);

mutable!(Peer);
saved!(Peer);

#[pymethods]
impl Peer {
    /// Starts a game as P1. Its `message()` is the invitation.
    ///
    /// The secret is 32 random bytes, new for each game, and comes from the system unless given.
    #[staticmethod]
    #[pyo3(signature = (rules = CLASSIC, secret = None))]
    fn invite(rules: Arg<sb::Rules>, secret: Option<Arg<[u8; 32]>>) -> Self {
        Self(sb::Peer::invite(rules.0, &secret_or_random(secret)).into())
    }

    /// Joins the game of an invitation as P2, with its rules. Raises `BadMessageError`.
    #[staticmethod]
    #[pyo3(signature = (invitation, secret = None))]
    fn accept(invitation: Arg<Text>, secret: Option<Arg<[u8; 32]>>) -> PyResult<Self> {
        let peer = sb::Peer::accept(invitation.0.0, &secret_or_random(secret));
        Ok(Self(peer.or_raise()?.into()))
    }

    /// What to send: all that this side has said, as at most 600 URL-safe characters.
    fn message(&self) -> String {
        self.0.with(|peer| peer.message()).to_string()
    }

    /// Takes in a message, answers its calls, and gives the new shots and any resignation.
    ///
    /// Only `ImpossibleAnswerError`, `CommitmentMismatchError` and `WrongAnswerError` prove a lie.
    /// Ignore any other error, but tell the player if its `reason` is "behind" or "taken".
    fn receive(&self, message: Arg<Text>) -> PyResult<Out<Vec<sb::Event>>> {
        let events = self.0.with(|peer| peer.receive(&message.0.0));
        Ok(Out(events.or_raise()?.to_vec()))
    }

    /// Fixes this side's fleet, before or after the other side answers.
    ///
    /// Raises the first of `ShipsLockedError`, `RulesMismatchError` and `FleetIncompleteError`.
    fn place_fleet(&self, fleet: Arg<sb::Fleet>) -> PyResult<()> {
        self.0.with(|peer| peer.place_fleet(&fleet.0)).or_raise()
    }

    /// The cells that may be called now: none while a call waits for its answer.
    fn legal_shots(&self) -> Out<sb::Bitboard> {
        Out(self.0.with(|peer| peer.legal_shots()))
    }

    /// Calls one shot, whose answer is an event from `receive`. Raises as `Game.fire` does.
    fn fire(&self, cell: Arg<sb::Coord>) -> PyResult<()> {
        self.0.with(|peer| peer.fire(cell.0)).or_raise()
    }

    /// Calls all the shots that are left in the turn. Raises as `Game.fire_salvo` does.
    fn fire_salvo(&self, cells: Arg<Salvo>) -> PyResult<()> {
        (cells.0).call(|cells| self.0.with(|peer| peer.fire_salvo(cells)))
    }

    /// Gives up, after the calls that wait for an answer. Raises `GameOverError`.
    fn resign(&self) -> PyResult<()> {
        self.0.with(|peer| peer.resign()).or_raise()
    }

    /// The rules, which come with the invitation.
    #[getter]
    fn rules(&self) -> Out<sb::Rules> {
        Out(self.0.with(|peer| peer.rules()))
    }

    /// How far the game has come: "placing", "firing", "revealing" or "over".
    #[getter]
    fn phase(&self) -> &'static str {
        self.0.with(|peer| peer.phase()).name()
    }

    /// True while this side has nothing to do until the other side sends something new.
    #[getter]
    fn is_waiting(&self) -> bool {
        self.0.with(|peer| peer.is_waiting())
    }

    /// A number that grows exactly when `receive` learns something new.
    #[getter]
    fn progress(&self) -> usize {
        self.0.with(|peer| peer.progress())
    }

    /// P1 for the side that invited, and P2 for the other. Who begins is tossed for.
    #[getter]
    fn player(&self) -> Out<sb::Player> {
        Out(self.0.with(|peer| peer.player()))
    }

    /// A copy of this side's view, once both have committed to a fleet.
    #[getter]
    fn view(&self) -> Out<Option<sb::View>> {
        Out(self.0.with(|peer| peer.view().cloned()))
    }

    /// Who has won. It is `None` until the phase is "over", and in a draw.
    #[getter]
    fn winner(&self) -> Out<Option<sb::Player>> {
        Out(self.0.with(|peer| peer.winner()))
    }

    /// The whole game with both fleets, once the phase is "over", if both had committed.
    fn to_game(&self) -> Out<Option<sb::Game>> {
        Out(self.0.with(|peer| peer.to_game()))
    }

    /// All that this side has to draw, in any phase, as plain data.
    #[pyo3(signature = (notation = None))]
    fn scene<'py>(
        &self,
        py: Python<'py>,
        notation: Option<Arg<sb::Notation>>,
    ) -> PyResult<Object<'py>> {
        scene_as_dict(py, self.0.snapshot().scene(), notation)
    }

    fn __repr__(&self) -> String {
        let peer = self.0.snapshot();
        format!(
            "<Peer {} '{}' {}>",
            peer.player(),
            peer.rules(),
            peer.phase()
        )
    }
}
