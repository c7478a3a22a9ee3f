//! serde's traits, with no allocator. Each value has a plain *form* that serde derives the traits
//! for, and is made again from that form by the rules.

#[cfg(feature = "bots")]
mod bot;
mod documents;
pub(super) mod errors;
pub(super) mod event;
mod extended;
#[cfg(all(feature = "bots", feature = "alloc"))]
mod habits;
mod list;
mod more_options;
#[cfg(feature = "analysis")]
mod odds;
mod parts;
#[cfg(feature = "peer")]
mod peer;
mod solo;
pub(super) mod values;
pub(super) mod version;

use core::fmt;

use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};

use crate::error::LoadError;

pub(super) trait Form: Serialize + DeserializeOwned {
    type Value;

    fn of(value: &Self::Value) -> Self;

    fn load(&self) -> Result<Self::Value, LoadError>;
}

/// Serializes as the text that it prints.
pub(crate) struct Printed<T>(pub(crate) T);

impl<T: fmt::Display> Serialize for Printed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// serde's errors are only text, so the code goes into that.
fn refusal<E: serde::de::Error>(error: LoadError) -> E {
    E::custom(format_args!("{}: {error}", error.code()))
}

macro_rules! serde_by_form {
    ($($type:ty => $form:ty),+ $(,)?) => {$(
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serde::Serialize::serialize(&<$form>::of(self), serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let form: $form = serde::Deserialize::deserialize(deserializer)?;
                form.load().map_err($crate::saves::serde::refusal)
            }
        }
    )+};
}
use serde_by_form;
