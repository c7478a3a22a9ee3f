//! Saving and loading JSON. This uses the serde forms, but returns typed errors and accepts the
//! text encodings that editors use.

mod place;
pub(super) mod values;

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::SaveKind;
use super::serde::Form;
use super::serde::version::Documented;
#[cfg(feature = "bots")]
use crate::bots::hard::habits::Habits;
use crate::error::{Format, LoadError};
use crate::fleet::Fleet;
use crate::grids::{OceanGrid, TargetGrid};
#[cfg(feature = "peer")]
use crate::peer::Peer;
use crate::play::{Game, Transcript, View};
use crate::rules::{NEWEST_FORMAT, Rules};
use crate::solo::Solo;
use crate::text::{Spelling, Whole, decode, is_not_text, plain};

/// The length limit for a JSON string. serde's errors quote an unexpected string in full, and
/// escaping makes it even longer. No valid save has a string that is nearly this long.
const LONGEST_STRING: usize = 1 << 16;

pub(crate) fn to_json(value: &impl Serialize) -> String {
    // No value can make this fail. If a bug did, a panic is better than returning a broken save.
    serde_json::to_string(value).expect("serializing cannot fail, because every key is a string")
}

fn read<T: Documented>(json: &[u8]) -> Result<T, LoadError> {
    LoadError::check_size(json)?;
    let text = decode(json);
    let value = plain_json(&text).and_then(|json| load(&json));
    value.map_err(|error| error.or_other_format(Format::Json, text.as_bytes()))
}

fn load<T: Documented>(text: &str) -> Result<T, LoadError> {
    check_strings(text)?;
    // JSON names its keys, so the newest layout can read every version.
    match serde_json::from_str::<T::Document<NEWEST_FORMAT>>(text) {
        Ok(document) => document
            .load(&mut Spelling::Unknown)
            .map_err(|error| match error.path() {
                [None, ..] => error,
                path => {
                    let line = place::line_of(path, text);
                    error.on_line(line.unwrap_or(0))
                }
            }),
        Err(error) => {
            check_header(T::KIND, text)?;
            Err(malformed(&error))
        }
    }
}

/// Checks that the JSON is valid text, and normalises its quotes and line endings.
fn plain_json(text: &str) -> Result<Cow<'_, str>, LoadError> {
    if let Some(at) = text.find(is_not_text) {
        let line = 1 + plain(&text[..at]).filter(|&it| it == '\n').count();
        return Err(LoadError::not_text().on_line(line));
    }
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')) {
        return Ok(text.into());
    }
    let mut json = String::with_capacity(text.len());
    json.extend(plain(text));
    Ok(json.into())
}

fn line_at(text: &str, at: usize) -> usize {
    1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count()
}

fn check_strings(text: &str) -> Result<(), LoadError> {
    if text.len() <= LONGEST_STRING {
        return Ok(());
    }
    let (mut start, mut bytes) = (None, text.bytes().enumerate());
    while let Some((at, byte)) = bytes.next() {
        match (byte, start) {
            (_, Some(start)) if at - start > LONGEST_STRING => {
                let error = LoadError::bad_record("a string is longer than the limit of 64 KiB");
                return Err(error.on_line(line_at(text, start)));
            }
            (b'\\', Some(_)) => drop(bytes.next()),
            (b'"', _) => start = start.xor(Some(at)),
            _ => {}
        }
    }
    Ok(())
}

/// Converts an error from serde_json. Its message ends with the line number, which is removed
/// because `LoadError` stores the line separately.
fn malformed(error: &serde_json::Error) -> LoadError {
    let (message, line, column) = (error.to_string(), error.line(), error.column());
    let cause = message.strip_suffix(&format!(" at line {line} column {column}"));
    let cause = cause.unwrap_or(&message);
    LoadError::bad_record(format_args!("column {column}: {cause}")).on_line(line)
}

/// Checks only the version and the kind, after parsing has failed. A newer version or a different
/// kind is a more useful error than the first unknown key. serde skips all other keys without
/// storing them.
fn check_header(kind: SaveKind, text: &str) -> Result<(), LoadError> {
    // A newer version may have kinds that this one does not know, so the kind is read afterwards.
    #[derive(Deserialize)]
    struct Header {
        version: Option<Whole>,
        kind: Option<IgnoredAny>,
    }

    #[derive(Deserialize)]
    struct OfKind {
        kind: SaveKind,
    }

    if text.trim().is_empty() {
        return Err(LoadError::bad_record("the save is empty"));
    }
    let Ok(Header { version, kind: key }) = serde_json::from_str(text) else {
        return Ok(());
    };
    match (version, key) {
        (Some(version), _) => LoadError::check_version(version.0)?,
        (None, Some(_)) => return Ok(()),
        (None, None) => {
            return Err(LoadError::bad_record(
                "this JSON is not a save, because it has no \"version\" and no \"kind\"",
            ));
        }
    }
    serde_json::from_str(text).map_or(Ok(()), |found: OfKind| kind.check(found.kind))
}

macro_rules! json {
    ($($kind:ident = $value:literal $(, $warning:literal)?;)+) => {$(
        impl $kind {
            /// Serializes this value as JSON, including a format version.
            $(#[doc = $warning])?
            #[doc(alias = "save")]
            pub fn to_json(&self) -> String {
                to_json(self)
            }

            /// Loads a value from JSON. `json` may be a string, or the bytes of a file in UTF-8 or
            /// in UTF-16 with a byte-order mark.
            ///
            /// ```
            /// # use seabattle::*;
            #[doc = concat!("let value = ", $value, ";")]
            #[doc = concat!("assert_eq!(", stringify!($kind), "::from_json(value.to_json())?, value);")]
            /// # Ok::<(), Error>(())
            /// ```
            ///
            /// # Errors
            /// The kind of the error is one of these:
            /// - [`ErrorKind::TooLarge`](crate::ErrorKind::TooLarge) if the JSON is larger than 1
            ///   MiB.
            /// - [`ErrorKind::UnsupportedVersion`](crate::ErrorKind::UnsupportedVersion) if it has
            ///   a newer format version than this release can read.
            /// - [`ErrorKind::BadRecord`](crate::ErrorKind::BadRecord) if it is malformed, or is a
            ///   save of a different type.
            /// - [`ErrorKind::WrongAnswer`](crate::ErrorKind::WrongAnswer) if a stored answer does
            ///   not match the fleet.
            /// - The kind of the underlying error if it contains an illegal move or value.
            #[doc(alias = "load")]
            pub fn from_json(json: impl AsRef<[u8]>) -> Result<Self, LoadError> {
                read(json.as_ref())
            }
        }
    )+};
}

super::for_each_kind!(json);
