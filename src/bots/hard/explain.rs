//! Lists the explanations of a target grid: the ways to put a ship on every hit, so that every
//! answer is true. Ships that an explanation does not need are *hidden* in it.

use alloc::vec::Vec;
use core::ops::Range;

use super::placement_weights::PlacementWeights;
use crate::board::spots::Spots;
use crate::board::{Bitboard, Coord, Placement, Ship};
use crate::grids::{Clues, TargetGrid};
use crate::rng::Rng;
use crate::rules::Rules;
use crate::rules::layout::Layout;

/// The steps that may be spent on listing every explanation.
const STEPS: u32 = 3_000;
/// How many explanations are drawn when there are too many to list.
const SAMPLES: u32 = 500;

/// One way to explain the hits, or the first part of one.
#[derive(Clone, Copy)]
pub(super) struct Explanation {
    /// The cells of the ships that are placed.
    pub(super) cells: Bitboard,
    pub(super) layout: Layout,
    /// How many explanations this one stands for.
    pub(super) multiplicity: f32,
}

/// All explanations, or an importance sample that favours the likelier placements. None
/// are found after some false answers.
pub(super) fn explain(
    target: &TargetGrid,
    placement_weights: &PlacementWeights,
    rng: &mut Rng,
) -> Vec<Explanation> {
    let mut enumerator = Enumerator::new(target, placement_weights, rng);
    let nothing_placed = Explanation {
        cells: Bitboard::EMPTY,
        layout: [None; Ship::COUNT],
        multiplicity: 1.0,
    };
    enumerator.extend(nothing_placed, None);
    if enumerator.steps_left == 0 {
        // A sample places each ship at most once, so this limit is never reached.
        enumerator.steps_left = SAMPLES * (Ship::COUNT as u32 + 1);
        enumerator.found.clear();
        enumerator.extend(nothing_placed, Some(SAMPLES));
    }
    enumerator.found
}

/// Ships that no answer tells apart, and where one of them may lie on a hit.
struct Twins {
    length: usize,
    named: bool,
    ships: Vec<Ship>,
    spots: Spots,
}

struct Enumerator<'a> {
    rules: Rules,
    hits: Bitboard,
    sinkings: Bitboard,
    kinds: Vec<Twins>,
    placement_weights: &'a PlacementWeights,
    /// The choices of every step that is under way, each with the placement that it adds.
    choices: Vec<(Explanation, Placement)>,
    found: Vec<Explanation>,
    steps_left: u32,
    rng: &'a mut Rng,
}

impl<'a> Enumerator<'a> {
    fn new(target: &TargetGrid, placement_weights: &'a PlacementWeights, rng: &'a mut Rng) -> Self {
        let rules = target.rules();
        let clues = Clues::of(target);
        let mut kinds: Vec<Twins> = Vec::new();
        for ship in rules.ships() {
            let length = rules.length_of(ship);
            let named = !clues.naming(ship).is_empty();
            let alike = |kind: &&mut Twins| kind.length == length && !kind.named && !named;
            match kinds.iter_mut().find(alike) {
                Some(kind) => kind.ships.push(ship),
                None => kinds.push(Twins {
                    length,
                    named,
                    ships: [ship].into(),
                    spots: clues.spots_on_hits(ship),
                }),
            }
        }
        Self {
            rules,
            hits: target.hits(),
            sinkings: target.sinkings(),
            kinds,
            placement_weights,
            choices: Vec::new(),
            found: Vec::new(),
            steps_left: STEPS,
            rng,
        }
    }

    /// Finds the explanations that go on from `so_far`: all, or up to a `quota`.
    fn extend(&mut self, so_far: Explanation, quota: Option<u32>) {
        if self.steps_left == 0 {
            return;
        }
        self.steps_left -= 1;
        // A sinking has the fewest explanations, so it goes first.
        let sinking = (self.sinkings - so_far.cells).first();
        let Some(hit) = sinking.or((self.hits - so_far.cells).first()) else {
            self.found.push(so_far);
            return;
        };

        let first = self.choices.len();
        self.push_choices(so_far, hit);
        let choices = first..self.choices.len();
        match quota {
            None => choices.for_each(|index| self.extend(self.choices[index].0, None)),
            Some(quota) => self.sample(choices, quota),
        }
        self.choices.truncate(first);
    }

    /// Shares a `quota` among some choices by their proposal weights, by systematic sampling.
    fn sample(&mut self, choices: Range<usize>, quota: u32) {
        let total: f64 = choices
            .clone()
            .map(|index| self.proposal_weight(index))
            .sum();
        let mut reached = f64::from(self.rng.below(1 << 16)) / f64::from(1 << 16);
        for index in choices {
            let share = f64::from(quota) * self.proposal_weight(index) / total;
            let draws = (reached + share) as u32 - reached as u32;
            reached += share;
            if draws > 0 {
                let mut choice = self.choices[index].0;
                choice.multiplicity /= share.min(1.0) as f32;
                self.extend(choice, Some(draws));
            }
        }
    }

    /// An estimate of the weight of a choice. It only steers the sample, which is unbiased with any.
    fn proposal_weight(&self, index: usize) -> f64 {
        let placement = self.choices[index].1;
        // A ship on more of the hits leaves more ships free to lie anywhere.
        let hits = (placement.cells() & self.hits).len();
        f64::from(self.placement_weights.weight(placement)) * f64::from(1 << (2 * hits))
    }

    /// Adds each way to put one more ship on `hit`.
    fn push_choices(&mut self, so_far: Explanation, hit: Coord) {
        let taken = self.rules.claimed_by(so_far.cells);
        for kind in &self.kinds {
            let mut unplaced = kind
                .ships
                .iter()
                .filter(|it| so_far.layout[it.index()].is_none());
            let Some(ship) = unplaced.next() else {
                continue;
            };
            let mut next = so_far;
            next.multiplicity *= (1 + unplaced.count()) as f32;
            for spot in (kind.spots & Spots::reaching(hit.into(), kind.length)).iter() {
                let placement = spot.placement(kind.length);
                if placement.cells().is_disjoint(taken) {
                    next.layout[ship.index()] = Some(placement);
                    next.cells = so_far.cells | placement.cells();
                    self.choices.push((next, placement));
                }
            }
        }
    }
}
