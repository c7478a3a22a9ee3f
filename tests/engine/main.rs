//! The core through its public API: rules, errors, records, saves and play with no referee.

mod bitboards;
mod coords;
mod disputes;
mod drawings;
mod errors;
mod fine_points;
mod fixtures;
mod json;
mod known_faults;
mod layers;
mod manual;
mod memory;
mod model;
mod model_runs;
mod no_leaks;
mod options;
mod packed;
mod peers;
mod printed_rules;
mod random_fleets;
mod records;
mod saves;
mod screens;
mod serde_formats;
mod support;
mod turns;
