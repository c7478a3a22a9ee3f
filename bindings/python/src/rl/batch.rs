//! Solo games, side by side. One of them is a `SoloEnv`, so a vector cannot differ from it.

use seabattle::{Bot, BotError, Coord, Fleet, Outcome, Player, Rules, Solo};

use super::actions::{Move, area};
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

/// A solo game, and how far its environment has come.
pub(super) struct Episode {
    pub(super) solo: Solo,
    pub(super) seeds: Seeds,
    /// Wasted steps count too, so this is not the game's own limit.
    pub(super) steps: u32,
}

impl Episode {
    pub(super) const fn new(solo: Solo, seeds: Seeds, steps: u32) -> Self {
        Self { solo, seeds, steps }
    }

    /// What `bot` would shoot next.
    pub(super) fn choice(&self, bot: Bot) -> Result<Coord, BotError> {
        self.seeds
            .seeded(bot, Player::P1)
            .choose(self.solo.target())
    }

    /// A new game against a complete `fleet`, or else against the fleet of the next seed.
    pub(super) fn deal(rules: Rules, mut seeds: Seeds, fleet: Option<&Fleet>) -> Self {
        let seed = seeds.take();
        let fleet = fleet.map_or_else(|| Fleet::random(rules, seed), Fleet::clone);
        Self::new(
            Solo::new(fleet, None).expect("the fleet is complete"),
            seeds,
            0,
        )
    }

    /// The hidden fleet, for a pickle.
    pub(super) fn fleet(&self) -> Fleet {
        let mut ended = self.solo.clone();
        // Only a game that is over already refuses.
        let _ = ended.resign();
        ended.revealed_fleet().expect("the game is over").clone()
    }

    #[inline]
    const fn standing(&self, limit: u32, reward: i8) -> Step {
        let terminated = self.solo.target().ships_afloat() == 0;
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
        let answer = self.solo.fire(cell).ok();
        if let Some(answer) = answer {
            planes::draw_shot(self.solo.target(), (cell, answer), planes, mask);
        }
        self.standing(limit, reward(answer))
    }

    fn draw(&self, planes: &mut [i8], mask: &mut [i8]) {
        planes::draw_target(self.solo.target(), planes);
        planes::draw_mask(self.solo.target(), mask);
    }
}

/// The games. Their observations and masks are laid out as NumPy takes them, and a step changes a
/// few bytes of those: even a large copy afterwards is much quicker than drawing them all again.
pub(super) struct Batch {
    pub(super) rules: Rules,
    /// The steps after which an episode is truncated.
    pub(super) limit: u32,
    pub(super) games: Vec<Episode>,
}

impl Batch {
    pub(super) fn draw(&mut self, planes: &mut [i8], masks: &mut [i8]) {
        let area = area(self.rules);
        let planes = planes.chunks_exact_mut(planes::TARGET * area);
        let arrays = planes.zip(masks.chunks_exact_mut(area));
        for (game, (planes, mask)) in self.games.iter().zip(arrays) {
            game.draw(planes, mask);
        }
    }

    /// A step of a batch of one game. Once its episode is over, this changes nothing.
    pub(super) fn step_one(&mut self, chosen: Move, planes: &mut [i8], mask: &mut [i8]) -> Step {
        let game = &mut self.games[0];
        if game.is_over(self.limit) {
            return game.standing(self.limit, 0);
        }
        game.step(chosen.0, self.limit, planes, mask)
    }

    /// A step of every game. One whose episode is over starts the next, and ignores its move.
    pub(super) fn step_all(
        &mut self,
        moves: &[Move],
        planes: &mut [i8],
        masks: &mut [i8],
    ) -> Vec<Step> {
        let (rules, limit, area) = (self.rules, self.limit, area(self.rules));
        let size = planes::TARGET * area;
        let step = |(index, &(cell, _)): (usize, &Move)| {
            let game = &mut self.games[index];
            let planes = &mut planes[index * size..][..size];
            let mask = &mut masks[index * area..][..area];
            if !game.is_over(limit) {
                return game.step(cell, limit, planes, mask);
            }
            *game = Episode::deal(rules, game.seeds, None);
            game.draw(planes, mask);
            Step::default()
        };
        moves.iter().enumerate().map(step).collect()
    }
}
