//! Lists the explanations of a target grid: the ways to put a ship on every hit, so that every
//! answer is true. Ships that an explanation does not need are *hidden* in it.

use alloc::vec::Vec;

use super::starts::{distinct_starts, starts_reaching};
use crate::board::{Bitboard, Coord, Direction, Placement, Ship};
use crate::grids::TargetGrid;
use crate::rng::Rng;
use crate::rules::Rules;

/// The steps that may be spent on listing every explanation.
const STEPS: u32 = 3_000;
/// How many explanations are drawn when there are too many to list.
const SAMPLES: u32 = 500;

/// One way to explain the hits, or the first part of one.
#[derive(Clone, Copy)]
pub(super) struct Explanation {
    /// The cells of the ships that are placed.
    pub(super) cells: Bitboard,
    pub(super) placed: [bool; Ship::COUNT],
    /// How many explanations this one stands for.
    pub(super) copies: f32,
}

/// All explanations, or a fair sample. None are found after some false answers.
pub(super) fn explain(target: &TargetGrid, rng: &mut Rng) -> Vec<Explanation> {
    let mut lister = Lister::new(target, rng);
    let nothing_placed = Explanation {
        cells: Bitboard::EMPTY,
        placed: [false; Ship::COUNT],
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
struct Kind {
    length: usize,
    named: bool,
    ships: Vec<Ship>,
    starts: [Bitboard; 2],
}

struct Lister<'a> {
    rules: Rules,
    hits: Bitboard,
    sinkings: Bitboard,
    kinds: Vec<Kind>,
    /// The choices of every step that is under way.
    choices: Vec<Explanation>,
    found: Vec<Explanation>,
    steps_left: u32,
    rng: &'a mut Rng,
}

impl<'a> Lister<'a> {
    fn new(target: &TargetGrid, rng: &'a mut Rng) -> Self {
        let rules = target.rules();
        let answers = Answers::of(target);
        let mut kinds: Vec<Kind> = Vec::new();
        for ship in rules.ships() {
            let length = rules.length_of(ship);
            let named = !answers.naming[ship.index()].is_empty();
            let alike = |kind: &&mut Kind| kind.length == length && !kind.named && !named;
            match kinds.iter_mut().find(alike) {
                Some(kind) => kind.ships.push(ship),
                None => kinds.push(Kind {
                    length,
                    named,
                    ships: [ship].into(),
                    starts: answers.starts_of(ship, target),
                }),
            }
        }
        Self {
            rules,
            hits: target.hits(),
            sinkings: answers.sinkings,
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
            let mut unplaced = kind.ships.iter().filter(|it| !so_far.placed[it.index()]);
            let Some(ship) = unplaced.next() else {
                continue;
            };
            let mut next = so_far;
            next.placed[ship.index()] = true;
            next.copies *= (1 + unplaced.count()) as f32;
            for (&direction, starts) in Direction::ALL.iter().zip(kind.starts) {
                for start in starts & starts_reaching(hit.into(), direction, kind.length) {
                    let cells = Placement::new(start, direction, kind.length).cells();
                    if cells.is_disjoint(taken) {
                        let cells = so_far.cells | cells;
                        self.choices.push(Explanation { cells, ..next });
                    }
                }
            }
        }
    }
}

/// The answers, sorted for judging one ship's placement by itself.
struct Answers {
    naming: [Bitboard; Ship::COUNT],
    sinkings: Bitboard,
    time_of: [u8; Coord::COUNT],
}

impl Answers {
    fn of(target: &TargetGrid) -> Self {
        let mut answers = Self {
            naming: [Bitboard::EMPTY; Ship::COUNT],
            sinkings: Bitboard::EMPTY,
            time_of: [0; Coord::COUNT],
        };
        for (time, (cell, answer)) in (0..).zip(target.shots()) {
            answers.time_of[cell.index()] = time;
            if let Some(ship) = answer.ship() {
                answers.naming[ship.index()].insert(cell);
            }
            if answer.is_sunk() {
                answers.sinkings.insert(cell);
            }
        }
        answers
    }

    /// The starts, by direction, from which `ship` lies on a hit and agrees with every answer.
    fn starts_of(&self, ship: Ship, target: &TargetGrid) -> [Bitboard; 2] {
        let (rules, hits) = (target.rules(), target.hits());
        let (length, own) = (rules.length_of(ship), self.naming[ship.index()]);
        let named = self.naming.iter().fold(own, |all, &cells| all | cells);
        let room = rules.cells() - target.misses() - (named - own);
        [Direction::Across, Direction::Down].map(|direction| {
            let on_a_hit = starts_reaching(hits & room, direction, length);
            let agrees = |&start: &Coord| {
                let cells = Placement::new(start, direction, length).cells();
                own.is_subset(cells)
                    && cells & self.sinkings == self.sinking_of(cells, hits)
                    && (rules.claimed_by(cells) & hits).is_subset(cells)
            };
            let starts = distinct_starts(room, direction, length) & on_a_hit;
            starts.iter().filter(agrees).collect()
        })
    }

    /// Where a ship on `cells` has been answered "sunk": at its last hit, if all of it is hit.
    fn sinking_of(&self, cells: Bitboard, hits: Bitboard) -> Bitboard {
        if !cells.is_subset(hits) {
            return Bitboard::EMPTY;
        }
        let last = cells.iter().max_by_key(|cell| self.time_of[cell.index()]);
        last.into_iter().collect()
    }
}
