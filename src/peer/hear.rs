//! Taking in what the other side says, from a message or from a save.

use core::fmt;
use core::ops::Deref;

use super::Peer;
use super::statement::{Handshake, Statement};
use super::toss::{self, Bytes32};
use crate::board::{CellList, Coord, Ship};
use crate::error::{Error, ErrorKind, LoadError, Transmitted};
use crate::events::Event;
use crate::fleet::Fleet;
use crate::grids::{AuditError, FireError};
use crate::play::{LockError, View};
use crate::rules::Player;
use crate::text::InlineList;

/// The answers to one salvo, another salvo, and a resignation.
const MOST_EVENTS: usize = 2 * Ship::COUNT + 1;

/// What a message told that was new, in order. It reads as a slice.
///
/// ```
/// # use seabattle::*;
/// # let mut shooter = Peer::invite(Rules::CLASSIC, &random_secret());
/// # let mut defender = Peer::accept(shooter.message(), &random_secret())?;
/// # for it in [&mut shooter, &mut defender] { it.place_fleet(&Fleet::random(Rules::CLASSIC, random_seed()))?; }
/// # while shooter.legal_shots().is_empty() { (shooter, defender) = (defender, shooter); shooter.receive(defender.message())?; }
/// shooter.fire(Coord::D4)?;
/// let events = defender.receive(shooter.message())?;
/// assert!(matches!(events[..], [Event::Shot { index: 0, .. }]));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Events(InlineList<Event, MOST_EVENTS>);

impl Deref for Events {
    type Target = [Event];

    fn deref(&self) -> &[Event] {
        &self.0
    }
}

impl IntoIterator for Events {
    type Item = Event;
    type IntoIter = core::iter::Take<core::array::IntoIter<Event, MOST_EVENTS>>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a> IntoIterator for &'a Events {
    type Item = &'a Event;
    type IntoIter = core::slice::Iter<'a, Event>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl AsRef<[Event]> for Events {
    fn as_ref(&self) -> &[Event] {
        self
    }
}

impl fmt::Debug for Events {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What a save of a peer holds. All else follows from it.
pub(crate) struct PeerParts {
    pub(crate) secret: Bytes32,
    pub(crate) fleet: Fleet,
    pub(crate) has_committed: bool,
    pub(crate) calls: CellList,
    /// How many of the other side's calls were answered.
    pub(crate) answered: usize,
    pub(crate) has_resigned: bool,
    pub(crate) heard: Option<Statement>,
}

impl Peer {
    pub(crate) fn join(invitation: &Statement, secret: &Bytes32) -> Result<Self, Error> {
        if invitation.handshake != Handshake::Invited {
            return Err(Transmitted::OtherGame.into());
        }
        let mut peer = Self::new(Fleet::new(invitation.rules), Player::P2, secret);
        peer.take_in(invitation)?;
        Ok(peer)
    }

    pub(crate) fn hear(&mut self, said: &Statement) -> Result<Events, Error> {
        self.check_sender(said)?;
        match &self.heard {
            Some(heard) if heard.follows(said) => return Ok(Events(InlineList::EMPTY)),
            Some(heard) if !said.follows(heard) => return Err(Transmitted::Contradiction.into()),
            _ => {}
        }
        let mut next = self.clone();
        next.take_in(said)?;
        let before = self.view.transcript();
        let (shots, resigned) = (before.shot_count(), before.resigned().is_some());
        let events = Events(
            next.view
                .transcript()
                .events_after(shots, resigned)
                .collect(),
        );
        *self = next;
        Ok(events)
    }

    fn check_sender(&self, said: &Statement) -> Result<(), Transmitted> {
        let coin = toss::coin(&self.secret);
        let is_of_this_game = match (said.handshake, &self.heard) {
            (Handshake::Accepted(_), None) => said.promise == toss::promise(&coin),
            (Handshake::Accepted(_), Some(heard)) => {
                (said.promise, said.handshake) == (heard.promise, heard.handshake)
            }
            (Handshake::Invited, Some(heard)) => said.promise == heard.promise,
            (Handshake::Tossed(toss), Some(heard)) => {
                (said.promise, toss.of_p2) == (heard.promise, coin)
            }
            (Handshake::Invited | Handshake::Tossed(_), None) => false,
        };
        let is_theirs = said.sender() == self.view.enemy() && said.rules == self.rules();
        (is_of_this_game && is_theirs)
            .then_some(())
            .ok_or(Transmitted::OtherGame)
    }

    /// Nothing is refused once a new call has been answered. A cheat could tell from the silence what
    /// that answer was, and then call another cell.
    fn take_in(&mut self, said: &Statement) -> Result<(), Error> {
        let known_calls = self.heard.as_ref().map_or(0, |heard| heard.calls.len());
        self.replay(said, self.answered())?;
        // One who has resigned answers no more.
        if said.calls.len() > known_calls && !self.has_resigned {
            self.check_calls(self.view.enemy(), &said.calls[known_calls..])?;
            if said.is_done {
                return Err(Transmitted::Contradiction.into());
            }
            self.play_on(said, said.calls.len())?;
        }
        self.conclude(said)
    }

