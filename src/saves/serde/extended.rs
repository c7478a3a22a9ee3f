//! Small values that have gained fields since they were first stored.
//!
//! A format such as postcard does not record how many fields a struct has, and these values have no
//! version. So their first byte, which is a word, also counts the added fields in its top three bits.

use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::text::Word;

const WORD_BITS: u8 = 5;

/// The first field of a value that now has `ADDED` more fields than it first had.
#[derive(Clone, Copy)]
pub(super) struct FirstField<T, const ADDED: u8> {
    pub(super) value: T,
    /// How many of the added fields this copy of the value has.
    added: u8,
}

impl<T, const ADDED: u8> FirstField<T, ADDED> {
    pub(super) const fn new(value: T) -> Self {
        Self {
            value,
            added: ADDED,
        }
    }

    /// Reads the added field with this `number`, from 1, if the value was stored with it.
    pub(super) fn added_field<'de, F: Deserialize<'de>, A: SeqAccess<'de>>(
        &self,
        number: u8,
        fields: &mut A,
    ) -> Result<Option<F>, A::Error> {
        if number <= self.added {
            fields.next_element()
        } else {
            Ok(None)
        }
    }
}

impl<T: Word, const ADDED: u8> Word for FirstField<T, ADDED> {
    fn to_byte(self) -> u8 {
        self.added << WORD_BITS | self.value.to_byte()
    }

    fn from_byte(byte: u8) -> Result<Self, T::Err> {
        // Any count beyond `ADDED` stays in the word, which is then invalid.
        let added = (byte >> WORD_BITS).min(ADDED);
        let value = T::from_byte(byte - (added << WORD_BITS))?;
        Ok(Self { value, added })
    }
}

impl<T: Word, const ADDED: u8> fmt::Display for FirstField<T, ADDED> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(f)
    }
}

impl<T: Word, const ADDED: u8> FromStr for FirstField<T, ADDED> {
    type Err = T::Err;

    fn from_str(text: &str) -> Result<Self, T::Err> {
        text.parse().map(Self::new)
    }
}

/// A struct that starts with a [`FirstField`].
pub(super) trait Extended: Sized {
    const NAME: &str;
    const KEYS: &[&str];

    /// Reads it from named fields.
    fn from_map<'de, D: Deserializer<'de>>(fields: D) -> Result<Self, D::Error>;

    /// Reads it from fields that have no names.
    fn from_list<'de, A: SeqAccess<'de>>(fields: &mut A) -> Result<Self, A::Error>;
}

/// Reads a field that the value has always had.
pub(super) fn field<'de, F: Deserialize<'de>, A: SeqAccess<'de>>(
    fields: &mut A,
) -> Result<F, A::Error> {
    (fields.next_element()?).ok_or_else(|| de::Error::custom("a field is missing"))
}

pub(super) fn deserialize<'de, T: Extended, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    deserializer.deserialize_struct(T::NAME, T::KEYS, MapOrList(PhantomData))
}

struct MapOrList<T>(PhantomData<T>);

impl<'de, T: Extended> Visitor<'de> for MapOrList<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "struct {}", T::NAME)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<T, A::Error> {
        T::from_map(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<T, A::Error> {
        T::from_list(&mut fields)
    }
}
