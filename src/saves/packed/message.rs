//! The packed bytes of a peer's message.

use super::bits::BitReader;
use super::frame::{self, Body};
use super::peer::HANDSHAKE;
use crate::error::{Error, ErrorKind, LoadError, Transmitted};
use crate::peer::statement::Envelope;
use crate::rules::{Options, Rules};
use crate::saves::SaveKind;

/// Writes a message into `buffer`, which must be zeros, and returns the part used.
pub(crate) fn pack<'a, const N: usize>(envelope: &Envelope, buffer: &'a mut [u8; N]) -> &'a [u8] {
    const { assert!(frame::max_bytes::<Envelope>() <= N) };
    frame::write(envelope, buffer)
}

/// A message that has been read as far as its rules. They are not validated yet, so that a message of
/// another game costs no search for a layout.
pub(crate) struct Packed<'a> {
    pub(crate) options: Options,
    rest: BitReader<'a>,
}

impl<'a> Packed<'a> {
    pub(crate) fn open(bytes: &'a [u8]) -> Result<Self, Error> {
        // Unlike a save's, its checksum is tested before its version, so that all damage is reported as such.
        frame::intact(bytes).ok_or(Transmitted::Damaged)?;
        let mut rest = frame::open(SaveKind::Message, bytes).map_err(as_damage)?;
        let options = rest.options().map_err(as_damage)?;
        Ok(Self { options, rest })
    }

    /// How many coins of the toss the message holds.
    pub(crate) fn coins(&self) -> Result<usize, Error> {
        self.rest.clone().take(HANDSHAKE).map_err(as_damage)
    }

    pub(crate) fn read(mut self, rules: Rules) -> Result<Envelope, Error> {
        let envelope = Envelope::read(&mut self.rest, rules).map_err(as_damage)?;
        self.rest.finish().map_err(as_damage)?;
        Ok(envelope)
    }
}

fn as_damage(error: LoadError) -> Error {
    match error.kind() {
        ErrorKind::BadRecord => Transmitted::Damaged.into(),
        _ => error.into(),
    }
}
