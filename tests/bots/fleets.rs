//! The fleets that bots place.

use std::collections::HashSet;

use seabattle::{Bitboard, Bot, Fleet, Level, Rules};

use crate::play::{RULE_SETS, rules};

#[test]
fn every_level_places_a_legal_fleet_under_every_rule_set() {
    for rules in RULE_SETS.map(rules) {
        for &level in Level::ALL {
            let fleet = Bot::new(level, 1).fleet(rules);
            let mut by_hand = Fleet::new(rules);
            for (ship, placement) in fleet.placements() {
                let (start, end) = (placement.start(), placement.end());
                by_hand.place(ship, start, end).unwrap();
            }
            assert!(by_hand.is_complete());
            assert_eq!(by_hand, fleet);
        }
    }
}

#[test]
fn a_bots_fleet_follows_from_its_seed_but_is_not_the_random_fleet_of_that_seed() {
    for &level in Level::ALL {
        let fleet = Bot::new(level, 2).fleet(Rules::CLASSIC);
        assert_eq!(fleet, Bot::new(level, 2).fleet(Rules::CLASSIC));
        assert_ne!(fleet, Bot::new(level, 3).fleet(Rules::CLASSIC));
        assert_ne!(fleet, Fleet::random(Rules::CLASSIC, 2));
    }
}

#[test]
fn no_cell_is_a_safe_bet_against_the_fleets_of_hard() {
    let fleets: HashSet<Bitboard> = (0..1000)
        .map(|seed| Bot::new(Level::Hard, seed).fleet(Rules::CLASSIC).cells())
        .collect();
    assert_eq!(fleets.len(), 1000);
    for cell in Bitboard::FULL {
        let holding = fleets.iter().filter(|cells| cells.contains(cell)).count();
        assert!((30..350).contains(&holding), "{cell}: {holding}");
    }
}
