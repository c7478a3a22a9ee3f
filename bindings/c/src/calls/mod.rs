//! The calls, in the order of the header. Each only translates.

#[macro_use]
mod families;

mod library;

mod board;

mod rules;

mod fleet;

mod ocean_grid;

mod target_grid;

mod transcript;

mod view;

mod game;

#[cfg(not(target_os = "none"))]
mod odds;

mod bot;

#[cfg(not(target_os = "none"))]
mod habits;

mod notation;

#[cfg(not(target_os = "none"))]
mod json;

pub use board::*;
pub use bot::*;
pub use fleet::*;
pub use game::*;
#[cfg(not(target_os = "none"))]
pub use habits::*;
#[cfg(not(target_os = "none"))]
pub use json::*;
pub use library::*;
pub use notation::*;
pub use ocean_grid::*;
#[cfg(not(target_os = "none"))]
pub use odds::*;
pub use rules::*;
pub use target_grid::*;
pub use transcript::*;
pub use view::*;

use seabattle::{Coord, FireError, Outcomes};

use crate::boundary::{Read, Refusal};
use crate::{SEABATTLE_MAX_SHIPS, seabattle_coord};

/// Reads the cells of a salvo, with no allocator, and hands them to `fire`.
fn with_salvo(
    cells: &[seabattle_coord],
    fire: impl FnOnce(&[Coord]) -> Result<Outcomes, FireError>,
) -> Result<Outcomes, Refusal> {
    // One cell too many is enough for the core to refuse the salvo.
    let mut kept = [Coord::from_index(0)?; SEABATTLE_MAX_SHIPS + 1];
    for (index, cell) in cells.iter().enumerate() {
        kept[index.min(SEABATTLE_MAX_SHIPS)] = cell.value()?;
    }
    fire(kept.get(..cells.len()).unwrap_or(&kept)).map_err(|mut error| {
        if let FireError::WrongShotCount { actual, .. } = &mut error {
            *actual = cells.len();
        }
        error.into()
    })
}
