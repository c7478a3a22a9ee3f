//! What the printed rules leave unsaid.

use proptest::prelude::*;
use seabattle::Outcome::{Hit, Miss, Sunk};
use seabattle::Player::{P1, P2};
use seabattle::{Bitboard, Direction, Ending, Fleet, Game, OceanGrid, Rules, Ship};

use crate::support::*;

#[test]
fn a_moved_ship_does_not_collide_with_its_old_self() {
    let mut fleet = fleet(rules("classic touching=forbidden"), "A1 A5");
    fleet.place(Ship::CARRIER, at("A6"), at("A2")).unwrap();
    assert_eq!(
        (fleet.cells(), fleet.ship_at(at("A1"))),
        (set("A2 A3 A4 A5 A6"), None)
    );
}

#[test]
fn two_ships_swap_places_by_lifting_one() {
    let mut game = game("classic");
    assert_eq!(
        refused(&mut game, |game| game.place(
            P1,
            Ship::DESTROYER,
            at("G1"),
            at("G3")
        )),
        "overlap"
    );
    game.lift(P1, Ship::SUBMARINE).unwrap();
    game.lift(P1, Ship::SUBMARINE).unwrap();
    game.place(P1, Ship::DESTROYER, at("G1"), at("G3")).unwrap();
    game.place_from(P1, Ship::SUBMARINE, at("E1"), Direction::Across)
        .unwrap();
    assert_eq!(
        game.view(P1).ocean().fleet().ship_at(at("E2")),
        Some(Ship::SUBMARINE)
    );
}

#[test]
fn a_whole_fleet_needs_the_same_grid_ships_and_touching_rule() {
    let mut game = Game::new(rules("salvo reveal=never"), P1);
    game.place_fleet(P1, &fleet(Rules::CLASSIC, ROWS)).unwrap();
    assert_eq!(game.view(P1).ocean().rules(), game.rules());
    for other in [
        "salvo grid=9x10",
        "salvo grid=10x9",
        "salvo fleet=5,4,3,2,3",
        "salvo touching=forbidden",
    ] {
        assert_eq!(
            refused(&mut game, |game| game
                .place_fleet(P1, &Fleet::new(rules(other)))),
            "rules_mismatch"
        );
    }
}

#[test]
fn the_first_shot_and_the_lock_need_both_fleets() {
    for player in [P1, P2] {
        let mut game = game("classic");
        game.lift(player, Ship::SUBMARINE).unwrap();
        assert_eq!(
            (game.is_ready(player), game.is_ready(player.opponent())),
            (false, true)
        );
        assert_eq!(game.legal_shots(), Bitboard::EMPTY);
        assert_eq!(
            refused(&mut game, |game| game.fire(P2, at("A1"))),
            "fleet_incomplete"
        );
        assert_eq!(refused(&mut game, Game::lock), "fleet_incomplete");
    }
}

#[test]
fn locking_fixes_the_fleets_and_who_begins() {
    let mut game = game("classic");
    assert_eq!(
        (game.lock(), game.lock(), game.is_locked()),
        (Ok(()), Ok(()), true)
    );
    assert_eq!(
        refused(&mut game, |game| game.set_first(P2)),
        "ships_locked"
    );
    assert_eq!(
        refused(&mut game, |game| game.lift(P1, ship(9))),
        "ships_locked"
    );
    assert_eq!(refused(&mut game, |game| game.fill(P1, 1)), "ships_locked");
    assert_eq!(
        refused(&mut game, |game| game
            .place_fleet(P1, &Fleet::new(rules("salvo fleet=1")))),
        "ships_locked"
    );
}

#[test]
fn a_salvo_stops_at_the_winning_shot() {
    let mut game = game_with("salvo fleet=1,1,1", "A1 A1 A3 A3 A5 A5");
    play(&mut game, "A1 A3 B1 B1");
    let outcomes = game.fire_salvo(P1, &list("B2 A5 B3")).unwrap();
    assert_eq!(outcomes.as_ref(), [Miss, Sunk(Some(ship(2)))]);
    assert_eq!(format!("{outcomes:?}"), "[Miss, Sunk(Some(Ship(2)))]");
    assert!((&outcomes).into_iter().copied().eq(outcomes));
    assert_eq!(
        (game.turn(), game.shots_left(), game.legal_shots()),
        (P1, 0, Bitboard::EMPTY)
    );
}

