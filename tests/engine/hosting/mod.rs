//! What a host relies on: safe defaults, hidden fleets, errors, events and play with no referee.

mod defaults;
mod disputes;
mod errors;
pub mod events;
mod lost_events;
mod no_leaks;
mod plastic_board;
