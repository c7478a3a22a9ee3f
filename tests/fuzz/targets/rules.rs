#![no_main]

use seabattle::{Fleet, Rules};
use seabattle_fuzz::assert_saves;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(rules) = Rules::parse(text).map_err(seabattle_fuzz::assert_printable) {
        assert_eq!(rules.to_string().parse(), Ok(rules));
        let fleet = Fleet::random(rules, text.len() as u64);
        assert!(fleet.is_complete());
        assert_saves!(Fleet, &fleet);
    }
});
