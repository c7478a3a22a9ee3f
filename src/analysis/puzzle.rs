//! What the answers say of each ship by itself.

use alloc::vec::Vec;

use super::spots::{BySpot, Spot, Spots};
use crate::board::{Bitboard, Coord, Placement, Ship};
use crate::grids::{Outcome, TargetGrid};
use crate::rules::{Rules, Touching};

/// A fleet agrees with a target grid just when each ship is on one of its open spots, no two clash,
/// and every hit is covered.
pub(super) struct Puzzle {
    pub(super) ships: usize,
    pub(super) lengths: [usize; Ship::COUNT],
    pub(super) open: [Spots; Ship::COUNT],
    /// The hits that named no ship. The others are covered by every open spot of their ship.
    pub(super) unnamed_hits: Bitboard,
    /// Whether ships may not touch.
    pub(super) apart: bool,
    /// The cells that each ship claims from each open spot.
    claims: Vec<BySpot<Bitboard>>,
}

impl Puzzle {
    pub(super) fn new(target: &TargetGrid) -> Self {
        let rules = target.rules();
        let hits: Vec<_> = target
            .shots()
            .filter(|(_, answer)| answer.is_hit())
            .collect();
        let hits_naming = |ship| -> Bitboard {
            let named = hits.iter().filter(|(_, answer)| answer.ship() == ship);
            named.map(|&(cell, _)| cell).collect()
        };
        let mut puzzle = Self {
            ships: rules.ship_count(),
            lengths: [0; Ship::COUNT],
            open: Default::default(),
            unnamed_hits: hits_naming(None),
            apart: match rules.touching() {
                Touching::Allowed => false,
                Touching::Forbidden => true,
            },
            claims: alloc::vec![[Bitboard::EMPTY; 256]; rules.ship_count()],
        };
        for ship in rules.ships() {
            let (length, own_hits) = (rules.length_of(ship), hits_naming(Some(ship)));
            puzzle.lengths[ship.index()] = length;
            for spot in Spots::within(rules.cells() - target.misses(), length).iter() {
                let cells = spot.placement(length).cells();
                let claimed = rules.claimed_by(cells);
                // A hit that this ship claims but does not lie on could be no other ship's either.
                let struck = claimed & target.hits();
                if own_hits.is_subset(cells)
                    && struck.is_subset(cells)
                    && (struck.is_empty() || gives_answers(rules, ship, cells, &hits))
                {
                    puzzle.open[ship.index()].insert(spot);
                    puzzle.claims[ship.index()][spot.index()] = claimed;
                }
            }
        }
        puzzle
    }

    pub(super) fn placement(&self, ship: usize, spot: Spot) -> Placement {
        spot.placement(self.lengths[ship])
    }

    /// The cells that `ship`, on an open spot, keeps other ships out of.
    #[inline]
    pub(super) fn claimed(&self, ship: usize, spot: Spot) -> Bitboard {
        self.claims[ship][spot.index()]
    }

    /// The spots from which `ship` would lie on one of the cells.
    #[inline]
    pub(super) fn reaching(&self, ship: usize, cells: Bitboard) -> Spots {
        Spots::reaching(cells, self.lengths[ship])
    }
}

/// Would `ship`, lying on `cells`, have given the answers that were heard there, in their order?
fn gives_answers(rules: Rules, ship: Ship, cells: Bitboard, hits: &[(Coord, Outcome)]) -> bool {
    let own = hits.iter().filter(|&&(cell, _)| cells.contains(cell));
    own.zip(1..).all(|(&(_, answer), count)| {
        answer == Outcome::announce(rules.reveal(), ship, count == rules.length_of(ship))
    })
}
