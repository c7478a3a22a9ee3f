//! Written by `cargo run --release --example fit`.

use super::weights::{Dodging, Hiding, Learning, Shooting, Weights};

/// The numbers that `hard` plays by.
pub const FITTED: Weights = Weights {
    shooting: Shooting {
        search: 0.29,
        search_per_ship: 0.07,
        hit_and_search: 2.01,
        regret: 10.0,
        lucky_find: 1.09,
        least_miss_cost: 0.03,
        urgency: 0.14,
        slowness: 0.68,
        lattice_focus: 22.0,
        threshold: 1.0,
        resolve: 0.88,
        pace: 0.37,
        anywhere: [0.04, 0.33, 0.97, 0.87],
        on_lattice: [0.89, 0.2, 0.12, 0.12],
        unplanned: [1.0, 2.39, 1.51, 1.16],
    },
    learning: Learning {
        forgetting: [0.01, 0.15],
        zone_doubt: 8.0,
        cell_doubt: [12.0, 4.0],
        spot_doubt: [40.0, 4.0],
        touch_doubt: 8.0,
        shyness: [2.0, 0.8],
        head_start: 10.0,
        change: 0.02,
        first_repeat: 0.1,
        repeat_pace: 0.25,
        slip: 0.1,
    },
    hiding: Hiding {
        evenness: [1.0, 1.0, 1.0, 1.0],
        touching: 0.3,
    },
    dodging: Dodging {
        forgetting: 0.12,
        doubt: 1.0,
        reprieve: 0.3,
        boldness: [0.2, 0.2, 0.2, 0.2],
        wear: 8.0,
        healing: 0.2,
    },
};
