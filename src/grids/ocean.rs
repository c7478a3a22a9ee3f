use super::{CellState, FireError, Outcome};
use crate::board::{Bitboard, Coord, Ship};
use crate::fleet::Fleet;
use crate::rules::Rules;

/// A fleet and the shots at it: the one place where an answer is decided. It is its owner's secret.
///
/// By itself it answers for a plastic board. A [`Solo`](crate::Solo) joins it with a target grid.
///
/// ```
/// use seabattle::{Fleet, OceanGrid, Rules, TargetGrid, random_seed};
///
/// let mut ocean = OceanGrid::new(Fleet::random(Rules::CLASSIC, random_seed()));
/// let mut target = TargetGrid::new(Rules::CLASSIC);
/// while let Some(cell) = target.legal_shots().first() {
///     target.mark(cell, ocean.answer(cell)?)?;
/// }
/// assert_eq!(ocean.ships_afloat(), 0);
/// # Ok::<(), seabattle::Error>(())
/// ```
#[doc(alias = "board")]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct OceanGrid {
    fleet: Fleet,
    shots: Bitboard,
    last_shot: Option<Coord>,
    /// Counted as shots land: comparing a ship's cells with the shots would slow every hit.
    hits_on: [u8; Ship::COUNT],
}

impl OceanGrid {
    /// A grid that holds `fleet`, under the fleet's rules, with no shot at it.
    #[inline]
    pub const fn new(fleet: Fleet) -> Self {
        Self {
            fleet,
            shots: Bitboard::EMPTY,
            last_shot: None,
            hits_on: [0; Ship::COUNT],
        }
    }

    /// The rules.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.fleet.rules()
    }

    /// The fleet.
    #[inline]
    pub const fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    /// The cells where the enemy hit a ship.
    #[inline]
    pub fn hits(&self) -> Bitboard {
        self.shots & self.fleet.cells()
    }

    /// The cells where the enemy hit water.
    #[inline]
    pub fn misses(&self) -> Bitboard {
        self.shots - self.fleet.cells()
    }

    /// The cell of the enemy's latest standing shot.
    pub const fn last_shot(&self) -> Option<Coord> {
        self.last_shot
    }

    /// How many cells of `ship` are hit.
    #[inline]
    pub fn hits_on(&self, ship: Ship) -> usize {
        self.hits_on[ship.index()].into()
    }

    /// A ship is sunk when every one of its cells is hit ([R9](crate::manual::rules#r9)).
    #[inline]
    pub fn is_sunk(&self, ship: Ship) -> bool {
        let placement = self.fleet.placement(ship);
        placement.is_some_and(|placement| self.hits_on(ship) == placement.length())
    }

    /// How many ships are not sunk.
    pub fn ships_afloat(&self) -> usize {
        self.rules()
            .ships()
            .filter(|&ship| !self.is_sunk(ship))
            .count()
    }

    /// What to draw in `cell`.
    pub fn cell_state(&self, cell: Coord) -> CellState {
        match (self.fleet.ship_at(cell), self.shots.contains(cell)) {
            _ if self.rules().land().contains(cell) => CellState::Land,
            (None, false) => CellState::Empty,
            (None, true) => CellState::Miss,
            (Some(ship), false) => CellState::Ship(ship),
            (Some(ship), true) if self.is_sunk(ship) => CellState::Sunk(Some(ship)),
            (ship, true) => CellState::Hit(ship),
        }
    }

    /// Each cell of the grid with its [`cell_state`](Self::cell_state), row by row.
    pub fn cell_states(&self) -> impl ExactSizeIterator<Item = (Coord, CellState)> + Clone {
        (self.rules().cells().iter()).map(|cell| (cell, self.cell_state(cell)))
    }

    /// Takes a shot, and says what the rules let the shooter hear.
    ///
    /// ```
    /// # use seabattle::*;
    /// let mut ocean = OceanGrid::new(Fleet::parse("A1-A5; C1-C4; E1-E3; G1-G3; I1-I2", Rules::CLASSIC)?);
    /// assert_eq!(ocean.answer(Coord::B1)?, Outcome::Miss);
    /// assert_eq!(ocean.answer(Coord::A1)?, Outcome::Hit(Some(Ship::CARRIER)));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// The first of `game_over` (every ship is sunk), `fleet_incomplete`, `off_grid`, `on_land` and
    /// `already_shot`.
    #[inline]
    pub fn answer(&mut self, cell: Coord) -> Result<Outcome, FireError> {
        // A first shot has shown that the fleet is complete; before one, no ship is sunk.
        if self.last_shot.is_none() && !self.fleet.is_complete() {
            Err(FireError::FleetIncomplete)
        } else if self.fleet.cells().is_subset(self.shots) {
            Err(FireError::GameOver)
        } else if !(self.rules().water() - self.shots).contains(cell) {
            Err(FireError::not_unshot(self.rules(), cell))
        } else {
            Ok(self.strike(cell))
        }
    }

    /// Answers a shot that is known to be legal ([R7](crate::manual::rules#r7), [R9](crate::manual::rules#r9), [R12](crate::manual::rules#r12)).
    #[inline]
    pub(crate) fn strike(&mut self, cell: Coord) -> Outcome {
        self.shots.insert(cell);
        self.last_shot = Some(cell);
        let Some(ship) = self.fleet.ship_at(cell) else {
            return Outcome::Miss;
        };
        self.hits_on[ship.index()] += 1;
        Outcome::announce(self.rules().reveal(), ship, self.is_sunk(ship))
    }

    /// The shots in an order that makes this grid again: by index, but with the latest last.
    #[cfg(any(feature = "packed", feature = "serde"))]
    pub(crate) fn shots_to_replay(&self) -> impl Iterator<Item = Coord> + Clone {
        self.shots
            .iter()
            .filter(|&cell| Some(cell) != self.last_shot)
            .chain(self.last_shot)
    }

    /// Forgets the shots that `enemy`, who fired them, has taken back.
    pub(crate) fn rewind_to(&mut self, enemy: &super::TargetGrid) {
        self.shots = enemy.hits() | enemy.misses();
        self.last_shot = enemy.last_shot();
        for (ship, placement) in self.fleet.placements() {
            self.hits_on[ship.index()] = (placement.cells() & self.shots).len() as u8;
        }
    }

    /// For a grid with no shot at it.
    #[inline]
    pub(crate) const fn fleet_mut(&mut self) -> &mut Fleet {
        &mut self.fleet
    }
}
