//! Saves of each released format version, which must open for good. Never edit one: add a folder.

use std::path::Path;

use seabattle::{Game, Player};

use crate::saves::{Save, for_each_save, postcard_of};

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/fixtures")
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
    // A save is written in the oldest version that can hold it.
    assert_eq!(
        (value.json().into_bytes(), value.bytes(), postcard_of(value)),
        (json, packed, postcard)
    );
}

#[test]
fn each_version_opens_whole_in_every_format() {
    for (name, shots, winner) in [
        ("v1/placing", 0, None),
        ("v1/locked", 0, None),
        ("v1/resigned", 7, Some(Player::P1)),
        ("v1/won", 12, Some(Player::P2)),
        ("v2/drawn", 8, None),
        ("v2/mid-salvo", 7, None),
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
