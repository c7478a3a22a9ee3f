//! Grids in plain ASCII, with no line end after the last line.

use core::fmt;

use super::{initial, status};
use crate::board::{Bitboard, Coord, SIDE};
use crate::fleet::Fleet;
use crate::grids::{CellState, OceanGrid, TargetGrid};
use crate::play::{Game, Transcript, View};
use crate::rules::{Player, Rules};

const GAP: &str = "    ";

/// A grid's title, and what stands in each of its cells.
pub(super) type Panel<'a, T> = (&'a str, &'a dyn Fn(Coord) -> T);

/// Draws grids side by side, with each cell right-aligned in `width` characters.
pub(super) fn grids<T: fmt::Display>(
    f: &mut fmt::Formatter<'_>,
    rules: Rules,
    width: usize,
    panels: &[Panel<'_, T>],
) -> fmt::Result {
    let columns = 0..rules.columns();
    if let [(left, _), (right, _)] = panels {
        // A title that is wider than its grid still keeps a space after it.
        let room = width * rules.columns() + GAP.len();
        writeln!(f, "{left:room$} {right}")?;
    }
    for (index, _) in panels.iter().enumerate() {
        write!(f, "{} ", if index > 0 { GAP } else { "" })?;
        columns
            .clone()
            .try_for_each(|column| write!(f, "{:>width$}", column + 1))?;
    }
    for row in 0..rules.rows() {
        for (index, (_, content)) in panels.iter().enumerate() {
            write!(
                f,
                "{}{}",
                if index > 0 { GAP } else { "\n" },
                Coord::at(SIDE * row).letter()
            )?;
            columns.clone().try_for_each(|column| {
                write!(f, "{:>width$}", content(Coord::at(SIDE * row + column)))
            })?;
        }
    }
    Ok(())
}

fn boards(f: &mut fmt::Formatter<'_>, rules: Rules, panels: &[Panel<'_, char>]) -> fmt::Result {
    grids(f, rules, 3, panels)
}

pub(super) fn symbol(rules: Rules, state: CellState) -> char {
    match state {
        CellState::Empty => '.',
        CellState::RuledOut => '-',
        CellState::Miss => 'o',
        CellState::Ship(ship) => initial(rules, ship),
        CellState::Hit(_) => 'x',
        CellState::Sunk(_) => '#',
    }
}

fn ocean(grid: &OceanGrid) -> impl Fn(Coord) -> char {
    |cell| symbol(grid.rules(), grid.cell_state(cell))
}

fn target(grid: &TargetGrid) -> impl Fn(Coord) -> char {
    |cell| symbol(grid.rules(), grid.cell_state(cell))
}

/// The full grid, with `#` in each cell of the set.
impl fmt::Display for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        boards(
            f,
            Rules::CLASSIC,
            &[("", &|cell| if self.contains(cell) { '#' } else { '.' })],
        )
    }
}

/// The grid, with each ship's initial or number in its cells.
impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        OceanGrid::new(self.clone()).fmt(f)
    }
}

/// The fleet, with `o` for a miss, `x` for a hit and `#` for a sunk ship.
impl fmt::Display for OceanGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        boards(f, self.rules(), &[("", &ocean(self))])
    }
}

/// The grid, with `o` for a miss, `x` for a hit, `#` for a sunk ship and `-` where ruled out.
impl fmt::Display for TargetGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        boards(f, self.rules(), &[("", &target(self))])
    }
}

/// The ocean grid beside the target grid, and how the game stands.
impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        boards(
            f,
            self.rules(),
            &[
                ("Ocean", &ocean(self.ocean())),
                ("Target", &target(self.target())),
            ],
        )?;
        write!(f, "\n{}", status(self.transcript()))
    }
}

/// Both target grids, and how the game stands.
impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (p1, p2) = (
            target(self.target(Player::P1)),
            target(self.target(Player::P2)),
        );
        boards(f, self.rules(), &[("P1's shots", &p1), ("P2's shots", &p2)])?;
        write!(f, "\n{}", status(self))
    }
}

/// The transcript, and no fleet.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.transcript().fmt(f)
    }
}
