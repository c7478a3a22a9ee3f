//! The rules of the game, and its options.

mod fine_points;
mod known_faults;
mod maps;
mod model;
mod model_runs;
mod options;
mod printed_rules;
mod random_fleets;
mod solo;
mod turns;
mod wrecks;
