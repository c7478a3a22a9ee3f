//! One test for each rule of the printed game, and for each option. The manual names them.

use seabattle::Outcome::{Hit, Miss, Sunk};
use seabattle::Player::{P1, P2};
use seabattle::{Ending, Fleet, Game, Rules, Ship};

use crate::support::{
    ROWS, ROWS_CELLS, at, code, fleet, game, game_with, list, play, refused, rules, set, ship,
};

#[test]
fn each_player_has_an_ocean_grid_and_a_target_grid() {
    let mut game = game("classic");
    play(&mut game, "A1 J10");
    let view = game.view(P1);
    assert_eq!(view.ocean().fleet(), &fleet(Rules::CLASSIC, ROWS));
    assert_eq!(
        (view.ocean().misses(), view.target().hits()),
        (set("J10"), set("A1"))
    );
}

#[test]
fn a_cell_is_a_row_letter_and_a_column_number() {
    assert_eq!(
        (at("D-7").row(), at("D-7").column(), at("D-7").index()),
        (3, 6, 36)
    );
    assert_eq!(Rules::CLASSIC.cells().len(), 100);
}

#[test]
fn the_standard_fleet_has_five_ships() {
    let rules = Rules::CLASSIC;
    let names: Vec<_> = rules
        .ships()
        .map(|ship| rules.ship_name(ship).unwrap())
        .collect();
    assert_eq!(
        names,
        [
            "carrier",
            "battleship",
            "destroyer",
            "submarine",
            "patrol-boat"
        ]
    );
    assert!(rules.fleet().eq([5, 4, 3, 3, 2]));
    assert!(rules.ships().eq([
        Ship::CARRIER,
        Ship::BATTLESHIP,
        Ship::DESTROYER,
        Ship::SUBMARINE,
        Ship::PATROL_BOAT
    ]));
}

#[test]
fn a_ship_lies_straight_on_the_grid_and_on_no_other() {
    let mut fleet = fleet(rules("classic grid=8x8"), "A1 A5");
    for (from, to, expected) in [
        ("B1", "E4", "diagonal"),
        ("B7", "B10", "off_grid"),
        ("I1", "F1", "off_grid"),
        ("B1", "B3", "wrong_length"),
        ("B1", "F1", "wrong_length"),
        ("A5", "D5", "overlap"),
    ] {
        assert_eq!(
            refused(&mut fleet, |fleet| fleet.place(
                Ship::BATTLESHIP,
                at(from),
                at(to)
            )),
            expected
        );
    }
    assert_eq!(fleet.place(Ship::BATTLESHIP, at("B1"), at("B4")), Ok(()));
}

#[test]
fn ships_may_be_moved_until_the_first_shot() {
    let mut game = game("classic");
    assert_eq!(game.place(P2, Ship::CARRIER, at("J1"), at("J5")), Ok(()));
    assert_eq!(game.fire(P1, at("A1")), Ok(Miss));
    for player in [P1, P2] {
        assert_eq!(
            refused(&mut game, |game| game.place(
                player,
                Ship::CARRIER,
                at("B1"),
                at("B5")
            )),
            "ships_locked"
        );
    }
}

#[test]
fn players_alternate_hit_or_miss() {
    let mut game = game("classic");
    game.set_first(P2).unwrap();
    for (player, cell) in [(P2, "A1"), (P1, "J10"), (P2, "J10")] {
        assert_eq!((game.turn(), game.shots_left()), (player, 1));
        assert_eq!(
            refused(&mut game, |game| game.fire(player.opponent(), at(cell))),
            "not_your_turn"
        );
        game.fire(player, at(cell)).unwrap();
    }
}

#[test]
fn the_defender_names_the_ship_that_is_hit() {
    let mut game = game("classic");
    assert_eq!(game.fire(P1, at("B1")), Ok(Miss));
    assert_eq!(game.fire(P2, at("C2")), Ok(Hit(Some(Ship::BATTLESHIP))));
}

#[test]
fn no_cell_is_shot_twice() {
    let mut game = game("classic");
    play(&mut game, "A1 A1 B1 B1");
    assert_eq!(
        (game.target(P1).hits(), game.target(P1).misses()),
        (set("A1"), set("B1"))
    );
    for cell in list("A1 B1") {
        assert_eq!(
            refused(&mut game, |game| game.fire(P1, cell)),
            "already_shot"
        );
    }
}

#[test]
fn a_ship_is_sunk_when_all_its_cells_are_hit() {
    let mut game = game("classic");
    play(&mut game, "I2 J10");
    assert!(!game.view(P2).ocean().is_sunk(Ship::PATROL_BOAT));
    assert_eq!(game.fire(P1, at("I1")), Ok(Sunk(Some(Ship::PATROL_BOAT))));
    assert!(game.view(P2).ocean().is_sunk(Ship::PATROL_BOAT));
}

