//! What the classes in `_values.py` need of the core.

use pyo3::prelude::*;
use seabattle as sb;

use crate::convert::{Arg, FromPython, Object, OrRaise, Out, Text, ToPython, is_plain};

/// `Player(word)`.
#[pyfunction]
pub(crate) fn read_player(word: Arg<sb::Player>) -> Out<sb::Player> {
    Out(word.0)
}

/// `Dispute.kind`.
#[pyfunction]
pub(crate) fn dispute_kind(dispute: Arg<sb::Dispute>) -> &'static str {
    dispute.0.kind().name()
}

/// `to_json` of a `Shot`, a `Placement` or a `Dispute`.
#[pyfunction]
pub(crate) fn value_to_json(value: &Object<'_>) -> PyResult<String> {
    Ok(if is_plain(value, "Shot")? {
        sb::Shot::read(value)?.to_json()
    } else if is_plain(value, "Placement")? {
        sb::Placement::read(value)?.to_json()
    } else {
        sb::Dispute::read(value)?.to_json()
    })
}

/// `from_json` of the one of those that has this name.
#[pyfunction]
pub(crate) fn value_from_json<'py>(
    py: Python<'py>,
    name: &str,
    json: Arg<Text>,
) -> PyResult<Object<'py>> {
    let Arg(Text(json)) = json;
    match name {
        "Shot" => sb::Shot::from_json(json).or_raise()?.to_python(py),
        "Placement" => sb::Placement::from_json(json).or_raise()?.to_python(py),
        _ => sb::Dispute::from_json(json).or_raise()?.to_python(py),
    }
}
