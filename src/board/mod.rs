//! Cells, sets of cells, and ships that lie on them.

mod bitboard;
mod cell_names;
mod coord;
mod placement;
mod ship;
pub(crate) mod spots;

pub(crate) use bitboard::shift;
pub use bitboard::{Bitboard, Cells};
pub use coord::{Coord, CoordError};
pub use placement::{Direction, Placement};
pub use ship::{Ship, ShipError};

/// The rows, and the columns, of the full grid.
pub(crate) const SIDE: usize = 10;

/// Up to a grid's worth of cells, in order.
pub(crate) type CellList = tinyvec::ArrayVec<[Coord; Coord::COUNT]>;
