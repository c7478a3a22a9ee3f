//! JSON: the serde forms, with our own typed errors and the encodings that editors save.

use alloc::borrow::Cow;
use alloc::string::String;

use serde::{Deserialize, Serialize};

use super::Kind;
use super::serde::Form;
use super::serde::documents::{
    FleetDocument, GameDocument, OceanGridDocument, RulesDocument, TargetGridDocument,
    TranscriptDocument, Version, ViewDocument,
};
use crate::error::{Error, LoadError};
use crate::fleet::Fleet;
use crate::grids::{OceanGrid, TargetGrid};
use crate::play::{Game, Transcript, View};
use crate::rules::Rules;
use crate::text::{Decoder, UNREADABLE};

fn write(value: &impl Serialize) -> String {
    // Only a map with keys that are no strings could fail, and there is none.
    serde_json::to_string(value).unwrap_or_default()
}

fn read<F: Form>(kind: Kind, json: &[u8]) -> Result<F::Value, LoadError> {
    LoadError::check_size(json)?;
    let text = decode(json)?;
    match serde_json::from_str::<F>(&text) {
        Ok(form) => form.load(),
        Err(error) => {
            check_header(kind, &text)?;
            Err(LoadError::bad_record(&error).on_line(error.line()))
        }
    }
}

fn decode(json: &[u8]) -> Result<Cow<'_, str>, LoadError> {
    if let Some(text) = core::str::from_utf8(json)
        .ok()
        .filter(|text| text.is_ascii() && !text.contains('\0'))
    {
        return Ok(text.into());
    }
    let text: String = Decoder::new(json).collect();
    match text.find(UNREADABLE) {
        Some(at) => {
            let line = text[..at].split('\n').count();
            Err(LoadError::bad_record("the text is not UTF-8 or UTF-16").on_line(line))
        }
        None => Ok(text.into()),
    }
}

/// A later version or another kind explains a misfit better than its first unknown key does.
fn check_header(kind: Kind, text: &str) -> Result<(), LoadError> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
        #[serde(default)]
        kind: serde_json::Value,
    }

    let Ok(header) = serde_json::from_str::<Header>(text) else {
        return Ok(());
    };
    Version::check(header.version)?;
    let found = header.kind.as_str().and_then(|name| name.parse().ok());
    found.map_or(Ok(()), |found| kind.check(found))
}

macro_rules! json {
    ($($kind:ident => $document:ty $(, $warning:literal)?;)+) => {$(
        impl $kind {
            /// This value as JSON, with a format version.
            $(#[doc = $warning])?
            pub fn to_json(&self) -> String {
                write(self)
            }

            /// Loads JSON, given as text or as the bytes of a UTF-8 or UTF-16 file.
            ///
            /// # Errors
            /// `too_large`, `unsupported_version`, `bad_record`, `wrong_answer`, or the code of
            /// an illegal move.
            pub fn from_json(json: impl AsRef<[u8]>) -> Result<Self, LoadError> {
                read::<$document>(Kind::$kind, json.as_ref())
            }
        }
    )+};
}

json! {
    Rules => RulesDocument;
    Fleet => FleetDocument;
    OceanGrid => OceanGridDocument;
    TargetGrid => TargetGridDocument;
    Transcript => TranscriptDocument;
    View => ViewDocument;
    Game => GameDocument, "**It holds both fleets.**";
}

impl Error {
    /// The code, the message and the data as a JSON object, to send to a player.
    pub fn to_json(&self) -> String {
        write(self)
    }
}
