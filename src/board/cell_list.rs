use core::fmt;
use core::ops::Deref;

use super::Coord;

/// Up to a grid's worth of cells in order, with no allocator.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct CellList {
    cells: [Coord; Coord::COUNT],
    len: u8,
}

impl CellList {
    pub(crate) const EMPTY: Self = Self {
        cells: [Coord::A1; Coord::COUNT],
        len: 0,
    };

    /// Adds `cell`, if there is room.
    pub(crate) fn push(&mut self, cell: Coord) -> Option<()> {
        *self.cells.get_mut(usize::from(self.len))? = cell;
        self.len += 1;
        Some(())
    }
}

impl FromIterator<Coord> for CellList {
    fn from_iter<I: IntoIterator<Item = Coord>>(cells: I) -> Self {
        let mut list = Self::EMPTY;
        cells.into_iter().for_each(|cell| _ = list.push(cell));
        list
    }
}

impl Deref for CellList {
    type Target = [Coord];

    fn deref(&self) -> &[Coord] {
        &self.cells[..self.len.into()]
    }
}

impl fmt::Debug for CellList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&**self, f)
    }
}