#[test]
fn annulling_a_win_restores_the_turn_and_the_salvo() {
    let mut game = game_with("salvo fleet=1,1,1", "A1 A1 A3 A3 A5 A5");
    play(&mut game, "A1 A3 A5");
    assert_eq!(game.revealed_fleet(P2), Some(game.view(P2).ocean().fleet()));
    for shots_left in 1..=3 {
        game.reopen().or_else(|_| game.annul()).unwrap();
        assert_eq!(
            (game.winner(), game.turn(), game.shots_left()),
            (None, P1, shots_left)
        );
    }
    assert_eq!((game.is_locked(), game.revealed_fleet(P2)), (true, None));
    assert_eq!(refused(&mut game, Game::annul), "nothing_to_annul");
}

#[test]
fn an_annulled_shot_leaves_no_trace_but_the_lock() {
    let (mut annulled, mut locked) = (game("salvo"), game("salvo"));
    play(&mut annulled, "I1 I2");
    annulled.annul().unwrap();
    annulled.annul().unwrap();
    assert_ne!(annulled, locked);
    locked.lock().unwrap();
    assert_eq!(annulled, locked);
}

#[test]
fn a_resignation_ends_the_game_at_any_stage_for_good() {
    let mut started = game("salvo");
    play(&mut started, "A1");
    for mut game in [Game::default(), started] {
        game.resign(P1).unwrap();
        assert_eq!(
            (game.winner(), game.ending()),
            (Some(P2), Some(Ending::Resignation))
        );
        assert_eq!(
            (
                game.turn(),
                game.shots_left(),
                game.is_locked(),
                game.lock()
            ),
            (P2, 0, true, Ok(()))
        );
        assert_eq!(refused(&mut game, Game::annul), "game_over");
        assert_eq!(refused(&mut game, |game| game.resign(P2)), "game_over");
        assert_eq!(
            refused(&mut game, |game| game.fire(P2, at("A1"))),
            "game_over"
        );
    }
}

#[test]
fn the_order_of_shots_tells_games_apart() {
    let (mut one, mut other) = (game("salvo"), game("salvo"));
    play(&mut one, "J1 J2");
    play(&mut other, "J2 J1");
    assert_ne!(one, other);
    assert_ne!(one.view(P2), other.view(P2));
}

#[test]
fn an_ocean_grid_answers_by_itself() {
    let rules = rules("classic grid=2x2 fleet=2");
    assert_eq!(
        refused(&mut OceanGrid::new(Fleet::new(rules)), |ocean| ocean
            .answer(at("A1"))),
        "fleet_incomplete"
    );
    let mut ocean = OceanGrid::new(fleet(rules, "A1 A2"));
    assert_eq!(ocean.answer(at("A1")), Ok(Hit(Some(ship(0)))));
    assert_eq!(
        refused(&mut ocean, |ocean| ocean.answer(at("A1"))),
        "already_shot"
    );
    assert_eq!(
        refused(&mut ocean, |ocean| ocean.answer(at("A3"))),
        "off_grid"
    );
    assert_eq!(ocean.answer(at("A2")), Ok(Sunk(Some(ship(0)))));
    assert_eq!(
        refused(&mut ocean, |ocean| ocean.answer(at("B1"))),
        "game_over"
    );
}

#[test]
fn going_back_before_a_resignation_keeps_only_a_lock_that_could_stand() {
    let mut unplaced = Game::default();
    unplaced.resign(P1).unwrap();
    assert_eq!(unplaced.after(0), Ok(Game::default()));

    let mut locked = game("classic");
    assert_eq!(locked.after(0).as_ref(), Ok(&locked));
    locked.lock().unwrap();
    assert_eq!(locked.after(0).as_ref(), Ok(&locked));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_game_gives_itself_as_it_stood_after_any_shot(mut game in any_start(), choices: [u8; 30], player in any_player()) {
        game.lock().unwrap();
        let mut history = vec![game.clone()];
        for choice in choices {
            let Some(cell) = pick(game.legal_shots(), choice) else { break };
            game.fire(game.turn(), cell).unwrap();
            history.push(game.clone());
        }
        let _ = game.resign(player);
        for (count, earlier) in history.iter().enumerate() {
            assert_eq!(game.after(count).as_ref(), Ok(earlier));
            assert_eq!(game.view(player).after(count), Ok(earlier.view(player)));
            assert_eq!(game.transcript().after(count).as_ref(), Ok(earlier.transcript()));
        }
        assert_eq!(code(game.after(history.len())), "invalid_argument");
    }
}
