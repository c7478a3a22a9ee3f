//! No loader takes over 8 MiB, whatever it is given.

use seabattle::Player::P1;
use seabattle::{Game, Habits, MAX_LOAD_BYTES};

use super::every_kind::{Save, for_each_save};
use crate::support::game;

const LIMIT: u64 = 8 << 20;

/// `middle` as often as fits in the longest save that is read.
fn filled(start: &[u8], middle: &[u8], end: &[u8]) -> Vec<u8> {
    let count = (MAX_LOAD_BYTES - start.len() - end.len()) / middle.len();
    [start, &middle.repeat(count), end].concat()
}

fn hostile_inputs() -> Vec<Vec<u8>> {
    let mut inputs = Vec::new();
    for start in [
        "",
        r#"{"version":"#,
        r#"{"version":1,"kind":"#,
        r#"{"version":1,"stray":"#,
        r#"{"version":1,"kind":"rules","rules":{"fleet":"#,
        r#"{"version":1,"kind":"game","transcript":{"shots":"#,
        r#"{"version":1,"kind":"habits","enemy_fleets":"#,
        "seabattle 1\nrules ",
        "SB\u{1}\u{6}",
    ] {
        // A string of DEL is quoted at six times its size, and the byte 0x80 is decoded at three.
        let shapes: [(&str, &[u8], &str); 10] = [
            ("[", br#"{"":0},"#, "0]}"),
            ("[", b"0,", "0]}"),
            ("", b"[", ""),
            ("", br#"{"a":"#, ""),
            ("", b"1", "}"),
            ("\"", b"\x7F", "\"}"),
            ("\"", b"\x7F\x7F\x7F\x7F\x7F\x7F\\\"", "\"}"),
            ("\"", b"\x80", "\"}"),
            ("{\"", b"\x80", "\":0}}"),
            ("", b"\xFF\n", ""),
        ];
        for (open, middle, close) in shapes {
            inputs.push(filled(
                (start.to_owned() + open).as_bytes(),
                middle,
                close.as_bytes(),
            ));
        }
    }
    inputs.push(filled(b"\xFF\xFE\"\0", b"\xAC\x20", b"\"\0"));
    inputs
}

/// The most bytes that `load` has on the heap at once. It must refuse.
fn peak<T, E>(load: impl FnOnce() -> Result<T, E>) -> u64 {
    allocation_counter::measure(|| assert!(load().is_err())).bytes_max
}

#[test]
fn text_takes_under_8_mib_and_the_binary_loaders_no_heap_at_all() {
    fn check<T: Save>(_: &T, input: &[u8], most: &mut u64) {
        *most = peak(|| T::load_json(input)).max(*most);
        let start = String::from_utf8_lossy(&input[..60]);
        assert!(*most <= LIMIT, "{most} bytes for {} from {start}", T::KIND);
        assert_eq!(peak(|| T::load_bytes(input)), 0);
        assert_eq!(peak(|| postcard::from_bytes::<T>(input)), 0);
    }
    let (game, mut most) = (game("classic"), 0);
    for (index, input) in hostile_inputs().iter().enumerate() {
        // The kinds share nearly all of their code, so most inputs go to two of them only.
        if index % 7 == 0 {
            for_each_save!(game, P1, check, input, &mut most);
        }
        if index % 7 == 0 || input.starts_with(br#"{"version":1,"kind":"habits""#) {
            check(&Habits::new(game.rules()), input, &mut most);
        }
        check(&game.rules(), input, &mut most);
        check(&game, input, &mut most);
        assert!(peak(|| Game::from_record(input)) <= LIMIT);
    }
    // The decoded text is on the heap, so this shows that allocations are counted.
    assert!(most >= MAX_LOAD_BYTES as u64);
}
