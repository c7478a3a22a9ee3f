use super::{LockError, Outcomes, ResignError, Shot, Transcript, transcript_accessors};
use crate::board::{Bitboard, Coord};
use crate::error::Error;
use crate::events::Event;
use crate::fleet::{Fleet, PlaceError};
use crate::grids::{AnnulError, AuditError, FireError, MarkError, OceanGrid, Outcome, TargetGrid};
use crate::rules::{Player, Rules};
use crate::text::ArgumentError;

/// One player's side of the table: a transcript and their own fleet. It never holds the enemy's,
/// so it is safe to send to its player.
///
/// It also plays by itself, for people who call their shots aloud:
///
/// ```
/// use seabattle::{Fleet, Player, Rules, View, random_seed};
///
/// let mut mine = View::new(Fleet::random(Rules::CLASSIC, random_seed()), Player::P1, Player::P1);
/// let mut theirs = View::new(Fleet::random(Rules::CLASSIC, random_seed()), Player::P2, Player::P1);
///
/// let cell = "D4".parse()?;
/// mine.mark(cell, theirs.answer(cell)?)?;
/// assert_eq!(mine.transcript(), theirs.transcript());
/// mine.audit(theirs.ocean().fleet())?;
/// # Ok::<(), seabattle::Error>(())
/// ```
#[doc(alias("board", "client"))]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    player: Player,
    ocean: OceanGrid,
    transcript: Transcript,
}

impl View {
    /// The side of `player`, who owns `fleet`, in a game under the fleet's rules that `first` begins.
    pub const fn new(fleet: Fleet, player: Player, first: Player) -> Self {
        Self::from_parts(
            Transcript::new(fleet.rules(), first),
            player,
            OceanGrid::new(fleet),
        )
    }

    pub(super) const fn from_parts(
        transcript: Transcript,
        player: Player,
        ocean: OceanGrid,
    ) -> Self {
        Self {
            player,
            ocean,
            transcript,
        }
    }

    transcript_accessors!();

    /// Whose view it is.
    #[inline]
    pub const fn player(&self) -> Player {
        self.player
    }

    /// The player's own fleet, and the shots at it.
    #[inline]
    pub const fn ocean(&self) -> &OceanGrid {
        &self.ocean
    }

    /// The player's own shots, and the answers.
    #[inline]
    pub fn target(&self) -> &TargetGrid {
        self.transcript.target(self.player)
    }

    /// The cells that this player may shoot now: none on the enemy's turn, before the own fleet
    /// is complete, or once the game is over.
    #[inline]
    pub fn legal_shots(&self) -> Bitboard {
        self.transcript.legal_shots(self.player, || self.is_ready())
    }

    /// The view as it stood after the first `count` shots of the game, before any resignation.
    ///
    /// # Errors
    /// `invalid_argument` if fewer shots stand.
    pub fn after(&self, count: usize) -> Result<Self, ArgumentError> {
        let mut earlier = Self::from_parts(
            self.transcript.after(count)?,
            self.player,
            self.ocean.clone(),
        );
        earlier.rewind_ocean();
        Ok(earlier)
    }

    /// Notes that the fleets are fixed before the first shot. Locking twice is harmless.
    ///
    /// # Errors
    /// `fleet_incomplete` if an own ship is not placed.
    pub fn lock(&mut self) -> Result<(), LockError> {
        self.transcript.lock(self.is_ready())
    }

    /// Checks an own shot before it is called out.
    ///
    /// # Errors
    /// As [`Game::fire`](crate::Game::fire).
    pub fn check_shot(&self, cell: Coord) -> Result<(), FireError> {
        self.transcript
            .check_turn(self.player, || self.is_ready())?;
        self.target().check_unshot(cell)
    }

    /// Marks an own shot and the answer that was heard.
    ///
    /// ```
    /// # use seabattle::*;
    /// let mut view = View::new(Fleet::random(Rules::CLASSIC, random_seed()), Player::P1, Player::P1);
    /// view.mark(Coord::D4, Outcome::Miss)?;
    /// assert_eq!(view.turn(), Player::P2);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Game::fire`](crate::Game::fire), then `impossible_answer` as [`TargetGrid::mark`].
    #[inline]
    pub fn mark(&mut self, cell: Coord, answer: Outcome) -> Result<(), MarkError> {
        let shot = Shot::new(self.player, cell, answer);
        self.transcript
            .mark(shot, || self.ocean.fleet().is_complete())
    }

