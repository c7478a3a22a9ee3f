//! Positions where a level must find the right cells, whatever its seed.

use seabattle::{Bitboard, Bot, Coord, Fleet, Level, Outcome, Ship, TargetGrid};

use crate::play::{game, rules, sink};

const HIT: Outcome = Outcome::Hit(None);
const SUNK: Outcome = Outcome::Sunk(None);

fn grid(text: &str, shots: &[(&str, Outcome)]) -> TargetGrid {
    let mut target = TargetGrid::new(rules(text));
    for &(cell, answer) in shots {
        target.mark(cell.parse().unwrap(), answer).unwrap();
    }
    target
}

fn cells(text: &str) -> Bitboard {
    let cells = text.split(' ').map(|cell| cell.parse::<Coord>().unwrap());
    cells.collect()
}

fn beside(cells: Bitboard) -> Bitboard {
    cells.shifted(0, 1) | cells.shifted(0, -1) | cells.shifted(1, 0) | cells.shifted(-1, 0)
}

/// The cells that `level` chooses with one seed or another.
fn choices(level: Level, target: &TargetGrid) -> Bitboard {
    (0..60)
        .map(|seed| Bot::new(level, seed).choose(target).unwrap())
        .collect()
}

#[test]
fn easy_shoots_beside_a_hit_until_the_ship_is_sunk() {
    let boat = Some(Ship::PATROL_BOAT);
    let mut target = grid("classic", &[("D1", Outcome::Hit(boat))]);
    assert_eq!(choices(Level::Easy, &target), cells("C1 E1 D2"));
    let last = "D2".parse().unwrap();
    target.mark(last, Outcome::Sunk(boat)).unwrap();
    assert!(choices(Level::Easy, &target).len() > 30);
}

#[test]
fn a_sinking_beside_a_wounded_ship_does_not_hide_it() {
    let (miss, boat) = (Outcome::Miss, Outcome::Sunk(Some(Ship::PATROL_BOAT)));
    let [hits, misses] = ["B6 A6 B5", "C6 A7 B7 C5"].map(|cells| cells.split(' '));
    let shots = hits.map(|it| (it, HIT)).chain(misses.map(|it| (it, miss)));
    let on_sink = grid(
        "reveal=on-sink",
        &Vec::from_iter(shots.chain([("A5", boat)])),
    );
    let shots = ["J8", "I8", "J7", "J9", "I9", "I7", "I6"].into_iter();
    let answers = [HIT, HIT, miss, miss, miss, HIT, SUNK];
    let never = grid("reveal=never", &Vec::from_iter(shots.zip(answers)));
    for &level in &Level::ALL[1..] {
        assert_eq!(choices(level, &on_sink), cells("B4"), "{level}");
        assert_eq!(choices(level, &never), cells("H8"), "{level}");
    }
}

#[test]
fn easy_and_medium_never_leave_a_wounded_ship() {
    for text in [
        "reveal=never",
        "reveal=on-sink grid=7x7",
        "reveal=never grid=6x6 fleet=3,3,2,2,1",
    ] {
        for (level, seed) in [Level::Easy, Level::Medium].into_iter().cycle().zip(0..60) {
            let fleet = Fleet::random(rules(text), seed);
            sink(fleet.clone(), |target| {
                let cell = Bot::new(level, seed).choose(target).unwrap();
                let mut ships = fleet.placements().map(|(_, place)| place.cells());
                if ships.any(|it| !it.is_disjoint(target.hits()) && !it.is_subset(target.hits())) {
                    let wounds = target.hits() - target.wreck_cells();
                    assert!(beside(wounds).contains(cell), "{level} {target:?}");
                }
                [cell]
            });
        }
    }
}

#[test]
fn medium_and_hard_follow_a_line_of_hits_on_one_ship() {
    let hit = Outcome::Hit(Some(Ship::CARRIER));
    let shots = [("D4", hit), ("D5", hit), ("D3", Outcome::Miss)];
    for level in [Level::Medium, Level::Hard] {
        assert!(choices(level, &grid("classic", &shots)).is_subset(cells("D6 D7 D8")));
    }
}

#[test]
fn medium_and_hard_tell_two_named_ships_from_one() {
    let shots = [
        ("A1", Outcome::Hit(Some(Ship::DESTROYER))),
        ("A2", Outcome::Hit(Some(Ship::CARRIER))),
        ("A3", Outcome::Miss),
    ];
    for level in [Level::Medium, Level::Hard] {
        let chosen = choices(level, &grid("classic", &shots));
        assert!(chosen.is_subset(cells("B1 C1 B2 C2 D2 E2")), "{level}");
    }
}

