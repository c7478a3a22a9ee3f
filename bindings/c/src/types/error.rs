//! The data and the message of an error.

use core::ffi::c_char;

use seabattle::bindings::{Details, Reason};
use seabattle::{Error, Preview};

use super::*;
use crate::boundary::{Plain, Refusal};

/// Marks a number as absent, for example in a field that an error does not use.
pub const SEABATTLE_NO_NUMBER: i32 = -1;
/// The size of an error's `reason`, including the NUL.
pub const SEABATTLE_REASON_SIZE: usize = 28;
/// The size of an error's `message`, including the NUL.
pub const SEABATTLE_MESSAGE_SIZE: usize = 256;

/// Describes why a call failed. It has an English message for the player, and the data that you
/// need to write the message in another language.
/// In C: A number that does not apply to the error is -1, which is the value of every
/// `SEABATTLE_NO_` constant.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct seabattle_error {
    /// The status that the function returned.
    pub status: seabattle_status,
    /// The line number in a record, in JSON or in typed text, counting from 1.
    pub line: Optional<i32>,
    /// The ship that was being placed.
    pub ship: Optional<seabattle_ship>,
    /// The ship that is in the way.
    pub other_ship: Optional<seabattle_ship>,
    /// The cell that caused the error, or the first end of a ship.
    pub cell: Optional<seabattle_coord>,
    /// The second end of a ship.
    pub other_cell: Optional<seabattle_coord>,
    /// The player whose turn it is.
    pub turn: Optional<seabattle_player>,
    /// The length, count, size, version or index that was expected.
    pub expected: Optional<i32>,
    /// The length, count, size, version or index that was given.
    /// In C: A value over `INT32_MAX` is reported as `INT32_MAX`.
    pub actual: Optional<i32>,
    /// The answer that is impossible or false.
    pub answer: Optional<seabattle_outcome>,
    /// The correct answer, according to the fleet.
    pub true_answer: Optional<seabattle_outcome>,
    /// The index of the shot that had a false answer, counting from 0. Shots that were taken back
    /// are not counted.
    pub shot_index: Optional<i32>,
    /// The case, from 1 to 4, in the list of impossible answers in `docs/errors.md`.
    pub clause: Optional<i32>,
    /// A stable keyword, such as `grid`, that identifies the cause if the error code has several.
    /// In C: It is NUL-terminated, and is empty if the status has only one cause.
    pub reason: [c_char; SEABATTLE_REASON_SIZE],
    /// A description of the error, without the line number, as NUL-terminated UTF-8. The wording
    /// may change between releases. If the library was built without the `messages` feature, this
    /// is the name of the status.
    pub message: [c_char; SEABATTLE_MESSAGE_SIZE],
}

/// A preview of what `seabattle_fleet_place_from` would do.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct seabattle_preview {
    /// The cells that the ship would occupy, without any that are off the grid.
    pub cells: seabattle_bitboard,
    /// The error that the placement would cause. If the placement is legal, the status is
    /// `SEABATTLE_OK` and the message is empty.
    pub error: seabattle_error,
}

impl Plain for seabattle_preview {}

impl From<Preview> for seabattle_preview {
    fn from(preview: Preview) -> Self {
        let refusal = preview.error().map(Error::from);
        let error = refusal.map_or(seabattle_error::blank(), Into::into);
        let cells = preview.cells().into();
        Self { cells, error }
    }
}

impl Plain for seabattle_error {}

impl From<Error> for seabattle_error {
    fn from(refusal: Error) -> Self {
        let mut error = Self::blank();
        error.describe(&refusal.into());
        error
    }
}

fn copy_text(field: &mut [c_char], text: &[u8]) {
    for (place, &byte) in field.iter_mut().zip(text) {
        *place = byte as c_char;
    }
}

const _: () = {
    let mut reasons = Reason::ALL;
    while let [reason, rest @ ..] = reasons {
        assert!(reason.name().len() < SEABATTLE_REASON_SIZE);
        reasons = rest;
    }
};

