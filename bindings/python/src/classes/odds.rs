use std::time::{Duration, Instant};

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyList;
use seabattle as sb;
use seabattle::bindings::sample_fleets_while;

use crate::convert::{Arg, Object, OrRaise, Out, read_ship, seed_or_random};
use crate::protocols::{array, array_like, drawn, rows};
use crate::shared::Fixed;

/// How long Ctrl-C may wait. Each check needs the GIL, which a busy thread gives up only slowly.
const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(50);

/// The exact odds on a target grid, from `analyze`. They print and draw as a heat map.
#[pyclass(module = "seabattle", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Odds(
    pub(super) Fixed<sb::Odds>,
    /// Odds have no save of their own, so a pickle holds what was asked, and loading it counts again.
    sb::TargetGrid,
    Option<sb::Ship>,
);

drawn!(Odds);
array_like!(Odds);

/// Counts the fleets that agree with every answer on `target`. Other threads run meanwhile.
///
/// Raises `TooComplexError` if the fleet has over five ships and the count would take too long.
#[pyfunction]
pub(crate) fn analyze(py: Python<'_>, target: Arg<sb::TargetGrid>) -> PyResult<Odds> {
    let odds = py.detach(|| sb::analyze(&target.0)).or_raise()?;
    Ok(Odds(odds.into(), target.0, None))
}

/// As `analyze`, but each cell's count is of the fleets that have `ship` there.
#[pyfunction]
pub(crate) fn analyze_ship(target: Arg<sb::TargetGrid>, ship: &Object<'_>) -> PyResult<Odds> {
    let (py, ship) = (ship.py(), read_ship(ship, target.0.rules())?);
    let odds = py.detach(|| sb::analyze_ship(&target.0, ship)).or_raise()?;
    Ok(Odds(odds.into(), target.0, Some(ship)))
}

/// A uniform draw from the fleets that agree with `target`, or `None` if none does.
///
/// With no seed it draws on the system's entropy. Other threads run meanwhile. Raises as `analyze`
/// does.
#[pyfunction]
#[pyo3(signature = (target, seed = None))]
pub(crate) fn sample_fleet(
    py: Python<'_>,
    target: Arg<sb::TargetGrid>,
    seed: Option<Arg<u64>>,
) -> PyResult<Out<Option<sb::Fleet>>> {
    let seed = seed_or_random(seed);
    let fleet = py.detach(|| sb::sample_fleet(&target.0, seed));
    fleet.map(Out).or_raise()
}

/// `count` independent draws as from `sample_fleet`, or none if no fleet agrees with `target`.
///
/// They share one count, so this is far quicker than a loop. It draws at most a million.
#[pyfunction]
#[pyo3(signature = (target, count, seed = None))]
pub(crate) fn sample_fleets<'py>(
    py: Python<'py>,
    target: Arg<sb::TargetGrid>,
    count: Arg<usize>,
    seed: Option<Arg<u64>>,
) -> PyResult<Bound<'py, PyList>> {
    let (seed, mut signals, mut checked) = (seed_or_random(seed), Ok(()), Instant::now());
    let go_on = || {
        if checked.elapsed() > BETWEEN_SIGNAL_CHECKS {
            (signals, checked) = (Python::attach(|py| py.check_signals()), Instant::now());
        }
        signals.is_ok()
    };
    let list = PyList::empty(py);
    let drawn = py.detach(|| sample_fleets_while(&target.0, count.0, seed, go_on));
    for fleet in drawn.or_raise()?.into_iter().flatten() {
        py.check_signals()?;
        list.append(Out(fleet))?;
    }
    signals.map(|()| list)
}

#[pymethods]
impl Odds {
    /// How many fleets agree with the answers. It is 0 only after a false answer.
    #[getter]
    fn fleets(&self) -> u64 {
        self.0.0.fleets()
    }

    /// The `cell_count` of each cell of the grid, as `[row][column]`.
    #[getter]
    fn cell_counts(&self) -> Vec<Vec<u64>> {
        rows(self.0.0.rules(), |cell| self.0.0.cell_count(cell))
    }

    /// The `probability` of each cell of the grid, as `[row][column]`.
    #[getter]
    fn probabilities(&self) -> Vec<Vec<f64>> {
        rows(self.0.0.rules(), |cell| self.0.0.probability(cell))
    }

    /// How many of the fleets have a ship on `cell`, or the one ship that was asked about.
    fn cell_count(&self, cell: Arg<sb::Coord>) -> u64 {
        self.0.0.cell_count(cell.0)
    }

    /// The share of the fleets that have a ship on `cell`, from 0 to 1; 0 when no fleet fits.
    fn probability(&self, cell: Arg<sb::Coord>) -> f64 {
        self.0.0.probability(cell.0)
    }

    /// `probabilities` as an array of `float64`. It needs NumPy.
    fn to_numpy<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        array(py, self.probabilities(), "float64")
    }

    /// `fleets` and `cell_counts` as JSON, for a client to show. It does not load.
    fn to_json(&self) -> String {
        self.0.0.to_json()
    }

    fn __repr__(&self) -> String {
        format!("<Odds '{}' fleets={}>", self.0.0.rules(), self.fleets())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let (package, target) = (py.import("seabattle")?, Out(self.1.clone()));
        match self.2.map(sb::Ship::index) {
            None => (package.getattr("analyze")?, (target,)).into_bound_py_any(py),
            Some(ship) => (package.getattr("analyze_ship")?, (target, ship)).into_bound_py_any(py),
        }
    }
}
