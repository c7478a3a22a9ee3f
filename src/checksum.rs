//! The CRC-32 of packed saves and of peers' receipts. It is a static, so that its table is stored once.

use crc::{CRC_32_ISO_HDLC, Crc};

pub(crate) static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
