//! The packed form: a header, a body of bit fields, and a checksum.

mod bits;
mod bodies;
mod fields;
mod frame;
#[cfg(all(feature = "bots", feature = "alloc"))]
mod habits;
#[cfg(feature = "peer")]
pub(super) mod message;
#[cfg(feature = "peer")]
mod peer;
mod rules;

use frame::{max_bytes, read, write};

#[cfg(all(feature = "bots", feature = "alloc"))]
use crate::bots::hard::habits::Habits;
use crate::error::{LoadError, SaveError};
use crate::fleet::Fleet;
use crate::grids::{OceanGrid, TargetGrid};
#[cfg(feature = "peer")]
use crate::peer::Peer;
use crate::play::{Game, Transcript, View};
use crate::rules::Rules;
use crate::solo::Solo;

/// No packed save is longer than this, except one of habits. Each type also has a `MAX_BYTES` of its own.
///
/// ```
/// # use seabattle::*;
/// let mut buffer = [0; MAX_BYTES];
/// let len = Game::default().write_bytes(&mut buffer)?;
/// assert_eq!(Game::from_bytes(&buffer[..len])?, Game::default());
/// # Ok::<(), Error>(())
/// ```
pub const MAX_BYTES: usize = 512;

/// Leaves a buffer that is too short unchanged.
fn copy_save(save: &[u8], buffer: &mut [u8]) -> Result<usize, SaveError> {
    let (expected, actual) = (save.len(), buffer.len());
    let room = buffer.get_mut(..expected);
    (room.ok_or(SaveError::BufferTooSmall { expected, actual })?).copy_from_slice(save);
    Ok(expected)
}

macro_rules! packed {
    ($($kind:ident = $value:literal $(, $warning:literal)?;)+) => {$(
        impl $kind {
            /// No packed save of this type is longer than this, under any rules.
            pub const MAX_BYTES: usize = max_bytes::<Self>();

            /// Writes the packed form to the start of `buffer`, and returns its length.
            $(#[doc = $warning])?
            ///
            /// # Errors
            /// `buffer_too_small`: a buffer of [`MAX_BYTES`](Self::MAX_BYTES) is always enough.
            pub fn write_bytes(&self, buffer: &mut [u8]) -> Result<usize, SaveError> {
                copy_save(write(self, &mut [0; Self::MAX_BYTES]), buffer)
            }

            /// The packed form.
            $(#[doc = $warning])?
            #[cfg(feature = "alloc")]
            #[doc(alias = "save")]
            pub fn to_bytes(&self) -> alloc::vec::Vec<u8> {
                write(self, &mut [0; Self::MAX_BYTES]).into()
            }

            /// Loads the packed form, which must be all of `bytes`.
            ///
            /// ```
            /// # use seabattle::*;
            #[doc = concat!("let value = ", $value, ";")]
            #[doc = concat!("assert_eq!(", stringify!($kind), "::from_bytes(&value.to_bytes())?, value);")]
            /// # Ok::<(), Error>(())
            /// ```
            ///
            /// # Errors
            /// `too_large`, `unsupported_version`, `bad_record` (also for a save that is cut or
            /// damaged), or the code of an illegal move.
            #[doc(alias = "load")]
            pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
                read(bytes)
            }
        }
    )+};
}

super::for_each_kind!(packed);

// These two are the largest.
const _: () = assert!(Transcript::MAX_BYTES <= MAX_BYTES);
#[cfg(feature = "peer")]
const _: () = assert!(Peer::MAX_BYTES <= MAX_BYTES);