/// Converts -1 to `None`. Any other negative number becomes too large for every valid range.
pub(crate) fn optional_number(number: i32) -> Option<usize> {
    (number != SEABATTLE_NO_NUMBER).then_some(widen(number))
}

pub(crate) fn number(value: Option<usize>) -> i32 {
    value.map_or(SEABATTLE_NO_NUMBER, |value| {
        value.try_into().unwrap_or(i32::MAX)
    })
}

impl seabattle_error {
    pub(super) const NO_ANSWER: seabattle_outcome = seabattle_outcome {
        result: SEABATTLE_NO_RESULT,
        ship: SEABATTLE_NO_SHIP,
    };

    /// This is a function because a constant would be stored in firmware in full, including its
    /// empty message.
    pub(crate) const fn blank() -> Self {
        Self {
            status: SEABATTLE_OK,
            line: SEABATTLE_NO_NUMBER,
            ship: SEABATTLE_NO_SHIP,
            other_ship: SEABATTLE_NO_SHIP,
            cell: SEABATTLE_NO_CELL,
            other_cell: SEABATTLE_NO_CELL,
            turn: SEABATTLE_NO_PLAYER,
            expected: SEABATTLE_NO_NUMBER,
            actual: SEABATTLE_NO_NUMBER,
            answer: Self::NO_ANSWER,
            true_answer: Self::NO_ANSWER,
            shot_index: SEABATTLE_NO_NUMBER,
            clause: SEABATTLE_NO_NUMBER,
            reason: [0; SEABATTLE_REASON_SIZE],
            message: [0; SEABATTLE_MESSAGE_SIZE],
        }
    }

    /// Fills in a blank error.
    pub(crate) fn describe(&mut self, refusal: &Refusal) {
        self.status = seabattle_status::of(refusal);
        if let Refusal::Core(error) = refusal {
            let data = Details::of(error);
            self.line = number(error.line());
            self.ship = data.ship.into();
            self.other_ship = data.other_ship.into();
            self.cell = data.cell.into();
            self.other_cell = data.other_cell.into();
            self.turn = data.turn.into();
            self.expected = number(data.expected);
            self.actual = number(data.actual);
            self.answer = data.answer.into();
            self.true_answer = data.true_answer.into();
            self.shot_index = number(data.shot_index);
            self.clause = number(data.clause);
            if let Some(reason) = data.reason {
                copy_text(&mut self.reason, reason.name().as_bytes());
            }
        } else if let Refusal::ShortBuffer { expected, actual } = *refusal {
            self.expected = number(Some(expected));
            self.actual = number(Some(actual));
        }
        self.set_message(refusal);
    }

    #[cfg(not(feature = "messages"))]
    fn set_message(&mut self, _: &Refusal) {
        copy_text(&mut self.message, self.status.name());
    }

    #[cfg(feature = "messages")]
    fn set_message(&mut self, refusal: &Refusal) {
        use core::fmt::{self, Write};

        /// A writer that stops at the first piece of text that does not fit before the final NUL.
        struct Message<'a>(&'a mut [c_char]);

        impl Write for Message<'_> {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                let room = core::mem::take(&mut self.0);
                let (used, rest) = room.split_at_mut_checked(text.len()).ok_or(fmt::Error)?;
                copy_text(used, text.as_bytes());
                self.0 = rest;
                Ok(())
            }
        }

        let mut message = Message(&mut self.message[..SEABATTLE_MESSAGE_SIZE - 1]);
        let _cut_short = match refusal {
            Refusal::Core(error) => write!(message, "{}", error.message()),
            Refusal::ShortBuffer { expected, actual } => {
                write!(
                    message,
                    "the buffer has a capacity of {actual}, but needs {expected}"
                )
            }
            #[cfg(not(target_os = "none"))]
            Refusal::OutOfMemory => message.write_str("there is not enough memory"),
            #[cfg(not(target_os = "none"))]
            Refusal::Panic => {
                message.write_str("internal error: please report this bug in seabattle")
            }
        };
    }
}
