#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    seabattle_fuzz::load_each_kind!(|Kind| Kind::from_json(bytes));
});
