//! Inputs that have broken other Battleship programs.

use seabattle::Player::{P1, P2};
use seabattle::{Coord, Direction, Fleet, Outcome, Rules, Ship};

use crate::support::*;

#[test]
fn firing_17_times_at_one_ship_cell_wins_nothing() {
    let mut game = game("classic shots=until-miss");
    play(&mut game, "A1");
    for _ in 0..16 {
        assert_eq!(
            refused(&mut game, |game| game.fire(P1, at("A1"))),
            "already_shot"
        );
    }
    assert_eq!(game.winner(), None);
}

#[test]
fn no_shot_of_a_refused_salvo_lands() {
    assert_eq!(
        refused(&mut game("salvo"), |game| game
            .fire_salvo(P1, &list("A5 B5 J9 J9 J8"))),
        "already_shot"
    );
}

#[test]
fn an_empty_salvo_is_refused() {
    assert_eq!(
        refused(&mut game("salvo"), |game| game.fire_salvo(P1, &[])),
        "wrong_shot_count"
    );
}

#[test]
fn a_salvo_never_needs_more_cells_than_are_left() {
    let mut game = game_with(
        "salvo grid=2x4 fleet=1,1,1,1,1",
        "A1 A1 A2 A2 A3 A3 A4 A4 B1 B1",
    );
    play(&mut game, "A1 A2 B2 B3 B4");
    play(&mut game, "B2 B3 B4");
    assert_eq!(
        (
            game.turn(),
            game.target(P2).ships_afloat(),
            game.shots_left()
        ),
        (P1, 5, 3)
    );
    assert_eq!(game.fire_salvo(P1, &list("A3 A4 B1")).unwrap().len(), 3);
}

#[test]
fn a_ship_that_ran_off_the_edge_leaves_nothing_behind() {
    let mut fleet = Fleet::new(Rules::CLASSIC);
    assert_eq!(
        refused(&mut fleet, |fleet| fleet.place_from(
            Ship::CARRIER,
            at("A8"),
            Direction::Across
        )),
        "off_grid"
    );
    assert_eq!(fleet.place(Ship::DESTROYER, at("A8"), at("A10")), Ok(()));
}

#[test]
fn a_first_hit_tells_only_the_answer() {
    let hit_at_a1 = |ends| {
        let mut game = game("classic");
        game.place_fleet(P2, &fleet(Rules::CLASSIC, ends)).unwrap();
        assert_eq!(
            game.fire(P1, at("A1")),
            Ok(Outcome::Hit(Some(Ship::CARRIER)))
        );
        game.view(P1)
    };
    assert_eq!(hit_at_a1(ROWS), hit_at_a1("A1 E1 C3 C6 E3 E5 G1 G3 I1 I2"));
}

#[test]
fn near_misses_of_a_coordinate_are_told_apart() {
    assert_eq!("a1".parse(), Coord::new(0, 0));
    for (text, expected) in [
        ("A1_0", "bad_coordinate"),
        ("AX", "bad_coordinate"),
        ("A0", "off_grid"),
        ("K1", "off_grid"),
    ] {
        assert_eq!(code(text.parse::<Coord>()), expected, "{text}");
    }
}

#[test]
fn a_ship_longer_than_the_grid_is_bad_rules() {
    assert_eq!(
        code(Rules::builder().grid(4, 4).fleet([5]).build()),
        "bad_rules"
    );
}

#[test]
fn random_fleets_reach_corners_and_centre_as_often_as_they_should() {
    let fleets: Vec<_> = (0..40_000)
        .map(|seed| Fleet::random(Rules::CLASSIC, seed).cells())
        .collect();
    for (cells, share) in [("A1 A10 J1 J10", 0.0800), ("E5 E6 F5 F6", 0.2136)] {
        for cell in list(cells) {
            let seen = fleets.iter().filter(|fleet| fleet.contains(cell)).count() as f64 / 40_000.0;
            let standard_error = f64::sqrt(share * (1.0 - share) / 40_000.0);
            assert!(
                (seen - share).abs() < 4.0 * standard_error,
                "{cell}: {seen}"
            );
        }
    }
}

#[test]
fn a_ship_may_lie_flush_with_the_edges() {
    let fleet = fleet(Rules::CLASSIC, "A6 A10 G10 J10");
    assert_eq!(fleet.cells(), set("A6 A7 A8 A9 A10 G10 H10 I10 J10"));
}

#[test]
fn filling_keeps_the_placed_ship_and_adds_four() {
    let mut fleet = fleet(Rules::CLASSIC, "A1 A5");
    fleet.fill(3).unwrap();
    assert_eq!((fleet.placements().count(), fleet.cells().len()), (5, 17));
    assert_eq!(fleet.cells_of(Ship::CARRIER), set("A1 A2 A3 A4 A5"));
}

#[test]
fn a_placement_is_the_same_from_either_end_and_a_one_cell_ship_has_one_for_each_cell() {
    assert_eq!(
        fleet(Rules::CLASSIC, "A1 A5"),
        fleet(Rules::CLASSIC, "A5 A1")
    );
    let mut down = Fleet::new(rules("classic fleet=1"));
    down.place_from(ship(0), at("C3"), Direction::Down).unwrap();
    assert_eq!(down, fleet(down.rules(), "C3 C3"));
}
