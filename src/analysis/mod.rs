//! Exact odds: counts the fleets that agree with a target grid. `docs/odds.md` gives the method.
//!
//! A [`puzzle`] lists where each ship could lie by itself. The [`search`] splits that into positions
//! of three ships, which [`trio`] counts by formula and the [`tally`] adds up.

mod counts;
mod cover;
mod lanes;
mod layout;
mod loosening;
mod odds;
mod puzzle;
mod sample;
mod search;
mod spots;
mod tally;
mod trio;

pub(crate) use counts::count_placements;
pub use odds::{Odds, analyze};
pub use sample::sample_fleet;
