#![no_main]

use seabattle_fuzz::load_each_kind;

static CHECKSUM: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    load_each_kind!(|Kind| Kind::from_bytes(bytes));
    load_each_kind!(|Kind| postcard::from_bytes::<Kind>(bytes));

    // With a true checksum, the input reaches the rules.
    let body = &bytes[..bytes.len().saturating_sub(4)];
    let sealed = [body, &CHECKSUM.checksum(body).to_le_bytes()].concat();
    load_each_kind!(|Kind| Kind::from_bytes(&sealed));
});
