//! The characters of a file, in the encodings that editors save.

/// Stands for bytes that are no text.
pub(crate) const UNREADABLE: char = char::REPLACEMENT_CHARACTER;

/// Reads UTF-8 or UTF-16, and turns typographic dashes, quotes and spaces into plain ones.
pub(crate) struct Decoder<'a> {
    bytes: &'a [u8],
    /// Reads a code unit, if the file is UTF-16.
    utf16: Option<fn([u8; 2]) -> u16>,
}

impl<'a> Decoder<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        // Saves begin with ASCII, so UTF-16 with no byte-order mark shows by its zero byte.
        let utf16: Option<fn([u8; 2]) -> u16> = match bytes {
            [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => Some(u16::from_le_bytes),
            [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => Some(u16::from_be_bytes),
            _ => None,
        };
        Self { bytes, utf16 }
    }

    /// The next character and its length in bytes, if it is well formed.
    fn peek(&self) -> Option<(char, usize)> {
        if let Some(read_unit) = self.utf16 {
            let units = self
                .bytes
                .chunks_exact(2)
                .map(|pair| read_unit([pair[0], pair[1]]));
            let character = char::decode_utf16(units).next()?.ok()?;
            return Some((character, 2 * character.len_utf16()));
        }
        let head = &self.bytes[..self.bytes.len().min(4)];
        let character = head.utf8_chunks().next()?.valid().chars().next()?;
        Some((character, character.len_utf8()))
    }
}

impl Iterator for Decoder<'_> {
    type Item = char;

    fn next(&mut self) -> Option<char> {
        let (&first, rest) = self.bytes.split_first()?;
        if first.is_ascii() && self.utf16.is_none() {
            self.bytes = rest;
            return Some(char::from(first));
        }
        let unit = if self.utf16.is_some() { 2 } else { 1 };
        let (character, len) = self.peek().unwrap_or((UNREADABLE, unit));
        self.bytes = self.bytes.get(len..).unwrap_or_default();
        Some(match character {
            _ if character.is_ascii() => character,
            _ if super::is_dash(character) => '-',
            _ if character.is_whitespace() => ' ',
            '\u{FEFF}' | '\u{200B}' => ' ',
            '\u{201C}' | '\u{201D}' => '"',
            _ => character,
        })
    }
}
