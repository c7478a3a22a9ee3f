//! The order of turns, written once for the referee, the players and the spectators.

use crate::grids::Outcome;
use crate::rules::{Player, Shots};

/// Who is to fire.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Turn {
    pub(super) player: Player,
    /// The shots of this salvo that are fired already.
    fired: u8,
}

impl Turn {
    #[inline]
    pub(super) const fn of(player: Player) -> Self {
        Self { player, fired: 0 }
    }

    /// The shots left, for a shooter who has `afloat` ships and cells enough to shoot.
    #[inline]
    pub(super) const fn shots_left(self, shots: Shots, afloat: usize) -> usize {
        match shots {
            Shots::One | Shots::UntilMiss => 1,
            // A salvo has a shot for each ship that the shooter has afloat (R11).
            Shots::Salvo => afloat - self.fired as usize,
        }
    }

    /// Who is to fire after a shot that does not win the game.
    #[inline]
    pub(super) fn after(
        self,
        shots: Shots,
        outcome: Outcome,
        afloat: impl FnOnce() -> usize,
    ) -> Self {
        match shots {
            Shots::Salvo if self.shots_left(shots, afloat()) > 1 => Self {
                fired: self.fired + 1,
                ..self
            },
            Shots::UntilMiss if outcome.is_hit() => Self::of(self.player),
            _ => Self::of(self.player.opponent()),
        }
    }

    /// Undoes [`after`](Self::after). `latest` is the answer to this player's own latest shot.
    pub(super) fn before(self, shots: Shots, latest: Option<Outcome>, enemy_afloat: usize) -> Self {
        match shots {
            Shots::Salvo if self.fired > 0 => Self {
                fired: self.fired - 1,
                ..self
            },
            Shots::Salvo => Self {
                player: self.player.opponent(),
                fired: enemy_afloat as u8 - 1,
            },
            Shots::UntilMiss if latest.is_some_and(Outcome::is_hit) => self,
            _ => Self::of(self.player.opponent()),
        }
    }
}
