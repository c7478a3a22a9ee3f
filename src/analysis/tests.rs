//! The search against the sweep. They share only the constraints.

use alloc::format;

use super::constraints::Constraints;
use super::search;
use super::sweep::Sweep;
use crate::rng::Rng;
use crate::{Fleet, OceanGrid, Reveal, Rules, TargetGrid};

/// Compares them along a game of random shots, wherever the search is quick. Says how often.
fn compare(rules: Rules, seed: u64) -> usize {
    let mut ocean = OceanGrid::new(Fleet::random(rules, seed));
    let (mut target, mut rng) = (TargetGrid::new(rules), Rng::new(b"any shot", seed));
    let mut compared = 0;
    loop {
        let constraints = Constraints::new(&target);
        let is_quick = search::is_within(&constraints, 300_000);
        if let Some(sweep) = is_quick.then(|| Sweep::plan(&constraints).ok()).flatten() {
            assert!(sweep.count() == search::count(&constraints), "{target:?}");
            compared += 1;
        }
        let unshot = target.legal_shots();
        let pick = rng.below(unshot.len().max(1) as u32);
        let Some(cell) = unshot.iter().nth(pick as usize) else {
            return compared;
        };
        target.mark(cell, ocean.answer(cell).unwrap()).unwrap();
    }
}

#[test]
fn both_methods_give_every_placement_the_same_count() {
    for options in [
        "touching=forbidden fleet=4,3,3,2,2,2,1,1,1,1",
        "touching=forbidden fleet=5,4,4,3,3,3,2,2,2,2",
        "touching=forbidden grid=9x10 fleet=7,6,5,4,3,2,1",
        "touching=forbidden grid=7x7 fleet=1,1,1,1,1,1,1,1,1,1",
        "touching=forbidden grid=10x3 fleet=4,2,2,1,1",
        "touching=forbidden grid=5x9 fleet=4,3,2,2,1,1",
        "touching=allowed grid=5x5 fleet=3,3,2,2,1,1,1",
        "touching=allowed grid=1x10 fleet=3,2,1,1",
    ] {
        for (seed, reveal) in (0..).zip(Reveal::ALL) {
            let rules = format!("{options} reveal={reveal}").parse().unwrap();
            assert!(compare(rules, seed) > 5, "{rules}");
        }
    }
}
