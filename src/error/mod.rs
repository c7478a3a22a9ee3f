//! The one error that all the small ones convert into.

mod details;
mod kind;
mod load;
mod messages;
mod optional;
#[cfg(feature = "serde")]
mod path;
mod reason;
#[cfg(all(feature = "alloc", feature = "serde"))]
mod received;
mod transmitted;
mod typed;
#[cfg(feature = "alloc")]
mod unreadable;

use core::fmt;
use core::num::NonZeroU32;

pub use details::Details;
pub use kind::ErrorKind;
#[cfg(feature = "bindings")]
pub use kind::{CODES, Description};
pub(crate) use load::Format;
pub use load::LoadError;
pub(crate) use messages::{NO_SUCH_SHIP, in_own_words};
#[cfg(any(feature = "analysis", feature = "bindings"))]
pub use optional::MAX_SAMPLES;
pub use optional::{AnalyzeError, BotError, SaveError};
#[cfg(feature = "serde")]
pub(crate) use path::Key;
#[cfg(feature = "json")]
pub(crate) use path::PathStep;
pub use reason::Reason;
#[cfg(all(feature = "alloc", feature = "serde"))]
pub(crate) use received::Received;
pub(crate) use transmitted::Transmitted;
pub(crate) use typed::{MAX_TYPED_BYTES, Typed};
#[cfg(feature = "alloc")]
pub(crate) use unreadable::Unreadable;

use crate::board::{Coord, CoordError, Ship, ShipError};
use crate::fleet::PlaceError;
use crate::grids::{AnnulError, AuditError, FireError, MarkError, Outcome};
use crate::play::{LockError, ResignError};
use crate::rules::{CruiserNames, Player, Rules, RulesError, StrayWord, Words};
use crate::text::{ArgumentError, from_fn};
use details::Describe;

/// Any refusal: a stable [`code`](Self::code), a message for a player, and the data to write that
/// message in another language. The wording of messages may change.
///
/// ```
/// use seabattle::{Error, Fleet, Rules, Ship};
///
/// let mut fleet = Fleet::new(Rules::CLASSIC);
/// let error = Error::from(fleet.place(Ship::DESTROYER, "A1".parse()?, "A2".parse()?).unwrap_err());
/// assert_eq!(error.code(), "wrong_length");
/// assert_eq!((error.expected(), error.actual()), (Some(3), Some(2)));
/// assert_eq!(error.to_string(), "the destroyer is 3 cells long, but A1 to A2 is 2");
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Error {
    cause: Cause,
    line: Option<NonZeroU32>,
    /// The grid of a typed fleet that had a cruiser. The message names the ships as that text did.
    cruiser_grid: Option<[u8; 2]>,
    #[cfg(feature = "serde")]
    path: path::Path,
}

macro_rules! causes {
    ($($variant:ident($small:ty),)+) => {
        #[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
        enum Cause {
            #[error(transparent)]
            Load(load::Malformed),
            #[error(transparent)]
            StrayWord(StrayWord),
            #[error(transparent)]
            Typed(Typed),
            #[error(transparent)]
            Transmitted(Transmitted),
            #[cfg(all(feature = "alloc", feature = "serde"))]
            #[error(transparent)]
            Received(alloc::boxed::Box<Received>),
            $(#[error(transparent)] $variant($small),)+
        }

        impl Describe for Error {
            fn describe(&self, details: &mut Details) {
                match &self.cause {
                    Cause::Load(fault) => fault.describe(details),
                    Cause::StrayWord(word) => word.describe(details),
                    Cause::Typed(fault) => fault.describe(details),
                    Cause::Transmitted(fault) => fault.describe(details),
                    #[cfg(all(feature = "alloc", feature = "serde"))]
                    Cause::Received(received) => *details = received.details,
                    $(Cause::$variant(error) => error.describe(details),)+
                }
            }
        }

        $(
            impl From<$small> for Error {
                fn from(error: $small) -> Self {
                    Self::new(Cause::$variant(error))
                }
            }

            impl $small {
                /// The cause.
                pub fn kind(&self) -> ErrorKind {
                    self.details().kind
                }

                /// The stable name of the cause.
                pub fn code(&self) -> &'static str {
                    self.kind().code()
                }
            }
        )+
    };
}

