//! Documents of every version. A format such as postcard does not show which fields it has, so the
//! version, which comes first, must choose the layout that the rest is read in.

use core::fmt;
use core::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{
    self, DeserializeSeed, IntoDeserializer, MapAccess, SeqAccess, Unexpected, Visitor,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Form, refusal};
use crate::error::LoadError;
use crate::rules::NEWEST_FORMAT;
use crate::saves::Saved;
use crate::text::{Whole, describes_itself};

pub(in crate::saves) type FromText<T> = fn(&str) -> Result<T, LoadError>;

/// A value that is saved as a document.
pub(in crate::saves) trait Documented: Saved {
    /// The name and the keys of the document, as serde derives them.
    const NAME: &str;
    const KEYS: &[&str];

    /// The layout of the versions up to `VERSION`.
    type Document<const VERSION: usize>: Form<Value = Self>;

    /// Reads the text that may stand in place of the document.
    const FROM_TEXT: Option<FromText<Self>> = None;
}

/// A document's version. Reading it refuses a later one before the rest is misread.
#[derive(Clone, Copy, Serialize)]
#[serde(transparent)]
pub(super) struct Version(Whole);

impl Version {
    pub(super) fn of(value: &impl Saved) -> Self {
        Self(Whole(value.version()))
    }
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let version = Whole::deserialize(deserializer)?;
        LoadError::check_version(version.0).map_err(refusal)?;
        Ok(Self(version))
    }
}

/// A field that version `FIRST` added, in the layout of the versions up to `LAYOUT`.
#[derive(Clone, Copy)]
pub(super) struct Since<const FIRST: usize, const LAYOUT: usize, T>(Option<T>);

impl<const FIRST: usize, const LAYOUT: usize, T> Since<FIRST, LAYOUT, T> {
    /// The field as a document of `version` has it.
    pub(super) fn new(version: usize, value: T) -> Self {
        Self((version >= FIRST).then_some(value))
    }

    pub(super) const fn is_absent(&self) -> bool {
        self.0.is_none()
    }

    pub(super) fn or(self, default: T) -> T {
        self.0.unwrap_or(default)
    }
}

impl<const FIRST: usize, const LAYOUT: usize, T> Default for Since<FIRST, LAYOUT, T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<const FIRST: usize, const LAYOUT: usize, T: Serialize> Serialize for Since<FIRST, LAYOUT, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            Some(value) => value.serialize(serializer),
            None => serializer.serialize_unit(),
        }
    }
}

impl<'de, const FIRST: usize, const LAYOUT: usize, T: Deserialize<'de>> Deserialize<'de>
    for Since<FIRST, LAYOUT, T>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = (LAYOUT >= FIRST).then(|| T::deserialize(deserializer));
        value.transpose().map(Self)
    }
}

pub(super) fn serialize<T: Documented, S: Serializer>(
    value: &T,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    T::Document::<NEWEST_FORMAT>::of(value).serialize(serializer)
}

pub(super) fn deserialize<'de, T: Documented, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    if T::FROM_TEXT.is_some() && describes_itself::<D>() {
        deserializer.deserialize_any(AnyVersion(PhantomData))
    } else {
        deserializer.deserialize_struct(T::NAME, T::KEYS, AnyVersion(PhantomData))
    }
}

struct AnyVersion<T>(PhantomData<T>);

impl<T: Documented> AnyVersion<T> {
    fn load<'de, const VERSION: usize, D: Deserializer<'de>>(fields: D) -> Result<T, D::Error> {
        let document = T::Document::<VERSION>::deserialize(fields)?;
        document.load().map_err(refusal)
    }
}

impl<'de, T: Documented> Visitor<'de> for AnyVersion<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a save of the kind \"{}\"", T::KIND)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        let read = T::FROM_TEXT.ok_or_else(|| E::invalid_type(Unexpected::Str(text), &self))?;
        read(text).map_err(refusal)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<T, A::Error> {
        Self::load::<NEWEST_FORMAT, _>(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut rest: A) -> Result<T, A::Error> {
        let missing = || de::Error::invalid_length(0, &self);
        let Version(Whole(version)) = rest.next_element()?.ok_or_else(missing)?;
        let first = Some(version as u64);
        let fields = SeqAccessDeserializer::new(Resumed { first, rest });
        const { assert!(NEWEST_FORMAT == 4, "each new layout needs an arm") };
        match version {
            1 => Self::load::<1, _>(fields),
            2 => Self::load::<2, _>(fields),
            _ => Self::load::<3, _>(fields),
        }
    }
}

/// A sequence with its first item, which was read already, put back.
struct Resumed<A> {
    first: Option<u64>,
    rest: A,
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Resumed<A> {
    type Error = A::Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, A::Error> {
        match self.first.take() {
            Some(first) => seed.deserialize(first.into_deserializer()).map(Some),
            None => self.rest.next_element_seed(seed),
        }
    }
}

macro_rules! serde_by_document {
    ($($type:ty),+) => {$(
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $crate::saves::serde::version::serialize(self, serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::saves::serde::version::deserialize(deserializer)
            }
        }
    )+};
}
pub(super) use serde_by_document;