    /// Answers a shot by the enemy.
    ///
    /// ```
    /// # use seabattle::*;
    /// let mut view = View::new(Fleet::parse("A1-A5; C1-C4; E1-E3; G1-G3; I1-I2", Rules::CLASSIC)?, Player::P2, Player::P1);
    /// assert_eq!(view.answer(Coord::A1)?, Outcome::Hit(Some(Ship::CARRIER)));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Game::fire`](crate::Game::fire).
    #[inline]
    pub fn answer(&mut self, cell: Coord) -> Result<Outcome, FireError> {
        self.transcript
            .check_turn(self.enemy(), || self.is_ready())?;
        self.transcript.fire(self.enemy(), cell, &mut self.ocean)
    }

    /// Answers a salvo that the enemy calls all at once.
    ///
    /// # Errors
    /// As [`Game::fire_salvo`](crate::Game::fire_salvo).
    pub fn answer_salvo(&mut self, cells: &[Coord]) -> Result<Outcomes, FireError> {
        self.transcript
            .check_turn(self.enemy(), || self.is_ready())?;
        self.transcript
            .fire_salvo(self.enemy(), cells, &mut self.ocean)
    }

    /// Takes back the latest standing shot, whoever fired it, and returns it ([R14](crate::manual::rules#r14)).
    ///
    /// # Errors
    /// `game_over` after a resignation, then `nothing_to_annul`.
    #[doc(alias = "undo")]
    pub fn annul(&mut self) -> Result<Shot, AnnulError> {
        let shot = self.transcript.annul()?;
        self.rewind_ocean();
        Ok(shot)
    }

    /// Notes that `player`, who may be either side, has resigned.
    ///
    /// # Errors
    /// `game_over` if the game is already over.
    pub fn resign(&mut self, player: Player) -> Result<(), ResignError> {
        self.transcript.resign(player)
    }

    /// Checks every standing answer of the enemy against their revealed fleet ([R13](crate::manual::rules#r13)).
    ///
    /// ```
    /// # use seabattle::*;
    /// let mut view = View::new(Fleet::random(Rules::CLASSIC, random_seed()), Player::P1, Player::P1);
    /// view.mark(Coord::A1, Outcome::Miss)?;
    /// let shown = Fleet::parse("A1-A5; C1-C4; E1-E3; G1-G3; I1-I2", Rules::CLASSIC)?;
    /// assert_eq!(view.audit(&shown).unwrap_err().code(), "wrong_answer");
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// The first of `rules_mismatch`, `fleet_incomplete` and `wrong_answer`.
    #[doc(alias("verify", "cheat"))]
    pub fn audit(&self, fleet: &Fleet) -> Result<(), AuditError> {
        let own_shots = self
            .transcript
            .shots()
            .enumerate()
            .filter(|(_, shot)| shot.player() == self.player);
        let answers = own_shots.map(|(index, shot)| (index, (shot.cell(), shot.outcome())));
        OceanGrid::revealed(self.rules(), fleet)?.check_answers(answers)
    }

    pub(crate) fn set_first(&mut self, first: Player) -> Result<(), PlaceError> {
        self.transcript.set_first(first)
    }

    #[inline]
    pub(crate) const fn enemy(&self) -> Player {
        self.player.opponent()
    }

    fn is_ready(&self) -> bool {
        self.ocean.fleet().is_complete()
    }

    fn rewind_ocean(&mut self) {
        self.ocean.rewind_to(self.transcript.target(self.enemy()));
    }

    /// Follows one event of the game.
    ///
    /// ```
    /// # use seabattle::*;
    /// let mut view = View::new(Fleet::random(Rules::CLASSIC, random_seed()), Player::P1, Player::P1);
    /// let shot = Shot::new(Player::P1, Coord::D4, Outcome::Miss);
    /// let event = Event::Shot { index: 0, shot, check: None };
    /// view.apply(event)?;
    /// assert_eq!(view.apply(event).unwrap_err().kind(), ErrorKind::OutOfStep);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// `out_of_step` if an event was lost, repeated or reordered; then the error of the move; then
    /// `wrong_answer` for a false answer about this player's fleet.
    pub fn apply(&mut self, event: Event) -> Result<(), Error> {
        event.check_in_step(self.transcript())?;
        match event {
            Event::First { player, .. } => self.set_first(player)?,
            Event::Lock { .. } => self.lock()?,
            Event::Shot { shot, .. } if shot.player() == self.player() => {
                self.mark(shot.cell(), shot.outcome())?;
            }
            Event::Shot { index, shot, .. } => {
                let mut next = self.clone();
                let truth = next.answer(shot.cell())?;
                AuditError::check(self.rules(), index, shot.cell(), shot.outcome(), truth)?;
                *self = next;
            }
            Event::Annul { .. } => drop(self.annul()?),
            Event::Resign { player, .. } => self.resign(player)?,
        }
        Ok(())
    }
}
