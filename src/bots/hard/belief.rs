//! Where the ships may be. Each explanation of the hits counts for as many fleets as its hidden
//! ships have ways to lie. That they must also keep clear of each other is left out: it changes the
//! odds little, and is nearly all the cost of an exact count.

use alloc::vec::Vec;

use super::explain::{Explanation, explain};
use super::field::Field;
use super::finish::Way;
use crate::board::spots::Spots;
use crate::board::{Bitboard, Direction, SIDE};
use crate::grids::TargetGrid;
use crate::rng::Rng;
use crate::rules::Rules;

/// Explanations less likely than this are dropped, as they would be lost in rounding.
const NEGLIGIBLE: f32 = 1e-6;

pub(in crate::bots) struct Belief {
    pub(super) unshot: Bitboard,
    /// The chance that a cell holds a ship that has been hit.
    pub(super) wounded: Field,
    /// The ways that such ships may lie.
    pub(super) ways: Vec<Way>,
    pub(super) hidden: Vec<Hidden>,
}

/// The ships of one length that have not been hit.
pub(super) struct Hidden {
    pub(super) length: usize,
    /// The chance of each placement, by direction and start.
    pub(super) placements: [Field; 2],
}

impl Belief {
    /// Gives nothing if no explanation is found.
    pub(in crate::bots) fn of(target: &TargetGrid, rng: &mut Rng) -> Option<Self> {
        let rules = target.rules();
        let unshot = target.legal_shots();
        let free = unshot - rules.claimed_by(target.hits());
        let mut tallies: Vec<Tally> = (1..=SIDE)
            .filter(|&length| rules.fleet().any(|other| other == length))
            .map(|length| Tally::new(length, free))
            .collect();

        // Counts of fleets can pass the range of an `f32`, but their shares cannot.
        let explanations = explain(target, rng);
        let fleets_of = |explanation: &Explanation| {
            let ways = tallies.iter().map(|tally| tally.ways(rules, explanation));
            ways.product::<f64>() * f64::from(explanation.copies)
        };
        let fleets: Vec<f64> = explanations.iter().map(fleets_of).collect();
        let total: f64 = fleets.iter().sum();
        if total == 0.0 {
            return None;
        }

        let mut wounded = Field::ZERO;
        let mut ways = Vec::new();
        for (explanation, fleets) in explanations.iter().zip(fleets) {
            let (cells, chance) = (explanation.cells & unshot, (fleets / total) as f32);
            if chance > NEGLIGIBLE {
                wounded.add_on(cells, chance);
                ways.push(Way { cells, chance });
                for tally in &mut tallies {
                    tally.add(rules, explanation, chance);
                }
            }
        }
        Some(Self {
            unshot,
            wounded,
            ways,
            hidden: tallies.iter().filter_map(Tally::hidden).collect(),
        })
    }
}

/// Sums up the hidden ships of one length. An explanation blocks few of their placements, so it
/// is quicker to note those than all the others.
struct Tally {
    length: usize,
    spots: Spots,
    /// The chance of a placement that no explanation blocks.
    unblocked: f32,
    /// How much less each placement has.
    blocked: [Field; 2],
}

impl Tally {
    fn new(length: usize, free: Bitboard) -> Self {
        Self {
            length,
            spots: Spots::within(free, length),
            unblocked: 0.0,
            blocked: [Field::ZERO; 2],
        }
    }

    fn ships_hidden(&self, rules: Rules, explanation: &Explanation) -> usize {
        let ships = rules.fleet().zip(explanation.placed);
        ships.filter(|&ship| ship == (self.length, false)).count()
    }

    fn spots_left(&self, rules: Rules, explanation: &Explanation) -> Spots {
        self.spots - Spots::reaching(rules.claimed_by(explanation.cells), self.length)
    }

    /// The ways for all hidden ships of this length to lie, each by itself.
    fn ways(&self, rules: Rules, explanation: &Explanation) -> f64 {
        let ships = self.ships_hidden(rules, explanation);
        if ships == 0 {
            return 1.0;
        }
        let ways = f64::from(self.spots_left(rules, explanation).len());
        (0..ships).map(|_| ways).product()
    }

    fn add(&mut self, rules: Rules, explanation: &Explanation, chance: f32) {
        let count = chance * self.ships_hidden(rules, explanation) as f32;
        if count == 0.0 {
            return;
        }
        let left = self.spots_left(rules, explanation);
        let each = count / left.len() as f32;
        self.unblocked += each;
        for (blocked, &direction) in self.blocked.iter_mut().zip(Direction::ALL) {
            blocked.add_on((self.spots - left).starts(direction), each);
        }
    }

    fn hidden(&self) -> Option<Hidden> {
        (self.unblocked > 0.0).then(|| Hidden {
            length: self.length,
            placements: [0, 1].map(|direction| {
                // Rounding can leave a little less than nothing.
                Field::from_fn(|start| (self.unblocked - self.blocked[direction][start]).max(0.0))
                    .only_on(self.spots.starts(Direction::ALL[direction]))
            }),
        })
    }
}
