//! Comparing what two peers heard, in mid-game and with no fleet shown (R13).

use super::{Shot, Transcript, View};
use crate::grids::AuditError;

/// The first shot on which two peers' transcripts differ.
///
/// To settle it, both go back to [`after(shot_index)`](View::after) and play the
/// [`ruling`](Self::ruling), if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Dispute {
    shot_index: usize,
    ours: Option<Shot>,
    theirs: Option<Shot>,
    ruling: Option<Shot>,
}

impl Dispute {
    /// Its place among the shots, from 0: the number of shots that both agree on.
    pub const fn shot_index(self) -> usize {
        self.shot_index
    }

    /// The shot as this view has it, unless its shots end before.
    pub const fn ours(self) -> Option<Shot> {
        self.ours
    }

    /// The shot as the peer has it, unless their shots end before.
    pub const fn theirs(self) -> Option<Shot> {
        self.theirs
    }

    /// The shot as the defender has it, which stands. If the defender has none, it never landed.
    pub const fn ruling(self) -> Option<Shot> {
        self.ruling
    }
}

impl View {
    /// Finds the first shot on which the peer's transcript differs from this view's.
    ///
    /// # Errors
    /// `rules_mismatch` if they differ in their rules or in who began.
    pub fn compare(&self, peer: &Transcript) -> Result<Option<Dispute>, AuditError> {
        if (peer.rules(), peer.first()) != (self.rules(), self.first()) {
            return Err(AuditError::RulesMismatch);
        }
        let pairs = self.transcript().shots().zip(peer.shots());
        let shot_index = pairs.take_while(|(ours, theirs)| ours == theirs).count();
        let (ours, theirs) = (
            self.transcript().shots().nth(shot_index),
            peer.shots().nth(shot_index),
        );
        // The shots before are the same, so both sides have the same shooter.
        Ok(ours.or(theirs).map(|shot| {
            let ruling = if shot.player() == self.enemy() {
                ours
            } else {
                theirs
            };
            Dispute {
                shot_index,
                ours,
                theirs,
                ruling,
            }
        }))
    }
}
