//! A peer's message: its packed statement, in base64.

use core::fmt;
use core::ops::Deref;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;

use super::frame;
use crate::error::{Error, ErrorKind, Transmitted};
use crate::peer::statement::Statement;
use crate::peer::{Events, Peer};
use crate::rules::NEWEST_FORMAT;
use crate::text::InlineText;

const MAX_PACKED: usize = Message::MAX_LEN / 4 * 3;

const _: () = assert!(frame::max_bytes::<Statement>(NEWEST_FORMAT) <= MAX_PACKED);

/// All that a [`Peer`] has said so far, as URL-safe ASCII. It reads as a `str`.
///
/// ```
/// # use seabattle::*;
/// let message = Peer::invite(Rules::CLASSIC, &random_secret()).message();
/// assert!(message.is_ascii() && message.len() <= Message::MAX_LEN);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Message(InlineText<{ Self::MAX_LEN }>);

impl Message {
    /// No message is longer than this, in this release or a later one.
    pub const MAX_LEN: usize = 600;

    pub(in crate::saves) fn of(statement: &Statement) -> Self {
        let mut packed = [0; MAX_PACKED];
        let len = frame::write_whole(statement, &mut packed);
        let text = base64::display::Base64Display::new(&packed[..len], &BASE64);
        Self(InlineText::printable(text))
    }
}

pub(in crate::saves) fn read(message: &[u8]) -> Result<Statement, Error> {
    let mut packed = [0; MAX_PACKED];
    let len = Some(message)
        .filter(|message| message.len() <= Message::MAX_LEN)
        .and_then(|message| BASE64.decode_slice(message, &mut packed).ok());
    // Unlike a save's, its checksum comes before its version, so that all damage is told as such.
    let packed = len.map(|len| &packed[..len]);
    let packed = packed.filter(|it| frame::intact(it).is_some());
    frame::read(packed.ok_or(Transmitted::Damaged)?).map_err(|error| match error.kind() {
        ErrorKind::BadRecord => Transmitted::Damaged.into(),
        _ => error.into(),
    })
}

impl Peer {
    /// Joins the game of an `invitation` as P2, with its rules. The secret is as for
    /// [`invite`](Self::invite).
    ///
    /// ```
    /// # use seabattle::*;
    /// let invitation = Peer::invite(Rules::SALVO, &random_secret()).message();
    /// let guest = Peer::accept(invitation, &random_secret())?;
    /// assert_eq!((guest.player(), guest.rules()), (Player::P2, Rules::SALVO));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// `bad_message` if it is `damaged`, or is of an `other-game`: one that somebody has joined.
    /// `unsupported_version` or `bad_rules` if it is from a later release.
    #[doc(alias = "join")]
    pub fn accept(invitation: impl AsRef<[u8]>, secret: &[u8; 32]) -> Result<Self, Error> {
        Self::join(&read(invitation.as_ref())?, secret)
    }

    /// What to send. It shows the fleet only once the game is over.
    ///
    /// ```
    /// # use seabattle::*;
    /// # let mut shooter = Peer::invite(Rules::CLASSIC, &random_secret());
    /// # let mut defender = Peer::accept(shooter.message(), &random_secret())?;
    /// # for it in [&mut shooter, &mut defender] { it.place_fleet(&Fleet::random(Rules::CLASSIC, random_seed()))?; }
    /// # while shooter.legal_shots().is_empty() { (shooter, defender) = (defender, shooter); shooter.receive(defender.message())?; }
    /// let sent = shooter.message();
    /// shooter.fire(Coord::D4)?;
    /// assert_ne!(shooter.message(), sent); // So store the peer, and send this one.
    /// # Ok::<(), Error>(())
    /// ```
    #[doc(alias = "send")]
    pub fn message(&self) -> Message {
        Message::of(&self.statement())
    }

    /// Takes in a message from the other side, and answers its calls. Gives the shots and any
    /// resignation that are new. An old message changes nothing.
    ///
    /// ```
    /// # use seabattle::*;
    /// # let mut shooter = Peer::invite(Rules::CLASSIC, &random_secret());
    /// # let mut defender = Peer::accept(shooter.message(), &random_secret())?;
    /// # for it in [&mut shooter, &mut defender] { it.place_fleet(&Fleet::random(Rules::CLASSIC, random_seed()))?; }
    /// # while shooter.legal_shots().is_empty() { (shooter, defender) = (defender, shooter); shooter.receive(defender.message())?; }
    /// shooter.fire(Coord::D4)?;
    /// assert_eq!(defender.receive(shooter.message())?.len(), 1);
    /// assert!(defender.receive(shooter.message())?.is_empty());
    /// assert_eq!(defender.receive("hello").unwrap_err().reason(), Some("damaged"));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// `bad_message` if it is `damaged` or of an `other-game`. Any other refusal shows a cheat:
    /// `bad_message` for a `contradiction`, the code of an illegal move, `impossible_answer`,
    /// `commitment_mismatch` or `wrong_answer`.
    pub fn receive(&mut self, message: impl AsRef<[u8]>) -> Result<Events, Error> {
        self.hear(&read(message.as_ref())?)
    }
}

impl Deref for Message {
    type Target = str;

    fn deref(&self) -> &str {
        self.0.as_str()
    }
}

impl AsRef<[u8]> for Message {
    fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.0, f)
    }
}
