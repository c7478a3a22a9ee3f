//! Fields of a few bits each, from the lowest bit of the first byte on.
//!
//! A slice of bits is slow to reach into, so both sides move a word of fields at a time.

use bitvec::field::BitField;
use bitvec::order::Lsb0;
use bitvec::slice::BitSlice;
use bitvec::view::BitView;

use crate::error::LoadError;

/// The bits moved at a time: few enough to fit in a word beside one more field.
const CHUNK: usize = 40;
/// The most bits of a field.
pub(super) const WIDEST: usize = 24;

const _: () = assert!(CHUNK + WIDEST <= 64 && WIDEST <= CHUNK);

/// Writes as much as fits, and counts it all. So with no bytes it measures.
pub(super) struct BitWriter<'a> {
    bits: &'a mut BitSlice<u8, Lsb0>,
    stored: usize,
    pending: u64,
    pending_len: usize,
}

impl<'a> BitWriter<'a> {
    pub(super) fn new(bytes: &'a mut [u8]) -> Self {
        Self {
            bits: bytes.view_bits_mut(),
            stored: 0,
            pending: 0,
            pending_len: 0,
        }
    }

    /// Adds a field.
    #[inline]
    pub(super) fn put(&mut self, width: usize, value: usize) {
        debug_assert!(width <= WIDEST && value >> width == 0);
        self.pending |= (value as u64) << self.pending_len;
        self.pending_len += width;
        if self.pending_len >= CHUNK {
            self.store(CHUNK);
        }
    }

    /// Pads the last byte with zeros, and returns the number of bytes.
    pub(super) fn finish(mut self) -> usize {
        if self.pending_len > 0 {
            self.pending_len = self.pending_len.next_multiple_of(8);
            self.store(self.pending_len);
        }
        self.stored / 8
    }

    fn store(&mut self, len: usize) {
        if let Some(bits) = self.bits.get_mut(self.stored..self.stored + len) {
            bits.store_le(self.pending);
        }
        self.stored += len;
        self.pending >>= len;
        self.pending_len -= len;
    }
}

#[derive(Clone)]
pub(super) struct BitReader<'a> {
    bits: &'a BitSlice<u8, Lsb0>,
    pending: u64,
    pending_len: usize,
}

impl<'a> BitReader<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self {
            bits: bytes.view_bits(),
            pending: 0,
            pending_len: 0,
        }
    }

    /// Takes a field.
    #[inline]
    pub(super) fn take(&mut self, width: usize) -> Result<usize, LoadError> {
        if self.pending_len < width && self.refill() < width {
            return Err(LoadError::bad_record("the save is cut short"));
        }
        let value = self.pending & ((1 << width) - 1);
        self.pending >>= width;
        self.pending_len -= width;
        Ok(value as usize)
    }

    /// Only the zeros that pad the last byte may be left.
    pub(super) fn finish(self) -> Result<(), LoadError> {
        if self.bits.is_empty() && self.pending_len < 8 && self.pending == 0 {
            Ok(())
        } else {
            Err(LoadError::bad_record(
                "the save has stray bits after its end",
            ))
        }
    }

    /// Reads on, and returns the number of bits at hand.
    fn refill(&mut self) -> usize {
        if !self.bits.is_empty() {
            let (chunk, rest) = self.bits.split_at(self.bits.len().min(CHUNK));
            self.pending |= chunk.load_le::<u64>() << self.pending_len;
            self.pending_len += chunk.len();
            self.bits = rest;
        }
        self.pending_len
    }
}
