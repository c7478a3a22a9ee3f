//! Where the sunk ships lie, against a brute force that knows nothing of the search.

use proptest::prelude::*;
use seabattle::Player::P1;
use seabattle::bindings::announced_sunk;
use seabattle::*;

use crate::support::*;

/// The cells of each sunk ship, in the order that they sank.
type Way = Vec<Bitboard>;

/// Every way to lay a ship on each sinking, such that the fleet so far gives the answers heard.
fn ways(target: &TargetGrid, fleet: &Fleet, way: &Way) -> Vec<Way> {
    let (rules, shots) = (target.rules(), Vec::from_iter(target.shots()));
    let mut sinkings = shots.iter().enumerate().filter(|(_, it)| it.1.is_sunk());
    let Some((index, &(sinking, _))) = sinkings.nth(way.len()) else {
        return vec![way.clone()];
    };
    let mut found = Vec::new();
    for ship in fleet.unplaced() {
        for (start, &direction) in target
            .hits()
            .iter()
            .flat_map(|it| [it; 2].into_iter().zip(Direction::ALL))
        {
            let mut fleet = fleet.clone();
            if fleet.place_from(ship, start, direction).is_err() {
                continue;
            }
            let cells = fleet.cells_of(ship);
            let on_it = Vec::from_iter(shots[..=index].iter().filter(|it| cells.contains(it.0)));
            let agrees = on_it.iter().all(|(cell, answer)| {
                answer.is_hit()
                    && answer.is_sunk() == (*cell == sinking)
                    && answer.ship().is_none_or(|it| it == ship)
            });
            let steps =
                (-1..=1).flat_map(|rows| [-1, 0, 1].map(|columns| cells.shifted(rows, columns)));
            let around = steps.fold(Bitboard::EMPTY, |all, it| all | it) - cells;
            let is_clear =
                rules.touching() == Touching::Allowed || around.is_disjoint(target.hits());
            let mut alike = fleet
                .unplaced()
                .filter(|&it| rules.ship_length(it) == rules.ship_length(ship));
            let is_needed = rules.reveal() != Reveal::Never || alike.all(|it| it > ship);
            if agrees
                && is_clear
                && is_needed
                && on_it.len() == cells.len()
                && cells.contains(sinking)
            {
                found.extend(ways(target, &fleet, &[&way[..], &[cells]].concat()));
            }
        }
    }
    found.dedup();
    found
}

#[track_caller]
fn assert_as_the_brute_force(target: &TargetGrid) {
    let ways = ways(target, &Fleet::new(target.rules()), &vec![]);
    let certain = ways[0]
        .iter()
        .enumerate()
        .filter(|&(index, cells)| ways.iter().all(|way| way[index] == *cells));
    let wrecks = Vec::from_iter(target.wrecks().map(|(_, at)| at.cells()));
    assert_eq!(
        wrecks,
        Vec::from_iter(certain.map(|(_, &cells)| cells)),
        "{target:?}"
    );
    let covered = ways
        .iter()
        .map(|way| way.iter().fold(Bitboard::EMPTY, |all, &it| all | it));
    assert_eq!(Some(target.wreck_cells()), covered.reduce(|a, b| a & b));
}

#[test]
fn unnamed_hits_show_as_sunk() {
    let mut game = game("shots=until-miss reveal=on-sink");
    play(&mut game, ROWS_CELLS);
    let target = game.target(P1);
    assert_eq!(
        (target.wreck_cells(), announced_sunk(target).len()),
        (set(ROWS_CELLS), 5)
    );
    assert!(
        target
            .wrecks()
            .map(|(ship, _)| ship)
            .eq(Rules::CLASSIC.ships().map(Some))
    );
    assert_eq!(target.to_string().matches('#').count(), 17);
    assert_eq!(
        target.cell_state(Coord::A1),
        CellState::Sunk(Some(Ship::CARRIER))
    );
}

#[test]
fn a_ship_with_two_ways_to_lie_is_no_wreck_until_one_is_left() {
    let mut game = game_with("shots=until-miss reveal=never fleet=2,3", "A3 A4 A5 A7");
    play(&mut game, "A3 A5 A4");
    assert_eq!(
        (
            game.target(P1).wrecks().count(),
            game.target(P1).wreck_cells()
        ),
        (0, set("A4"))
    );
    play(&mut game, "A6 A7");
    assert_as_the_brute_force(game.target(P1));
    assert_eq!(game.target(P1).wreck_cells(), game.target(P1).hits());
}

#[test]
fn after_a_false_answer_they_keep_to_what_was_announced() {
    let mut target = TargetGrid::new(rules("reveal=on-sink"));
    target.mark(Coord::A1, Outcome::Hit(None)).unwrap();
    target
        .mark(Coord::J10, Outcome::Sunk(Some(Ship::PATROL_BOAT)))
        .unwrap();
    assert_eq!(
        (target.wrecks().count(), target.wreck_cells()),
        (0, announced_sunk(&target))
    );
}

