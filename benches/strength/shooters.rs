//! The ways that sparring partners shoot. All but [`Likeliest`] need the standard fleet.

use std::collections::HashMap;
use std::sync::Mutex;

use seabattle::{Bitboard, Bot, CellState, Coord, Level, Placement, Ship, TargetGrid, analyze};

use super::Dice;
use super::placers::PLACEMENTS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shooter {
    /// A bot with a new seed in each game.
    Bot(Level),
    /// A bot with one seed, so it searches alike in each game.
    Stubborn(Level),
    /// Shoots the likeliest cell. A placement weighs `doubt`, plus the times that it was seen.
    Learner {
        doubt: f64,
        /// The share of those times that it keeps from game to game.
        kept: f64,
        /// By how much it may misjudge a cell, as one that samples fleets does.
        noise: f64,
    },
}

/// How often each ship was seen on each of its placements.
#[derive(Clone)]
pub struct Sightings(Vec<Vec<f64>>);

impl Sightings {
    pub fn none() -> Self {
        Self(PLACEMENTS.iter().map(|all| vec![0.0; all.len()]).collect())
    }

    pub fn note(&mut self, shooter: Shooter, ships: impl Iterator<Item = Placement>) {
        if let Shooter::Learner { kept, .. } = shooter {
            self.0.iter_mut().flatten().for_each(|it| *it *= kept);
        }
        for seen in ships {
            for (times, all) in self.0.iter_mut().zip(&*PLACEMENTS) {
                let index = all.iter().position(|&at| at == seen);
                index.inspect(|&index| times[index] += 1.0);
            }
        }
    }

    /// The chance of a ship on each cell, with each ship taken by itself.
    fn chances(&self, doubt: f64, target: &TargetGrid) -> [f64; Coord::COUNT] {
        let mut chances = [0.0; Coord::COUNT];
        let wounds = target.hits() - target.wreck_cells();
        let naming = |ship: Option<Ship>| -> Bitboard {
            let names_it = |&cell: &Coord| target.cell_state(cell) == CellState::Hit(ship);
            wounds.iter().filter(names_it).collect()
        };
        let unnamed = naming(None);
        for ship in target.rules().ships().filter(|&it| !target.is_sunk(it)) {
            let own = naming(Some(ship));
            let room = target.legal_shots() | unnamed | own;
            let (mut cover, mut total) = ([0.0; Coord::COUNT], 0.0);
            for (at, times) in PLACEMENTS[ship.index()].iter().zip(&self.0[ship.index()]) {
                let cells = at.cells();
                if cells.is_subset(room) && own.is_subset(cells) && !cells.is_subset(wounds) {
                    let weight = (doubt + times) * 30_f64.powi((cells & unnamed).len() as i32);
                    cells.iter().for_each(|cell| cover[cell.index()] += weight);
                    total += weight;
                }
            }
            for (chance, cover) in chances.iter_mut().zip(cover) {
                *chance += cover / f64::max(total, f64::MIN_POSITIVE);
            }
        }
        chances
    }
}

impl Shooter {
    /// How it will shoot in one game of the match with this `seed`.
    pub fn aim(
        self,
        seen: &Sightings,
        seed: u64,
        dice: &mut Dice,
    ) -> impl FnMut(&TargetGrid) -> Coord {
        let fresh = dice.roll();
        let mut dice = Dice(fresh);
        move |target| match self {
            Self::Bot(level) => Bot::new(level, fresh).choose(target).unwrap(),
            Self::Stubborn(level) => Bot::new(level, seed).choose(target).unwrap(),
            Self::Learner { doubt, noise, .. } => {
                let judge = |chance: f64| chance * (1.0 + noise.max(1e-9) * dice.fraction());
                let chances = seen.chances(doubt, target).map(judge);
                let likelier =
                    |a: &Coord, b: &Coord| chances[a.index()].total_cmp(&chances[b.index()]);
                target.legal_shots().iter().max_by(likelier).unwrap()
            }
        }
    }
}

/// Shoots the cell that `analyze` finds likeliest.
#[derive(Default)]
pub struct Likeliest {
    /// The first positions come again and again, and are the slowest to count.
    openings: Mutex<HashMap<TargetGrid, Coord>>,
}

impl Likeliest {
    const OPENING_SHOTS: usize = 12;

    pub fn choose(&self, target: &TargetGrid) -> Coord {
        if let Some(&cell) = self.openings.lock().unwrap().get(target) {
            return cell;
        }
        let (odds, cells) = (analyze(target).unwrap(), target.legal_shots().iter());
        let cell = cells.max_by_key(|&cell| odds.cell_count(cell)).unwrap();
        if target.shots().len() < Self::OPENING_SHOTS {
            self.openings.lock().unwrap().insert(target.clone(), cell);
        }
        cell
    }
}
