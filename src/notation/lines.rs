//! Cutting typed text into lines that are ready to be read.

use core::fmt::Write;

use crate::error::{Error, MAX_TYPED_BYTES, Quote, Typed};
use crate::text::{folded, printable};

/// A line in one letter case, with single spaces. Ten ships with long names and every cell fit.
pub(super) type TypedLine = arrayvec::ArrayString<1024>;

pub(super) fn check_size(text: &[u8]) -> Result<(), Error> {
    match text.len() {
        ..=MAX_TYPED_BYTES => Ok(()),
        actual => Err(Typed::TooLarge { actual }.into()),
    }
}

/// As much as fits, and whether that is all.
pub(super) fn gather(characters: impl Iterator<Item = char>) -> (TypedLine, bool) {
    let (mut line, mut fits, mut gap) = (TypedLine::new(), true, false);
    for character in characters {
        if character.is_whitespace() {
            gap = !line.is_empty();
        } else {
            fits &= !core::mem::take(&mut gap) || line.write_char(' ').is_ok();
            fits = fits && line.write_char(character).is_ok();
        }
    }
    (line, fits)
}

/// All of `text` as one line, unless it is too long.
pub(super) fn whole(text: &str) -> Option<TypedLine> {
    let text = Some(text).filter(|text| text.len() <= MAX_TYPED_BYTES)?;
    let (line, fits) = gather(folded(text.as_bytes()));
    fits.then_some(line)
}

/// Each line that is not blank, with its number. One that is too long is refused.
pub(super) fn numbered(
    text: &[u8],
) -> impl Iterator<Item = Result<(usize, TypedLine), Error>> + Clone {
    let (mut characters, mut number) = (folded(text).peekable(), 0);
    core::iter::from_fn(move || {
        loop {
            number += 1;
            if characters.next_if_eq(&'\n').is_some() {
                continue;
            }
            characters.peek()?;
            let (line, fits) = gather(characters.by_ref().take_while(|&c| c != '\n'));
            if !fits {
                return Some(Err(no_ship(line.as_str()).on_line(number)));
            }
            if !is_blank(line.as_str()) {
                return Some(Ok((number, line)));
            }
        }
    })
}

/// What a chat puts round a picture.
pub(super) fn is_fence(line: &str) -> bool {
    matches!(line, "```" | "```text" | "```csv" | "```json")
}

/// A spreadsheet saves an empty row as its separators.
pub(super) fn is_blank(line: &str) -> bool {
    is_fence(line) || line.chars().all(|c| " ,;\"".contains(c))
}

pub(super) fn quote(text: &str) -> Quote {
    printable(text.trim())
}

pub(super) fn no_ship(text: &str) -> Error {
    Typed::NotAShip(quote(text)).into()
}

pub(super) fn two_readings(text: &str) -> Error {
    Typed::TwoReadings(quote(text)).into()
}
