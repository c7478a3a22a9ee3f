//! Exact odds.

use seabattle::{analyze, analyze_ship, sample_fleet, sample_fleets};

use crate::types::*;

exports! {
    /// Counts the fleets that agree with every answer on `target`, and for each cell how many of them
    /// have a ship there. The counts are exact. Rules of up to five ships are never too complex.
    /// Statuses: `too_complex`, `out_of_memory`.
    fn seabattle_analyze(target: *const seabattle_target_grid) -> (odds: seabattle_odds) fails {
        analyze(target)?
    }

    /// As `seabattle_analyze`, but each cell's count is of the fleets that have `ship` there.
    /// Statuses: `unknown_ship`, `too_complex`, `out_of_memory`.
    fn seabattle_analyze_ship(target: *const seabattle_target_grid, ship: seabattle_ship) -> (odds: seabattle_odds) fails {
        analyze_ship(target, ship)?
    }

    /// Draws a fleet, uniform over those that agree with every answer on `target`, if any does.
    /// Statuses: `too_complex`, `out_of_memory`.
    fn seabattle_sample_fleet(
        target: *const seabattle_target_grid,
        seed: u64 = random_seed,
    ) -> (fleet: seabattle_fleet, found: seabattle_bool) fails {
        sample_fleet(target, seed)?
    }

    /// Draws `count` such fleets, each independent of the others, or none if no fleet agrees. They share
    /// one count, so this is far quicker than drawing them one by one.
    /// Statuses: `invalid_argument` beyond `SEABATTLE_MAX_SAMPLES`, `too_complex`, `out_of_memory`.
    fn seabattle_sample_fleets(
        target: *const seabattle_target_grid,
        count: i32,
        seed: u64,
        fleets: *mut AtMost<seabattle_fleet, SEABATTLE_MAX_SAMPLES> [capacity],
        length: *mut usize,
    ) fails {
        fleets.list(length, sample_fleets(target, widen(count), seed)?.iter().cloned())?
    }

    /// How many fleets agree with the answers. It is 0 only after a false answer.
    fn seabattle_odds_fleets(odds: *const seabattle_odds) -> (count: u64) {
        odds.fleets()
    }

    /// How many of those fleets have a ship on `cell`, or the one ship that was asked about.
    /// Statuses: `off_grid`.
    fn seabattle_odds_cell_count(odds: *const seabattle_odds, cell: seabattle_coord) -> (count: u64) {
        odds.cell_count(cell)
    }

    /// The share of those fleets that have a ship on `cell`, from 0 to 1; 0 when no fleet fits.
    /// Statuses: `off_grid`.
    fn seabattle_odds_probability(odds: *const seabattle_odds, cell: seabattle_coord) -> (probability: f64) {
        odds.probability(cell)
    }
}

value_exports!(odds: seabattle_odds => seabattle_odds_equal, seabattle_odds_rules);
drawing_exports!(odds: seabattle_odds => seabattle_odds_to_text, seabattle_odds_svg, "the heat map");
heap_exports!(odds: seabattle_odds => seabattle_odds_clone, seabattle_odds_free);
