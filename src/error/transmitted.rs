//! What is wrong with an event or a message that came over a network, where no rule of the game says it.

use super::{Cause, Error};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(not(feature = "peer"), allow(dead_code))]
pub(crate) enum Transmitted {
    #[error("the event has index {actual}, but the next has {expected}: one was lost or repeated")]
    OutOfStep { expected: usize, actual: usize },
    #[error("the event takes back shot {actual}, but none stands: one was lost or repeated")]
    NoShotToAnnul { actual: usize },
    #[error(
        "the event follows a different transcript: events were lost or reordered, so fetch the game again"
    )]
    OtherHistory { index: usize },
    #[error("the message is damaged, or is no message")]
    Damaged,
    #[error("the message is not from the other player of this game")]
    OtherGame,
    #[error("the message does not agree with what was said before")]
    Contradiction,
    #[error(
        "the message refers to moves that this side has no record of: its save may be out of date"
    )]
    Behind,
    #[error("the inviter is already playing with another guest: ask for a new invitation")]
    Taken,
}

impl From<Transmitted> for Error {
    fn from(fault: Transmitted) -> Self {
        Self::new(Cause::Transmitted(fault))
    }
}
