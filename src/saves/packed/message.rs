//! A peer's message: its packed statement, in base64.

use core::fmt::{self, Write};
use core::ops::Deref;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;

use super::bits::BitReader;
use super::fields::PackedVersion;
use super::frame::{self, Body};
use super::peer::HANDSHAKE;
use crate::error::{Error, ErrorKind, LoadError, Transmitted};
use crate::peer::statement::Envelope;
use crate::peer::{Events, Peer};
use crate::rules::{NEWEST_FORMAT, Options, Rules};
use crate::saves::SaveKind;
use crate::text::{InlineText, visible};

const MAX_PACKED: usize = Message::MAX_LEN / 4 * 3;

const _: () = assert!(frame::max_bytes::<Envelope>(NEWEST_FORMAT) <= MAX_PACKED);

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

    pub(in crate::saves) fn of(envelope: &Envelope) -> Self {
        let mut packed = [0; MAX_PACKED];
        let len = frame::write_whole(envelope, &mut packed);
        let text = base64::display::Base64Display::new(&packed[..len], &BASE64);
        Self(InlineText::printable(text))
    }
}

/// Decodes base64, and ignores what mail and chat programs add to it.
fn decode<'a>(message: &[u8], packed: &'a mut [u8; MAX_PACKED]) -> Option<&'a [u8]> {
    let mut text = InlineText::<{ Message::MAX_LEN }>::EMPTY;
    visible(core::str::from_utf8(message).ok()?)
        .filter(|&character| !character.is_whitespace() && character != '=')
        .try_for_each(|character| text.write_char(character))
        .ok()?;
    let len = BASE64.decode_slice(text.as_str(), packed).ok()?;
    // Unlike a save's, its checksum comes before its version, so that all damage is reported as such.
    frame::intact(&packed[..len]).and(Some(&packed[..len]))
}

fn as_damage(error: LoadError) -> Error {
    match error.kind() {
        ErrorKind::BadRecord => Transmitted::Damaged.into(),
        _ => error.into(),
    }
}

/// A message that has been read as far as its rules. They are not validated yet, so that a message of
/// another game costs no search for a layout.
struct Opened<'a> {
    version: PackedVersion,
    options: Options,
    rest: BitReader<'a>,
}

impl<'a> Opened<'a> {
    fn new(message: &[u8], packed: &'a mut [u8; MAX_PACKED]) -> Result<Self, Error> {
        let packed = decode(message, packed).ok_or(Transmitted::Damaged)?;
        let (version, body) = frame::open(SaveKind::Message, packed).map_err(as_damage)?;
        let mut rest = BitReader::new(body);
        let options = rest.options(version).map_err(as_damage)?;
        Ok(Self {
            version,
            options,
            rest,
        })
    }

    fn read(mut self, rules: Rules) -> Result<Envelope, Error> {
        let envelope = Envelope::read(&mut self.rest, self.version, rules).map_err(as_damage)?;
        self.rest.finish().map_err(as_damage)?;
        Ok(envelope)
    }
}

/// Reads a message of a game that has these `rules`.
pub(in crate::saves) fn read(message: &[u8], rules: Rules) -> Result<Envelope, Error> {
    match Opened::new(message, &mut [0; MAX_PACKED]) {
        Ok(opened) if opened.options == Options::of(rules) => opened.read(rules),
        Err(error) if error.kind() != ErrorKind::BadRules => Err(error),
        _ => Err(Transmitted::OtherGame.into()),
    }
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
    /// `bad_message` with the reason `damaged`, `taken` if the inviter already has a guest, or
    /// `other-game` if the message is a guest's. `unsupported_version` or `bad_rules` if it is from a
    /// later release.
    #[doc(alias = "join")]
    pub fn accept(invitation: impl AsRef<[u8]>, secret: &[u8; 32]) -> Result<Self, Error> {
        let mut packed = [0; MAX_PACKED];
        let opened = Opened::new(invitation.as_ref(), &mut packed)?;
        match opened.rest.clone().take(HANDSHAKE) {
            Ok(0) => {}
            Ok(1) => return Err(Transmitted::OtherGame.into()),
            Ok(2) => return Err(Transmitted::Taken.into()),
            _ => return Err(Transmitted::Damaged.into()),
        }
        let rules = opened.options.check()?;
        Self::join(&opened.read(rules)?, secret)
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
        Message::of(&self.envelope())
    }

    /// Takes in a message from the other side, and answers its calls. Returns the shots and any
    /// resignation that are new. An old message changes nothing. White space, invisible characters and `=`
    /// are ignored anywhere in it.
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
    /// Only `impossible_answer`, `commitment_mismatch` and `wrong_answer` prove that the sender lied.
    ///
    /// Any other error changes nothing and gains the sender nothing, so ignore it and let the clock run.
    /// Two reasons of `bad_message` are worth telling the player: `behind`, if this peer's save may be
    /// out of date, and `taken`, if the inviter is playing with another guest.
    pub fn receive(&mut self, message: impl AsRef<[u8]>) -> Result<Events, Error> {
        self.hear(&read(message.as_ref(), self.rules())?)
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
