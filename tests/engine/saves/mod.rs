//! Saving and loading, in every format.

pub mod every_kind;
mod fixtures;
mod json;
#[cfg(not(emulated))]
mod memory;
mod packed;
mod records;
mod serde_formats;
mod small_values;
mod stored_values;
