//! The game for one.

use proptest::prelude::*;
use seabattle::*;

use crate::saves::every_kind::round_trip;
use crate::support::*;

fn solo(limit: Option<usize>, shots: &str) -> Solo {
    let rules = rules("shots=3 turns=equal grid=3x3 fleet=2 land=C3");
    let mut solo = Solo::new(fleet(rules, "A1 A2"), limit).unwrap();
    list(shots)
        .into_iter()
        .for_each(|it| _ = solo.fire(it).unwrap());
    solo
}

#[test]
fn a_solo_needs_a_whole_fleet_and_a_limit_from_1_to_100() {
    let whole = Fleet::random(Rules::CLASSIC, 1);
    for limit in [0, 101] {
        assert_eq!(
            code(Solo::new(whole.clone(), Some(limit))),
            "invalid_argument"
        );
    }
    assert_eq!(Solo::new(whole, Some(100)).unwrap().limit(), Some(100));
    assert_eq!(
        code(Solo::new(Fleet::new(Rules::CLASSIC), None)),
        "fleet_incomplete"
    );
}

#[test]
fn sinking_the_fleet_with_the_last_shot_wins() {
    for (limit, shots, ending, left) in [
        (None, "B1", None, 7),
        (Some(50), "B1", None, 7),
        (Some(3), "B1", None, 2),
        (Some(3), "B1 A1 A2", Some(Ending::FleetSunk), 0),
        (Some(3), "A1 A2", Some(Ending::FleetSunk), 0),
        (Some(3), "B1 A1 B2", Some(Ending::OutOfShots), 0),
    ] {
        let solo = solo(limit, shots);
        assert_eq!(
            (solo.ending(), solo.shots_left()),
            (ending, left),
            "{shots}"
        );
        assert_eq!(solo.revealed_fleet().is_some(), ending.is_some());
        assert_eq!(solo.legal_shots().is_empty(), solo.is_over());
    }
}

#[test]
fn a_solo_refuses_as_a_game_does() {
    let mut game = solo(Some(2), "");
    assert_eq!(refused(&mut game, Solo::annul), "nothing_to_annul");
    game.fire(at("A1")).unwrap();
    for (cell, expected) in [
        ("D1", "off_grid"),
        ("C3", "on_land"),
        ("A1", "already_shot"),
    ] {
        assert_eq!(refused(&mut game, |it| it.fire(at(cell))), expected);
    }
    game.fire(at("B1")).unwrap();
    assert_eq!(refused(&mut game, |it| it.fire(at("A2"))), "game_over");
    assert_eq!(refused(&mut game, Solo::resign), "game_over");
    assert_eq!(game.reopen(), Ok((at("B1"), Outcome::Miss)));
    assert_eq!(game, solo(Some(2), "A1"));
    game.resign().unwrap();
    assert_eq!(game.ending(), Some(Ending::Resignation));
    assert_eq!(refused(&mut game, Solo::annul), "game_over");
}

#[test]
fn a_solo_shows_its_fleet_only_when_over_and_asked() {
    let over = solo(Some(2), "A1 B1");
    assert_eq!(
        over.to_string(),
        "   1  2  3\nA  x  .  .\nB  o  .  .\nC  .  .  ^\nhit: ship1 at A1\nafloat: ship1\nOut of shots"
    );
    assert!(format!("{over:?}").contains("limit: Some(2), ending: Some(OutOfShots)"));
    let scene = |reveal| serde_json::to_value(over.scene().with_reveal(reveal)).unwrap();
    assert_eq!(scene(false)["ending"], "out-of-shots");
    assert_eq!(scene(false)["grid"]["cells"][0][1]["state"], "empty");
    assert_eq!(scene(true)["grid"]["cells"][0][1]["state"], "ship");
}

#[test]
fn a_save_whose_answers_or_ending_are_false_is_refused() {
    let json = solo(Some(2), "A1 B1").to_json();
    for (true_part, false_part, expected) in [
        (
            r#""B1","result":"miss""#,
            r#""B1","result":"hit""#,
            "wrong_answer",
        ),
        ("out-of-shots", "fleet-sunk", "bad_record"),
        (r#""limit":2"#, r#""limit":1"#, "game_over"),
    ] {
        assert_eq!(
            code(Solo::from_json(json.replace(true_part, false_part))),
            expected
        );
    }
}

#[test]
fn a_save_holds_a_shot_at_every_cell_and_no_more() {
    let mut solo = Solo::new(fleet(rules("fleet=1"), "J10 J10"), None).unwrap();
    while let Some(cell) = solo.legal_shots().first() {
        solo.fire(cell).unwrap();
    }
    round_trip(&solo);
    let one_more = r#",{"cell":"A1","result":"miss","ship":null}],"ending""#;
    let json = solo.to_json().replace(r#"],"ending""#, one_more);
    assert_eq!(code(Solo::from_json(json)), "game_over");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_solo_answers_as_an_ocean_grid_and_saves_at_any_moment(
        rules in any_rules(),
        limit in prop::option::of(1..30_usize),
        choices in prop::collection::vec(any::<u8>(), 0..40),
        resigns in any::<bool>(),
    ) {
        let fleet = Fleet::random(rules, choices.len() as u64);
        let (mut ocean, mut solo) = (OceanGrid::new(fleet.clone()), Solo::new(fleet, limit).unwrap());
        for choice in choices {
            let Some(cell) = pick(solo.legal_shots(), choice) else { break };
            let before = solo.clone();
            assert_eq!(solo.fire(cell), ocean.answer(cell));
            assert_eq!(solo.ending() == Some(Ending::FleetSunk), ocean.ships_afloat() == 0);
            let mut annulled = solo.clone();
            annulled.annul().or_else(|_| annulled.reopen()).unwrap();
            assert_eq!(annulled, before);
        }
        if resigns && !solo.is_over() {
            solo.resign().unwrap();
        }
        round_trip(&solo);
    }
}
