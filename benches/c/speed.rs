//! Whole games through the C API and through the Rust API, in turns.
//!
//! `cargo bench -p seabattle-c-rlib`
//!
//! The C calls go through pointers that the compiler cannot see through, as they would into a shared
//! library. The Rust calls are free to be inlined.

use std::hint::black_box;
use std::mem::MaybeUninit;
use std::ptr::null_mut;
use std::time::{Duration, Instant};

use seabattle::{Coord, Fleet, Game, Player, Rules};
use seabattle_c::*;

const GAMES: u64 = 500;
const ROUNDS: usize = 200;

/// The shots of one game, in which P1 begins, and its fleets.
struct Script {
    seeds: [u64; 2],
    fleets: [Fleet; 2],
    c_fleets: [seabattle_fleet; 2],
    shots: Vec<(Player, Coord)>,
}

/// How the fleets get into the game.
#[derive(Clone, Copy)]
enum Setup {
    Seeded,
    Given,
}

fn script(number: u64) -> Script {
    let seeds = [2 * number, 2 * number + 1];
    let mut script = Script {
        seeds,
        fleets: seeds.map(|seed| Fleet::random(Rules::CLASSIC, seed)),
        // SAFETY: the pointers are to live values, and the call sets the fleet up.
        c_fleets: seeds.map(|seed| unsafe {
            let mut fleet = MaybeUninit::zeroed().assume_init();
            seabattle_fleet_random(&seabattle_rules_classic(), seed, &mut fleet, null_mut());
            fleet
        }),
        shots: Vec::new(),
    };
    let mut game = rust_setup(&script, Setup::Given);
    let bots = seeds.map(|seed| seabattle::Bot::new(seabattle::Level::Random, seed));
    while game.winner().is_none() {
        let player = game.turn();
        let cell = bots[player.index()].choose(game.target(player)).unwrap();
        game.fire(player, cell).unwrap();
        script.shots.push((player, cell));
    }
    script
}

#[inline(always)]
fn rust_setup(script: &Script, setup: Setup) -> Game {
    let mut game = Game::new(black_box(Rules::CLASSIC), Player::P1);
    for &player in Player::ALL {
        match setup {
            Setup::Seeded => game.fill(player, script.seeds[player.index()]),
            Setup::Given => game.place_fleet(player, &script.fleets[player.index()]),
        }
        .unwrap();
    }
    game
}

/// Plays a game, and counts its hits and its winner.
fn through_rust(script: &Script, setup: Setup) -> usize {
    let mut game = rust_setup(script, setup);
    let mut hits = 0;
    for &(player, cell) in &script.shots {
        hits += usize::from(game.fire(player, cell).unwrap().is_hit());
    }
    hits + game.winner().unwrap().index()
}

fn through_c(script: &Script, setup: Setup) -> usize {
    let init: unsafe extern "C" fn(_, _, _, _) -> _ = black_box(seabattle_game_init as _);
    let fill: unsafe extern "C" fn(_, _, _, _) -> _ = black_box(seabattle_game_fill as _);
    let place: unsafe extern "C" fn(_, _, _, _) -> _ = black_box(seabattle_game_place_fleet as _);
    let fire: unsafe extern "C" fn(_, _, _, _, _) -> _ = black_box(seabattle_game_fire as _);
    let winner_of: unsafe extern "C" fn(_, _, _) -> _ = black_box(seabattle_game_winner as _);
    let must = |status: seabattle_status| assert!(status == SEABATTLE_OK);

    let rules = seabattle_rules_classic();
    let (mut game, mut error) = (MaybeUninit::uninit(), MaybeUninit::uninit());
    let (game, error) = (game.as_mut_ptr(), error.as_mut_ptr());
    let (mut hits, mut winner) = (0, SEABATTLE_NO_PLAYER);
    let mut outcome = seabattle_outcome {
        result: SEABATTLE_MISS,
        ship: SEABATTLE_NO_SHIP,
    };
    // SAFETY: every pointer is to a live value.
    unsafe {
        must(init(&raw const rules, SEABATTLE_P1, game, error));
        for (index, player) in [SEABATTLE_P1, SEABATTLE_P2].into_iter().enumerate() {
            must(match setup {
                Setup::Seeded => fill(game, player, script.seeds[index], error),
                Setup::Given => place(game, player, &raw const script.c_fleets[index], error),
            });
        }
        for &(player, cell) in &script.shots {
            let (player, cell) = (seabattle_player::from(player), seabattle_coord::from(cell));
            must(fire(game, player, cell, &raw mut outcome, error));
            hits += usize::from(outcome.result != SEABATTLE_MISS);
        }
        must(winner_of(
            game as *const seabattle_game,
            &raw mut winner,
            error,
        ));
    }
    hits + winner.0 as usize
}

fn main() {
    let scripts: Vec<_> = (0..GAMES).map(script).collect();
    for (name, setup) in [
        ("fleets from seeds", Setup::Seeded),
        ("fleets given", Setup::Given),
    ] {
        let mut best = [Duration::MAX; 2];
        for _ in 0..ROUNDS {
            let mut sums = [0; 2];
            for (index, play) in [through_rust, through_c].into_iter().enumerate() {
                let start = Instant::now();
                sums[index] = scripts.iter().map(|script| play(script, setup)).sum();
                best[index] = best[index].min(start.elapsed());
            }
            assert_eq!(sums[0], sums[1], "both play the same games");
        }
        let [rust, c] = best.map(|time| time.as_nanos() as f64 / GAMES as f64);
        let ratio = c / rust;
        println!("{name:18} Rust {rust:5.0} ns a game, C {c:5.0} ns: {ratio:.2}x (at most 2x)");
    }
}
