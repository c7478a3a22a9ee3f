//! Values inside a host's own messages, in the formats that servers send.

use std::fmt::Debug;

use seabattle::Player::{P1, P2};
use seabattle::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::every_kind::for_each_save;
use crate::support::{at, code, game, list, set, ship};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type")]
pub enum Tagged<T> {
    Message { value: T },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Untagged<T> {
    Ping { ping: bool },
    Message { value: T },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Plain<T> {
    value: T,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Flattened<T> {
    #[serde(flatten)]
    inner: Plain<T>,
}

trait Value: Clone + Debug + PartialEq + Serialize + DeserializeOwned {}
impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned> Value for T {}

fn cbor(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes).unwrap();
    bytes
}

fn reads_back<T: Debug + PartialEq + Serialize + DeserializeOwned>(message: T) {
    let named = rmp_serde::to_vec_named(&message).unwrap();
    assert_eq!(rmp_serde::from_slice::<T>(&named).unwrap(), message);
    assert_eq!(
        ciborium::from_reader::<T, _>(&cbor(&message)[..]).unwrap(),
        message
    );
    let json = serde_json::to_string(&message).unwrap();
    assert_eq!(serde_json::from_str::<T>(&json).unwrap(), message);
}

fn reads_back_in_any_message<T: Value>(value: &T) {
    let copy = || value.clone();
    reads_back(copy());
    reads_back(Tagged::Message { value: copy() });
    reads_back(Untagged::Message { value: copy() });
    reads_back(Flattened {
        inner: Plain { value: copy() },
    });

    // By default MessagePack has a struct's fields in a list, with no names.
    let message = Tagged::Message { value: copy() };
    let listed = rmp_serde::to_vec(&message).unwrap();
    assert_eq!(
        rmp_serde::from_slice::<Tagged<T>>(&listed).unwrap(),
        message
    );
}

#[test]
fn every_value_reads_back_inside_a_tagged_untagged_or_flattened_message() {
    let mut game = game("salvo reveal=on-sink");
    let outcomes = game.fire_salvo(P1, &list("I1 I2 A1 J9 J10")).unwrap();
    game.resign(P2).unwrap();
    for_each_save!(game, P2, reads_back_in_any_message);
    for_each_save!(
        crate::support::game("shots=3"),
        P1,
        reads_back_in_any_message
    );
    reads_back_in_any_message(&(
        (
            at("D4"),
            ship(2),
            P2,
            Direction::Down,
            set("A1 J10"),
            Level::Hard,
        ),
        (
            Shots::Salvo,
            Reveal::Never,
            Touching::Forbidden,
            Ending::Resignation,
        ),
        (
            outcomes,
            outcomes[1],
            game.transcript().last_shot(),
            CellState::Hit(None),
        ),
        game.view(P1).ocean().fleet().placement(ship(0)),
        Commitment::from_bytes(std::array::from_fn(|index| 8 * index as u8)),
    ));
    let (index, player, shot) = (4, P2, game.transcript().last_shot().unwrap());
    let check = Some(7);
    reads_back_in_any_message(&[
        Event::First { player, check },
        Event::Lock { check: None },
        Event::Shot { index, shot, check },
        Event::Annul { index, check },
        Event::Resign {
            index,
            player,
            check,
        },
    ]);
}

#[test]
fn a_cell_is_still_one_byte_in_a_binary_message() {
    let message = Tagged::Message { value: at("B4") };
    assert_eq!(rmp_serde::to_vec(&message).unwrap(), b"\x92\xA7Message\x0D");
    assert_eq!(cbor(&message), b"\xA2\x64type\x67Message\x65value\x0D");
}

#[test]
fn a_number_is_an_option_only_where_all_the_options_are_numbers() {
    let rules = |options: &str| {
        let rules = format!(r#"{{{options}, "grid": [10, 10], "fleet": [5, 4, 3, 3, 2]}}"#);
        let value = format!(r#"{{"version": 1, "kind": "rules", "rules": {rules}}}"#);
        let tagged = serde_json::from_str(&format!(r#"{{"type": "Message", "value": {value}}}"#));
        let tagged = tagged.ok().map(|Tagged::Message { value }| value);
        assert_eq!(serde_json::from_str::<Rules>(&value).ok(), tagged);
        assert_eq!(Rules::from_json(&value).ok(), tagged);
        tagged.map(Rules::shots)
    };
    assert_eq!(
        rules(r#""shots": 2, "reveal": "on-hit", "touching": "allowed""#),
        None
    );
    assert_eq!(
        rules(r#""shots": "2", "reveal": 0, "touching": "allowed""#),
        None
    );
    assert_eq!(
        rules(r#""shots": "2", "reveal": "on-hit", "touching": "allowed""#),
        Some(Shots::Two)
    );
    assert_eq!(
        rules(r#""shots": 2, "reveal": 0, "touching": 0"#),
        Some(Shots::UntilMiss)
    );
}

#[test]
fn a_number_among_words_is_never_read_as_a_player_or_a_cell() {
    let mut game = game("land=J10");
    game.fire(P1, at("A1")).unwrap();
    game.resign(P2).unwrap();
    let json = game.view(P2).to_json();
    let mut edits = 0;
    for (word, number) in [
        ("P1", 0),
        ("P2", 1),
        ("A1", 0),
        ("J10", 99),
        ("hit", 1),
        ("resignation", 1),
    ] {
        for (start, quoted) in json.match_indices(&format!("\"{word}\"")) {
            let edited = format!(
                "{}{number}{}",
                &json[..start],
                &json[start + quoted.len()..]
            );
            assert_eq!(code(View::from_json(&edited)), "bad_record", "{edited}");
            assert!(serde_json::from_str::<View>(&edited).is_err());
            edits += 1;
        }
    }
    assert_eq!(edits, 10);

    let event = r#"{"event": "resign", "index": 0, "player": 1}"#;
    assert!(serde_json::from_str::<Event>(event).is_err());
    assert_eq!(code(Placement::from_json("[3, 4]")), "bad_record");
}

#[test]
fn rules_in_a_hosts_json_may_be_their_text() {
    let text = r#"{"type": "Message", "value": "salvo"}"#;
    let value = Rules::SALVO;
    assert_eq!(serde_json::from_str(text).ok(), Some(Plain { value }));
    assert_eq!(
        serde_json::from_str(text).ok(),
        Some(Tagged::Message { value })
    );

    let refusal = serde_json::from_str::<Rules>(r#""salvo grid=0x0""#).unwrap_err();
    assert!(refusal.to_string().starts_with("bad_rules"), "{refusal}");
    assert!(serde_json::from_str::<Plain<Fleet>>(text).is_err());
}
