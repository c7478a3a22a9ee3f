//! The mean and the worst time of a bot's move: `cargo bench --bench bots`.
//!
//! Each position is timed a few times and the best is kept, so the worst is the slowest position
//! and not the scheduler's slowest moment.

#[path = "../tests/bots/play.rs"]
mod play;

use std::hint::black_box;
use std::time::{Duration, Instant};

use play::{RULE_SETS, duel, game, lie, rules};
use seabattle::{Bot, Fleet, Habits, Level, Player, Rules, TargetGrid};

const GAMES: u64 = 10;
const REPEATS: usize = 3;

/// The positions before each shot of some finished games.
fn positions(play: impl Fn(u64) -> TargetGrid) -> Vec<TargetGrid> {
    let mut positions = Vec::new();
    for mut target in (0..GAMES).map(play) {
        while target.annul().is_ok() {
            positions.push(target.clone());
        }
    }
    positions
}

/// The mean and the worst time of a salvo of up to `count` shots, in microseconds.
fn time(bot: Bot, habits: Option<&Habits>, positions: &[TargetGrid], count: usize) -> String {
    let time_once = |target: &TargetGrid| {
        let count = count.min(target.legal_shots().len());
        let start = Instant::now();
        let salvo = match habits {
            Some(habits) => black_box(bot).choose_salvo_with(black_box(target), count, habits),
            None => black_box(bot).choose_salvo(black_box(target), count),
        };
        let elapsed = start.elapsed();
        assert_eq!((salvo.unwrap() & target.legal_shots()).len(), count);
        elapsed
    };
    let best_of = |target| (0..REPEATS).map(|_| time_once(target)).min().unwrap();
    let times: Vec<Duration> = positions.iter().map(best_of).collect();
    let mean = times.iter().sum::<Duration>().div_f64(times.len() as f64);
    let worst = times.into_iter().max().unwrap();
    let [mean, worst] = [mean, worst].map(|time| time.as_secs_f64() * 1e6);
    format!("{mean:.1} / {worst:.0}")
}

/// The habits of an opponent who draws from a dozen fleets, which leaves many hunches to weigh.
fn habits_of(rules: Rules) -> Habits {
    let mut habits = Habits::new(rules);
    for seed in 0..40 {
        let fleet = Fleet::random(rules, seed * seed % 23);
        let game = duel(
            &Habits::new(rules),
            seed,
            &fleet,
            Bot::new(Level::Easy, seed),
        );
        habits.note(&game.view(Player::P1), Some(&fleet)).unwrap();
    }
    habits
}

fn row(level: Level, habits: Option<&Habits>, rules: Rules) {
    let games_of =
        |level| positions(|seed| game(Bot::new(level, seed), Fleet::random(rules, seed)));
    let bot = Bot::new(level, 0);
    let own = games_of(level);
    // Random shots leave many hits unexplained at once, which is the most work.
    let scattered = games_of(Level::Random);
    let lies = positions(|seed| lie(rules, seed, |target| bot.choose(target).unwrap()));
    let sparse: Vec<TargetGrid> = scattered.iter().step_by(7).cloned().collect();
    println!(
        "| {level}{} | {rules} | {} | {} | {} | {} |",
        habits.map_or("", |_| ", with habits"),
        time(bot, habits, &own, 1),
        time(bot, habits, &scattered, 1),
        time(bot, habits, &lies, 1),
        time(bot, habits, &sparse, usize::MAX),
    );
}

fn main() {
    println!("Microseconds for a move, mean / worst\n");
    println!("| Level | Rules | Own games | Random games | False answers | Largest salvo |");
    println!("|---|---|---|---|---|---|");
    for &level in Level::ALL {
        let rule_sets = match level {
            Level::Random | Level::Easy => &RULE_SETS[..1],
            _ => &RULE_SETS,
        };
        for text in rule_sets {
            row(level, None, rules(text));
        }
    }
    for rules in RULE_SETS.map(rules) {
        row(Level::Hard, Some(&habits_of(rules)), rules);
    }
}
