//! Single words and numbers.

/// `invalid_argument`: a value is not one that the call takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("expected {expected}")]
pub struct ArgumentError {
    expected: &'static str,
}

impl ArgumentError {
    /// Makes the error from the rest of a sentence that begins with "expected".
    pub const fn new(expected: &'static str) -> Self {
        Self { expected }
    }
}

/// The hyphen, and what word processors turn it into.
pub(crate) fn is_dash(character: char) -> bool {
    matches!(character, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// Is `typed` the word `name`, in any letter case, with any dash, `_` or space for a hyphen?
pub(crate) fn same_word(typed: &str, name: &str) -> bool {
    let plain = |c: char| match c {
        _ if c == '_' || is_dash(c) || c.is_whitespace() => '-',
        _ => c.to_ascii_lowercase(),
    };
    typed.trim().chars().map(plain).eq(name.chars().map(plain))
}

/// Reads decimal digits and nothing else. A huge number saturates, so it is out of any range.
pub(crate) fn parse_number(digits: &str) -> Option<usize> {
    if digits.is_empty() {
        return None;
    }
    digits.bytes().try_fold(0_usize, |number, byte| {
        let digit = char::from(byte).to_digit(10)?;
        Some(number.saturating_mul(10).saturating_add(digit as usize))
    })
}

/// Gives a plain enum its words: `ALL`, `name`, `Display`, `FromStr` and serde's traits.
macro_rules! words {
    ($type:ident, $($rest:tt)+) => {
        $crate::text::words!(pub $type, $($rest)+);
    };
    ($vis:vis $type:ident, $error:ty = $refusal:expr, { $($variant:ident => $name:literal),+ $(,)? }) => {
        impl $type {
            /// Every value, in order.
            $vis const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The word for this value, as saves spell it.
            $vis const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }
        }

        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        impl core::str::FromStr for $type {
            type Err = $error;

            fn from_str(text: &str) -> Result<Self, $error> {
                let mut all = Self::ALL.iter().copied();
                all.find(|value| $crate::text::same_word(text, value.name())).ok_or($refusal)
            }
        }

        #[cfg(feature = "serde")]
        $crate::text::serde_as_word!($type, |value| value as u8, |index| {
            Self::ALL.get(index).copied().ok_or($refusal)
        });
    };
}
pub(crate) use words;
