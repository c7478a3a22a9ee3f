//! Cells, sets, shots and placements: their JSON, and the ways that Rust programs use them.

use seabattle::Player::{P1, P2};
use seabattle::*;

use crate::support::*;

#[test]
fn each_loads_from_the_json_that_it_writes() {
    let (mut one, mut other) = (game("classic"), game("classic"));
    play(&mut one, "A1");
    play(&mut other, "A2");
    let (shot, fleet) = (
        one.transcript().last_shot().unwrap(),
        fleet(Rules::CLASSIC, "A1 A5"),
    );
    let dispute = one.view(P1).compare(other.transcript()).unwrap().unwrap();
    let placement = fleet.placement(Ship::CARRIER).unwrap();

    assert_eq!(
        (Coord::D4.to_json().as_str(), Coord::from_json("\"d4\"")),
        ("\"D4\"", Ok(Coord::D4))
    );
    assert_eq!(
        Outcome::from_json(shot.outcome().to_json()),
        Ok(shot.outcome())
    );
    assert_eq!(Shot::from_json(shot.to_json()), Ok(shot));
    assert_eq!(Placement::from_json(placement.to_json()), Ok(placement));
    assert_eq!(
        Bitboard::from_json(fleet.cells().to_json()),
        Ok(fleet.cells())
    );
    assert_eq!(Dispute::from_json(dispute.to_json()), Ok(dispute));
    let preview = fleet.preview(Ship::PATROL_BOAT, Coord::B1, Direction::Down);
    assert_eq!(preview.to_json(), r#"{"cells":["B1","C1"],"error":null}"#);
    let odds = analyze(&TargetGrid::new(rules("grid=1x3 fleet=2"))).unwrap();
    assert_eq!(odds.to_json(), r#"{"fleets":2,"cell_counts":[[1,2,1]]}"#);
    assert_eq!(format!("{shot}, {placement}"), "P1 A1 hit, A1-A5");
}

#[test]
fn bad_json_has_the_code_of_its_fault() {
    assert_eq!(code(Coord::from_json("\"K1\"")), "off_grid");
    assert_eq!(code(Bitboard::from_json(r#"["A1","?"]"#)), "bad_coordinate");
    assert_eq!(
        code(Outcome::from_json(r#"{"result":"hit","ship":10}"#)),
        "unknown_ship"
    );
    assert_eq!(code(Placement::from_json(r#"["A1","B2"]"#)), "bad_record");
    assert_eq!(
        code(Dispute::from_json(r#"{"shot_index":0}"#)),
        "bad_record"
    );
    assert_eq!(
        code(Shot::from_json(" ".repeat(MAX_LOAD_BYTES + 1))),
        "too_large"
    );
}

#[test]
fn cells_have_names_and_offsets_and_sets_grow_and_iterate() {
    assert_eq!((usize::from(Coord::J10), !P1), (99, P2));
    assert_eq!(Coord::D4.offset(-1, 2), Some(Coord::C6));
    assert_eq!(
        [
            Coord::A10.offset(0, 1),
            Coord::A1.offset(i32::MIN, i32::MAX)
        ],
        [None; 2]
    );
    let cells = set("A1 C3").with(Coord::J10).without(Coord::C3);
    assert_eq!(Vec::from_iter((&cells).into_iter().rev()), list("J10 A1"));
}

#[test]
fn a_bots_salvo_is_fired_as_it_comes_and_a_bot_is_saved() {
    let (mut game, bot) = (game("salvo"), Bot::new(Level::Medium, u64::MAX));
    let salvo = bot.choose_salvo(game.target(P1), 5).unwrap();
    assert_eq!(game.fire_salvo(P1, &salvo.to_salvo()).unwrap().len(), 5);
    assert_eq!(
        serde_json::from_str::<Bot>(&serde_json::to_string(&bot).unwrap()).unwrap(),
        bot
    );
}
