//! The computer opponents, through the public API.

mod choices;
mod fleets;
mod play;
mod strength;
mod tactics;
