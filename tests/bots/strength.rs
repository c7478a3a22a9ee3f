//! Mean shots over a few hundred games. The bounds are over three standard errors from the means
//! that `tournament` measures.

use std::ops::Range;

use seabattle::{Bot, Coord, Fleet, Habits, Level, Placement, Player, Rules, TargetGrid};

use crate::play::{game, rules, sink};

fn mean_shots(games: u64, play: impl Fn(u64) -> TargetGrid) -> f64 {
    let shots: usize = (0..games).map(|seed| play(seed).shots().len()).sum();
    shots as f64 / games as f64
}

fn against_uniform(level: Level, rules: Rules, games: u64) -> f64 {
    mean_shots(games, |seed| {
        game(Bot::new(level, seed), Fleet::random(rules, seed))
    })
}

fn assert_strengths(rules: Rules, expected: [Range<f64>; 4]) {
    for (&level, expected) in Level::ALL.iter().zip(expected) {
        let shots = against_uniform(level, rules, 400);
        assert!(expected.contains(&shots), "{level}: {shots}");
    }
}

#[test]
fn levels_are_clearly_apart_with_named_hits() {
    let expected = [94.0..97.0, 59.0..65.5, 47.0..50.5, 41.9..44.8];
    assert_strengths(Rules::CLASSIC, expected);
}

#[test]
fn levels_are_clearly_apart_with_unnamed_hits() {
    let expected = [94.0..97.0, 59.0..65.5, 47.0..50.5, 42.2..45.2];
    assert_strengths(rules("classic reveal=on-sink"), expected);
}

/// Moves the ships of a random fleet to random placements that `suit`.
fn styled_fleet(seed: u64, suits: impl Fn(Placement) -> bool) -> Fleet {
    let (mut fleet, rules) = (Fleet::new(Rules::CLASSIC), Rules::CLASSIC);
    let mut donors = (seed << 32..).map(|seed| Fleet::random(rules, seed));
    for ship in rules.ships() {
        let mut places = donors.by_ref().filter_map(|donor| donor.placement(ship));
        places.find(|&it| suits(it) && fleet.place(ship, it.start(), it.end()).is_ok());
    }
    fleet
}

#[test]
fn hard_adapts_to_a_style_within_the_first_game() {
    let on_rim = |cell: Coord| cell.row() % 9 == 0 || cell.column() % 9 == 0;
    let (new, people) = (Habits::new(Rules::CLASSIC), Habits::people(Rules::CLASSIC));
    let shots = |suits: &dyn Fn(Placement) -> bool, habits| {
        mean_shots(150, |seed| {
            let bot = Bot::new(Level::Hard, seed);
            sink(styled_fleet(seed, suits), |target| {
                bot.choose_with(target, habits)
            })
        })
    };
    // A shooter who takes every fleet to be uniform needs 51 on the rim. With people's prior alone, it
    // needs 41 there, and 46 inland.
    for habits in [&new, &people] {
        let rim = shots(&|it| it.cells().iter().all(on_rim), habits);
        let inland = shots(&|it| !it.cells().iter().any(on_rim), habits);
        assert!(rim < 31.0 && inland < 42.0, "{rim} {inland}");
    }
}

#[test]
fn levels_keep_their_order_under_other_rules() {
    for text in [
        "classic reveal=never",
        "classic touching=forbidden",
        "classic reveal=on-sink grid=7x8 fleet=4,3,3,2,2",
        "classic land=B2,B3,C3,E8,F8,F9,H4,J1",
        "classic reveal=hit-or-miss grid=8x8 fleet=4,3,2",
        "classic reveal=hit-or-miss touching=forbidden land=C3,C4,H8",
    ] {
        let levels = Level::ALL.iter();
        let shots: Vec<f64> = levels
            .map(|&level| against_uniform(level, rules(text), 150))
            .collect();
        assert!(shots.is_sorted_by(|a, b| a > b), "{text}: {shots:?}");
    }
}

#[test]
fn hard_saves_shots_where_ships_of_one_cell_may_not_touch() {
    let rules = rules("reveal=never touching=forbidden grid=7x7 fleet=3,2,2,1,1,1");
    let shots = against_uniform(Level::Hard, rules, 700);
    // It takes 27.0, and 28.3 with a search that ignores the margins. The standard error is 0.17.
    assert!(shots < 27.6, "{shots}");
}

#[test]
fn levels_keep_their_order_in_salvos_called_all_at_once() {
    let in_salvos = |&level: &Level| {
        mean_shots(100, |seed| {
            sink(Fleet::random(Rules::SALVO, seed), |target| {
                let count = target.legal_shots().len().min(5);
                Bot::new(level, seed).choose_salvo(target, count).unwrap()
            })
        })
    };
    let shots: Vec<f64> = Level::ALL.iter().map(in_salvos).collect();
    assert!(shots.is_sorted_by(|a, b| a > b), "{shots:?}");
}

#[test]
fn a_fleet_placed_by_hard_takes_longer_to_sink() {
    let shots = mean_shots(600, |seed| {
        let bot = Bot::new(Level::Hard, seed);
        game(bot, bot.fleet(Rules::CLASSIC))
    });
    // Uniform fleets take 43.7, and the standard error here is 0.33.
    assert!(shots > 44.2, "{shots}");
}

#[test]
fn under_equal_turns_beginning_a_salvo_game_is_no_advantage() {
    let share_won_by_the_beginner = |text: &str| {
        let (rules, mut wins) = (crate::play::rules(text), [0_u32; 2]);
        for seed in 0..2000 {
            let bots = [0, 1].map(|side| Bot::new(Level::Easy, 2 * seed + side));
            let mut game = seabattle::Game::new(rules, Player::P1);
            for (&player, bot) in Player::ALL.iter().zip(bots) {
                game.place_fleet(player, &bot.fleet(rules)).unwrap();
            }
            while !game.is_over() {
                let cell = bots[game.turn().index()].choose(game.target(game.turn()));
                game.fire(game.turn(), cell.unwrap()).unwrap();
            }
            game.winner()
                .into_iter()
                .for_each(|winner| wins[winner.index()] += 1);
        }
        f64::from(wins[0]) / f64::from(wins[0] + wins[1])
    };
    // The standard error is 0.011.
    assert!((share_won_by_the_beginner("salvo turns=equal") - 0.5).abs() < 0.035);
    assert!(share_won_by_the_beginner("salvo") > 0.55);
}
