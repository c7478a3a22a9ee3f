use std::collections::HashMap;

use seabattle::{AnalyzeError, Fleet, OceanGrid, TargetGrid, analyze, sample_fleet};

use crate::positions::{for_each, marked, small_position};

/// Checks a fleet by the rules themselves: places it anew, and fires the shots at it.
fn assert_agrees(fleet: &Fleet, target: &TargetGrid) {
    let mut placed = Fleet::new(target.rules());
    for (ship, placement) in fleet.placements() {
        placed
            .place(ship, placement.start(), placement.end())
            .unwrap();
    }
    assert!(placed.is_complete());
    assert_eq!(&placed, fleet);
    let mut ocean = OceanGrid::new(placed);
    for (cell, answer) in target.shots() {
        assert_eq!(ocean.answer(cell), Ok(answer));
    }
}

/// Draws each fleet 30 times on average, and allows χ² four standard deviations.
fn assert_uniform(target: &TargetGrid) {
    let fleets = analyze(target).unwrap().fleets();
    let mut seen = HashMap::<Fleet, f64>::new();
    for seed in 0..30 * fleets {
        *seen
            .entry(sample_fleet(target, seed).unwrap().unwrap())
            .or_default() += 1.0;
    }
    seen.keys().for_each(|fleet| assert_agrees(fleet, target));
    assert_eq!(seen.len() as u64, fleets);
    let chi_squared: f64 = seen
        .values()
        .map(|count| (count - 30.0).powi(2) / 30.0)
        .sum();
    let freedom = fleets as f64 - 1.0;
    assert!(
        chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(),
        "χ² is {chi_squared} for {fleets} fleets"
    );
}

#[test]
fn a_fleet_is_drawn_just_when_one_agrees() {
    for_each(300, small_position(true), |target| {
        let fleet = sample_fleet(target, 1).unwrap();
        assert_eq!(fleet.is_some(), analyze(target).unwrap().fleets() > 0);
        fleet.inspect(|fleet| assert_agrees(fleet, target));
    });
}

#[test]
fn draws_are_uniform_where_guesses_often_agree() {
    assert_uniform(&marked("grid=3x4 fleet=3,2 reveal=never", "B2 hit"));
}

#[test]
fn draws_are_uniform_where_guesses_seldom_agree() {
    // The ships are crowded into one corner or stand in another, so their odds depend on each other.
    assert_uniform(&marked(
        "fleet=4,3,2 reveal=never",
        "A1 hit, B2 hit, J10 hit",
    ));
}

#[test]
fn the_seed_decides_the_fleet() {
    let target = marked("reveal=on-sink", "C3 hit, H8 hit, E9 hit");
    assert_eq!(sample_fleet(&target, 1), sample_fleet(&target, 1));
    assert_ne!(sample_fleet(&target, 1), sample_fleet(&target, 2));
}

#[test]
fn a_draw_does_not_give_away_the_random_fleet_of_the_same_seed() {
    let target = marked("", "");
    assert_ne!(
        sample_fleet(&target, 1),
        Ok(Some(Fleet::random(target.rules(), 1)))
    );
}

#[test]
fn a_fleet_too_large_to_count_is_still_drawn_while_guesses_can_find_one() {
    let rules = "fleet=4,3,3,2,2,2,1,1,1,1 touching=forbidden";
    let target = marked(rules, "E5 miss");
    assert_eq!(analyze(&target), Err(AnalyzeError::TooComplex));
    assert_agrees(&sample_fleet(&target, 1).unwrap().unwrap(), &target);

    let crowded = marked("fleet=5,5,5,4,4,4,3,3,3,2 touching=forbidden", "");
    assert_eq!(sample_fleet(&crowded, 1), Err(AnalyzeError::TooComplex));
}
