//! Scenes, and the game that a view gives with the enemy's fleet.

use proptest::prelude::*;
use seabattle::Player::{P1, P2};
use seabattle::*;
use serde_json::{Value, json};

use crate::support::*;
use crate::text::notation::danish;

fn data(scene: Scene<'_>) -> Value {
    serde_json::from_str(&scene.to_json()).unwrap()
}

#[test]
fn the_phase_and_who_is_ready_follow_the_game() {
    let standing = |scene| json!([data(scene)["phase"], data(scene)["ready"]]);
    let mut half = Game::default();
    half.fill(P2, 1).unwrap();
    let (view, mut locked, mut resigned) = (half.view(P1), game("classic"), half.clone());
    locked.lock().unwrap();
    resigned.resign(P1).unwrap();
    for (scene, phase, p1, p2) in [
        (half.scene(P1), "placing", Some(false), Some(true)),
        (view.scene(), "placing", Some(false), None),
        (half.transcript().scene(), "placing", None, None),
        (
            locked.transcript().scene(),
            "firing",
            Some(true),
            Some(true),
        ),
        (resigned.transcript().scene(), "over", None, None),
    ] {
        assert_eq!(standing(scene), json!([phase, {"P1": p1, "P2": p2}]));
    }
}

#[test]
fn a_scene_has_the_wrecks_and_the_hosts_words() {
    let (mut game, words) = (game("shots=until-miss reveal=on-sink"), danish());
    play(&mut game, "A1 I1 I2");
    let scene = data(game.scene(P1).with_notation(&words).unwrap());
    let last =
        json!({"player": "P1", "cell": [8, 1], "result": "sunk", "word": "sænket", "ship": 4});
    assert_eq!(
        (&scene["last_shot"], &scene["row_labels"][9]),
        (&last, &json!("10"))
    );
    let enemy = &scene["grids"]["P2"];
    assert_eq!(
        enemy["cells"][8][0],
        json!({"name": "A9", "state": "sunk", "ship": 4})
    );
    assert_eq!(enemy["ships"][4]["cells"], json!([[8, 0], [8, 1]]));
    let unknown = json!({"name": "ubåd", "length": 3, "hits": null, "sunk": false, "cells": null});
    assert_eq!(
        (&enemy["ships"][3], &enemy["lengths_afloat"]),
        (&unknown, &json!([5, 4, 3, 3]))
    );
    assert_eq!(enemy["legal_shots"].as_array().unwrap().len(), 97);
    assert_eq!(scene["grids"]["P1"]["legal_shots"], json!([]));
    assert_eq!(
        code(
            Game::new(Rules::RUSSIAN, P1)
                .scene(P1)
                .with_notation(&words)
        ),
        "rules_mismatch"
    );
}

#[test]
fn the_enemys_fleet_shows_only_when_asked_for_in_a_game_that_is_over() {
    let shows = |scene: Scene<'_>| data(scene)["grids"]["P2"]["cells"][0][0]["state"] == "ship";
    let mut game = game("classic");
    assert!(!shows(game.scene(P1).with_reveal(true)));
    game.resign(P1).unwrap();
    assert!(!shows(game.scene(P1)) && shows(game.scene(P1).with_reveal(true)));
}

#[test]
fn a_fleet_that_fails_the_audit_gives_no_game() {
    let mut game = game("classic");
    play(&mut game, "A1");
    let moved = fleet(Rules::CLASSIC, &ROWS.replace('A', "B"));
    assert_eq!(code(game.view(P1).to_game(&moved)), "wrong_answer");
    assert_eq!(
        code(game.view(P1).to_game(&Fleet::new(Rules::CLASSIC))),
        "fleet_incomplete"
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_view_and_the_true_fleet_give_the_game_again(game in any_game(), player in any_player()) {
        prop_assume!(game.is_ready(!player));
        assert_eq!(game.view(player).to_game(game.view(!player).ocean().fleet()), Ok(game));
    }

    #[test]
    fn what_a_scene_tells_of_the_enemys_ships_is_true(game in any_game()) {
        let [told, truth] = [P1, P2].map(|player| data(game.scene(player))["grids"]["P2"].take());
        let sorted = |lengths: &Value| {
            let mut lengths: Vec<u8> = serde_json::from_value(lengths.clone()).ok()?;
            lengths.sort_unstable();
            Some(lengths)
        };
        assert!(sorted(&told["lengths_afloat"]).is_none_or(|it| Some(it) == sorted(&truth["lengths_afloat"])));
        for (index, key) in (0..game.rules().ships().len()).flat_map(|it| [(it, "hits"), (it, "sunk"), (it, "cells")]) {
            let fact = &told["ships"][index][key];
            assert!(fact.is_null() || *fact == truth["ships"][index][key], "{key} {told} {truth}");
        }
        assert!(postcard::to_slice(&game.scene(P1), &mut [0; 4096]).is_ok());
    }
}

#[test]
fn a_games_scene_is_its_players_and_offers_the_first_shot() {
    let scene = serde_json::to_value(game("classic").scene(P1)).unwrap();
    assert_eq!(scene["player"], "P1");
    assert_eq!(scene["grids"]["P2"]["legal_shots"][0], json!([0, 0]));
}

#[test]
fn with_no_names_the_wrecks_tell_which_lengths_are_afloat() {
    let fleet = fleet(rules("reveal=never fleet=3,2,2"), "E1 E3 A1 A2 C1 C2");
    let mut solo = Solo::new(fleet, None).unwrap();
    for cell in list("A1 A2") {
        solo.fire(cell).unwrap();
    }
    let grid = &serde_json::to_value(solo.scene()).unwrap()["grid"];
    assert_eq!(grid["ships"][0]["sunk"], false);
    assert_eq!(grid["lengths_afloat"], json!([3, 2]));
}
