//! Turning a file into plain text, so that it reads the same whichever program saved it.

use alloc::borrow::Cow;
use alloc::string::String;

use unicode_normalization::UnicodeNormalization;

use super::words::{is_dash, is_invisible};

/// Decodes UTF-8, or the UTF-16 that a byte-order mark announces. Other bytes become characters
/// that are [not text](is_not_text).
pub(crate) fn decode(file: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(file).0
}

/// The replacement character, or the NUL that is left by UTF-16 with no byte-order mark.
pub(crate) const fn is_not_text(character: char) -> bool {
    matches!(character, char::REPLACEMENT_CHARACTER | '\0')
}

/// The characters of `text`, with every line end as `\n`, ASCII dashes, quotes and spaces in place of
/// typographic ones, and no invisible characters.
pub(crate) fn plain(text: &str) -> impl Iterator<Item = char> {
    let mut characters = text.chars().peekable();
    core::iter::from_fn(move || {
        loop {
            let character = characters.next()?;
            return Some(match character {
                ' '..='~' | '\n' | '\t' => character,
                '\r' if characters.peek() == Some(&'\n') => continue,
                '\r' | '\u{B}' | '\u{C}' | '\u{1C}'..='\u{1E}' => '\n',
                '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
                // These two separate words, though they have no width. DOS ends a file with Ctrl-Z.
                '\u{FEFF}' | '\u{200B}' | '\u{1A}' => ' ',
                '\u{201C}'..='\u{201E}' => '"',
                '\u{2018}' | '\u{2019}' | '\u{2BC}' | '\u{B4}' => '\'',
                _ if is_invisible(character) => continue,
                _ if is_dash(character) => '-',
                _ if character.is_whitespace() => ' ',
                _ => character,
            });
        }
    })
}

/// [Plain](plain) text after case folding and Unicode normalization (NFKC).
pub(crate) fn fold(text: &str) -> String {
    // The round trip through capitals gives one form to ß and ss, to both sigmas, and to ı and i.
    let small = plain(text).nfkd().flat_map(char::to_lowercase);
    let folded = small
        .flat_map(char::to_uppercase)
        .flat_map(char::to_lowercase);
    // The small form of a Turkish İ has a second dot, which nobody types.
    folded.nfkc().collect::<String>().replace("i\u{307}", "i")
}
