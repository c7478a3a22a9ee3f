use std::cell::Cell;

use seabattle::{
    AnalyzeError, Bot, Error, Fleet, Level, OceanGrid, Outcome, Ship, analyze, analyze_ship,
};

use crate::plain::Counts;
use crate::positions::{cell, for_each, marked, small_position};

fn fleets(options: &str, answers: &str) -> u64 {
    analyze(&marked(options, answers)).unwrap().fleets()
}

#[test]
fn empty_grids_have_the_published_counts() {
    // MathOverflow question 8374, and AdminGodZ/Broadside on GitHub.
    assert_eq!(fleets("", ""), 30_093_975_536);
    // The others do not tell the two 3-ships apart. Hackage's battleship-combinatorics:
    assert_eq!(fleets("touching=forbidden", ""), 2 * 1_925_751_392);
    // Canon-Regularis/mayflower on GitHub:
    assert_eq!(fleets("grid=8x8", ""), 2 * 571_126_760);
    assert_eq!(fleets("grid=6x6", ""), 2 * 3_343_568);
}

#[test]
fn true_answers_give_the_counts_of_a_full_listing() {
    for_each(1000, small_position(false), |target| {
        let counts = Counts::analyzed(target);
        assert_eq!(counts, Counts::listed(target));
        assert!(counts.fleets > 0);
    });
}

#[test]
fn false_answers_give_the_counts_of_a_full_listing() {
    let exposed = Cell::new(0);
    for_each(400, small_position(true), |target| {
        let counts = Counts::analyzed(target);
        assert_eq!(counts, Counts::listed(target));
        exposed.set(exposed.get() + u32::from(counts.fleets == 0));
    });
    assert!(exposed.get() >= 10, "only {exposed:?} lies left no fleet");
}

#[test]
fn roomy_fleets_of_five_and_more_give_the_counts_of_a_full_listing() {
    for (options, answers) in [
        ("grid=6x6", "B3 miss"),
        ("grid=6x6 reveal=never", "B3 hit, E4 hit, A1 miss"),
        ("grid=6x7", "C3 hit 1, A2 miss, F5 miss"),
        ("grid=7x8 touching=forbidden", "B3 miss"),
        ("grid=9x9 touching=forbidden", "C3 hit 0, G7 hit 4, E2 miss"),
        (
            "reveal=on-sink grid=8x7",
            "B3 hit, F6 miss, D2 hit, D3 sunk 4",
        ),
        ("", "C3 hit 1, H8 hit 0, E2 miss"),
        ("grid=6x7 fleet=3,2,2,1,1,1 touching=forbidden", "B3 miss"),
        ("grid=6x7 land=B2,B3,E5", "C3 hit 1, F1 miss"),
        (
            "grid=6x6 reveal=hit-or-miss land=A1,D4",
            "B2 hit, B3 hit, B4 miss, E2 hit",
        ),
        (
            "grid=6x7 fleet=3,2,2,1,1,1 touching=forbidden reveal=hit-or-miss land=C4",
            "B2 hit, E5 hit, E6 hit",
        ),
        ("fleet=10,9,8,8,7", "A2 miss, E5 miss"),
        ("grid=4x5 fleet=3,2,2,2,1,1 reveal=on-sink", "B2 miss"),
        (
            "grid=3x4 fleet=2,1,1,1,1,1,1,1,1,2 reveal=never",
            "A1 sunk, C3 hit",
        ),
    ] {
        let target = marked(options, answers);
        assert_eq!(
            Counts::analyzed(&target),
            Counts::listed(&target),
            "{target:?}"
        );
    }
}

#[test]
fn the_answers_that_a_shot_can_get_split_the_fleets() {
    for options in [
        "",
        "reveal=on-sink",
        "reveal=never touching=forbidden",
        "fleet=2,2,2,2,2 reveal=never",
    ] {
        let target = marked(options, "B7 miss, H2 miss");
        let (before, shot) = (analyze(&target).unwrap(), cell("D5"));
        let fleets_after = |answer| {
            let mut target = target.clone();
            target
                .mark(shot, answer)
                .map_or(0, |()| analyze(&target).unwrap().fleets())
        };
        let names = target.rules().ships().map(Some).chain([None]);
        let hits: u64 = names.map(|ship| fleets_after(Outcome::Hit(ship))).sum();
        assert_eq!(hits, before.cell_count(shot), "{options}");
        assert_eq!(
            hits + fleets_after(Outcome::Miss),
            before.fleets(),
            "{options}"
        );
    }
}

#[test]
fn the_order_of_answers_counts() {
    let rules = "grid=1x5 fleet=2,2 reveal=never";
    let early = analyze(&marked(rules, "A2 hit, A3 sunk, A4 hit")).unwrap();
    assert_eq!((early.fleets(), early.cell_count(cell("A1"))), (2, 0));
    let late = analyze(&marked(rules, "A2 hit, A4 hit, A3 sunk")).unwrap();
    assert_eq!((late.fleets(), late.cell_count(cell("A1"))), (4, 2));
}

#[test]
fn land_counts_as_a_miss_does() {
    assert_eq!(
        Counts::analyzed(&marked("land=C3,C4,H8", "E5 hit 2")),
        Counts::analyzed(&marked("", "C3 miss, C4 miss, H8 miss, E5 hit 2"))
    );
}

#[test]
fn where_no_sinking_is_told_a_run_of_hits_may_be_a_whole_ship() {
    let answers = "A1 hit, A2 hit";
    assert_eq!(fleets("grid=1x6 fleet=3,2 reveal=never", answers), 2);
    assert_eq!(fleets("grid=1x6 fleet=3,2 reveal=hit-or-miss", answers), 4);
}

