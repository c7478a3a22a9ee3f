#![no_main]

use seabattle::Coord;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Coord>() {
        Ok(cell) => {
            assert_eq!(cell.to_string().parse(), Ok(cell));
            let digits: String = text.chars().filter(char::is_ascii_digit).collect();
            assert_eq!(digits.parse(), Ok(cell.column() + 1));
        }
        Err(error) => seabattle_fuzz::assert_printable(error),
    }
});
