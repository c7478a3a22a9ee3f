//! Solo games, side by side. One of them is a `SoloEnv`, so a vector cannot differ from it.

use seabattle::{Coord, Fleet, OceanGrid, Outcome, Rules, TargetGrid};

use super::actions::area;
use super::planes;
use super::seeds::Seeds;

/// What a step gave.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    pub(super) reward: i8,
    pub(super) terminated: bool,
    pub(super) truncated: bool,
}

/// A hit earns 1. A miss costs 1, and so does a wasted step, which has no answer.
#[inline]
fn reward(answer: Option<Outcome>) -> i8 {
    if answer.is_some_and(Outcome::is_hit) {
        1
    } else {
        -1
    }
}

/// One shooter against a hidden fleet.
pub(super) struct Solo {
    pub(super) ocean: OceanGrid,
    pub(super) target: TargetGrid,
    pub(super) seeds: Seeds,
    pub(super) steps: u32,
}

impl Solo {
    /// A new game against `fleet`, or else against the fleet of the next seed.
    pub(super) fn deal(rules: Rules, mut seeds: Seeds, fleet: Option<&Fleet>) -> Self {
        let seed = seeds.take();
        let fleet = fleet.map_or_else(|| Fleet::random(rules, seed), Fleet::clone);
        Self {
            ocean: OceanGrid::new(fleet),
            target: TargetGrid::new(rules),
            seeds,
            steps: 0,
        }
    }

    /// The answer, or `None` if the rules refuse the shot.
    #[inline]
    fn fire(&mut self, cell: Coord) -> Option<Outcome> {
        let answer = self.ocean.answer(cell).ok()?;
        self.target.mark(cell, answer).ok()?;
        Some(answer)
    }

    #[inline]
    const fn standing(&self, limit: u32, reward: i8) -> Step {
        let terminated = self.target.ships_afloat() == 0;
        Step {
            reward,
            terminated,
            truncated: !terminated && self.steps >= limit,
        }
    }

    #[inline]
    const fn is_over(&self, limit: u32) -> bool {
        let standing = self.standing(limit, 0);
        standing.terminated || standing.truncated
    }

    #[inline]
    fn step(&mut self, cell: Coord, limit: u32, planes: &mut [i8], mask: &mut [i8]) -> Step {
        self.steps += 1;
        let answer = self.fire(cell);
        if let Some(answer) = answer {
            planes::draw_shot(&self.target, (cell, answer), planes, mask);
        }
        self.standing(limit, reward(answer))
    }

    fn draw(&self, planes: &mut [i8], mask: &mut [i8]) {
        planes::draw_target(&self.target, planes);
        planes::draw_mask(&self.target, mask);
    }
}

/// What a step of every game gave.
pub(super) struct Steps {
    pub(super) steps: Vec<Step>,
    pub(super) planes: Vec<i8>,
    pub(super) masks: Vec<i8>,
}

/// The games, and their observations and masks laid out as NumPy takes them. A step changes a few
/// bytes of those, and one large copy is much quicker than drawing them all again.
pub(super) struct Batch {
    rules: Rules,
    limit: u32,
    games: Vec<Solo>,
    planes: Vec<i8>,
    masks: Vec<i8>,
}

impl Batch {
    /// Games under `rules`, whose episodes are truncated after `limit` steps.
    pub(super) fn new(rules: Rules, limit: u32, games: Vec<Solo>) -> Self {
        let cells = games.len() * area(rules);
        let mut batch = Self {
            rules,
            limit,
            games,
            planes: vec![0; planes::TARGET * cells],
            masks: vec![0; cells],
        };
        for (game, planes, mask) in batch.each() {
            game.draw(planes, mask);
        }
        batch
    }

    pub(super) fn games(&self) -> &[Solo] {
        &self.games
    }

    pub(super) fn planes(&self) -> Vec<i8> {
        self.planes.clone()
    }

    pub(super) fn masks(&self) -> Vec<i8> {
        self.masks.clone()
    }

    /// Lets `deal` replace each game, given its index.
    pub(super) fn replace(&mut self, deal: impl Fn(usize, &Solo) -> Option<Solo>) {
        for (index, (game, planes, mask)) in self.each().enumerate() {
            if let Some(new) = deal(index, game) {
                *game = new;
                game.draw(planes, mask);
            }
        }
    }

    /// A step of a batch of one game. Once its episode is over, this changes nothing.
    pub(super) fn step_one(&mut self, cell: Coord) -> Steps {
        match self.games.as_slice() {
            [game] if !game.is_over(self.limit) => self.step_all(&[cell]),
            games => Steps {
                steps: Vec::from_iter(games.iter().map(|game| game.standing(self.limit, 0))),
                planes: self.planes(),
                masks: self.masks(),
            },
        }
    }

    /// A step of every game. One whose episode is over starts the next, and ignores its cell.
    pub(super) fn step_all(&mut self, cells: &[Coord]) -> Steps {
        let (rules, limit) = (self.rules, self.limit);
        let mut steps = vec![Step::default(); self.games.len()];
        for (((game, planes, mask), &cell), step) in self.each().zip(cells).zip(&mut steps) {
            if game.is_over(limit) {
                *game = Solo::deal(rules, game.seeds, None);
                game.draw(planes, mask);
            } else {
                *step = game.step(cell, limit, planes, mask);
            }
        }
        Steps {
            steps,
            planes: self.planes(),
            masks: self.masks(),
        }
    }

    #[inline]
    fn each(&mut self) -> impl Iterator<Item = (&mut Solo, &mut [i8], &mut [i8])> {
        let area = area(self.rules);
        let planes = self.planes.chunks_exact_mut(planes::TARGET * area);
        let masks = self.masks.chunks_exact_mut(area);
        let games = self.games.iter_mut().zip(planes).zip(masks);
        games.map(|((game, planes), mask)| (game, planes, mask))
    }
}
