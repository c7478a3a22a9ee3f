//! Plays every level against several kinds of fleet, and prints the mean shots to sink them.
//!
//! ```text
//! cargo run --release --example tournament [GAMES [FIRST_SEED]]
//! ```
//!
//! `GAMES` (40,000) is for uniform fleets; each other kind gets a quarter as many.

use std::num::NonZero;
use std::process::ExitCode;
use std::{env, fmt, thread};

use indicatif::{ProgressBar, ProgressStyle};
use seabattle::{Bot, Coord, Error, Fleet, Level, OceanGrid, Reveal, Rules, TargetGrid};

const USAGE: &str = "usage: tournament [GAMES [FIRST_SEED]], with at least 8 games";
const REVEALS: [Reveal; 2] = [Reveal::OnHit, Reveal::OnSink];

/// A way to place a fleet.
#[derive(Clone, Copy, PartialEq)]
enum Defender {
    Uniform,
    /// More than half of the ships' cells are on the rim of the grid.
    EdgeHeavy,
    /// The whole fleet lies within some 6×6 square.
    Huddled,
    Hard,
}

impl Defender {
    const ALL: [Self; 4] = [Self::Uniform, Self::EdgeHeavy, Self::Huddled, Self::Hard];

    fn games(self, uniform_games: u32) -> u32 {
        match self {
            Self::Uniform => uniform_games,
            _ => uniform_games / 4,
        }
    }

    fn fleet(self, rules: Rules, seed: u64) -> Fleet {
        let suits = match self {
            Self::Uniform => return Fleet::random(rules, seed),
            Self::Hard => return Bot::new(Level::Hard, seed).fleet(rules),
            Self::EdgeHeavy => is_edge_heavy,
            Self::Huddled => is_huddled,
        };
        // Each game draws from seeds of its own.
        let mut draw = seed.rotate_left(32);
        loop {
            let fleet = Fleet::random(rules, draw);
            if suits(&fleet) {
                return fleet;
            }
            draw = draw.wrapping_add(1);
        }
    }
}

fn is_edge_heavy(fleet: &Fleet) -> bool {
    let on_rim = |cell: &Coord| matches!((cell.row(), cell.column()), (0 | 9, _) | (_, 0 | 9));
    2 * fleet.cells().iter().filter(on_rim).count() > fleet.cells().len()
}

fn is_huddled(fleet: &Fleet) -> bool {
    [Coord::row, Coord::column].into_iter().all(|axis| {
        let lines = fleet.cells().iter().map(axis);
        lines.clone().max() < lines.min().map(|first| first + 6)
    })
}

/// A mean and its standard error.
#[derive(Clone, Copy)]
struct Estimate {
    mean: f64,
    error: f64,
}

impl Estimate {
    fn of(shots: &[u8]) -> Self {
        let games = shots.len() as f64;
        let shots = shots.iter().copied().map(f64::from);
        let mean = shots.clone().sum::<f64>() / games;
        let variance = shots.map(|shots| (shots - mean).powi(2)).sum::<f64>() / (games - 1.0);
        let error = (variance / games).sqrt();
        Self { mean, error }
    }

    fn minus(self, other: Self) -> Self {
        Self {
            mean: self.mean - other.mean,
            error: self.error.hypot(other.error),
        }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2} ± {:.2}", self.mean, self.error)
    }
}

fn shots_to_sink(bot: Bot, fleet: Fleet) -> Result<u8, Error> {
    let mut target = TargetGrid::new(fleet.rules());
    let mut ocean = OceanGrid::new(fleet);
    let mut shots = 0;
    while ocean.ships_afloat() > 0 {
        let cell = bot.choose(&target)?;
        target.mark(cell, ocean.answer(cell)?)?;
        shots += 1;
    }
    Ok(shots)
}

/// Plays the games `0..games` on all cores. The result does not depend on how many there are.
fn play_all(games: u32, play: impl Fn(u32) -> Result<u8, Error> + Sync) -> Result<Estimate, Error> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let mut shots = vec![0; games as usize];
    let share = shots.len().div_ceil(cores);
    thread::scope(|scope| {
        let play = &play;
        let workers: Vec<_> = (shots.chunks_mut(share).zip((0..games).step_by(share)))
            .map(|(results, first)| {
                scope.spawn(move || {
                    for (result, game) in results.iter_mut().zip(first..games) {
                        *result = play(game)?;
                    }
                    Ok::<(), Error>(())
                })
            })
            .collect();
        let mut workers = workers.into_iter();
        workers.try_for_each(|worker| worker.join().expect("a game does not panic"))
    })?;
    Ok(Estimate::of(&shots))
}

fn run(games: u32, first_seed: u64) -> Result<(), Error> {
    let games_in_row: u64 = Defender::ALL
        .iter()
        .map(|defender| u64::from(defender.games(games)))
        .sum();
    let progress = ProgressBar::new(games_in_row * (REVEALS.len() * Level::ALL.len()) as u64);
    if let Ok(style) = ProgressStyle::with_template("{msg:16} {wide_bar} {pos}/{len} games") {
        progress.set_style(style);
    }

    println!(
        "| `reveal` | Level | Uniform | Edge-heavy | Huddled | Placed by `hard` | Extra shots |"
    );
    println!("|---|---|---|---|---|---|---|");
    for reveal in REVEALS {
        let rules = Rules::builder().reveal(reveal).build()?;
        for &level in Level::ALL {
            progress.set_message(format!("{level}, {reveal}"));
            let [uniform, edge_heavy, huddled, hidden] = Defender::ALL.map(|defender| {
                play_all(defender.games(games), |game| {
                    progress.inc(1);
                    let seed = first_seed.wrapping_add(game.into());
                    shots_to_sink(Bot::new(level, seed), defender.fleet(rules, seed))
                })
            });
            let (uniform, edge_heavy, huddled, hidden) = (uniform?, edge_heavy?, huddled?, hidden?);
            let extra = hidden.minus(uniform);
            progress.suspend(|| {
                print!("| `{reveal}` | `{level}` | {uniform} | {edge_heavy} | {huddled} ");
                println!("| {hidden} | {extra} |");
            });
        }
    }
    progress.finish_and_clear();
    Ok(())
}

fn arguments() -> Option<(u32, u64)> {
    let mut words = env::args_os().skip(1);
    let mut number = |default: u64| match words.next() {
        Some(word) => word.to_str()?.parse().ok(),
        None => Some(default),
    };
    let (games, first_seed) = (u32::try_from(number(40_000)?).ok()?, number(0)?);
    // A standard error needs two games in every column.
    (games >= 8 && words.next().is_none()).then_some((games, first_seed))
}

fn main() -> ExitCode {
    let Some((games, first_seed)) = arguments() else {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    };
    match run(games, first_seed) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
