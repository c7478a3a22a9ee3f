//! All that one side has said so far, which is what each message holds.

use tinyvec::ArrayVec;

use super::toss::{Bytes32, Toss};
use crate::board::{CellList, Coord};
use crate::checksum::CHECKSUM;
use crate::fleet::Fleet;
use crate::grids::Outcome;
use crate::play::Commitment;
use crate::rules::{Player, Rules};

/// How far the toss has come. It also tells who is speaking.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Handshake {
    /// P1 has promised a coin.
    Invited,
    /// P2 shows their coin.
    Accepted(Bytes32),
    /// P1 shows theirs, and repeats that of the P2 whom they play.
    Tossed(Toss),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Statement {
    pub(crate) rules: Rules,
    /// It names the game until that has an ID.
    pub(crate) promise: Bytes32,
    pub(crate) handshake: Handshake,
    pub(crate) commitment: Option<Commitment>,
    pub(crate) calls: CellList,
    /// To the other side's calls.
    pub(crate) answers: ArrayVec<[Outcome; Coord::COUNT]>,
    pub(crate) has_resigned: bool,
    /// Is the game over in the sender's view?
    pub(crate) is_done: bool,
    /// The fleet and the salt, just when the sender is done and had committed.
    pub(crate) reveal: Option<(Fleet, Bytes32)>,
}

/// What a message holds.
pub(crate) struct Envelope {
    pub(crate) statement: Statement,
    /// A message of version 3 has none.
    pub(crate) receipt: Option<Receipt>,
}

/// A checksum of the moves that a message's sender has received. It lets a peer that was restored from an
/// old save detect answers to calls that it has forgotten.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Receipt(pub(crate) u32);

impl Receipt {
    pub(super) fn of(commitment: Option<Commitment>, calls: &[Coord], has_resigned: bool) -> Self {
        let mut digest = CHECKSUM.digest();
        digest.update(&[has_resigned.into()]);
        if let Some(commitment) = commitment {
            digest.update(&commitment.to_bytes());
        }
        for cell in calls {
            digest.update(&[cell.index() as u8]);
        }
        Self(digest.finalize())
    }
}

impl Statement {
    pub(crate) const fn sender(&self) -> Player {
        match self.handshake {
            Handshake::Invited | Handshake::Tossed(_) => Player::P1,
            Handshake::Accepted(_) => Player::P2,
        }
    }

    /// Counts the facts in it. The count grows whenever its sender adds to it.
    pub(super) fn size(&self) -> usize {
        let has_tossed = self.handshake != Handshake::Invited;
        let flags = [
            true,
            has_tossed,
            self.commitment.is_some(),
            self.has_resigned,
            self.is_done,
        ];
        flags.into_iter().filter(|&it| it).count() + self.calls.len() + self.answers.len()
    }

    /// Could an honest sender have said this after `earlier`, or at the same time?
    pub(super) fn follows(&self, earlier: &Self) -> bool {
        // Once a side has resigned or seen the end, it makes no more moves.
        let may_move = !earlier.has_resigned && !earlier.is_done;
        (earlier.handshake == Handshake::Invited || earlier.handshake == self.handshake)
            && (earlier.commitment.is_none() || earlier.commitment == self.commitment)
            && self.calls.starts_with(&earlier.calls)
            && self.answers.starts_with(&earlier.answers)
            && (may_move || self.moves() == earlier.moves())
            && (!earlier.is_done || self == earlier)
    }

    fn moves(&self) -> (bool, usize, usize, bool) {
        let (calls, answers) = (self.calls.len(), self.answers.len());
        (self.commitment.is_some(), calls, answers, self.has_resigned)
    }
}
