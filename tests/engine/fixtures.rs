//! Saves of each released format version, which must open for good. Never edit one: add a folder.

use std::path::Path;

use seabattle::{Game, Player};

use crate::saves::{Save, for_each_save, postcard_of};

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/fixtures/v1")
            .join(name),
    )
    .unwrap()
}

fn opens<T: Save>(value: &T, game: &str) {
    let [json, packed, postcard] =
        ["json", "bin", "postcard"].map(|format| fixture(&format!("{game}/{}.{format}", T::KIND)));
    assert_eq!(T::load_json(&json).as_ref(), Ok(value));
    assert_eq!(T::load_bytes(&packed).as_ref(), Ok(value));
    assert_eq!(postcard::from_bytes(&postcard).as_ref(), Ok(value));
    // Version 1 is also the one that is written.
    assert_eq!(
        (value.json().into_bytes(), value.bytes(), postcard_of(value)),
        (json, packed, postcard)
    );
}

#[test]
fn version_1_opens_whole_in_every_format() {
    for (name, shots, winner) in [
        ("placing", 0, None),
        ("locked", 0, None),
        ("resigned", 7, Some(Player::P1)),
        ("won", 12, Some(Player::P2)),
    ] {
        let record = fixture(&format!("{name}/game.txt"));
        let game = Game::from_record(&record).unwrap();
        assert_eq!(
            (game.transcript().shots().len(), game.winner()),
            (shots, winner)
        );
        assert_eq!(game.to_record().into_bytes(), record);
        for_each_save!(game, Player::P2, opens, name);
    }
}
