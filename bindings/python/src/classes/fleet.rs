use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyTuple};
use seabattle as sb;

use super::rules::CLASSIC;
use crate::convert::{Arg, FromPython, Object, OrRaise, Out, Text, seed_or_random, tuple};
use crate::protocols::{
    argument, array, array_like, drawn, mutable, result, rows, saved, takes_ships,
};
use crate::shared::Shared;

/// One player's ships, legally placed, though perhaps not all yet. It is its owner's secret.
#[pyclass(module = "seabattle", frozen, eq)]
pub(crate) struct Fleet(pub(crate) Shared<sb::Fleet>);

argument!(Fleet);
result!(Fleet);
mutable!(Fleet);
saved!(Fleet);
drawn!(Fleet);
array_like!(Fleet);
takes_ships!(Fleet);

#[pymethods]
impl Fleet {
    #[new]
    #[pyo3(signature = (rules = CLASSIC))]
    fn new(rules: Arg<sb::Rules>) -> Self {
        Self(sb::Fleet::new(rules.0).into())
    }

    /// A complete fleet, uniform over all legal fleets.
    ///
    /// It is unpredictable, unless you pass a seed to repeat a game.
    #[staticmethod]
    #[pyo3(signature = (rules = CLASSIC, seed = None))]
    fn random(rules: Arg<sb::Rules>, seed: Option<Arg<u64>>) -> Out<sb::Fleet> {
        Out(sb::Fleet::random(rules.0, seed_or_random(seed)))
    }

    /// Reads a list of ships or a picture: `Notation.parse_fleet` in the default words.
    #[staticmethod]
    #[pyo3(signature = (text, rules = CLASSIC))]
    fn parse(text: Arg<Text>, rules: Arg<sb::Rules>) -> PyResult<Out<sb::Fleet>> {
        sb::Fleet::parse(text.0.0, rules.0).map(Out).or_raise()
    }

    /// The cells that hold a ship.
    #[getter]
    fn cells(&self) -> Out<sb::Bitboard> {
        Out(self.0.with(|fleet| fleet.cells()))
    }

    /// Where each placed ship lies, in the fleet's order.
    #[getter]
    fn placements<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let fleet = self.0.snapshot();
        let placements = fleet.placements();
        let entries = placements.map(|(ship, placement)| (Out(ship), Out(placement)));
        entries.into_py_dict(py)
    }

    /// The ships that are not placed, in the fleet's order.
    #[getter]
    fn unplaced<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        tuple(py, self.0.snapshot().unplaced())
    }

    /// Is every ship placed?
    #[getter]
    fn is_complete(&self) -> bool {
        self.0.with(|fleet| fleet.is_complete())
    }

    /// The cells of `ship`: none if it is not placed.
    fn cells_of(&self, ship: &Object<'_>) -> PyResult<Out<sb::Bitboard>> {
        let ship = self.read_ship(ship)?;
        Ok(Out(self.0.with(|fleet| fleet.cells_of(ship))))
    }

    /// Where `ship` lies, if it is placed.
    fn placement(&self, ship: &Object<'_>) -> PyResult<Out<Option<sb::Placement>>> {
        let ship = self.read_ship(ship)?;
        Ok(Out(self.0.with(|fleet| fleet.placement(ship))))
    }

    /// The ship that lies on `cell`, if one does.
    fn ship_at(&self, cell: Arg<sb::Coord>) -> Out<Option<sb::Ship>> {
        Out(self.0.with(|fleet| fleet.ship_at(cell.0)))
    }

    /// Places or moves `ship` to lie between two ends, given in either order.
    ///
    /// Raises the first of `UnknownShipError`, `OffGridError`, `DiagonalError`,
    /// `WrongLengthError`, `OverlapError` and `TouchingError`. The ship then stays where it was.
    fn place(&self, ship: &Object<'_>, end: &Object<'_>, other_end: &Object<'_>) -> PyResult<()> {
        let ship = self.read_ship(ship)?;
        let (end, other_end) = (sb::Coord::read(end)?, sb::Coord::read(other_end)?);
        self.0
            .with(|fleet| fleet.place(ship, end, other_end))
            .or_raise()
    }

    /// Places or moves `ship` to run "across" or "down" from `start`. Raises as `place` does.
    fn place_from(
        &self,
        ship: &Object<'_>,
        start: &Object<'_>,
        direction: &Object<'_>,
    ) -> PyResult<()> {
        let ship = self.read_ship(ship)?;
        let (start, direction) = (sb::Coord::read(start)?, sb::Direction::read(direction)?);
        self.0
            .with(|fleet| fleet.place_from(ship, start, direction))
            .or_raise()
    }

    /// What `place_from` would do, without doing it.
    fn preview(
        &self,
        ship: &Object<'_>,
        start: &Object<'_>,
        direction: &Object<'_>,
    ) -> PyResult<Out<sb::Preview>> {
        let ship = self.read_ship(ship)?;
        let (start, direction) = (sb::Coord::read(start)?, sb::Direction::read(direction)?);
        Ok(Out(self.0.snapshot().preview(ship, start, direction)))
    }

    /// Each start that `place_from` accepts for `ship` with this direction.
    fn legal_starts(
        &self,
        ship: &Object<'_>,
        direction: &Object<'_>,
    ) -> PyResult<Out<sb::Bitboard>> {
        let (ship, direction) = (self.read_ship(ship)?, sb::Direction::read(direction)?);
        Ok(Out(self.0.snapshot().legal_starts(ship, direction)))
    }

    /// Takes `ship` off the grid, if it is on it.
    fn lift(&self, ship: &Object<'_>) -> PyResult<()> {
        let ship = self.read_ship(ship)?;
        self.0.with(|fleet| fleet.lift(ship)).or_raise()
    }

    /// Places the missing ships at random, or raises `NoRoomError`. A seed repeats them.
    #[pyo3(signature = (seed = None))]
    fn fill(&self, seed: Option<Arg<u64>>) -> PyResult<()> {
        let seed = seed_or_random(seed);
        self.0.with(|fleet| fleet.fill(seed)).or_raise()
    }

    /// The grid as `[row][column]`: the ship on each cell, or `None`.
    fn to_list(&self) -> Out<Vec<Vec<Option<sb::Ship>>>> {
        let fleet = self.0.snapshot();
        Out(rows(fleet.rules(), |cell| fleet.ship_at(cell)))
    }

    /// `to_list` as an array of `int8`, with -1 for water. It needs NumPy.
    fn to_numpy<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let fleet = self.0.snapshot();
        let number = |cell| fleet.ship_at(cell).map_or(-1, |ship| ship.index() as i8);
        array(py, rows(fleet.rules(), number), "int8")
    }

    fn __repr__(&self) -> PyResult<String> {
        let fleet = self.0.snapshot();
        let mut text = format!("<Fleet '{}'", fleet.rules());
        for (ship, placement) in fleet.placements() {
            let name = fleet.rules().ship_name(ship).or_raise()?;
            text += &format!(" {name}={}-{}", placement.start(), placement.end());
        }
        Ok(text + ">")
    }
}
