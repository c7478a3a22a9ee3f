//! What every packed save has round its body: a header and the rules before it, and a checksum after.

use super::bits::{BitReader, BitWriter};
use super::fields::PackedVersion;
use crate::checksum::CHECKSUM;
use crate::error::{Format, LoadError, SaveError};
use crate::rules::{NEWEST_FORMAT, Rules};
use crate::saves::{SaveKind, Saved};

const HEADER_LEN: usize = 4;
const CHECKSUM_LEN: usize = 4;

/// What follows the rules in a kind of save.
pub(super) trait Body: Saved {
    /// The bits of the largest, in each version.
    const MAX_BITS: [usize; NEWEST_FORMAT];

    fn write(&self, out: &mut BitWriter<'_>, version: PackedVersion);

    fn read(
        input: &mut BitReader<'_>,
        version: PackedVersion,
        rules: Rules,
    ) -> Result<Self, LoadError>;
}

/// [`Body::MAX_BITS`] from an expression. A `const` cannot call a closure.
macro_rules! in_each_version {
    (|$version:pat_param| $bits:expr) => {{
        let (mut all, mut index) = ([0; $crate::rules::NEWEST_FORMAT], 0);
        while index < all.len() {
            let $version = PackedVersion::ALL[index];
            all[index] = $bits;
            index += 1;
        }
        all
    }};
}
pub(super) use in_each_version;

/// The size of the largest save of the versions up to `last`.
pub(super) const fn max_bytes<T: Body>(last: usize) -> usize {
    let (mut bits, mut index) = (0, T::KIND.first_version() - 1);
    while index < last {
        let in_version = PackedVersion::ALL[index].rules() + T::MAX_BITS[index];
        bits = if in_version > bits { in_version } else { bits };
        index += 1;
    }
    HEADER_LEN + bits.div_ceil(8) + CHECKSUM_LEN
}

fn write_body(value: &impl Body, bytes: &mut [u8]) -> usize {
    let mut writer = BitWriter::new(bytes);
    let version = PackedVersion::ALL[value.version() - 1];
    writer.rules(version, value.rules());
    value.write(&mut writer, version);
    writer.finish()
}

pub(super) fn write<T: Body>(value: &T, buffer: &mut [u8]) -> Result<usize, SaveError> {
    let (actual, most) = (buffer.len(), max_bytes::<T>(value.version()));
    if actual < most {
        // Measured first, so that a refusal leaves the buffer as it was.
        let expected = HEADER_LEN + write_body(value, &mut []) + CHECKSUM_LEN;
        if actual < expected {
            return Err(SaveError::BufferTooSmall { expected, actual });
        }
    }
    Ok(write_whole(value, &mut buffer[..actual.min(most)]))
}

/// Writes a save that is known to fit, and gives its length.
pub(super) fn write_whole<T: Body>(value: &T, buffer: &mut [u8]) -> usize {
    buffer[..HEADER_LEN].copy_from_slice(&[b'S', b'B', value.version() as u8, T::KIND as u8]);
    let end = HEADER_LEN + write_body(value, &mut buffer[HEADER_LEN..]);
    let checksum = CHECKSUM.checksum(&buffer[..end]);
    buffer[end..end + CHECKSUM_LEN].copy_from_slice(&checksum.to_le_bytes());
    end + CHECKSUM_LEN
}

/// The rules and the body, if the checksum matches.
pub(super) fn intact(save: &[u8]) -> Option<&[u8]> {
    let (checked, checksum) = save.split_last_chunk::<CHECKSUM_LEN>()?;
    let is_intact = CHECKSUM.checksum(checked) == u32::from_le_bytes(*checksum);
    checked.get(HEADER_LEN..).filter(|_| is_intact)
}

/// Checks the header and the checksum, and returns the version and the body.
pub(super) fn open(kind: SaveKind, save: &[u8]) -> Result<(PackedVersion, &[u8]), LoadError> {
    LoadError::check_size(save)?;
    let [b'S', b'B', version, found, ..] = *save else {
        return Err(LoadError::bad_record(
            "these bytes do not begin as a packed save does",
        ));
    };
    // The version comes first, because a later one may have another checksum.
    let version = usize::from(version);
    LoadError::check_version(version)?;
    let body = intact(save).ok_or_else(|| {
        LoadError::bad_record("the checksum does not match: the save is cut or damaged")
    })?;
    let found = (SaveKind::ALL.get(usize::from(found))).filter(|it| it.first_version() <= version);
    kind.check(*found.ok_or_else(|| LoadError::bad_record("the save is of an unknown kind"))?)?;
    Ok((PackedVersion::ALL[version - 1], body))
}

pub(super) fn read<T: Body>(save: &[u8]) -> Result<T, LoadError> {
    let opened = open(T::KIND, save);
    let (version, body) = opened.map_err(|error| error.or_other_format(Format::Packed, save))?;
    let mut reader = BitReader::new(body);
    let rules = reader.rules(version)?;
    let value = T::read(&mut reader, version, rules)?;
    reader.finish().map(|()| value)
}