#[test]
fn medium_searches_along_the_diagonals_of_the_shortest_ship() {
    let target = grid("classic fleet=5,3", &[]);
    let salvo = Bot::new(Level::Medium, 1).choose_salvo(&target, 30);
    let diagonal = |cell: Coord| (cell.row() + cell.column()) % 3;
    let diagonals: Vec<usize> = salvo.unwrap().iter().map(diagonal).collect();
    assert_eq!(diagonals, [diagonals[0]; 30]);
}

#[test]
fn hard_reads_the_order_of_the_answers() {
    // The same pegs in both orders. The ship that sank at A4 lies on the hit before it.
    let rules = "classic reveal=never grid=1x7 fleet=3,2";
    let (a3, a4, a5) = (("A3", HIT), ("A4", SUNK), ("A5", HIT));
    let target = grid(rules, &[a3, a4, a5]);
    assert!(choices(Level::Hard, &target).is_subset(cells("A6 A7")));
    let target = grid(rules, &[a5, a4, a3]);
    assert!(choices(Level::Hard, &target).is_subset(cells("A1 A2")));
}

#[test]
fn medium_and_hard_never_shoot_where_the_no_touch_rule_leaves_no_ship() {
    let rules = rules("classic reveal=never touching=forbidden");
    for level in [Level::Medium, Level::Hard] {
        for seed in 0..30 {
            sink(Fleet::random(rules, seed), |target| {
                let cell = Bot::new(level, seed).choose(target).unwrap();
                assert!(!target.ruled_out().contains(cell), "{level} {target:?}");
                [cell]
            });
        }
    }
}

#[test]
fn where_no_sinking_is_told_easy_and_medium_leave_a_run_that_is_as_long_as_any_ship() {
    let shots = ["E3", "E4", "E5", "E6", "E7"].map(|cell| (cell, HIT));
    let target = grid("classic reveal=hit-or-miss", &shots);
    for level in [Level::Easy, Level::Medium] {
        assert!(
            !choices(level, &target).is_subset(beside(target.hits())),
            "{level}"
        );
    }
}

#[test]
fn where_no_sinking_is_told_a_run_is_followed_until_misses_or_land_end_it() {
    let rules = "classic reveal=hit-or-miss land=E3";
    let mut target = grid(rules, &["E4", "E5", "E6"].map(|cell| (cell, HIT)));
    for level in [Level::Medium, Level::Hard] {
        assert_eq!(choices(level, &target), cells("E7"), "{level}");
    }
    target.mark("E7".parse().unwrap(), Outcome::Miss).unwrap();
    for level in [Level::Easy, Level::Medium] {
        assert!(
            !choices(level, &target).is_subset(beside(target.hits())),
            "{level}"
        );
    }
}

#[test]
fn where_no_sinking_is_told_a_sunk_ship_draws_little_more_fire_than_other_water() {
    let rules = rules("classic reveal=hit-or-miss grid=9x9 fleet=5,4,3,2");
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        // Beside the first ship to sink, and elsewhere: the water left then, and at the end.
        let mut tallies = [[0; 2]; 2];
        for seed in 0..80 {
            let fleet = Fleet::random(rules, seed);
            let mut target = game(Bot::new(level, seed), fleet.clone());
            let sunk = |target: &TargetGrid| {
                let mut ships = rules.ships().map(|ship| fleet.cells_of(ship));
                ships.find(|cells| cells.is_subset(target.hits()))
            };
            let water = |target: &TargetGrid| rules.cells() - fleet.cells() - target.misses();
            let (at_the_end, mut first) = (water(&target), (Bitboard::EMPTY, Bitboard::EMPTY));
            while let Some(ship) = sunk(&target) {
                first = (ship, water(&target));
                target.annul().unwrap();
            }
            let (round, then) = (beside(first.0), first.1);
            for (tally, cells) in tallies.iter_mut().zip([then & round, then - round]) {
                tally[0] += cells.len();
                tally[1] += (cells & at_the_end).len();
            }
        }
        let [round, elsewhere] = tallies.map(|[then, left]| 1.0 - left as f64 / then as f64);
        // A bot that circled would shoot all of it.
        assert!(round < elsewhere + 0.25, "{level}: {round} {elsewhere}");
    }
}
