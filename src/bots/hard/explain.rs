//! Lists the explanations of a target grid: the ways to put a ship on every hit, so that every
//! answer is true. Ships that an explanation does not need are *hidden* in it.

use alloc::vec::Vec;

use crate::board::spots::Spots;
use crate::board::{Bitboard, Coord, Ship};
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
    pub(super) copies: f32,
}

/// All explanations, or a fair sample. None are found after some false answers.
pub(super) fn explain(target: &TargetGrid, rng: &mut Rng) -> Vec<Explanation> {
    let mut lister = Lister::new(target, rng);
    let nothing_placed = Explanation {
        cells: Bitboard::EMPTY,
        layout: [None; Ship::COUNT],
        copies: 1.0,
    };
    lister.extend(nothing_placed, u32::MAX);
    if lister.steps_left == 0 {
        // A sample places each ship at most once, so this limit is never reached.
        lister.steps_left = SAMPLES * (Ship::COUNT as u32 + 1);
        lister.found.clear();
        lister.extend(nothing_placed, SAMPLES);
    }
    lister.found
}

/// Ships that no answer tells apart, and where one of them may lie on a hit.
struct Lookalikes {
    length: usize,
    named: bool,
    ships: Vec<Ship>,
    spots: Spots,
}

struct Lister<'a> {
    rules: Rules,
    hits: Bitboard,
    sinkings: Bitboard,
    kinds: Vec<Lookalikes>,
    /// The choices of every step that is under way.
    choices: Vec<Explanation>,
    found: Vec<Explanation>,
    steps_left: u32,
    rng: &'a mut Rng,
}

impl<'a> Lister<'a> {
    fn new(target: &TargetGrid, rng: &'a mut Rng) -> Self {
        let rules = target.rules();
        let clues = Clues::of(target);
        let mut kinds: Vec<Lookalikes> = Vec::new();
        for ship in rules.ships() {
            let length = rules.length_of(ship);
            let named = !clues.naming(ship).is_empty();
            let alike = |kind: &&mut Lookalikes| kind.length == length && !kind.named && !named;
            match kinds.iter_mut().find(alike) {
                Some(kind) => kind.ships.push(ship),
                None => kinds.push(Lookalikes {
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
            sinkings: clues.sinkings(),
            kinds,
            choices: Vec::new(),
            found: Vec::new(),
            steps_left: STEPS,
            rng,
        }
    }

    /// Finds up to `quota` explanations that go on from `so_far`.
    fn extend(&mut self, so_far: Explanation, quota: u32) {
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
        let count = (self.choices.len() - first) as u32;
        let followed = count.min(quota);
        // Evenly spaced from a random offset, so that every choice has the same chance.
        let offset = if followed < count {
            self.rng.below(count)
        } else {
            0
        };
        for turn in 0..followed {
            let mut choice = self.choices[first + ((turn * count + offset) / followed) as usize];
            choice.copies *= count as f32 / followed as f32;
            self.extend(choice, quota / followed);
        }
        self.choices.truncate(first);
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
            next.copies *= (1 + unplaced.count()) as f32;
            for spot in (kind.spots & Spots::reaching(hit.into(), kind.length)).iter() {
                let placement = spot.placement(kind.length);
                if placement.cells().is_disjoint(taken) {
                    next.layout[ship.index()] = Some(placement);
                    next.cells = so_far.cells | placement.cells();
                    self.choices.push(next);
                }
            }
        }
    }
}
