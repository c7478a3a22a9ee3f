//! The core's refusals as exceptions. Their classes are in `_errors.py`.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyType};
use seabattle::Error;

use super::{Object, Out, ToPython};

const MODULE: &str = "seabattle._errors";

impl ToPython for Error {
    fn to_python(self, py: Python<'_>) -> PyResult<Object<'_>> {
        static CLASSES: PyOnceLock<Py<PyDict>> = PyOnceLock::new();
        let class = CLASSES.import(py, MODULE, "CLASSES")?.as_any();
        let exception = class.get_item(self.code())?.call1((self.to_string(),))?;
        exception.setattr("message", self.message().to_string())?;
        exception.setattr("_json", self.to_json())?;
        macro_rules! copy_fields {
            ($($field:ident),+) => {$(
                if let Some(value) = self.$field() {
                    exception.setattr(stringify!($field), Out(value))?;
                }
            )+};
        }
        copy_fields!(line, ship, other_ship, cell, other_cell, turn);
        copy_fields!(expected, actual, answer, true_answer, shot_index, clause);
        Ok(exception)
    }
}

/// The exception for a refusal. This runs Python code, so no lock may be held.
#[cold]
pub(crate) fn refusal(error: impl Into<Error>) -> PyErr {
    let error = error.into();
    Python::attach(|py| error.to_python(py).map_or_else(|e| e, PyErr::from_value))
}

/// Is this a `seabattle.Error`?
pub(crate) fn is_refusal(py: Python<'_>, error: &PyErr) -> PyResult<bool> {
    static BASE: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    Ok(error.is_instance(py, BASE.import(py, MODULE, "Error")?))
}

/// Turns the core's result into Python's.
pub(crate) trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T, E: Into<Error>> OrRaise<T> for Result<T, E> {
    #[inline]
    fn or_raise(self) -> PyResult<T> {
        self.map_err(refusal)
    }
}
