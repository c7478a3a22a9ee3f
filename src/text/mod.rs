//! Text as people type and save it. This module knows nothing of the game.

mod decode;
mod inline;
#[cfg(feature = "serde")]
mod serde;
mod words;

#[cfg(all(feature = "serde", feature = "commitments"))]
pub(crate) use self::serde::Parse;
#[cfg(feature = "serde")]
pub(crate) use self::serde::{Unchecked, Word, serde_as_word};
pub(crate) use decode::{Decoder, UNREADABLE};
pub(crate) use inline::InlineText;
pub use words::ArgumentError;
pub(crate) use words::{is_dash, parse_number, same_word, words};

/// The longest save that a loader reads, in bytes: 1 MiB. Anything longer is `too_large`.
pub const MAX_LOAD_BYTES: usize = 1 << 20;
