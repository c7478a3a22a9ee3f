//! Values that are a word in formats for people, and a byte in the others.

use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;

use serde::de::{self, Deserialize, Deserializer, Visitor};
use serde::{Serialize, Serializer};

pub(crate) trait Word: Copy + fmt::Display + FromStr<Err: Copy + fmt::Display> {
    fn to_byte(self) -> u8;
    fn from_byte(byte: u8) -> Result<Self, Self::Err>;
}

/// A word whose refusal waits for the loader, which keeps its type where serde would lose it.
#[derive(Clone, Copy)]
pub(crate) struct Unchecked<T: Word>(pub(crate) Result<T, T::Err>);

impl<T: Word> From<T> for Unchecked<T> {
    fn from(word: T) -> Self {
        Self(Ok(word))
    }
}

impl<T: Word> Serialize for Unchecked<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let word = self.0.map_err(serde::ser::Error::custom)?;
        if serializer.is_human_readable() {
            serializer.collect_str(&word)
        } else {
            serializer.serialize_u8(word.to_byte())
        }
    }
}

impl<'de, T: Word> Deserialize<'de> for Unchecked<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_str(Parse(PhantomData)).map(Self)
        } else {
            u8::deserialize(deserializer).map(|byte| Self(T::from_byte(byte)))
        }
    }
}

/// Parses a string that need not outlive the call.
pub(crate) struct Parse<T>(pub(crate) PhantomData<T>);

impl<T: FromStr> Visitor<'_> for Parse<T> {
    type Value = Result<T, T::Err>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
        Ok(text.parse())
    }
}

macro_rules! serde_as_word {
    ($type:ty, |$value:ident| $byte:expr, |$index:ident| $from_index:expr) => {
        impl $crate::text::Word for $type {
            fn to_byte(self) -> u8 {
                let $value = self;
                $byte
            }

            fn from_byte(byte: u8) -> Result<Self, Self::Err> {
                let $index = usize::from(byte);
                $from_index
            }
        }

        impl ::serde::Serialize for $type {
            fn serialize<S: ::serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                ::serde::Serialize::serialize(&$crate::text::Unchecked::from(*self), serializer)
            }
        }

        impl<'de> ::serde::Deserialize<'de> for $type {
            fn deserialize<D: ::serde::Deserializer<'de>>(
                deserializer: D,
            ) -> Result<Self, D::Error> {
                let word: $crate::text::Unchecked<Self> =
                    ::serde::Deserialize::deserialize(deserializer)?;
                word.0.map_err(::serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_word;
