//! The record: a game as a script that people can read and type. See `docs/formats.md`.

mod line;
mod read;
mod write;

pub(crate) use read::read;
pub(crate) use write::Record;
