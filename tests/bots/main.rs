//! The computer opponents, through the public API.

mod choices;
mod fleets;
mod habits;
mod mistakes;
mod play;
mod saves;
#[cfg(not(emulated))]
mod strength;
mod tactics;
