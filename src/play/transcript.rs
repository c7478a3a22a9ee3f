use core::fmt;

use super::turn::Turn;
use super::{LockError, ResignError, Shot};
use crate::board::{Bitboard, Coord};
use crate::fleet::PlaceError;
use crate::grids::{AnnulError, FireError, MarkError, Outcome, TargetGrid};
use crate::rules::{ByPlayer, Player, Rules};
use crate::text::{ArgumentError, words};

/// How a game was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The winner sank the whole enemy fleet (R10).
    FleetSunk,
    /// The loser resigned.
    Resignation,
}

words!(Ending, ArgumentError = ArgumentError::new("fleet-sunk or resignation"), {
    FleetSunk => "fleet-sunk",
    Resignation => "resignation",
});

/// What a spectator hears: the rules, who began, each standing shot with its answer, the turn and
/// the ending. It holds no fleet, so it is safe to show to anyone.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Transcript {
    targets: ByPlayer<TargetGrid>,
    first: Player,
    /// The winner's, once there is one.
    turn: Turn,
    locked: bool,
    ending: Option<Ending>,
}

impl Transcript {
    #[inline]
    pub(crate) const fn new(rules: Rules, first: Player) -> Self {
        Self {
            targets: ByPlayer([TargetGrid::new(rules), TargetGrid::new(rules)]),
            first,
            turn: Turn::of(first),
            locked: false,
            ending: None,
        }
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.targets[Player::P1].rules()
    }

    /// Who begins.
    #[inline]
    pub const fn first(&self) -> Player {
        self.first
    }

    /// Who shoots next, or the winner once there is one.
    #[inline]
    pub const fn turn(&self) -> Player {
        self.turn.player
    }

    /// The shots left in this turn: never more than the unshot cells, and 0 once the game is won.
    #[inline]
    pub fn shots_left(&self) -> usize {
        if self.ending.is_some() {
            return 0;
        }
        let shots = self
            .turn
            .shots_left(self.rules().shots(), self.afloat(self.turn()));
        shots.min(
            self.rules().rows() * self.rules().columns() - self.target(self.turn()).shot_count(),
        )
    }

    /// Who has won.
    #[inline]
    pub const fn winner(&self) -> Option<Player> {
        if self.ending.is_some() {
            Some(self.turn())
        } else {
            None
        }
    }

    /// How the game was won.
    #[inline]
    pub const fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Are the fleets fixed (R5)?
    #[inline]
    pub const fn is_locked(&self) -> bool {
        self.locked
    }

    /// The shots that `player` fired, and the answers.
    #[inline]
    pub fn target(&self, player: Player) -> &TargetGrid {
        &self.targets[player]
    }

    /// The standing shots of both players, in order.
    #[inline]
    pub fn shots(&self) -> impl ExactSizeIterator<Item = Shot> + Clone {
        // The order of turns tells how the two target grids interleave, so that is not stored.
        let (rules, mut turn) = (self.rules(), Turn::of(self.first));
        let (mut fired, mut afloat) = (ByPlayer([0; 2]), ByPlayer([rules.ship_count(); 2]));
        (0..self.shot_count()).map(move |_| {
            let player = turn.player;
            let (cell, outcome) = self.targets[player].shot(fired[player]);
            fired[player] += 1;
            afloat[player.opponent()] -= usize::from(outcome.is_sunk());
            turn = turn.after(rules.shots(), outcome, || afloat[player]);
            Shot::new(player, cell, outcome)
        })
    }

    /// The latest standing shot.
    pub fn last_shot(&self) -> Option<Shot> {
        self.shots().last()
    }

    /// The transcript as it stood after its first `count` shots, before any resignation.
    ///
    /// # Errors
    /// `invalid_argument` if fewer shots stand.
    pub fn after(&self, count: usize) -> Result<Self, ArgumentError> {
        if count > self.shot_count() {
            return Err(ArgumentError::new("no more shots than stand"));
        }
        let mut earlier = Self::new(self.rules(), self.first);
        // A lock that only a resignation made may be on incomplete fleets.
        earlier.locked = self.shot_count() > 0 || self.needs_stated_lock();
        self.shots()
            .take(count)
            .for_each(|shot| earlier.push(shot.player(), shot.cell(), shot.outcome()));
        Ok(earlier)
    }

    #[inline]
    pub(crate) fn shot_count(&self) -> usize {
        self.targets[Player::P1].shot_count() + self.targets[Player::P2].shot_count()
    }

    /// Who resigned.
    pub(crate) fn resigned(&self) -> Option<Player> {
        (self.ending == Some(Ending::Resignation)).then_some(self.turn().opponent())
    }

    /// Are the fleets fixed with no shot or resignation to show for it?
    pub(crate) fn needs_stated_lock(&self) -> bool {
        self.locked && self.shot_count() == 0 && self.ending.is_none()
    }

    /// The ships that `player` has afloat.
    #[inline]
    fn afloat(&self, player: Player) -> usize {
        self.targets[player.opponent()].ships_afloat()
    }

