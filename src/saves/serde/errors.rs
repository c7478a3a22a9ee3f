//! An error serializes as a map: its code, its message, and whichever data it has.

use core::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::board::{CoordError, ShipError};
use crate::error::{AnalyzeError, BotError, Error, LoadError, SaveError};
use crate::fleet::PlaceError;
use crate::grids::{AnnulError, AuditError, FireError, MarkError};
use crate::play::{LockError, ResignError};
use crate::rules::RulesError;
use crate::text::ArgumentError;

struct Text<T>(T);

impl<T: fmt::Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

macro_rules! serialize_with_data {
    ($($field:ident)+) => {
        impl Serialize for Error {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let len = 2 $(+ usize::from(self.$field().is_some()))+;
                let mut map = serializer.serialize_map(Some(len))?;
                map.serialize_entry("code", self.code())?;
                map.serialize_entry("message", &Text(self.message()))?;
                $(if let Some(value) = self.$field() {
                    map.serialize_entry(stringify!($field), &value)?;
                })+
                map.end()
            }
        }
    };
}

serialize_with_data!(line ship other_ship cell other_cell turn expected actual answer true_answer shot_index clause);

macro_rules! serialize_as_error {
    ($($small:ty)+) => {$(
        impl Serialize for $small {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                Error::from(Clone::clone(self)).serialize(serializer)
            }
        }
    )+};
}

serialize_as_error! {
    ArgumentError CoordError ShipError RulesError PlaceError LockError FireError MarkError
    AnnulError ResignError AuditError LoadError SaveError AnalyzeError BotError
}
