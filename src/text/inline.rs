//! Short text with no allocator.

use core::fmt::{self, Write};

/// Up to `N` bytes of text. A write that does not fit keeps what does, and fails.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct InlineText<const N: usize> {
    bytes: [u8; N],
    len: u16,
}

impl<const N: usize> InlineText<N> {
    pub(crate) const EMPTY: Self = {
        assert!(N <= u16::MAX as usize);
        Self {
            bytes: [0; N],
            len: 0,
        }
    };

    /// For text that is known to fit.
    pub(crate) const fn of(text: &str) -> Self {
        let (mut inline, bytes) = (Self::EMPTY, text.as_bytes());
        while (inline.len as usize) < bytes.len() {
            inline.bytes[inline.len as usize] = bytes[inline.len as usize];
            inline.len += 1;
        }
        inline
    }

    pub(crate) fn new(text: &str) -> Option<Self> {
        (text.len() <= N).then(|| Self::of(text))
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// `text` as one line that is safe to print, whoever wrote it: what is not printable is
    /// escaped, and an end that does not fit becomes `...`.
    pub(crate) fn printable(text: impl fmt::Display) -> Self {
        struct Escaping<'a, const N: usize>(&'a mut InlineText<N>);

        impl<const N: usize> fmt::Write for Escaping<'_, N> {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                text.chars().try_for_each(|character| match character {
                    ' '..='~' => self.0.write_char(character),
                    _ => write!(self.0, "{}", character.escape_debug()),
                })
            }
        }

        const CUT: &str = "...";
        let mut line = Self::EMPTY;
        if write!(Escaping(&mut line), "{text}").is_err() {
            let ends = line.as_str().char_indices().map(|(end, _)| end);
            line.len = ends
                .take_while(|end| end + CUT.len() <= N)
                .last()
                .unwrap_or(0) as u16;
            let _fits = line.write_str(CUT);
        }
        line
    }

    pub(crate) fn as_str(&self) -> &str {
        core::str::from_utf8(&self.bytes[..usize::from(self.len)]).unwrap_or_default()
    }
}

impl<const N: usize> Default for InlineText<N> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const N: usize> fmt::Write for InlineText<N> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars()
            .try_for_each(|character| self.write_char(character))
    }

    fn write_char(&mut self, character: char) -> fmt::Result {
        let start = usize::from(self.len);
        let room = self.bytes.get_mut(start..start + character.len_utf8());
        self.len += character.encode_utf8(room.ok_or(fmt::Error)?).len() as u16;
        Ok(())
    }
}

impl<const N: usize> fmt::Debug for InlineText<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}
