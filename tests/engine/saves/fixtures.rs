//! Saves of each released format version, which must open for good. Never edit one: add a folder.

use std::collections::HashSet;
use std::path::Path;

use seabattle::{Fleet, Game, Habits, Peer, Player, Solo};

use super::every_kind::{Save, for_each_save, postcard_of};

/// The version that is written.
const NEWEST: &str = "v4";

pub fn fixture(name: &str) -> Vec<u8> {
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
    if game.starts_with(NEWEST) {
        assert_eq!(
            (value.json().into_bytes(), value.bytes(), postcard_of(value)),
            (json, packed, postcard)
        );
    }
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
        ("v3/islands", 7, Some(Player::P1)),
        ("v4/islands", 7, Some(Player::P1)),
        ("v4/won", 12, Some(Player::P2)),
    ] {
        let record = fixture(&format!("{name}/game.txt"));
        let game = Game::from_record(&record).unwrap();
        assert_eq!(
            (game.transcript().shots().len(), game.winner()),
            (shots, winner)
        );
        let (_, moves) = record.split_at("seabattle 1".len());
        assert_eq!(
            game.to_record().as_bytes(),
            [b"seabattle 4", moves].concat()
        );
        for_each_save!(game, Player::P2, opens, name);
    }
}

#[test]
fn a_solo_and_habits_with_land_open_whole_in_every_format() {
    let game = Game::from_record(fixture("v3/islands/game.txt")).unwrap();
    let fleet = game.revealed_fleet(Player::P2).unwrap();
    let mut solo = Solo::new(fleet.clone(), Some(9)).unwrap();
    for (cell, answer) in game.target(Player::P1).shots() {
        assert_eq!(solo.fire(cell), Ok(answer));
    }
    opens(&solo, "v3/islands");
    opens(&solo, "v4/islands");

    let mut habits = Habits::people(game.rules());
    habits.note(&game.view(Player::P1), Some(fleet)).unwrap();
    opens(&habits, "v3/islands");
    opens(&habits, "v4/islands");
}

/// Each line of `senders.jsonl` is the peer that sent that line of `messages.txt`.
#[test]
fn stored_peers_and_messages_play_on_to_a_passed_audit() {
    let text = |name| String::from_utf8(fixture(name)).unwrap();
    let (saves, messages) = (
        text("v3/peers/senders.jsonl"),
        text("v3/peers/messages.txt"),
    );
    let steps: Vec<_> = saves.lines().zip(messages.lines()).collect();
    let mut games = HashSet::new();
    for pair in steps.windows(2) {
        let [mut a, mut b] = [0, 1].map(|side| Peer::from_json(pair[side].0).unwrap());
        a.receive(pair[1].1).unwrap();
        for _ in 0..steps.len() {
            if let Some(cell) = a.legal_shots().first() {
                a.fire(cell).unwrap();
            }
            b.receive(a.message()).unwrap();
            (a, b) = (b, a);
        }
        games.extend([a, b].map(|peer| peer.to_game().unwrap()));
    }
    assert_eq!((steps.len(), games.len()), (27, 1));
}

/// The secrets are 32 times the byte 1 for P1, and 2 for P2. Each calls the first cells that it may.
#[test]
fn peers_still_say_and_read_the_messages_of_a_whole_exchange() {
    let [older, newest] = ["v3", "v4"].map(|version| {
        String::from_utf8(fixture(&format!("{version}/peers/messages.txt"))).unwrap()
    });
    let mut a = Peer::invite(
        "shots=2 grid=3x4 fleet=2,1 land=B2".parse().unwrap(),
        &[1; 32],
    );
    let mut b = Peer::accept(a.message(), &[2; 32]).unwrap();
    a.place_fleet(&Fleet::parse("A1-A2; C4", a.rules()).unwrap())
        .unwrap();
    b.place_fleet(&Fleet::parse("A4-B4; A1", b.rules()).unwrap())
        .unwrap();
    for (index, (old_line, line)) in older.lines().zip(newest.lines()).enumerate() {
        assert_eq!(line, &*a.message());
        let mut twin = b.clone();
        assert_eq!(b.receive(line).unwrap(), twin.receive(old_line).unwrap());
        assert_eq!(b, twin);
        if let Some(cell) = b.legal_shots().first() {
            b.fire(cell).unwrap();
        }
        if index == 6 {
            opens(&b, "v3/peers");
            opens(&b, "v4/peers");
        }
        (a, b) = (b, a);
    }
    assert!(a.to_game().is_some() && a.to_game() == b.to_game());
}