#[test]
fn whoever_first_sinks_the_whole_fleet_wins_at_once() {
    let mut game = game("classic");
    for cell in list(ROWS_CELLS) {
        assert_eq!(game.winner(), None);
        game.fire(P1, cell).unwrap();
        if cell != at("I2") {
            game.fire(P2, cell).unwrap();
        }
    }
    assert_eq!(
        (game.winner(), game.ending()),
        (Some(P1), Some(Ending::FleetSunk))
    );
    assert_eq!(
        refused(&mut game, |game| game.fire(P2, at("I2"))),
        "game_over"
    );
}

#[test]
fn salvo_has_one_shot_for_each_ship_afloat() {
    let mut game = game("salvo");
    assert_eq!(game.shots_left(), 5);
    play(&mut game, "I1 I2 J1 J2");
    assert_eq!((game.turn(), game.shots_left()), (P1, 1));
    play(&mut game, "J3");
    assert_eq!((game.turn(), game.shots_left()), (P2, 4));
    play(&mut game, "J1 J2 J3 J4");
    assert_eq!((game.turn(), game.shots_left()), (P1, 5));
}

#[test]
fn players_may_agree_to_name_a_ship_only_when_it_sinks() {
    let mut game = game("salvo reveal=on-sink");
    assert_eq!(game.fire(P1, at("I1")), Ok(Hit(None)));
    assert_eq!(game.fire(P1, at("I2")), Ok(Sunk(Some(Ship::PATROL_BOAT))));
}

#[test]
fn in_doubt_the_defenders_grid_decides() {
    let truth = game("classic");
    let (mut shooter, mut defender) = (truth.view(P1), truth.view(P2));
    let answer = defender.answer(at("A1")).unwrap();
    shooter.mark(at("A1"), Miss).unwrap();
    for (view, peer) in [(&shooter, &defender), (&defender, &shooter)] {
        let dispute = view.compare(peer.transcript()).unwrap().unwrap();
        assert_eq!(dispute.ruling().map(|shot| shot.outcome()), Some(answer));
    }
    assert_eq!(
        code(shooter.audit(defender.ocean().fleet())),
        "wrong_answer"
    );
}

#[test]
fn a_shot_may_be_annulled_and_fired_anew() {
    let mut game = game("classic");
    play(&mut game, "J10");
    let before = game.clone();
    let outcome = game.fire(P2, at("A1")).unwrap();
    let annulled = game.annul().unwrap();
    assert_eq!(
        (annulled.player(), annulled.cell(), annulled.outcome()),
        (P2, at("A1"), outcome)
    );
    assert_eq!(game, before);
    assert_eq!(game.fire(P2, at("A1")), Ok(outcome));
}

#[test]
fn until_miss_earns_another_shot_for_a_hit_or_a_sinking() {
    let mut game = game("classic shots=until-miss");
    play(&mut game, "I1 I2");
    assert_eq!((game.turn(), game.shots_left()), (P1, 1));
    play(&mut game, "I3");
    assert_eq!(game.turn(), P2);
}

#[test]
fn reveal_never_still_says_sunk() {
    let mut game = game("salvo reveal=never");
    assert_eq!(game.fire(P1, at("I1")), Ok(Hit(None)));
    assert_eq!(game.fire(P1, at("I2")), Ok(Sunk(None)));
}

#[test]
fn touching_forbidden_keeps_even_corners_apart() {
    let mut fleet = fleet(rules("classic touching=forbidden"), "A1 A5");
    for (from, to) in [("B1", "B4"), ("A6", "A9"), ("B6", "E6")] {
        assert_eq!(
            refused(&mut fleet, |fleet| fleet.place(
                Ship::BATTLESHIP,
                at(from),
                at(to)
            )),
            "touching"
        );
    }
    // The end of a row does not touch the start of the next.
    assert_eq!(fleet.place(Ship::BATTLESHIP, at("A7"), at("A10")), Ok(()));
    assert_eq!(fleet.place(Ship::DESTROYER, at("C1"), at("C3")), Ok(()));
}

#[test]
fn a_smaller_grid_is_the_top_left_part() {
    let mut game = game_with("classic grid=2x3 fleet=2", "A1 A2");
    assert_eq!(game.legal_shots(), set("A1 A2 A3 B1 B2 B3"));
    for cell in list("A4 C1") {
        assert_eq!(refused(&mut game, |game| game.fire(P1, cell)), "off_grid");
    }
}

#[test]
fn ships_of_another_fleet_are_numbered() {
    let rules = rules("classic fleet=5,4,3,3,2,1,1,1,1,1");
    assert_eq!(
        (rules.ship_name(ship(0)), rules.ship_name(ship(9))),
        (Ok("ship1"), Ok("ship10"))
    );
    assert_eq!(code(rules.ship_named("carrier")), "unknown_ship");
    assert_eq!(
        code(Game::default().place_fleet(P1, &Fleet::new(rules))),
        "rules_mismatch"
    );
}
