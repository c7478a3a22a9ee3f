//! The computer opponents, through the public API.

mod choices;
mod fleets;
mod habits;
mod play;
mod saves;
mod strength;
mod tactics;
