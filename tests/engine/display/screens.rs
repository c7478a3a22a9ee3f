//! What a game's screen asks.

use proptest::prelude::*;
use seabattle::Player::{P1, P2};
use seabattle::bindings::announced_sunk;
use seabattle::{Bitboard, CellState, Direction, Fleet, Game, Rules, Ship};

use crate::support::*;

fn target_states(game: &Game, cells: &str) -> Vec<CellState> {
    list(cells)
        .into_iter()
        .map(|cell| game.target(P1).cell_state(cell))
        .collect()
}

#[test]
fn a_preview_has_the_cells_on_the_grid_and_the_reason() {
    let fleet = fleet(rules("classic grid=8x10"), "A1 A5");
    for (start, direction, cells, reason) in [
        ("B1", Direction::Across, "B1 B2 B3", None),
        ("B9", Direction::Across, "B9 B10", Some("off_grid")),
        ("G1", Direction::Down, "G1 H1", Some("off_grid")),
        ("J1", Direction::Down, "", Some("off_grid")),
        ("A5", Direction::Down, "A5 B5 C5", Some("overlap")),
    ] {
        let preview = fleet.preview(Ship::DESTROYER, at(start), direction);
        assert_eq!(
            (preview.cells(), preview.error().map(|error| error.code())),
            (set(cells), reason)
        );
    }
}

#[test]
fn a_placed_ship_has_a_start_an_end_and_a_direction() {
    let fleet = fleet(Rules::CLASSIC, "F2 B2 A7 A10");
    let described = fleet
        .placements()
        .map(|(_, at)| (at.start(), at.end(), at.direction(), at.length()));
    assert!(described.eq([
        (at("B2"), at("F2"), Direction::Down, 5),
        (at("A7"), at("A10"), Direction::Across, 4)
    ]));
    assert!(
        fleet
            .unplaced()
            .eq([Ship::DESTROYER, Ship::SUBMARINE, Ship::PATROL_BOAT])
    );
    assert_eq!(
        (fleet.placement(Ship::DESTROYER), fleet.cells_of(ship(9))),
        (None, Bitboard::EMPTY)
    );
}

#[test]
fn the_ocean_grid_shows_ships_pegs_and_wrecks() {
    let mut game = game("salvo reveal=never");
    play(&mut game, "I1 I2 A1 B1");
    let view = game.view(P2);
    let (ocean, carrier) = (view.ocean(), Ship::CARRIER);
    assert_eq!(
        list("I1 A1 A2 B1 B2")
            .into_iter()
            .map(|cell| ocean.cell_state(cell))
            .collect::<Vec<_>>(),
        [
            CellState::Sunk(Some(ship(4))),
            CellState::Hit(Some(carrier)),
            CellState::Ship(carrier),
            CellState::Miss,
            CellState::Empty
        ]
    );
    assert_eq!(
        (
            ocean.hits_on(carrier),
            ocean.hits_on(ship(4)),
            ocean.ships_afloat()
        ),
        (1, 2, 4)
    );
    assert_eq!(
        (ocean.last_shot(), ocean.is_sunk(ship(9))),
        (Some(at("B1")), false)
    );
}

#[test]
fn the_target_grid_shows_only_what_the_answers_prove() {
    use CellState::{Empty, Hit, Miss, Sunk};
    let (boat, carrier) = (Some(Ship::PATROL_BOAT), Some(Ship::CARRIER));
    for (reveal, expected, hits_on_boat, sunk) in [
        (
            "on-hit",
            [Sunk(boat), Sunk(boat), Hit(carrier), Miss, Empty],
            2,
            "I1 I2",
        ),
        (
            "on-sink",
            [Sunk(boat), Sunk(boat), Hit(None), Miss, Empty],
            1,
            "I2",
        ),
        (
            "never",
            [Sunk(None), Sunk(None), Hit(None), Miss, Empty],
            0,
            "I2",
        ),
    ] {
        let mut game = game(&format!("salvo reveal={reveal}"));
        play(&mut game, "I1 I2 A1 B1");
        let target = game.target(P1);
        assert_eq!(target_states(&game, "I1 I2 A1 B1 I3"), expected);
        assert_eq!(
            (target.hits_on(ship(4)), target.is_sunk(ship(4))),
            (hits_on_boat, reveal != "never")
        );
        assert_eq!(
            (target.ships_afloat(), target.is_sunk(Ship::CARRIER)),
            (4, false)
        );
        assert_eq!(
            (announced_sunk(target), target.ruled_out()),
            (set(sunk), Bitboard::EMPTY)
        );
    }
}

#[test]
fn the_no_touch_rule_rules_out_the_cells_round_a_wreck_and_the_corners_of_a_hit() {
    let mut game = game("salvo reveal=never touching=forbidden");
    play(&mut game, "G1 G2 G3 A5 H1");
    assert_eq!(game.target(P1).wreck_cells(), set("G1 G2 G3"));
    assert_eq!(
        game.target(P1).ruled_out(),
        set("F1 F2 F3 F4 G4 H2 H3 H4 B4 B6")
    );
    assert_eq!(
        target_states(&game, "G1 G4 H1 B5"),
        [
            CellState::Sunk(None),
            CellState::RuledOut,
            CellState::Miss,
            CellState::Empty
        ]
    );
}

#[test]
fn a_cell_at_the_corner_of_two_hits_is_ruled_out_too() {
    for (hits, corners) in [("A1 A3", "B2 B4"), ("A1 C1", "B2 D2")] {
        let mut game = game("salvo touching=forbidden");
        play(&mut game, hits);
        assert_eq!(game.target(P1).ruled_out(), set(corners));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn legal_starts_and_previews_agree_with_placing(rules in any_rules(), seed: u64, index in 0..5_usize) {
        let mut fleet = Fleet::random(rules, seed);
        fleet.lift(ship(0)).unwrap();
        for &direction in Direction::ALL {
            for start in Bitboard::FULL {
                let (mut placed, preview) = (fleet.clone(), fleet.preview(ship(index), start, direction));
                let error = placed.place_from(ship(index), start, direction).err();
                assert_eq!(preview.error(), error);
                assert_eq!(fleet.legal_starts(ship(index), direction).contains(start), error.is_none());
                assert!(error.is_some() || preview.cells() == placed.cells_of(ship(index)));
            }
        }
    }

    #[test]
    fn what_a_target_grid_infers_is_true(game in any_game()) {
        let (target, enemy) = (game.target(P1), game.view(P2));
        assert!(target.ruled_out().is_disjoint(enemy.ocean().fleet().cells()));
        for cell in target.wreck_cells() {
            let CellState::Sunk(truth) = enemy.ocean().cell_state(cell) else { panic!("{cell} is afloat") };
            assert!([CellState::Sunk(truth), CellState::Sunk(None)].contains(&target.cell_state(cell)));
        }
    }
}
