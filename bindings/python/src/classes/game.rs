use pyo3::prelude::*;
use seabattle as sb;

use super::notation::scene_as_dict;
use super::rules::CLASSIC;
use super::transcript::{playing, standing, summary};
use crate::convert::{Arg, FromPython, Object, OrRaise, Out, Salvo, Text, seed_or_random};
use crate::protocols::{drawn, mutable, result, saved, takes_ships};
use crate::shared::Shared;

/// The referee: a transcript and both fleets. A refused call changes nothing.
///
/// Send each player their `view`, and spectators the `transcript`. A game prints only its
/// transcript, but its saves and pickles hold both fleets.
#[pyclass(module = "seabattle", frozen, eq)]
pub(crate) struct Game(pub(crate) Shared<sb::Game>);

result!(Game);
mutable!(Game);
saved!(Game);
drawn!(Game);
standing!(Game);
playing!(Game);
takes_ships!(Game);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (rules = CLASSIC, first = Arg(sb::Player::P1)))]
    fn new(rules: Arg<sb::Rules>, first: Arg<sb::Player>) -> Self {
        Self(sb::Game::new(rules.0, first.0).into())
    }

    /// Plays a record, line by line. An error has the number of its `line`.
    #[staticmethod]
    fn from_record(record: Arg<Text>) -> PyResult<Self> {
        Ok(Self(sb::Game::from_record(record.0.0).or_raise()?.into()))
    }

    /// The game as a record: text with a line for each move. It holds both fleets.
    fn to_record(&self) -> String {
        self.0.with(|game| game.to_record())
    }

    /// A copy of all that `player` may know.
    fn view(&self, player: Arg<sb::Player>) -> Out<sb::View> {
        Out(self.0.with(|game| game.view(player.0)))
    }

    /// A copy of the grid of the shots that `player` fired.
    fn target(&self, player: Arg<sb::Player>) -> Out<sb::TargetGrid> {
        Out(self.0.with(|game| game.target(player.0).clone()))
    }

    /// Has `player` placed every ship?
    fn is_ready(&self, player: Arg<sb::Player>) -> bool {
        self.0.with(|game| game.is_ready(player.0))
    }

    /// A copy of the fleet of `player` once the game is over, and `None` until then.
    fn revealed_fleet(&self, player: Arg<sb::Player>) -> Out<Option<sb::Fleet>> {
        Out(self.0.with(|game| game.revealed_fleet(player.0).cloned()))
    }

    /// Changes who begins, or raises `ShipsLockedError`.
    fn set_first(&self, first: Arg<sb::Player>) -> PyResult<()> {
        self.0.with(|game| game.set_first(first.0)).or_raise()
    }

    /// `Fleet.place` on the fleet of `player`, or `ShipsLockedError`.
    fn place(
        &self,
        player: Arg<sb::Player>,
        ship: &Object<'_>,
        end: &Object<'_>,
        other_end: &Object<'_>,
    ) -> PyResult<()> {
        let ship = self.read_ship(ship)?;
        let (end, other_end) = (sb::Coord::read(end)?, sb::Coord::read(other_end)?);
        self.0
            .with(|game| game.place(player.0, ship, end, other_end))
            .or_raise()
    }

    /// `Fleet.place_from` on the fleet of `player`, or `ShipsLockedError`.
    fn place_from(
        &self,
        player: Arg<sb::Player>,
        ship: &Object<'_>,
        start: &Object<'_>,
        direction: &Object<'_>,
    ) -> PyResult<()> {
        let ship = self.read_ship(ship)?;
        let (start, direction) = (sb::Coord::read(start)?, sb::Direction::read(direction)?);
        self.0
            .with(|game| game.place_from(player.0, ship, start, direction))
            .or_raise()
    }

    /// `Fleet.lift` on the fleet of `player`, or `ShipsLockedError`.
    fn lift(&self, player: Arg<sb::Player>, ship: &Object<'_>) -> PyResult<()> {
        let ship = self.read_ship(ship)?;
        self.0.with(|game| game.lift(player.0, ship)).or_raise()
    }

    /// `Fleet.fill` on the fleet of `player`, or `ShipsLockedError`.
    #[pyo3(signature = (player, seed = None))]
    fn fill(&self, player: Arg<sb::Player>, seed: Option<Arg<u64>>) -> PyResult<()> {
        let seed = seed_or_random(seed);
        self.0.with(|game| game.fill(player.0, seed)).or_raise()
    }

    /// Replaces the fleet of `player` with a copy of `fleet`, which may be partly placed.
    ///
    /// Raises `ShipsLockedError`, then `RulesMismatchError` for another grid, land, list of ships
    /// or touching rule.
    fn place_fleet(&self, player: Arg<sb::Player>, fleet: Arg<sb::Fleet>) -> PyResult<()> {
        self.0
            .with(|game| game.place_fleet(player.0, &fleet.0))
            .or_raise()
    }

    /// Fires one shot. The first of the game locks the fleets.
    ///
    /// Raises the first of `GameOverError`, `FleetIncompleteError`, `NotYourTurnError`,
    /// `OffGridError`, `OnLandError` and `AlreadyShotError`.
    fn fire(&self, player: Arg<sb::Player>, cell: Arg<sb::Coord>) -> PyResult<Out<sb::Outcome>> {
        let outcome = self.0.with(|game| game.fire(player.0, cell.0));
        outcome.map(Out).or_raise()
    }

    /// Fires all `shots_left` at once, and returns the answers to those that landed.
    ///
    /// It checks all before any lands, and stops when the last ship sinks. Raises as `fire` does,
    /// with `WrongShotCountError` before `OffGridError`.
    fn fire_salvo(
        &self,
        player: Arg<sb::Player>,
        cells: Arg<Salvo>,
    ) -> PyResult<Out<Vec<sb::Outcome>>> {
        let fire = |cells: &[_]| self.0.with(|game| game.fire_salvo(player.0, cells));
        cells.0.fire(fire).map(Out)
    }

    /// Takes back the latest shot of an unfinished game, and returns it.
    ///
    /// The fleets stay locked. Both players have heard its answer, so ask them both first. Raises
    /// `GameOverError`, then `NothingToAnnulError`.
    fn annul(&self) -> PyResult<Out<sb::Shot>> {
        self.0.with(|game| game.annul()).map(Out).or_raise()
    }

    /// Takes back the shot that ended the game, and returns it.
    ///
    /// Play then goes on, so a player who was shown the enemy's fleet knows where to fire. Raises
    /// `InvalidArgumentError` if the game has not ended, and `GameOverError` after a resignation.
    fn reopen(&self) -> PyResult<Out<sb::Shot>> {
        self.0.with(|game| game.reopen()).map(Out).or_raise()
    }

    /// All that `player` has to draw, as plain data for a client that has no rules.
    ///
    /// It holds the enemy's fleet only with `reveal`, and only once the game is over.
    #[pyo3(signature = (player, notation = None, *, reveal = false))]
    fn scene<'py>(
        &self,
        py: Python<'py>,
        player: Arg<sb::Player>,
        notation: Option<Arg<sb::Notation>>,
        reveal: bool,
    ) -> PyResult<Object<'py>> {
        let game = self.0.snapshot();
        let scene = game.scene(player.0);
        scene_as_dict(py, scene.with_reveal(reveal), notation)
    }

    fn __repr__(&self) -> String {
        format!("<Game {}>", summary(&self.transcript().0))
    }
}
