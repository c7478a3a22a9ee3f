//! Where the ships may be. Each explanation of the hits counts for as many fleets as its hidden
//! ships have ways to lie. That they must also keep clear of each other is left out: it changes the
//! odds little, and is nearly all the cost of an exact count.

use alloc::vec::Vec;

use super::explain::{Explanation, distinct_starts, explain, starts_reaching};
use super::field::Field;
use super::weights::Weights;
use crate::board::{Bitboard, Direction, SIDE};
use crate::grids::TargetGrid;
use crate::rng::Rng;
use crate::rules::Rules;

/// Hidden ships less likely than this are not searched for.
const NEGLIGIBLE: f64 = 1e-5;

pub(in crate::bots) struct Belief {
    /// The chance that a cell holds a ship that has been hit.
    pub(super) wounded: Field,
    /// The chance that a shot there sinks such a ship.
    pub(super) sinking: Field,
    pub(super) hidden: Vec<Hidden>,
    pub(super) weights: &'static Weights,
}

/// The ships of one length that have not been hit.
pub(super) struct Hidden {
    pub(super) length: usize,
    /// How many there are, on average over the explanations.
    pub(super) count: f32,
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

        let (mut wounded, mut sinking) = (Field::ZERO, Field::ZERO);
        for (explanation, fleets) in explanations.iter().zip(fleets) {
            let chance = fleets / total;
            wounded.add_on(explanation.cells & unshot, chance as f32);
            sinking.add_on(explanation.sinking, chance as f32);
            if chance > NEGLIGIBLE {
                for tally in &mut tallies {
                    tally.add(rules, explanation, chance as f32);
                }
            }
        }
        Some(Self {
            wounded,
            sinking,
            hidden: tallies.iter().filter_map(Tally::hidden).collect(),
            weights: Weights::under(rules.reveal()),
        })
    }
}

/// Sums up the hidden ships of one length. An explanation blocks few of their placements, so it
/// is quicker to note those than all the others.
struct Tally {
    length: usize,
    starts: [Bitboard; 2],
    count: f32,
    /// The chance of a placement that no explanation blocks.
    unblocked: f32,
    /// How much less each placement has.
    blocked: [Field; 2],
}

impl Tally {
    fn new(length: usize, free: Bitboard) -> Self {
        Self {
            length,
            starts: [Direction::Across, Direction::Down]
                .map(|direction| distinct_starts(free, direction, length)),
            count: 0.0,
            unblocked: 0.0,
            blocked: [Field::ZERO; 2],
        }
    }

    fn ships_hidden(&self, rules: Rules, explanation: &Explanation) -> usize {
        let ships = rules.fleet().zip(explanation.placed);
        ships.filter(|&ship| ship == (self.length, false)).count()
    }

    fn starts_left(&self, rules: Rules, explanation: &Explanation) -> [Bitboard; 2] {
        let taken = rules.claimed_by(explanation.cells);
        [Direction::Across, Direction::Down].map(|direction| {
            self.starts[direction as usize] - starts_reaching(taken, direction, self.length)
        })
    }

    /// The ways for all hidden ships of this length to lie, each by itself.
    fn ways(&self, rules: Rules, explanation: &Explanation) -> f64 {
        let ships = self.ships_hidden(rules, explanation);
        if ships == 0 {
            return 1.0;
        }
        let [across, down] = self.starts_left(rules, explanation);
        let ways = (across.len() + down.len()) as f64;
        (0..ships).map(|_| ways).product()
    }

    fn add(&mut self, rules: Rules, explanation: &Explanation, chance: f32) {
        let count = chance * self.ships_hidden(rules, explanation) as f32;
        if count == 0.0 {
            return;
        }
        let left = self.starts_left(rules, explanation);
        let each = count / (left[0].len() + left[1].len()) as f32;
        self.count += count;
        self.unblocked += each;
        for ((blocked, starts), left) in self.blocked.iter_mut().zip(self.starts).zip(left) {
            blocked.add_on(starts - left, each);
        }
    }

    fn hidden(&self) -> Option<Hidden> {
        (self.count > 0.0).then(|| Hidden {
            length: self.length,
            count: self.count,
            placements: [0, 1].map(|direction| {
                Field::from_fn(|start| self.unblocked - self.blocked[direction][start])
                    .only_on(self.starts[direction])
            }),
        })
    }
}
