//! Notations, and reading what people type.

pub mod notation;
mod typed_fleets;
mod typed_pictures;
mod typed_positions;
