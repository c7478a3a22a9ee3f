//! The two grids that each player has (R1), and the answers that pass between them.

mod afloat;
mod audit;
mod clues;
mod error;
pub(crate) mod impossible;
mod ocean;
mod outcome;
mod target;
mod wreck_search;
mod wrecks;

pub use audit::AuditError;
pub(crate) use clues::Clues;
#[cfg(feature = "bindings")]
pub use error::check_on_grid;
pub use error::{AnnulError, FireError, MarkError};
pub use ocean::OceanGrid;
pub use outcome::Outcome;
#[cfg(feature = "bindings")]
pub use outcome::read_result;
pub use target::TargetGrid;
#[cfg(feature = "bindings")]
pub use target::announced_sunk;
pub(crate) use wreck_search::WreckSearch;
pub(crate) use wrecks::Wrecks;

use crate::board::Ship;

/// What to draw in a cell of either grid.
///
/// ```
/// # use seabattle::*;
/// let mut ocean = OceanGrid::new(Fleet::parse("A1-A5; C1-C4; E1-E3; G1-G3; I1-I2", Rules::CLASSIC)?);
/// ocean.answer(Coord::A1)?;
/// assert_eq!(ocean.cell_state(Coord::A1), CellState::Hit(Some(Ship::CARRIER)));
/// assert_eq!(ocean.cell_state(Coord::A2), CellState::Ship(Ship::CARRIER));
/// # Ok::<(), Error>(())
/// ```
#[doc(alias = "peg")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum CellState {
    /// Not shot: open water on an ocean grid, unknown on a target grid.
    Empty,
    /// Not shot, but the no-touch rule says that no ship is here. Only on a target grid.
    RuledOut,
    /// A white peg.
    Miss,
    /// A ship, not hit here. Only on an ocean grid.
    Ship(Ship),
    /// A red peg, on this ship if it is known.
    Hit(Option<Ship>),
    /// A red peg on a ship that is known to have sunk: this one, if that is known too.
    Sunk(Option<Ship>),
    /// Land, on either grid.
    Land,
}
