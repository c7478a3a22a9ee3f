//! The public steps of a game: what a server sends in place of whole views, and a screen animates.

mod check;

use crate::error::{Error, Transmitted};
use crate::grids::AuditError;
use crate::play::{Shot, Transcript, View};
use crate::rules::Player;
use crate::text::{ArgumentError, Blank, words};
use check::History;

/// One public step of a game. It holds no secret, so it may be sent to anyone.
///
/// Each event carries a [`check`](Self::check) of the transcript that it follows, so a client that has
/// missed any events gets `out_of_step`.
///
/// ```
/// use seabattle::{Coord, Event, Game, Player, random_seed};
///
/// let mut game = Game::default();
/// game.fill(Player::P1, random_seed())?;
/// game.fill(Player::P2, random_seed())?;
/// let (before, mut view) = (game.transcript().clone(), game.view(Player::P2));
///
/// game.fire(Player::P1, Coord::D4)?;
/// for event in game.transcript().events_since(&before)? {
///     assert!(matches!(event, Event::Shot { index: 0, .. }));
///     view.apply(event)?;
/// }
/// assert_eq!(view, game.view(Player::P2));
/// # Ok::<(), seabattle::Error>(())
/// ```
#[doc(alias("delta", "animation"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// Who begins was changed.
    First {
        /// Who begins now.
        player: Player,
        /// See [`Event::check`].
        check: Option<u32>,
    },
    /// The fleets were fixed. A shot or a resignation fixes them with no such event.
    Lock {
        /// See [`Event::check`].
        check: Option<u32>,
    },
    /// A shot was fired and answered.
    Shot {
        /// Its place among the standing shots, from 0.
        index: usize,
        /// The shot.
        shot: Shot,
        /// See [`Event::check`].
        check: Option<u32>,
    },
    /// The latest shot was taken back.
    Annul {
        /// The place that it had.
        index: usize,
        /// See [`Event::check`].
        check: Option<u32>,
    },
    /// A player resigned.
    Resign {
        /// How many shots stand.
        index: usize,
        /// Who resigned.
        player: Player,
        /// See [`Event::check`].
        check: Option<u32>,
    },
}

/// What an [`Event`] is, without its data.
///
/// ```
/// # use seabattle::*;
/// assert_eq!(Event::Annul { index: 7, check: None }.kind(), EventKind::Annul);
/// assert_eq!(EventKind::Annul.name(), "annul");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EventKind {
    /// Who begins was changed.
    First,
    /// The fleets were fixed.
    Lock,
    /// A shot was fired and answered.
    Shot,
    /// The latest shot was taken back.
    Annul,
    /// A player resigned.
    Resign,
}

words!(EventKind, ArgumentError = ArgumentError::new("first, lock, shot, annul or resign"), {
    First => "first",
    Lock => "lock",
    Shot => "shot",
    Annul => "annul",
    Resign => "resign",
});

impl Event {
    /// What it is.
    pub const fn kind(self) -> EventKind {
        match self {
            Self::First { .. } => EventKind::First,
            Self::Lock { .. } => EventKind::Lock,
            Self::Shot { .. } => EventKind::Shot,
            Self::Annul { .. } => EventKind::Annul,
            Self::Resign { .. } => EventKind::Resign,
        }
    }

    /// The place of the shot that is fired or taken back or, for a resignation, how many stand.
    pub const fn index(self) -> Option<usize> {
        match self {
            Self::Shot { index, .. } | Self::Annul { index, .. } | Self::Resign { index, .. } => {
                Some(index)
            }
            Self::First { .. } | Self::Lock { .. } => None,
        }
    }

    /// Who now begins, who fired, or who resigned.
    pub const fn player(self) -> Option<Player> {
        match self {
            Self::First { player, .. } | Self::Resign { player, .. } => Some(player),
            Self::Shot { shot, .. } => Some(shot.player()),
            Self::Lock { .. } | Self::Annul { .. } => None,
        }
    }

    /// The shot that was fired.
    pub const fn shot(self) -> Option<Shot> {
        match self {
            Self::Shot { shot, .. } => Some(shot),
            _ => None,
        }
    }

    /// A checksum of the transcript that this event follows. The library's own events always have one.
    /// An event without one, such as one that you build by hand, is checked only by its index.
    pub const fn check(self) -> Option<u32> {
        match self {
            Self::First { check, .. }
            | Self::Lock { check }
            | Self::Shot { check, .. }
            | Self::Annul { check, .. }
            | Self::Resign { check, .. } => check,
        }
    }

    /// Is this the next event of `transcript`?
    fn check_in_step(self, transcript: &Transcript) -> Result<(), Transmitted> {
        let count = transcript.shot_count();
        if let Some(actual) = self.index() {
            let taken_back = usize::from(self.kind() == EventKind::Annul);
            let expected = count.checked_sub(taken_back);
            let expected = expected.ok_or(Transmitted::NoShotToAnnul { actual })?;
            if expected != actual {
                return Err(Transmitted::OutOfStep { expected, actual });
            }
        }
        match self.check() {
            Some(check) if check != History::of(transcript, count).check() => {
                let index = self.index().unwrap_or(count);
                Err(Transmitted::OtherHistory { index })
            }
            _ => Ok(()),
        }
    }
}

