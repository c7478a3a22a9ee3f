use core::fmt;
use core::ops::Deref;

use super::Coord;

/// Up to a grid's worth of cells in order, with no allocator.
pub(crate) struct CellList {
    cells: [Coord; Coord::COUNT],
    len: usize,
}

impl CellList {
    pub(crate) const EMPTY: Self = Self {
        cells: [Coord::A1; Coord::COUNT],
        len: 0,
    };

    /// Adds `cell`, if there is room.
    pub(crate) fn push(&mut self, cell: Coord) -> Option<()> {
        *self.cells.get_mut(self.len)? = cell;
        self.len += 1;
        Some(())
    }
}

impl Deref for CellList {
    type Target = [Coord];

    fn deref(&self) -> &[Coord] {
        &self.cells[..self.len]
    }
}

impl fmt::Debug for CellList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&**self, f)
    }
}
