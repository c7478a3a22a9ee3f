//! Fixed salvos, equal turns and draws.

use std::collections::HashSet;

use seabattle::Player::{P1, P2};
use seabattle::{Ending, Fleet, Game, Rules, Shots, Turns, View};

use crate::support::*;

/// Two ships of one cell each, at A1 and C1.
fn small(options: &str) -> Game {
    game_with(&format!("{options} grid=3x3 fleet=1,1"), "A1 A1 C1 C1")
}

#[test]
fn a_fixed_salvo_has_so_many_shots_but_no_more_than_the_unshot_cells() {
    let mut game = small("shots=7");
    play(&mut game, "A1 A2 A3 B1 B2 B3");
    assert_eq!((game.turn(), game.shots_left()), (P1, 1));
    play(&mut game, "C2");
    assert_eq!((game.turn(), game.shots_left()), (P2, 7));
    play(&mut game, "A1 A2 A3 B1 B2 B3 C2");
    assert_eq!((game.turn(), game.shots_left()), (P1, 2));
}

#[test]
fn under_equal_turns_a_game_ends_only_with_a_round() {
    let mut game = small("turns=equal");
    play(&mut game, "A1 A1 C1");
    assert_eq!((game.is_over(), game.turn()), (false, P2));
    assert_eq!(game.revealed_fleet(P1), None);

    let mut missed = game.clone();
    play(&mut missed, "B2");
    assert_eq!((missed.winner(), missed.turn()), (Some(P1), P1));
    assert_eq!(missed.ending(), Some(Ending::FleetSunk));

    play(&mut game, "C1");
    assert_eq!(
        (game.ending(), game.winner(), game.turn()),
        (Some(Ending::Draw), None, P2)
    );
    assert!(game.is_over() && game.view(P1).is_over() && game.revealed_fleet(P1).is_some());
    assert!(game.to_string().ends_with("A draw: both fleets are sunk"));
    assert_eq!(refused(&mut game, |game| game.resign(P1)), "game_over");
    assert_eq!(
        refused(&mut game, |game| game.fire(P2, at("B2"))),
        "game_over"
    );
}

#[test]
fn a_reply_counts_the_ships_afloat_when_the_round_began() {
    let mut game = small("salvo turns=equal");
    play(&mut game, "A1 B1");
    assert_eq!((game.turn(), game.shots_left()), (P2, 2));
    play(&mut game, "B1 B2 B2 B3");
    assert_eq!((game.turn(), game.shots_left()), (P2, 1));
}

#[test]
fn a_salvo_stops_at_the_last_ship_and_the_sunk_fleet_fires_on() {
    let mut game = small("shots=3 turns=equal");
    let (mut defender, salvo) = (game.view(P2), list("A1 C1 B1"));
    let landed = game.fire_salvo(P1, &salvo).unwrap();
    assert_eq!(
        (landed.len(), defender.answer_salvo(&salvo)),
        (2, Ok(landed))
    );
    assert_eq!((game.turn(), game.shots_left()), (P2, 3));
    assert_eq!(defender, game.view(P2));

    game.resign(P1).unwrap();
    assert_eq!(game.winner(), Some(P2));
}

#[test]
fn reopening_takes_back_the_last_shot_whoever_has_won() {
    for last in ["B2", "C1"] {
        let mut game = small("turns=equal");
        play(&mut game, "A1 A1 C1");
        let before = game.clone();
        play(&mut game, last);
        assert_eq!((game.reopen().unwrap().player(), &game), (P2, &before));
    }
}

#[test]
fn shots_by_turn_has_no_empty_turn() {
    let lengths =
        |game: &Game| Vec::from_iter(game.transcript().shots_by_turn().map(|it| it.len()));
    let mut game = game("shots=until-miss");
    assert!(lengths(&game).is_empty());
    play(&mut game, "A1 A2 J1 J1");
    assert_eq!(lengths(&game), [3, 1]);
    play(&mut game, "A3");
    assert_eq!(lengths(&game), [3, 1, 1]);
}

#[test]
fn a_record_with_the_later_options_loads_under_either_header() {
    let game = small("shots=2 turns=equal");
    let record = game.to_record();
    assert!(record.starts_with("seabattle 4\n"));
    assert_eq!(
        Game::from_record(record.replace("seabattle 4", "seabattle 1")),
        Ok(game)
    );
}

#[test]
fn other_turns_keep_a_seeds_fleet_but_change_the_commitment() {
    let mut commitments = HashSet::new();
    for &shots in Shots::ALL {
        for &turns in Turns::ALL {
            let fleet = Fleet::random(
                Rules::builder().shots(shots).turns(turns).build().unwrap(),
                1,
            );
            assert!(
                fleet
                    .placements()
                    .eq(Fleet::random(Rules::CLASSIC, 1).placements())
            );
            assert!(commitments.insert(View::new(fleet, P1, P1).commit(b"", &[0; 32])));
        }
    }
}