impl Blank for Event {
    const BLANK: Self = Self::Lock { check: None };
}

/// An event from its fields, as a save or another language keeps them.
///
/// # Errors
/// `invalid_argument` if the fields are not those of its kind, or the check is out of range.
#[cfg(any(feature = "bindings", feature = "serde"))]
pub fn event(
    kind: EventKind,
    index: Option<usize>,
    player: Option<Player>,
    shot: Option<Shot>,
    check: Option<usize>,
) -> Result<Event, ArgumentError> {
    let check = check.map(check::from_number).transpose()?;
    Ok(match (kind, index, player, shot) {
        (EventKind::First, None, Some(player), None) => Event::First { player, check },
        (EventKind::Lock, None, None, None) => Event::Lock { check },
        (EventKind::Shot, Some(index), Some(player), Some(shot)) if player == shot.player() => {
            Event::Shot { index, shot, check }
        }
        (EventKind::Annul, Some(index), None, None) => Event::Annul { index, check },
        (EventKind::Resign, Some(index), Some(player), None) => Event::Resign {
            index,
            player,
            check,
        },
        _ => return Err(ArgumentError::new("an event with the data of its kind")),
    })
}

impl Transcript {
    /// The fewest events that lead from `before` to this transcript, in order.
    ///
    /// ```
    /// # use seabattle::*;
    /// # let mut game = Game::default();
    /// # for &it in Player::ALL { game.place_fleet(it, &Fleet::parse("A1-A5; C1-C4; E1-E3; G1-G3; I1-I2", game.rules())?)?; }
    /// let before = game.transcript().clone();
    /// game.fire(Player::P1, Coord::D4)?;
    /// game.resign(Player::P2)?;
    /// let kinds = game.transcript().events_since(&before)?.map(Event::kind);
    /// assert!(kinds.eq([EventKind::Shot, EventKind::Resign]));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// `invalid_argument` if no play does.
    #[doc(alias = "diff")]
    pub fn events_since<'a>(
        &'a self,
        before: &Self,
    ) -> Result<impl Iterator<Item = Event> + Clone + use<'a>, ArgumentError> {
        // A resignation is final, and a lock fixes who begins for good.
        let is_reachable = before.rules() == self.rules()
            && (before.resigned().is_none() || before == self)
            && (!before.is_locked() || (self.is_locked() && before.first() == self.first()));
        if !is_reachable {
            return Err(ArgumentError::new("an earlier transcript of the same game"));
        }
        let pairs = self.shots().zip(before.shots());
        let kept = pairs.take_while(|(now, then)| now == then).count();

        let first = (self.first() != before.first()).then(|| Event::First {
            player: self.first(),
            check: Some(History::start(before.first()).check()),
        });
        let lock = (self.needs_stated_lock() && !before.is_locked()).then(|| Event::Lock {
            check: Some(History::start(self.first()).check()),
        });
        let earlier = before.clone();
        let annul = move |index| Event::Annul {
            index,
            check: Some(History::of(&earlier, index + 1).check()),
        };
        Ok((first.into_iter().chain(lock))
            .chain((kept..before.shot_count()).rev().map(annul))
            .chain(self.events_after(kept, before.resigned().is_some())))
    }

    /// The shots but the first `known`, and any resignation unless that is known too.
    pub(crate) fn events_after(
        &self,
        known: usize,
        knows_resignation: bool,
    ) -> impl Iterator<Item = Event> + Clone {
        let start = History::start(self.first());
        let shots = (self.shots().enumerate()).scan(start, |history, (index, shot)| {
            let check = Some(history.check());
            *history = history.after(shot);
            Some(Event::Shot { index, shot, check })
        });
        let index = self.shot_count();
        let resigned = self.resigned().filter(|_| !knows_resignation);
        shots
            .skip(known)
            .chain(resigned.map(|player| Event::Resign {
                index,
                player,
                check: Some(History::of(self, index).check()),
            }))
    }

    /// This transcript after one more event.
    ///
    /// ```
    /// # use seabattle::*;
    /// let start = Transcript::new(Rules::CLASSIC, Player::P1);
    /// let shot = Shot::new(Player::P1, Coord::D4, Outcome::Miss);
    /// let event = Event::Shot { index: 0, shot, check: None };
    /// assert_eq!(start.with_event(event)?.last_shot(), Some(shot));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// `out_of_step` if an event was lost, repeated or reordered, and then the error of the move.
    pub fn with_event(&self, event: Event) -> Result<Self, Error> {
        event.check_in_step(self)?;
        let mut next = self.clone();
        match event {
            Event::First { player, .. } => next.set_first(player)?,
            Event::Lock { .. } => next.lock(true)?,
            Event::Shot { shot, .. } => next.mark(shot, || true)?,
            Event::Annul { .. } => drop(next.annul()?),
            Event::Resign { player, .. } => next.resign(player)?,
        }
        Ok(next)
    }
}

impl View {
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
