//! Matches between `hard` and sparring partners. Both `tournament` and `fit` use them.

#[path = "placers.rs"]
mod placers;
#[path = "shooters.rs"]
mod shooters;

use std::num::NonZero;
use std::thread;

pub use placers::{Memory, Placer};
use seabattle::Player::{P1, P2};
use seabattle::bindings::{Mind, Weights};
use seabattle::{
    Bot, Coord, Fleet, Game, Habits, Level, OceanGrid, Reveal, Rules, Solo, TargetGrid, Touching,
};
pub use shooters::{Likeliest, Shooter, Sightings};

pub const PLAIN_LEARNER: Shooter = Shooter::Learner {
    doubt: 3.0,
    kept: 1.0,
    noise: 0.0,
};

/// Random numbers from a seed.
pub struct Dice(pub u64);

impl Dice {
    pub fn roll(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0xA076_1D64_78BD_642F);
        let product = u128::from(self.0) * u128::from(self.0 ^ 0xE703_7ED1_A0B4_28DB);
        (product >> 64) as u64 ^ product as u64
    }

    pub fn fraction(&mut self) -> f64 {
        self.roll() as f64 / u64::MAX as f64
    }

    fn fleets(&mut self, rules: Rules) -> impl Iterator<Item = Fleet> {
        std::iter::repeat_with(move || Fleet::random(rules, self.roll()))
    }
}

pub fn classic(reveal: Reveal) -> Rules {
    Rules::builder().reveal(reveal).build().unwrap()
}

/// Plays `0..count` on all cores. The results do not depend on how many there are.
pub fn on_all_cores<T: Send>(count: u64, play: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get) as u64;
    let (play, share) = (&play, count.div_ceil(cores));
    thread::scope(|scope| {
        let part = |core| (core * share..count.min((core + 1) * share)).map(play);
        let workers: Vec<_> = (0..cores)
            .map(|core| scope.spawn(move || part(core).collect::<Vec<T>>()))
            .collect();
        let results = workers.into_iter().map(|worker| worker.join().unwrap());
        results.flatten().collect()
    })
}

pub fn sink(fleet: &Fleet, mut choose: impl FnMut(&TargetGrid) -> Coord) -> TargetGrid {
    let mut solo = Solo::new(fleet.clone(), None).unwrap();
    while !solo.is_over() {
        solo.fire(choose(solo.target())).unwrap();
    }
    solo.target().clone()
}

/// The shots that sink a uniform fleet, with less noise, for a shooter who spares what is ruled out.
/// A last ship of one cell is on any open cell alike, so its search counts at its mean.
pub fn expected_shots(fleet: &Fleet, mut choose: impl FnMut(&TargetGrid) -> Coord) -> f64 {
    let rules = fleet.rules();
    let mut target = TargetGrid::new(rules);
    let mut ocean = OceanGrid::new(fleet.clone());
    while ocean.ships_afloat() > 0 {
        let is_single = |ship| !ocean.is_sunk(ship) && rules.ship_length(ship) == Ok(1);
        // With unnamed ships that may touch, the shooter need not know which is left.
        let is_known = match rules.touching() {
            Touching::Forbidden => rules.reveal() != Reveal::HitOrMiss,
            _ => matches!(rules.reveal(), Reveal::OnHit | Reveal::OnSink),
        };
        if is_known && ocean.ships_afloat() == 1 && rules.ships().any(is_single) {
            let open = target.legal_shots() - target.ruled_out();
            return shots(&target) + (open.len() + 1) as f64 / 2.0;
        }
        let cell = choose(&target);
        target.mark(cell, ocean.answer(cell).unwrap()).unwrap();
    }
    shots(&target)
}

pub fn shots(target: &TargetGrid) -> f64 {
    target.shots().len() as f64
}

pub fn hard<'a>(weights: &'a Weights, habits: Option<&'a Habits>, seed: u64) -> Mind<'a> {
    let bot = Bot::new(Level::Hard, seed);
    Mind {
        bot,
        habits,
        weights,
    }
}

pub fn choice(mind: Mind<'_>, target: &TargetGrid) -> Coord {
    mind.choose_salvo(target, 1).unwrap().first().unwrap()
}

pub fn attack(mind: Mind<'_>, fleet: &Fleet) -> TargetGrid {
    sink(fleet, |it| choice(mind, it))
}

/// What an attacker knows who has seen so many fleets that `hard` placed with no habits.
pub fn sightings_of_hard(weights: &Weights, fleets: u64, dice: &mut Dice) -> Sightings {
    let mut seen = Sightings::none();
    for _ in 0..fleets {
        let fleet = hard(weights, None, dice.roll()).fleet(Rules::CLASSIC);
        seen.note(PLAIN_LEARNER, fleet.placements().map(|(_, at)| at));
    }
    seen
}

#[derive(Clone, Copy, Debug)]
pub struct Match {
    pub placer: Placer,
    pub shooter: Shooter,
    pub reveal: Reveal,
    /// Whether the fleets are shown after a game. If not, each side sees only what it sank.
    pub shown: bool,
    pub games: usize,
}

/// One game. Each side's shots are all that it needs to sink the other's fleet, even if it lost before.
pub struct Round {
    pub own_shots: f64,
    pub enemy_shots: f64,
    pub won: bool,
}

impl Match {
    /// For measuring only how `hard` shoots.
    pub const fn against(placer: Placer, games: usize) -> Self {
        Self {
            placer,
            shooter: Shooter::Bot(Level::Medium),
            reveal: Reveal::OnHit,
            shown: true,
            games,
        }
    }

    /// The sides take turns to begin.
    pub fn play(self, weights: &Weights, seed: u64) -> Vec<Round> {
        let (rules, mut dice) = (classic(self.reveal), Dice(seed));
        let mut habits = Habits::new(rules);
        let (mut memory, mut seen) = (Memory::new(dice.roll()), Sightings::none());
        let round = |first| {
            let mind = hard(weights, Some(&habits), dice.roll());
            let fleets = [
                mind.fleet(rules),
                self.placer.fleet(rules, &memory, &mut dice),
            ];
            let own = attack(mind, &fleets[1]);
            let enemy = sink(&fleets[0], self.shooter.aim(&seen, seed, &mut dice));

            let mut game = Game::new(rules, first);
            game.place_fleet(P1, &fleets[0]).unwrap();
            game.place_fleet(P2, &fleets[1]).unwrap();
            let mut scripts = [own.shots(), enemy.shots()];
            while !game.is_over() {
                let (cell, _) = scripts[game.turn().index()].next().unwrap();
                game.fire(game.turn(), cell).unwrap();
            }

            let shown = Some(&fleets[1]).filter(|_| self.shown);
            weights
                .learning
                .note(&mut habits, &game.view(P1), shown)
                .unwrap();
            memory.note(self.placer, game.target(P1));
            let witness = if self.shown { &enemy } else { game.target(P2) };
            seen.note(self.shooter, witness.wrecks().map(|(_, at)| at));
            Round {
                own_shots: shots(&own),
                enemy_shots: shots(&enemy),
                won: game.winner() == Some(P1),
            }
        };
        [P1, P2]
            .into_iter()
            .cycle()
            .take(self.games)
            .map(round)
            .collect()
    }
}
