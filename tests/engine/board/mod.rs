//! Cells and sets of cells.

mod bitboards;
mod coords;
