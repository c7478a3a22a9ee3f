//! The search for wrecks.
//!
//! A ship that sank at a cell lies on that cell and on earlier hits. The search lays the sunk ships
//! in every way that fits, and keeps what all the ways have in common. It does not ask where the
//! ships that are afloat could then lie.
//!
//! Bots run it on microcontrollers, so its recursion keeps little on the stack.

use super::Clues;
use super::target::announced_sunk;
use crate::board::{Bitboard, Direction, Placement, Ship};
use crate::rules::layout::Layout;

/// The placements that one search may try: ample for five ships in a heap.
const BUDGET: u32 = 200_000;

/// One way to lay the sunk ships, or what several ways have in common.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sunk {
    pub(crate) cells: Bitboard,
    /// By ship. Of unnamed ships with one length, the first ones count as sunk.
    pub(crate) ships: [bool; Ship::COUNT],
    /// In the order that they sank.
    pub(super) places: Layout,
}

pub(crate) struct WreckSearch<'a> {
    clues: &'a Clues<'a>,
    /// The way that is being tried.
    way: Sunk,
    common: Option<Sunk>,
    steps_left: u32,
}

impl<'a> WreckSearch<'a> {
    #[inline(always)]
    pub(crate) fn run(clues: &'a Clues<'a>) -> Self {
        let mut search = Self {
            clues,
            way: Sunk::default(),
            common: None,
            steps_left: BUDGET,
        };
        search.lay(0, 0);
        search
    }

    /// What all the ways have in common. It is `None` if there is no way, or too many to try.
    pub(crate) fn common(&self) -> Option<&Sunk> {
        self.common.as_ref().filter(|_| !self.gave_up())
    }

    /// The hits that are certain to lie on a sunk ship.
    pub(crate) fn cells(&self) -> Bitboard {
        (self.common()).map_or_else(
            || announced_sunk(self.clues.target()),
            |common| common.cells,
        )
    }

    pub(super) const fn gave_up(&self) -> bool {
        self.steps_left == 0
    }

    /// Lays a ship on each sinking from `first_shot` on. `index` ships have been laid so far.
    fn lay(&mut self, first_shot: usize, index: usize) {
        for shot in first_shot..self.clues.target().shot_count() {
            let (cell, answer) = self.clues.target().shot(shot);
            if !answer.is_sunk() {
                continue;
            }
            for ship in (0..Ship::COUNT).map(Ship::at) {
                if !self.is_candidate(ship, answer.ship()) {
                    continue;
                }
                let length = self.clues.target().rules_ref().length_of(ship);
                for &direction in Direction::ALL.iter().take(length) {
                    for placement in Placement::through(cell, direction, length) {
                        if self.try_put(ship, placement) {
                            self.way.places[index] = Some(placement);
                            self.lay(shot + 1, index + 1);
                            self.toggle(ship, placement);
                        }
                    }
                }
            }
            return;
        }
        self.note_way();
    }

    /// Unnamed ships of one length are alike, so only the first that is left is tried.
    #[inline(never)]
    fn is_candidate(&self, ship: Ship, named: Option<Ship>) -> bool {
        let rules = self.clues.target().rules_ref();
        let is_left = |other: &Ship| {
            rules.length_of(*other) == rules.length_of(ship) && !self.way.ships[other.index()]
        };
        named.or_else(|| (0..Ship::COUNT).map(Ship::at).find(is_left)) == Some(ship)
    }

    #[inline(never)]
    fn try_put(&mut self, ship: Ship, placement: Placement) -> bool {
        let cells = placement.cells();
        if self.gave_up() || !self.clues.allow(ship, cells) {
            return false;
        }
        self.steps_left -= 1;
        let is_clear = cells.is_disjoint(self.way.cells);
        if is_clear {
            self.toggle(ship, placement);
        }
        is_clear
    }

    /// Adds a ship to the way that is being tried, or removes it.
    #[inline(never)]
    fn toggle(&mut self, ship: Ship, placement: Placement) {
        self.way.cells ^= placement.cells();
        self.way.ships[ship.index()] ^= true;
    }

    #[inline(never)]
    fn note_way(&mut self) {
        let common = self.common.get_or_insert(self.way);
        common.cells &= self.way.cells;
        for index in 0..Ship::COUNT {
            common.ships[index] &= self.way.ships[index];
            if common.places[index] != self.way.places[index] {
                common.places[index] = None;
            }
        }
    }
}