causes! {
    Argument(ArgumentError),
    Coord(CoordError),
    Ship(ShipError),
    Rules(RulesError),
    Place(PlaceError),
    Lock(LockError),
    Fire(FireError),
    Mark(MarkError),
    Annul(AnnulError),
    Resign(ResignError),
    Audit(AuditError),
    Save(SaveError),
    Analyze(AnalyzeError),
    Bot(BotError),
}

impl From<StrayWord> for Error {
    fn from(word: StrayWord) -> Self {
        Self::new(Cause::StrayWord(word))
    }
}

impl Error {
    const fn new(cause: Cause) -> Self {
        Self {
            cause,
            line: None,
            cruiser_grid: None,
            #[cfg(feature = "serde")]
            path: path::Path::ROOT,
        }
    }

    pub(crate) fn on_line(mut self, line: usize) -> Self {
        self.line = u32::try_from(line).ok().and_then(NonZeroU32::new);
        self
    }

    pub(crate) fn with_cruiser_names(mut self, rules: Rules) -> Self {
        self.cruiser_grid = Some([rules.rows() as u8, rules.columns() as u8]);
        self
    }

    /// The word of some rules that could not be read, if that is the cause.
    pub(crate) fn stray_word(&self) -> Option<&str> {
        match &self.cause {
            Cause::StrayWord(StrayWord(word)) => Some(word),
            _ => None,
        }
    }

    /// What `Display` writes, but in `words`.
    pub(crate) fn write(&self, words: &dyn Words, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.details()
            .write_on_line(self.line(), words, &self.message(), f)
    }

    /// The cause, to match on.
    pub fn kind(&self) -> ErrorKind {
        self.details().kind
    }

    /// The stable name of the cause, such as `"overlap"`. It is the same in every language.
    pub fn code(&self) -> &'static str {
        self.kind().code()
    }

    /// What was refused and why. Unlike the error's own `Display`, it leaves the line out.
    pub fn message(&self) -> impl fmt::Display {
        from_fn(|f| {
            #[cfg(feature = "serde")]
            write!(f, "{}", self.path)?;
            match self.cruiser_grid.map(Rules::classic_on) {
                Some(rules) => self.details().write(&CruiserNames(rules), &self.cause, f),
                None => write!(f, "{}", self.cause),
            }
        })
    }

    /// The line of a record, of JSON or of typed text, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line.map(|line| line.get() as usize)
    }

    /// Which of several causes the error has, as a stable word such as
    /// `"grid"`. [The manual](crate::manual::errors#reasons) lists them.
    ///
    /// ```
    /// # use seabattle::*;
    /// assert_eq!(Rules::parse("grid=11x11").unwrap_err().reason(), Some("grid"));
    /// ```
    pub fn reason(&self) -> Option<&'static str> {
        self.details().reason.map(Reason::name)
    }

    /// The ship that was to be placed.
    pub fn ship(&self) -> Option<Ship> {
        self.details().ship
    }

    /// The ship that is in the way.
    pub fn other_ship(&self) -> Option<Ship> {
        self.details().other_ship
    }

    /// The cell at fault, or the first end of a ship.
    pub fn cell(&self) -> Option<Coord> {
        self.details().cell
    }

    /// The second end of a ship.
    pub fn other_cell(&self) -> Option<Coord> {
        self.details().other_cell
    }

    /// Whose turn it is.
    pub fn turn(&self) -> Option<Player> {
        self.details().turn
    }

    /// The length, count, size, version or index that was needed.
    pub fn expected(&self) -> Option<usize> {
        self.details().expected
    }

    /// The length, count, size, version or index that was given.
    pub fn actual(&self) -> Option<usize> {
        self.details().actual
    }

    /// The answer that is impossible or false.
    pub fn answer(&self) -> Option<Outcome> {
        self.details().answer
    }

    /// The answer that the fleet gives.
    pub fn true_answer(&self) -> Option<Outcome> {
        self.details().true_answer
    }

    /// The place of a false answer among the standing shots, from 0.
    pub fn shot_index(&self) -> Option<usize> {
        self.details().shot_index
    }

    /// Which clause of [the list](crate::manual::errors#impossible-answers) makes an answer
    /// impossible, 1 to 4.
    pub fn clause(&self) -> Option<usize> {
        self.details().clause
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line() {
            write!(f, "line {line}: ")?;
        }
        self.message().fmt(f)
    }
}

impl core::error::Error for Error {}
