use pyo3::prelude::*;
use pyo3::types::PyTuple;
use seabattle as sb;

use super::rules::CLASSIC;
use crate::convert::{Arg, Object, OrRaise, Out, Text, tuple};
use crate::protocols::{argument, array, array_like, drawn, mutable, result, saved, takes_ships};
use crate::shared::Shared;

/// A fleet and the shots at it: the hidden side of a game. It is its owner's secret.
#[pyclass(module = "seabattle", frozen, eq)]
pub(crate) struct OceanGrid(pub(crate) Shared<sb::OceanGrid>);

/// One player's shots and the answers heard, in order: all that a bot or `analyze` gets.
#[pyclass(module = "seabattle", frozen, eq)]
pub(crate) struct TargetGrid(pub(crate) Shared<sb::TargetGrid>);

argument!(TargetGrid);
result!(OceanGrid, TargetGrid);
mutable!(OceanGrid, TargetGrid);
saved!(OceanGrid, TargetGrid);
drawn!(OceanGrid, TargetGrid);
array_like!(OceanGrid, TargetGrid);
takes_ships!(OceanGrid, TargetGrid);

/// What can be asked of either grid.
macro_rules! pegged {
    ($($class:ident),+) => {$(
        #[pymethods]
        impl $class {
            /// The cells where a shot hit a ship.
            #[getter]
            fn hits(&self) -> Out<sb::Bitboard> {
                Out(self.0.with(|grid| grid.hits()))
            }

            /// The cells where a shot hit water.
            #[getter]
            fn misses(&self) -> Out<sb::Bitboard> {
                Out(self.0.with(|grid| grid.misses()))
            }

            /// The cell of the latest standing shot, if there is one.
            #[getter]
            fn last_shot(&self) -> Out<Option<sb::Coord>> {
                Out(self.0.with(|grid| grid.last_shot()))
            }

            /// How many ships are not sunk.
            #[getter]
            fn ships_afloat(&self) -> usize {
                self.0.with(|grid| grid.ships_afloat())
            }

            /// How many cells of `ship` are known to be hit.
            fn hits_on(&self, ship: &Object<'_>) -> PyResult<usize> {
                let ship = self.read_ship(ship)?;
                Ok(self.0.with(|grid| grid.hits_on(ship)))
            }

            /// Is `ship` known to be sunk?
            fn is_sunk(&self, ship: &Object<'_>) -> PyResult<bool> {
                let ship = self.read_ship(ship)?;
                Ok(self.0.with(|grid| grid.is_sunk(ship)))
            }

            /// What to draw in `cell`. Every cell of a wreck is `SUNK`.
            fn cell_state(&self, cell: Arg<sb::Coord>) -> Out<sb::CellState> {
                Out(self.0.with(|grid| grid.cell_state(cell.0)))
            }

            /// The ship that is known to lie on `cell`, if one is.
            fn ship_at(&self, cell: Arg<sb::Coord>) -> Out<Option<sb::Ship>> {
                Out(match self.cell_state(cell).0 {
                    sb::CellState::Ship(ship) => Some(ship),
                    sb::CellState::Hit(ship) | sb::CellState::Sunk(ship) => ship,
                    _ => None,
                })
            }

            /// The grid as `[row][column]`: the state of each cell.
            fn to_list(&self) -> Out<Vec<Vec<sb::CellState>>> {
                let grid = self.0.snapshot();
                let states = Vec::from_iter(grid.cell_states().map(|(_, state)| state));
                Out(states.chunks(grid.rules().columns()).map(Vec::from).collect())
            }

            /// `to_list` as an array of `int8`. It needs NumPy.
            fn to_numpy<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
                array(py, self.to_list(), "int8")
            }

            fn __repr__(&self) -> String {
                let grid = self.0.snapshot();
                format!(
                    "<{} '{}' hits={} misses={} ships_afloat={}>",
                    stringify!($class),
                    grid.rules(),
                    grid.hits().len(),
                    grid.misses().len(),
                    grid.ships_afloat(),
                )
            }
        }
    )+};
}

pegged!(OceanGrid, TargetGrid);

#[pymethods]
impl OceanGrid {
    #[new]
    fn new(fleet: Arg<sb::Fleet>) -> Self {
        Self(sb::OceanGrid::new(fleet.0).into())
    }

    /// A copy of the fleet.
    #[getter]
    fn fleet(&self) -> Out<sb::Fleet> {
        Out(self.0.with(|grid| grid.fleet().clone()))
    }

    /// Takes a shot, and says what the rules let the shooter hear.
    ///
    /// Raises the first of `GameOverError`, `FleetIncompleteError`, `OffGridError` and
    /// `AlreadyShotError`.
    fn answer(&self, cell: Arg<sb::Coord>) -> PyResult<Out<sb::Outcome>> {
        self.0.with(|grid| grid.answer(cell.0)).map(Out).or_raise()
    }
}

#[pymethods]
impl TargetGrid {
    #[new]
    #[pyo3(signature = (rules = CLASSIC))]
    fn new(rules: Arg<sb::Rules>) -> Self {
        Self(sb::TargetGrid::new(rules.0).into())
    }

    /// Reads a position from a picture: `Notation.parse_target` in the default words.
    #[staticmethod]
    #[pyo3(signature = (text, rules = CLASSIC))]
    fn parse(text: Arg<Text>, rules: Arg<sb::Rules>) -> PyResult<Out<sb::TargetGrid>> {
        sb::TargetGrid::parse(text.0.0, rules.0).map(Out).or_raise()
    }

    /// Each cell that was shot and its answer, in order.
    #[getter]
    fn shots<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        tuple(py, self.0.snapshot().shots())
    }

    /// Each sunk ship whose place is certain, in the order that they sank.
    ///
    /// The ship is `None` if it was not named and another has its length.
    #[getter]
    fn wrecks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        tuple(py, self.0.snapshot().wrecks())
    }

    /// The hits that are certain to lie on a sunk ship.
    #[getter]
    fn wreck_cells(&self) -> Out<sb::Bitboard> {
        Out(self.0.snapshot().wreck_cells())
    }

    /// The unshot cells where the no-touch rule leaves no ship. Shooting them is still legal.
    #[getter]
    fn ruled_out(&self) -> Out<sb::Bitboard> {
        Out(self.0.with(|grid| grid.ruled_out()))
    }

    /// The cells not yet shot, or none once every ship is sunk.
    fn legal_shots(&self) -> Out<sb::Bitboard> {
        Out(self.0.with(|grid| grid.legal_shots()))
    }

    /// Marks a shot and the answer that was heard.
    ///
    /// Raises the first of `GameOverError`, `OffGridError`, `AlreadyShotError` and
    /// `ImpossibleAnswerError`.
    fn mark(&self, cell: Arg<sb::Coord>, answer: Arg<sb::Outcome>) -> PyResult<()> {
        self.0.with(|grid| grid.mark(cell.0, answer.0)).or_raise()
    }

    /// Takes back the latest shot and returns it, or raises `NothingToAnnulError`.
    fn annul(&self) -> PyResult<Out<(sb::Coord, sb::Outcome)>> {
        self.0.with(|grid| grid.annul()).map(Out).or_raise()
    }

    /// Checks every answer against the enemy's revealed fleet.
    ///
    /// Raises the first of `RulesMismatchError`, `FleetIncompleteError` and `WrongAnswerError`.
    fn audit(&self, fleet: Arg<sb::Fleet>) -> PyResult<()> {
        self.0.with(|grid| grid.audit(&fleet.0)).or_raise()
    }
}
