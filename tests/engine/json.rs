use seabattle::Player::P1;
use seabattle::{Game, MAX_LOAD_BYTES, OceanGrid, TargetGrid, Transcript, View};
use serde_json::{Value, json};

use crate::saves::{Save, for_each_save};
use crate::support::{as_saved, code, game, play};

fn in_mid_salvo() -> Game {
    let mut game = game("salvo");
    play(&mut game, "I1 I2 J1 J2 J3 A1");
    game
}

/// The code that a save gets with one value changed.
fn edited<T: Save>(value: &T, path: &str, new: Value) -> &'static str {
    let mut json: Value = serde_json::from_str(&value.json()).unwrap();
    *json.pointer_mut(path).unwrap() = new;
    code(T::load_json(json.to_string().as_bytes()))
}

#[test]
fn json_is_read_as_editors_save_it() {
    fn check<T: Save>(value: &T) {
        // A `Value` sorts its keys.
        let sorted: Value = serde_json::from_str(&value.json()).unwrap();
        for file in as_saved(&format!("{sorted:#}\n")) {
            assert_eq!(T::load_json(&file).as_ref(), Ok(value));
        }
    }
    for_each_save!(in_mid_salvo(), P1, check);
}

#[test]
fn words_and_cells_are_read_in_any_letter_case() {
    let game = in_mid_salvo();
    let typed = game
        .to_json()
        .replace("\"sunk\"", "\"SUNK\"")
        .replace("P1", "p1")
        .replace("I1", "i1");
    assert_eq!(Game::from_json(typed.replace("salvo", "Salvo")), Ok(game));
}

#[test]
fn no_stored_turn_answer_or_winner_is_trusted() {
    let game = in_mid_salvo();
    for (path, new, expected) in [
        ("/transcript/turn", json!("P1"), "bad_record"),
        ("/transcript/shots_left", json!(4), "bad_record"),
        ("/transcript/winner", json!("P2"), "bad_record"),
        ("/transcript/ending", json!("fleet-sunk"), "bad_record"),
        ("/transcript/ending", json!("resignation"), "bad_record"),
        ("/transcript/locked", json!(false), "bad_record"),
        ("/transcript/first", json!("P2"), "not_your_turn"),
        ("/transcript/shots/5/player", json!("P1"), "not_your_turn"),
        ("/transcript/shots/3/cell", json!("J1"), "already_shot"),
        ("/transcript/shots/3/cell", json!("K1"), "off_grid"),
        ("/transcript/shots/3/cell", json!("JJ"), "bad_coordinate"),
        ("/transcript/shots/0/ship", json!(256), "unknown_ship"),
        ("/transcript/rules/shots", json!("two"), "bad_rules"),
        (
            "/transcript/rules/grid",
            json!([4_294_967_306_u64, 10]),
            "bad_rules",
        ),
        ("/transcript/rules/fleet", json!(vec![1; 50]), "bad_rules"),
    ] {
        assert_eq!(edited(&game, path, new.clone()), expected, "{path}");
        assert_eq!(
            edited(&game.view(P1), path, new.clone()),
            expected,
            "{path}"
        );
        assert_eq!(edited(game.transcript(), path, new), expected, "{path}");
    }
    assert_eq!(
        edited(&game, "/transcript/shots/0/ship", json!(1)),
        "wrong_answer"
    );
    assert_eq!(
        edited(&game.view(P1), "/transcript/shots/5/ship", json!(1)),
        "wrong_answer"
    );
    assert_eq!(
        edited(&game.view(P1), "/transcript/shots/0/result", json!("sunk")),
        "impossible_answer"
    );
    assert_eq!(
        edited(game.target(P1), "/shots/1/result", json!("hit")),
        "impossible_answer"
    );
    assert_eq!(
        edited(game.view(P1).ocean(), "/shots", json!(vec!["A1"; 300])),
        "already_shot"
    );
}

#[test]
fn a_stored_fleet_is_placed_by_the_rules() {
    let game = in_mid_salvo();
    for (path, new, expected) in [
        ("/secret_fleets/1/1", json!(["A1", "A4"]), "overlap"),
        ("/secret_fleets/1/1", json!(["B1", "E4"]), "diagonal"),
        ("/secret_fleets/1/1", json!(null), "fleet_incomplete"),
        ("/secret_fleets/1", json!([]), "bad_record"),
    ] {
        assert_eq!(edited(&game, path, new), expected, "{path}");
    }
    assert_eq!(
        edited(&Game::default(), "/transcript/locked", json!(true)),
        "fleet_incomplete"
    );
}

#[test]
fn a_later_version_is_named_whatever_its_shape() {
    assert_eq!(
        edited(&in_mid_salvo(), "/version", json!(2)),
        "unsupported_version"
    );
    assert_eq!(
        code(Game::from_json(
            r#"{"moves": [[]], "kind": 7, "version": 2}"#
        )),
        "unsupported_version"
    );
    assert_eq!(edited(&in_mid_salvo(), "/version", json!(0)), "bad_record");
}

#[test]
fn the_message_names_what_is_wrong_with_a_file() {
    let view = in_mid_salvo().view(P1).to_json();
    let message = |json: &[u8]| View::from_json(json).unwrap_err().to_string();
    assert_eq!(
        Game::from_json(&view).unwrap_err().to_string(),
        "the save is of the kind \"view\", not \"game\""
    );
    assert!(message(view.replace("\"view\"", "\"game\"").as_bytes()).contains("not \"view\""));
    assert!(
        message(view.replace("\"turn\"", "\n\"trun\"").as_bytes())
            .starts_with("line 2: unknown field `trun`")
    );
    assert!(message(&view.as_bytes()[..50]).contains("EOF"));
    assert_eq!(
        message(b"{\n\"caf\xE9\": 1}"),
        "line 2: the text is not UTF-8 or UTF-16"
    );
}

#[test]
fn huge_or_deep_json_is_refused() {
    assert_eq!(
        code(Transcript::from_json(" ".repeat(MAX_LOAD_BYTES + 1))),
        "too_large"
    );
    assert_eq!(
        code(TargetGrid::from_json("[".repeat(MAX_LOAD_BYTES))),
        "bad_record"
    );
    assert_eq!(
        code(OceanGrid::from_json(format!(
            "{{\"kind\":{}",
            "[".repeat(100_000)
        ))),
        "bad_record"
    );
}
