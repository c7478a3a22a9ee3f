//! Parsing of single words and numbers.

/// The error returned when an argument has a value that the function does not accept. The code is
/// `invalid_argument`.
///
/// ```
/// # use seabattle::*;
/// assert_eq!(Player::new(2).unwrap_err().to_string(), "expected the player P1 or P2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error(transparent)]
pub struct ArgumentError(Expected);

// This fits in two registers, which keeps firmware small.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
enum Expected {
    #[error("expected {0}")]
    Text(&'static str),
    #[error("expected at most the number of shots in the game, which is {0}")]
    Shots(usize),
}

impl ArgumentError {
    /// Creates an error whose message is the word "expected" followed by `expected`.
    pub const fn new(expected: &'static str) -> Self {
        Self(Expected::Text(expected))
    }

    /// Creates the error for a number of shots that is more than the `count` that a game has.
    pub(crate) const fn more_shots_than(count: usize) -> Self {
        Self(Expected::Shots(count))
    }
}

/// Returns `true` for the hyphen, and for the dashes that word processors replace it with.
pub(crate) fn is_dash(character: char) -> bool {
    matches!(character, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// Returns `true` for the invisible characters that chat programs and word processors insert: soft
/// hyphens, joiners, direction marks, variation selectors and the byte-order mark.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{180E}' | '\u{200B}'..='\u{200F}'
            | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}'
    )
}

/// Removes white space and invisible characters from both ends of `text`.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(|character: char| character.is_whitespace() || is_invisible(character))
}

/// Returns the characters of the trimmed `text`, except the invisible ones.
pub(crate) fn visible(text: &str) -> impl Iterator<Item = char> + Clone {
    trim(text).chars().filter(|&c| !is_invisible(c))
}

/// Returns `true` if `typed` matches `name`, ignoring case. A hyphen in the name may be typed as
/// any dash, `_` or a space, or may be left out.
pub(crate) fn same_word(typed: &str, name: &str) -> bool {
    let is_joint = |&c: &char| c == '_' || is_dash(c) || c.is_whitespace();
    let mut typed = visible(typed).peekable();
    let matches = name.chars().all(|wanted| match wanted {
        '-' => {
            typed.next_if(is_joint);
            true
        }
        _ => typed
            .next()
            .is_some_and(|c| c.eq_ignore_ascii_case(&wanted)),
    });
    matches && typed.next().is_none()
}

/// Parses text that consists only of decimal digits. A huge number saturates, so that it fails any
/// later range check.
pub(crate) fn parse_number(text: &str) -> Option<usize> {
    let mut digits = visible(text).peekable();
    digits.peek()?;
    digits.try_fold(0_usize, |number, digit| {
        let digit = digit.to_digit(10)? as usize;
        Some(number.saturating_mul(10).saturating_add(digit))
    })
}

/// Implements `ALL`, `name`, `Display`, `FromStr` and serde's traits for an enum without fields.
macro_rules! words {
    ($type:ident, $($rest:tt)+) => {
        $crate::text::words!(pub $type, $($rest)+);
    };
    ($vis:vis $type:ident, $error:ty = $invalid:expr, { $($variant:ident => $name:literal $(| $alias:literal)?),+ $(,)? }) => {
        impl $type {
            /// All the values, in order.
            $vis const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// Returns the name of this value, as it is written in saves.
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
                $($(if $crate::text::same_word(text, $alias) {
                    return Ok(Self::$variant);
                })?)+
                let mut all = Self::ALL.iter().copied();
                all.find(|value| $crate::text::same_word(text, value.name())).ok_or($invalid)
            }
        }

        #[cfg(feature = "serde")]
        $crate::text::serde_as_word!($type, |value| value as u8, |index| {
            Self::ALL.get(index).copied().ok_or($invalid)
        });
    };
}
pub(crate) use words;
