//! Saves of habits.

use seabattle::Player::P1;
use seabattle::{Bot, Fleet, Game, Habits, Level, Rules, TargetGrid};

use crate::play::{duel, rules};

fn after_games(rules: Rules, games: u64) -> Habits {
    let mut habits = Habits::people(rules);
    for seed in 0..games {
        let fleet = Fleet::random(rules, seed % 3);
        let game = duel(
            &Habits::new(rules),
            seed,
            &fleet,
            Bot::new(Level::Easy, seed),
        );
        habits
            .note(&game.view(P1), Some(&fleet).filter(|_| seed % 2 == 0))
            .unwrap();
    }
    habits
}

#[test]
fn habits_load_as_they_were_saved_and_play_the_same() {
    let mut unplayed = Habits::new(Rules::RUSSIAN);
    unplayed
        .note(&Game::new(Rules::RUSSIAN, P1).view(P1), None)
        .unwrap();
    let overfull = after_games(rules("shots=2 grid=3x3 fleet=2,1"), 203);
    assert_eq!(overfull.games(), 200);
    for habits in [unplayed, after_games(Rules::CLASSIC, 3), overfull] {
        let mut room = vec![0; 1 << 15];
        let copies = [
            Habits::from_bytes(&habits.to_bytes()).unwrap(),
            Habits::from_json(habits.to_json()).unwrap(),
            postcard::from_bytes(postcard::to_slice(&habits, &mut room).unwrap()).unwrap(),
            rmp_serde::from_slice(&rmp_serde::to_vec_named(&habits).unwrap()).unwrap(),
        ];
        let (bot, target) = (Bot::new(Level::Hard, 1), TargetGrid::new(habits.rules()));
        for copy in copies {
            assert_eq!(copy, habits);
            assert_eq!(
                bot.scores_with(&target, &copy),
                bot.scores_with(&target, &habits)
            );
        }
    }
}

#[test]
fn a_damaged_save_is_refused() {
    let habits = after_games(rules("grid=3x3 fleet=2,1"), 2);
    let bytes = habits.to_bytes();
    for bit in 0..8 * bytes.len() {
        let mut flipped = bytes.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        assert!(Habits::from_bytes(&flipped).is_err());
        assert!(Habits::from_bytes(&bytes[..bit / 8]).is_err());
    }
    assert_eq!(Game::from_bytes(&bytes).unwrap_err().code(), "bad_record");

    let json: serde_json::Value = serde_json::from_str(&habits.to_json()).unwrap();
    for (pointer, value, code) in [
        ("/enemy_fleets/1", r#"[["A1","A2"],["A2","A2"]]"#, "overlap"),
        ("/enemy_fleets/0/0", r#"["A1","A3"]"#, "wrong_length"),
        ("/enemy_fleets", "[]", "bad_record"),
        ("/latest_games", "[]", "bad_record"),
        ("/latest_games/0/shots", r#"["A1","A1"]"#, "already_shot"),
        ("/latest_games/1/enemy_shots/0", r#""D1""#, "off_grid"),
        ("/people", "1", "bad_record"),
    ] {
        let mut json = json.clone();
        *json.pointer_mut(pointer).unwrap() = serde_json::from_str(value).unwrap();
        let refusal = Habits::from_json(json.to_string()).unwrap_err();
        assert_eq!(refusal.code(), code, "{pointer}: {refusal}");
    }
}

#[test]
fn the_fixtures_still_open() {
    let json = include_str!("../fixtures/habits/v1.json");
    let habits = Habits::from_json(json).unwrap();
    let (_, games) = json.split_once(r#""people""#).unwrap();
    assert!(habits.games() == 42 && habits.to_json().ends_with(games));
    let packed = Habits::from_bytes(include_bytes!("../fixtures/habits/v1.bin"));
    assert_eq!(packed.as_ref(), Ok(&habits));
    let serde = postcard::from_bytes(include_bytes!("../fixtures/habits/v1.postcard"));
    assert_eq!(serde, Ok(habits));

    let habits = Habits::from_json(include_str!("../fixtures/habits/v2.json")).unwrap();
    let packed = Habits::from_bytes(include_bytes!("../fixtures/habits/v2.bin"));
    assert_eq!(packed.as_ref(), Ok(&habits));
    let serde = postcard::from_bytes(include_bytes!("../fixtures/habits/v2.postcard"));
    assert_eq!(serde, Ok(habits));
}

#[test]
fn habits_print_no_fleet() {
    let printed = format!("{:?}", after_games(Rules::CLASSIC, 1));
    assert_eq!(printed, "Habits { rules: Rules(classic), games: 1, .. }");
}