    fn answered(&self) -> usize {
        let transcript = self.view.transcript();
        transcript.target(self.view.enemy()).shot_count()
    }

    /// Notes the toss and the answers, with so many of the other side's calls `answered`.
    fn replay(&mut self, said: &Statement, answered: usize) -> Result<(), Error> {
        if matches!(said.handshake, Handshake::Tossed(it) if toss::promise(&it.of_p1) != said.promise)
        {
            return Err(AuditError::CommitmentMismatch.into());
        }
        let had_tossed = self.toss().is_some();
        self.heard = Some(said.clone());
        if let Some(toss) = self.toss().filter(|_| !had_tossed) {
            let fleet = self.view.ocean().fleet().clone();
            self.view = View::new(fleet, self.player(), toss.first());
        }
        self.play_on(said, answered)?;
        if said.answers.len() > self.view.target().shot_count() {
            return Err(Transmitted::Contradiction.into());
        }
        Ok(())
    }

    /// Plays each call that has its answer, in the order of the turns.
    fn play_on(&mut self, said: &Statement, answered: usize) -> Result<(), Error> {
        while self.have_both_committed() && !self.view.is_over() {
            if self.view.turn() == self.player() {
                let index = self.view.target().shot_count();
                let Some((&cell, &answer)) = self.calls.get(index).zip(said.answers.get(index))
                else {
                    break;
                };
                self.view.mark(cell, answer)?;
            } else {
                let index = self.answered();
                let Some(&cell) = said.calls.get(index).filter(|_| index < answered) else {
                    break;
                };
                self.view.answer(cell)?;
            }
        }
        Ok(())
    }

    /// Is this one shot, or a whole salvo, that `player` may call now?
    fn check_calls(&self, player: Player, calls: &[Coord]) -> Result<(), FireError> {
        let transcript = self.view.transcript();
        transcript.check_turn(player, || self.have_both_committed())?;
        match *calls {
            [cell] => transcript.target(player).check_unshot(cell),
            _ => transcript.check_salvo(calls),
        }
    }

    /// Notes a resignation, and audits the other side's fleet.
    fn conclude(&mut self, said: &Statement) -> Result<(), Error> {
        let resigned = match (self.has_resigned, said.has_resigned) {
            (true, true) => Some(Player::P1),
            (false, true) => Some(said.sender()),
            (true, false) if said.is_done && self.pending_calls().is_empty() => Some(self.player()),
            (_, false) => None,
        };
        if let Some(player) = resigned.filter(|_| !self.view.is_over()) {
            self.view.resign(player)?;
        }
        if said.is_done && !self.view.is_over() {
            return Err(Transmitted::Contradiction.into());
        }
        if let (Some((fleet, salt)), Some(commitment), Some(toss)) =
            (&said.reveal, &said.commitment, self.toss())
        {
            (self.view).audit_committed(fleet, commitment, &toss.game_id(), salt)?;
        }
        self.commit_if_ready();
        Ok(())
    }

    pub(crate) fn to_parts(&self) -> PeerParts {
        PeerParts {
            secret: self.secret,
            fleet: self.view.ocean().fleet().clone(),
            has_committed: self.has_committed,
            calls: self.calls,
            answered: self.answered(),
            has_resigned: self.has_resigned,
            heard: self.heard.clone(),
        }
    }

    /// Plays a save again, and refuses one that no play leaves.
    pub(crate) fn from_parts(parts: PeerParts) -> Result<Self, LoadError> {
        Self::replay_parts(parts).map_err(|error| match error.kind() {
            ErrorKind::BadMessage => LoadError::bad_record("no play leaves such a peer"),
            _ => LoadError::illegal(error),
        })
    }

    fn replay_parts(parts: PeerParts) -> Result<Self, Error> {
        let player = (parts.heard.as_ref()).map_or(Player::P1, |it| it.sender().opponent());
        let mut peer = Self::new(parts.fleet, player, &parts.secret);
        if !peer.has_placed()
            && (parts.has_committed || !peer.view.ocean().fleet().cells().is_empty())
        {
            return Err(LockError::FleetIncomplete.into());
        }
        (peer.has_committed, peer.has_resigned) = (parts.has_committed, parts.has_resigned);
        peer.calls = parts.calls;
        let mut their_calls = 0;
        if let Some(heard) = &parts.heard {
            if player == Player::P1 {
                peer.check_sender(heard)?;
            }
            peer.replay(heard, parts.answered)?;
            peer.check_sender(heard)?;
            their_calls = heard.calls.len();
        }
        let (enemy, pending) = (peer.view.enemy(), peer.pending_calls());
        if !pending.is_empty() {
            peer.check_calls(player, pending)?;
        }
        let owes_answers = their_calls > parts.answered
            && peer.view.transcript().target(enemy).ships_afloat() > 0
            && !peer.has_resigned;
        let committed_early = peer.has_committed && peer.toss().is_none();
        if peer.answered() != parts.answered || owes_answers || committed_early {
            return Err(Transmitted::Contradiction.into());
        }
        (parts.heard.as_ref()).map_or(Ok(()), |heard| peer.conclude(heard))?;
        Ok(peer)
    }
}
