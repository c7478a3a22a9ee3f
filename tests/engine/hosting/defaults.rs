//! The obvious program is the safe one.

use std::collections::HashSet;

use proptest::prelude::*;
use seabattle::Player::{P1, P2};
use seabattle::*;

use crate::saves::every_kind::postcard_of;
use crate::support::*;

#[test]
fn an_undo_button_cannot_resume_a_finished_game() {
    let mut game = game_with("grid=2x2 fleet=1", "A1 A1");
    play(&mut game, "B1 B1");
    let before = game.clone();
    assert_eq!(refused(&mut game, Game::reopen), "invalid_argument");
    play(&mut game, "A1");
    assert_eq!(refused(&mut game, Game::annul), "game_over");

    // A view holds no enemy fleet, so it can still correct a slip.
    let last = game.view(P1).annul().unwrap();
    assert_eq!((game.reopen(), &game), (Ok(last), &before));
    game.resign(P2).unwrap();
    assert_eq!(refused(&mut game, Game::reopen), "game_over");
}

#[test]
fn an_undo_button_cannot_win_a_lost_solo() {
    let mut solo = Solo::new(fleet(Rules::CLASSIC, ROWS), Some(1)).unwrap();
    assert_eq!(refused(&mut solo, Solo::reopen), "invalid_argument");
    solo.fire(at("J1")).unwrap();
    assert_eq!(refused(&mut solo, Solo::annul), "game_over");
    assert_eq!(solo.reopen(), Ok((at("J1"), Outcome::Miss)));
    solo.resign().unwrap();
    assert_eq!(refused(&mut solo, Solo::reopen), "game_over");
}

#[test]
fn a_record_that_annuls_its_last_shot_still_loads() {
    let start = game_with("grid=2x2 fleet=1", "A1 A1").to_record();
    let game = Game::from_record(start + "P1 fire A1\nannul\nP1 fire B1\n").unwrap();
    assert_eq!((game.turn(), game.is_over()), (P2, false));
}

#[test]
fn seeds_and_secrets_differ_and_a_seed_fits_a_double() {
    let seeds: HashSet<_> = (0..100).map(|_| random_seed()).collect();
    assert_eq!(seeds.len(), 100);
    assert_eq!(
        seeds.iter().fold(0, |bits, seed| bits | seed),
        (1 << 53) - 1
    );
    assert_ne!(random_secret(), random_secret());
}

#[test]
fn an_unseeded_bot_places_a_new_fleet_each_time_but_keeps_its_shots() {
    let (rules, target) = (Rules::CLASSIC, TargetGrid::new(Rules::CLASSIC));
    for &level in Level::ALL {
        let (bot, habits) = (Bot::unseeded(level), Habits::new(rules));
        let copies = [
            bot,
            serde_json::from_str(&serde_json::to_string(&bot).unwrap()).unwrap(),
            postcard::from_bytes(&postcard_of(&bot)).unwrap(),
            rmp_serde::from_slice(&rmp_serde::to_vec(&bot).unwrap()).unwrap(),
        ];
        let seeded = Bot::new(level, bot.seed());
        let mut fleets = HashSet::from([seeded.fleet(rules)]);
        for copy in copies {
            assert_eq!((copy, copy.is_seeded()), (bot, false));
            assert_eq!(copy.choose(&target), seeded.choose(&target));
            assert!(fleets.insert(copy.fleet(rules)));
            assert!(fleets.insert(copy.fleet_with(rules, &habits).unwrap()));
        }
        assert!(fleets.contains(&seeded.fleet(rules)));
    }
}

#[test]
fn a_drawing_says_which_ships_were_hit_where_and_which_are_afloat() {
    for (options, expected) in [
        (
            "reveal=on-hit",
            "hit: carrier at A1 A2, battleship at C1\nsunk: patrol-boat\n\
             afloat: carrier, battleship, destroyer, submarine",
        ),
        (
            "reveal=on-sink",
            "sunk: patrol-boat\nafloat: carrier, battleship, destroyer, submarine",
        ),
        ("reveal=never", "sunk: length 2\nafloat: lengths 5, 4, 3, 3"),
        ("reveal=hit-or-miss", ""),
    ] {
        let mut game = game(&format!("shots=until-miss {options}"));
        play(&mut game, "A1 A2 C1 I1 I2");
        let drawing = game.target(P1).to_string();
        assert_eq!(
            Vec::from_iter(drawing.lines().skip(11)).join("\n"),
            expected
        );
    }
}

#[test]
fn a_name_has_32_characters_of_any_script() {
    for letter in ["a", "я", "艦", "𐐨"] {
        let named = |count| {
            let name = letter.repeat(count);
            Notation::new(rules("fleet=2")).with_ships([name])
        };
        let (words, name) = (named(32).unwrap(), letter.repeat(32));
        let fleet = words.parse_fleet(format!("{name} A1 A2")).unwrap();
        assert_eq!(fleet.cells(), set("A1 A2"));
        let sunk = words.parse_outcome(&format!("sunk {name}"));
        assert_eq!(sunk, Ok(Outcome::Sunk(Some(ship(0)))));
        assert_eq!(code(named(33)), "invalid_argument");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn sunk_has_one_meaning(game in any_game()) {
        let target = game.target(P1);
        let scene = serde_json::to_value(game.scene(P1)).unwrap();
        for (cell, state) in target.cell_states() {
            let is_sunk = target.wreck_cells().contains(cell);
            assert_eq!(state, target.cell_state(cell));
            assert_eq!(matches!(state, CellState::Sunk(_)), is_sunk);
            let shown = &scene["grids"]["P2"]["cells"][cell.row()][cell.column()];
            assert_eq!(shown["state"] == "sunk", is_sunk);
        }
    }
}
