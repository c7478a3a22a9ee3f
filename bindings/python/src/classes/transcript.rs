use pyo3::prelude::*;
use pyo3::types::PyTuple;
use seabattle as sb;

use super::notation::scene_as_dict;
use super::rules::CLASSIC;
use crate::convert::{Arg, Object, OrRaise, Out, tuple};
use crate::protocols::{argument, drawn, result, saved};
use crate::shared::Fixed;

/// What a spectator hears: each standing shot with its answer, the turn and the ending.
///
/// It holds no fleet, so it is safe to show to anyone. A new one has no shot yet.
#[pyclass(module = "seabattle", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Transcript(pub(crate) Fixed<sb::Transcript>);

/// How a game stands: what a transcript, a view and a game all tell.
macro_rules! standing {
    ($class:ident) => {
        #[pymethods]
        impl $class {
            /// Who begins.
            #[getter]
            fn first(&self) -> Out<sb::Player> {
                Out(self.0.with(|value| value.first()))
            }

            /// Who shoots next. Once the game is over it is the winner or, in a draw, who fired last.
            #[getter]
            fn turn(&self) -> Out<sb::Player> {
                Out(self.0.with(|value| value.turn()))
            }

            /// The shots left in this turn: 0 once the game is over.
            #[getter]
            fn shots_left(&self) -> usize {
                self.0.with(|value| value.shots_left())
            }

            /// Has the game ended, with a winner or in a draw?
            #[getter]
            fn is_over(&self) -> bool {
                self.0.with(|value| value.is_over())
            }

            /// Who has won, or `None`. A drawn game has no winner, so loop on `is_over`.
            #[getter]
            fn winner(&self) -> Out<Option<sb::Player>> {
                Out(self.0.with(|value| value.winner()))
            }

            /// How the game ended: "fleet-sunk", "resignation", "draw" or `None`.
            #[getter]
            fn ending(&self) -> Option<&'static str> {
                self.0.with(|value| value.ending()).map(sb::Ending::name)
            }

            /// Are the fleets fixed?
            #[getter]
            fn is_locked(&self) -> bool {
                self.0.with(|value| value.is_locked())
            }

            /// A copy as it stood after the first `count` shots, before any resignation.
            fn after(&self, count: Arg<usize>) -> PyResult<Self> {
                let earlier = self.0.with(|value| value.after(count.0));
                Ok(Self(earlier.or_raise()?.into()))
            }
        }
    };
}

/// The moves that a game and a view make alike.
macro_rules! playing {
    ($class:ident) => {
        #[pymethods]
        impl $class {
            /// What a spectator has heard so far: every shot and answer, and no fleet.
            fn transcript(&self) -> Out<sb::Transcript> {
                Out(self.0.with(|value| value.transcript().clone()))
            }

            /// The cells that may be shot now. A view has none on the enemy's turn.
            fn legal_shots(&self) -> Out<sb::Bitboard> {
                Out(self.0.with(|value| value.legal_shots()))
            }

            /// Fixes the fleets now, as the first shot would, or raises `FleetIncompleteError`.
            fn lock(&self) -> PyResult<()> {
                self.0.with(|value| value.lock()).or_raise()
            }

            /// Ends the game for good: the opponent of `player` wins. Raises `GameOverError`.
            fn resign(&self, player: Arg<sb::Player>) -> PyResult<()> {
                self.0.with(|value| value.resign(player.0)).or_raise()
            }
        }
    };
}

pub(super) use {playing, standing};

argument!(Transcript);
result!(Transcript);
saved!(Transcript);
drawn!(Transcript);
standing!(Transcript);

/// The middle of a `repr`. It is made from the transcript alone, so it cannot show a fleet.
pub(super) fn summary(transcript: &sb::Transcript) -> String {
    let standing = match transcript.winner() {
        Some(winner) => format!("winner={winner}"),
        None if transcript.is_over() => "drawn".into(),
        None => format!("turn={}", transcript.turn()),
    };
    let (rules, shots) = (transcript.rules(), transcript.shots().len());
    format!("'{rules}' shots={shots} {standing}")
}

#[pymethods]
impl Transcript {
    #[new]
    #[pyo3(signature = (rules = CLASSIC, first = Arg(sb::Player::P1)))]
    fn new(rules: Arg<sb::Rules>, first: Arg<sb::Player>) -> Self {
        Self(sb::Transcript::new(rules.0, first.0).into())
    }

    /// The fewest events that lead from `before` to this transcript, in order.
    ///
    /// Raises `InvalidArgumentError` if no play does.
    fn events_since(&self, before: Arg<sb::Transcript>) -> PyResult<Out<Vec<sb::Event>>> {
        Ok(Out(self.0.0.events_since(&before.0).or_raise()?.collect()))
    }

    /// This transcript after one more event. Raises `OutOfStepError`, then as the move would.
    fn with_event(&self, event: Arg<sb::Event>) -> PyResult<Self> {
        Ok(Self(self.0.0.with_event(event.0).or_raise()?.into()))
    }

    /// The standing shots of both players, in order.
    #[getter]
    fn shots<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        tuple(py, self.0.0.shots())
    }

    /// Those shots, turn by turn. The last turn may be unfinished, but none is empty.
    #[getter]
    fn shots_by_turn<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let turns = self.0.0.shots_by_turn().map(|turn| tuple(py, turn));
        PyTuple::new(py, turns.collect::<PyResult<Vec<_>>>()?)
    }

    /// The latest standing shot, if there is one.
    #[getter]
    fn last_shot(&self) -> Out<Option<sb::Shot>> {
        Out(self.0.0.last_shot())
    }

    /// A copy of the grid of the shots that `player` fired.
    fn target(&self, player: Arg<sb::Player>) -> Out<sb::TargetGrid> {
        Out(self.0.0.target(player.0).clone())
    }

    /// All that a spectator has to draw, as plain data for a client that has no rules.
    #[pyo3(signature = (notation = None))]
    fn scene<'py>(
        &self,
        py: Python<'py>,
        notation: Option<Arg<sb::Notation>>,
    ) -> PyResult<Object<'py>> {
        scene_as_dict(py, self.0.0.scene(), notation)
    }

    fn __repr__(&self) -> String {
        format!("<Transcript {}>", summary(&self.0.0))
    }
}