#[test]
fn the_usual_fleets_of_ten_are_counted_through_a_game_with_land_and_no_sinkings() {
    for (fleet, size) in [("4,3,3,2,2,2,1,1,1,1", 20), ("5,4,4,3,3,3,2,2,2,2", 30)] {
        let options = format!("touching=forbidden reveal=hit-or-miss land=C3,G8 fleet={fleet}");
        let mut target = marked(&options, "");
        let mut ocean = OceanGrid::new(Fleet::random(target.rules(), 1));
        while let Ok(shot) = Bot::new(Level::Random, 1).choose(&target) {
            target.mark(shot, ocean.answer(shot).unwrap()).unwrap();
            if target.shots().len() % 15 == 10 {
                let Counts { fleets, cells } = Counts::analyzed(&target);
                assert!(fleets > 0);
                assert_eq!(cells.iter().sum::<u64>(), size * fleets);
            }
        }
    }
}

#[test]
fn a_one_cell_ship_has_one_placement_for_each_cell() {
    assert_eq!(fleets("fleet=1", ""), 100);
    assert_eq!(fleets("fleet=1,1,1,1,1", ""), 100 * 99 * 98 * 97 * 96);
}

#[test]
fn probability_is_the_share_of_fleets() {
    let target = marked("grid=1x5 fleet=3", "");
    let odds = analyze(&target).unwrap();
    assert_eq!(odds.rules(), target.rules());
    assert_eq!(
        ["A1", "A3", "B1"].map(|text| odds.probability(cell(text))),
        [1.0 / 3.0, 1.0, 0.0]
    );
}

#[test]
fn answers_that_no_fleet_fits_give_zero_everywhere() {
    let odds = analyze(&marked("", "A1 hit 0, J10 hit 0")).unwrap();
    assert_eq!(odds.fleets(), 0);
    assert!(
        odds.rules()
            .cells()
            .iter()
            .all(|cell| odds.probability(cell) == 0.0)
    );
}

#[test]
fn the_usual_fleets_of_ten_are_counted_from_the_first_shot_in_64_mib() {
    for (fleet, fleets, corner) in [
        ("4,3,3,2,2,2,1,1,1,1", 534_397_241_903_552_640, "C10"),
        ("5,4,4,3,3,3,2,2,2,2", 7_634_780_875_291_392, "A5"),
    ] {
        let rules = format!("touching=forbidden fleet={fleet}");
        let heap = allocation_counter::measure(|| {
            let odds = analyze(&marked(&rules, "")).unwrap();
            assert_eq!(odds.fleets(), fleets);
            let without = analyze(&marked(&rules, &format!("{corner} miss"))).unwrap();
            assert_eq!(odds.cell_count(cell(corner)), fleets - without.fleets());
        });
        assert!(heap.bytes_max < 64 << 20, "{heap:?}");
    }
}

#[test]
fn a_ships_count_on_a_cell_is_the_fleets_that_are_left_once_it_is_hit_there() {
    for (options, answers) in [
        ("", "C3 hit 1, E5 miss"),
        (
            "touching=forbidden grid=8x9 fleet=4,3,3,2,2,2,1,1",
            "B2 hit 1, G7 miss",
        ),
    ] {
        let target = marked(options, answers);
        for ship in target.rules().ships() {
            let sinks = target.rules().ship_length(ship) == Ok(1);
            let answer = [Outcome::Hit, Outcome::Sunk][usize::from(sinks)](Some(ship));
            let mut after = target.clone();
            after.mark(cell("E3"), answer).unwrap();
            assert_eq!(
                analyze_ship(&target, ship).unwrap().cell_count(cell("E3")),
                analyze(&after).unwrap().fleets()
            );
        }
    }
    let refusal = analyze_ship(&marked("fleet=2", ""), Ship::BATTLESHIP).unwrap_err();
    assert_eq!(refusal.code(), "unknown_ship");
}

#[test]
fn many_ships_that_may_touch_are_too_complex_until_answers_narrow_them() {
    let rules = "fleet=4,3,3,2,2,2,1,1,1,1";
    let refusal = analyze(&marked(rules, "")).unwrap_err();
    assert_eq!(refusal, AnalyzeError::TooComplex);
    assert_eq!(Error::from(refusal).code(), "too_complex");
    let answers = "A1 sunk 6, A3 sunk 7, A5 sunk 8, A7 sunk 9, J1 hit 0, J10 hit 1, E5 hit 2";
    let odds = analyze(&marked(rules, answers)).unwrap();
    let ship_cells: u64 = odds
        .rules()
        .cells()
        .iter()
        .map(|cell| odds.cell_count(cell))
        .sum();
    assert!(odds.fleets() > 0);
    assert_eq!(ship_cells, 20 * odds.fleets());
}

#[test]
#[cfg_attr(emulated, ignore = "slow")]
fn the_largest_sweeps_are_exact_and_stay_under_64_mib() {
    // The counts are from a plain sweep in C++. The second is too large for blocks of four lanes.
    for (fleet, expected) in [
        ("5,4,4,3,3,3,2,2,2,2", 7_634_780_875_291_392),
        ("5,5,4,4,2,2,2,1,1", 661_817_255_124_672),
    ] {
        let options = format!("touching=forbidden fleet={fleet}");
        let heap = allocation_counter::measure(|| assert_eq!(fleets(&options, ""), expected));
        assert!(heap.bytes_max < 64 << 20, "{fleet}: {}", heap.bytes_max);
    }
}

#[test]
fn a_count_beyond_64_bits_is_too_complex() {
    // 100 × 99 × … × 91 is more than 2⁶⁵.
    assert_eq!(
        analyze(&marked("fleet=1,1,1,1,1,1,1,1,1,1", "")),
        Err(AnalyzeError::TooComplex)
    );
}