/// Past its bound the search would show less than the brute force does.
#[test]
fn ordinary_games_never_meet_the_bound() {
    for (rules, seed) in [rules("reveal=never"), Rules::RUSSIAN]
        .into_iter()
        .flat_map(|it| [it; 40].into_iter().zip(0..))
    {
        let mut solo = Solo::new(Fleet::random(rules, seed), None).unwrap();
        while let Ok(cell) = Bot::new(Level::ALL[seed as usize % 3], seed).choose(solo.target()) {
            if solo.fire(cell).unwrap().is_sunk() {
                assert_as_the_brute_force(solo.target());
            }
        }
    }
    let mut heap = game_with(
        "shots=until-miss reveal=never",
        "A1 A5 B1 B4 C1 C3 D1 D3 E1 E2",
    );
    play(
        &mut heap,
        "A1 A2 A4 A5 B1 B3 B4 C1 C3 D2 D3 E2 B2 C2 A3 D1 E1",
    );
    assert_as_the_brute_force(heap.target(P1));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn wrecks_are_what_every_way_has_in_common_and_are_true(game in any_game()) {
        let (target, enemy) = (game.target(P1), game.view(!P1));
        prop_assume!(game.rules().reveal() != seabattle::Reveal::HitOrMiss);
        assert_as_the_brute_force(target);
        for (named, at) in target.wrecks() {
            let ship = enemy.ocean().fleet().ship_at(at.start()).unwrap();
            assert_eq!(enemy.ocean().fleet().placement(ship), Some(at));
            assert!(enemy.ocean().is_sunk(ship) && named.is_none_or(|it| it == ship));
        }
    }
}

#[test]
fn after_a_false_answer_only_a_ship_that_was_announced_whole_is_a_wreck() {
    let wrecks_after = |text: &str, hit: Option<Ship>, cells: &str| {
        let mut target = TargetGrid::new(rules(text));
        let cells = Vec::from_iter(cells.split(' ').map(|cell| cell.parse().unwrap()));
        let (&sinking, hits) = cells.split_last().unwrap();
        for &cell in hits {
            target.mark(cell, Outcome::Hit(hit)).unwrap();
        }
        let sunk = |ship| Outcome::Sunk(Ship::new(ship).ok());
        target.mark(sinking, sunk(0)).unwrap();
        // No ship of two cells can sink on its first hit, and none can lie on J1 and J10.
        if hit.is_some() {
            target
                .mark(Coord::J1, Outcome::Hit(Ship::new(1).ok()))
                .unwrap();
        }
        target.mark(Coord::J10, sunk(1)).unwrap();
        assert_eq!(target.wreck_cells(), announced_sunk(&target));
        Vec::from_iter(target.wrecks().map(|(_, place)| place.cells()))
    };
    let named = wrecks_after("fleet=2,2,3", Ship::new(0).ok(), "A1 A2");
    assert_eq!(named, [set("A1 A2")]);
    assert_eq!(
        wrecks_after("reveal=on-sink fleet=2,2,3", None, "A1 A2"),
        []
    );
}

#[test]
fn a_lie_that_wins_the_game_does_not_make_every_hit_a_wreck() {
    let mut target = TargetGrid::new(rules("reveal=on-sink fleet=2"));
    target.mark(Coord::A1, Outcome::Hit(None)).unwrap();
    let sunk = Outcome::Sunk(Ship::new(0).ok());
    target.mark(Coord::J10, sunk).unwrap();
    assert_eq!(target.wreck_cells(), set("J10"));
}

#[test]
fn a_hit_on_no_wreck_is_drawn_as_a_hit() {
    let mut game = game_with("shots=until-miss reveal=on-sink fleet=2,3", "A1 A2 C1 C3");
    play(&mut game, "C1 A1 A2");
    let drawing = game.target(P1).to_string();
    assert_eq!(['#', 'x'].map(|mark| drawing.matches(mark).count()), [2, 1]);
}

#[test]
fn after_a_false_answer_a_sinking_with_two_ways_to_lie_is_no_wreck() {
    let mut target = TargetGrid::new(rules("reveal=never fleet=1,2,3,3"));
    target.mark(Coord::A1, Outcome::Hit(None)).unwrap();
    // Both of the last two would have to be the ship of one cell.
    for cell in [Coord::A2, Coord::J1, Coord::J10] {
        target.mark(cell, Outcome::Sunk(None)).unwrap();
    }
    let starts = Vec::from_iter(target.wrecks().map(|(_, place)| place.start()));
    assert_eq!(starts, [Coord::J1, Coord::J10]);
}

#[test]
fn past_the_bound_they_keep_to_what_was_announced_until_the_fleet_is_sunk() {
    let rules = rules("reveal=never grid=8x5 fleet=7,3,2,1,6,1,6,5,3,5");
    let ends = "A3 G3 B1 D1 A4 B4 G2 G2 A2 F2 A1 A1 B5 G5 C4 G4 E1 G1 H1 H5";
    let fleet = fleet(rules, ends);
    // Every ship is hit on all its other cells before any sinks, in its middle.
    let middle = |(_, at): (_, Placement)| at.cells().iter().nth(at.length() / 2).unwrap();
    let last = Bitboard::from_iter(fleet.placements().map(middle));
    let shots = (fleet.cells() - last).iter().chain(last);
    let (mut ocean, mut target) = (OceanGrid::new(fleet), TargetGrid::new(rules));
    for cell in shots {
        target.mark(cell, ocean.answer(cell).unwrap()).unwrap();
    }
    assert_eq!(target.wreck_cells(), target.hits());
    target.annul().unwrap();
    assert_eq!(target.wreck_cells(), announced_sunk(&target));
}