    /// Ships may be moved until the first shot is fired (R5).
    #[inline]
    pub(super) const fn check_unlocked(&self) -> Result<(), PlaceError> {
        if self.locked {
            Err(PlaceError::ShipsLocked)
        } else {
            Ok(())
        }
    }

    pub(super) fn set_first(&mut self, first: Player) -> Result<(), PlaceError> {
        self.check_unlocked()?;
        (self.first, self.turn) = (first, Turn::of(first));
        Ok(())
    }

    /// `ready` tells whether the fleets that the caller knows of are complete.
    pub(crate) fn lock(&mut self, ready: bool) -> Result<(), LockError> {
        self.locked |= ready;
        if self.locked {
            Ok(())
        } else {
            Err(LockError::FleetIncomplete)
        }
    }

    /// May `player` shoot now? `ready` is as for [`lock`](Self::lock), and is only asked before it.
    #[inline]
    pub(crate) fn check_turn(
        &self,
        player: Player,
        ready: impl FnOnce() -> bool,
    ) -> Result<(), FireError> {
        if self.ending.is_some() {
            Err(FireError::GameOver)
        } else if !self.locked && !ready() {
            Err(FireError::FleetIncomplete)
        } else if player != self.turn() {
            Err(FireError::NotYourTurn { turn: self.turn() })
        } else {
            Ok(())
        }
    }

    /// Are `cells` all the shots that are left in this turn?
    pub(super) fn check_salvo(&self, cells: &[Coord]) -> Result<(), FireError> {
        let (expected, actual) = (self.shots_left(), cells.len());
        if actual != expected {
            let shots = self.rules().shots();
            return Err(FireError::WrongShotCount {
                expected,
                actual,
                shots,
            });
        }
        if let Some(&cell) = cells.iter().find(|&&cell| !self.rules().has_cell(cell)) {
            return Err(FireError::OffGrid { cell });
        }
        let mut unshot = self.target(self.turn()).legal_shots();
        for &cell in cells {
            if !unshot.contains(cell) {
                return Err(FireError::AlreadyShot { cell });
            }
            unshot.remove(cell);
        }
        Ok(())
    }

    /// The cells that `player` may shoot now.
    #[inline]
    pub(super) fn legal_shots(&self, player: Player, ready: impl FnOnce() -> bool) -> Bitboard {
        self.check_turn(player, ready)
            .map_or(Bitboard::EMPTY, |()| self.targets[player].legal_shots())
    }

    /// Enters a shot whose answer was heard, and not decided here.
    #[inline]
    pub(crate) fn mark(
        &mut self,
        shot: Shot,
        ready: impl FnOnce() -> bool,
    ) -> Result<(), MarkError> {
        self.check_turn(shot.player(), ready)?;
        self.targets[shot.player()].check_answer(shot.cell(), shot.outcome())?;
        self.push(shot.player(), shot.cell(), shot.outcome());
        Ok(())
    }

    /// Enters a legal shot, and moves the game on.
    #[inline(always)]
    pub(super) fn push(&mut self, shooter: Player, cell: Coord, outcome: Outcome) {
        self.locked = true;
        self.targets[shooter].peg(cell, outcome);

        // Whoever first sinks the whole enemy fleet wins, at once (R10).
        if outcome.is_sunk() && self.targets[shooter].ships_afloat() == 0 {
            self.ending = Some(Ending::FleetSunk);
        } else {
            self.turn = self
                .turn
                .after(self.rules().shots(), outcome, || self.afloat(shooter));
        }
    }

    /// Takes back the latest shot, with its turn and its place in the salvo (R14).
    pub(super) fn annul(&mut self) -> Result<Shot, AnnulError> {
        if self.resigned().is_some() {
            return Err(AnnulError::GameOver);
        }
        // A winning shot leaves the turn as it was.
        let turn = if self.ending.is_some() {
            self.turn
        } else {
            let latest = self
                .target(self.turn())
                .shots()
                .next_back()
                .map(|(_, answer)| answer);
            self.turn.before(
                self.rules().shots(),
                latest,
                self.afloat(self.turn().opponent()),
            )
        };
        let (cell, outcome) = self.targets[turn.player].annul()?;
        (self.turn, self.ending) = (turn, None);
        Ok(Shot::new(turn.player, cell, outcome))
    }

    pub(crate) fn resign(&mut self, player: Player) -> Result<(), ResignError> {
        if self.ending.is_some() {
            return Err(ResignError::GameOver);
        }
        self.ending = Some(Ending::Resignation);
        (self.turn, self.locked) = (Turn::of(player.opponent()), true);
        Ok(())
    }
}

impl fmt::Debug for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        struct Shots<'a>(&'a Transcript);

        impl fmt::Debug for Shots<'_> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let shots = self
                    .0
                    .shots()
                    .map(|shot| (shot.player(), shot.cell(), shot.outcome()));
                f.debug_list().entries(shots).finish()
            }
        }

        f.debug_struct("Transcript")
            .field("rules", &self.rules())
            .field("first", &self.first)
            .field("locked", &self.locked)
            .field("shots", &Shots(self))
            .field("turn", &self.turn())
            .field("ending", &self.ending)
            .finish()
    }
}
