//! What holds for every level.

use std::collections::HashSet;

use seabattle::{Bitboard, Bot, BotError, Coord, Fleet, Level, Rules, TargetGrid};

use crate::play::{RULE_SETS, game, lie, rules, sink};

fn bots(seed: u64) -> impl Iterator<Item = Bot> {
    Level::ALL.iter().map(move |&level| Bot::new(level, seed))
}

/// The bot's choice, which must be legal.
fn legal_choice(bot: Bot, target: &TargetGrid) -> Coord {
    let cell = bot.choose(target).unwrap();
    assert!(target.legal_shots().contains(cell), "{bot:?} {target:?}");
    cell
}

#[test]
fn every_level_sinks_the_fleet_under_every_rule_set_and_then_stops() {
    for rules in RULE_SETS.map(rules) {
        let fleet = Fleet::random(rules, 1);
        for bot in (0..3).flat_map(bots) {
            let target = sink(fleet.clone(), |target| [legal_choice(bot, target)]);
            assert_eq!(target.hits(), fleet.cells());
            assert_eq!(bot.choose(&target), Err(BotError::GameOver));
            assert_eq!(bot.choose_salvo(&target, 0), Err(BotError::GameOver));
        }
    }
}

#[test]
fn shots_stay_legal_after_false_answers() {
    for rules in RULE_SETS.map(rules) {
        for bot in (0..6).flat_map(bots) {
            lie(rules, bot.seed(), |target| legal_choice(bot, target));
        }
    }
}

#[test]
fn a_salvo_is_as_many_unshot_cells_as_asked_for_in_any_position() {
    for rules in RULE_SETS.map(rules) {
        let scatter = Bot::new(Level::Random, 4);
        sink(Fleet::random(rules, 2), |target| {
            let unshot = target.legal_shots();
            for bot in bots(3) {
                let count = unshot.len().div_ceil(3);
                let salvo = bot.choose_salvo(target, count).unwrap();
                assert_eq!((salvo.len(), salvo - unshot), (count, Bitboard::EMPTY));
                assert!(salvo.contains(bot.choose(target).unwrap()));
                assert_eq!(bot.choose_salvo(target, unshot.len()), Ok(unshot));
            }
            scatter.choose_salvo(target, unshot.len().min(15)).unwrap()
        });
    }
}

#[test]
fn only_random_shoots_a_cell_that_is_ruled_out_while_others_are_left() {
    let apart = RULE_SETS.iter().filter(|text| text.contains("forbidden"));
    for rules in apart.map(|text| rules(text)) {
        for bot in (0..4)
            .flat_map(bots)
            .filter(|bot| bot.level() != Level::Random)
        {
            let checked = |target: &TargetGrid| {
                let open = target.legal_shots() - target.ruled_out();
                let count = target.legal_shots().len().min(5);
                let salvo = bot.choose_salvo(target, count).unwrap();
                assert_eq!(
                    (salvo & open).len(),
                    count.min(open.len()),
                    "{bot:?} {target:?}"
                );
                let cell = legal_choice(bot, target);
                assert!(open.is_empty() || open.contains(cell), "{bot:?} {target:?}");
                cell
            };
            sink(Fleet::random(rules, bot.seed()), |target| [checked(target)]);
            lie(rules, bot.seed(), checked);
        }
    }
}

#[test]
fn a_salvo_of_no_shots_or_of_more_than_the_unshot_cells_is_refused() {
    let target = TargetGrid::new(rules("salvo grid=5x6"));
    for bot in bots(0) {
        for count in [0, 31, usize::MAX] {
            let refusal = bot.choose_salvo(&target, count).unwrap_err();
            assert!(matches!(
                refusal,
                BotError::WrongShotCount { expected: 30, actual, .. } if actual == count
            ));
        }
    }
}

#[test]
fn a_choice_is_the_same_after_an_annulment() {
    for bot in bots(5) {
        let mut target = game(bot, Fleet::random(Rules::CLASSIC, 6));
        while let Ok((cell, _)) = target.annul() {
            assert_eq!(bot.choose(&target), Ok(cell));
        }
    }
}

#[test]
fn a_choice_scores_1_and_a_cell_that_cannot_be_shot_0() {
    for rules in RULE_SETS.map(rules) {
        for bot in bots(2) {
            let checked = |target: &TargetGrid| {
                let (cell, scores) = (legal_choice(bot, target), bot.scores(target));
                assert_eq!(scores[cell.row()][cell.column()], 1.0);
                for (cell, score) in Bitboard::FULL.iter().zip(scores.as_flattened()) {
                    let most = f64::from(target.legal_shots().contains(cell));
                    assert!((0.0..=most).contains(score), "{bot:?} {target:?}");
                }
                cell
            };
            let won = sink(Fleet::random(rules, 3), |target| [checked(target)]);
            assert_eq!(bot.scores(&won), [[0.0; 10]; 10]);
            lie(rules, 3, checked);
        }
    }
}

#[test]
fn seeds_give_different_games() {
    let fleet = Fleet::random(Rules::CLASSIC, 7);
    for &level in Level::ALL {
        let games: HashSet<TargetGrid> = (0..12)
            .map(|seed| game(Bot::new(level, seed), fleet.clone()))
            .collect();
        assert!(games.len() >= 6, "{level}: {}", games.len());
    }
}

#[test]
fn random_opens_on_every_cell_about_as_often() {
    let target = TargetGrid::new(Rules::CLASSIC);
    let mut counts = [0; Coord::COUNT];
    for seed in 0..20_000 {
        counts[legal_choice(Bot::new(Level::Random, seed), &target).index()] += 1;
    }
    assert!(counts.iter().all(|count| (140..260).contains(count)));
}

#[test]
fn levels_are_read_and_written_by_name() {
    let names: Vec<String> = Level::ALL.iter().map(Level::to_string).collect();
    assert_eq!(names, ["random", "easy", "medium", "hard"]);
    for &level in Level::ALL {
        assert_eq!(level.name().to_uppercase().parse(), Ok(level));
    }
    let refusal = "expert".parse::<Level>().unwrap_err();
    assert_eq!(refusal.code(), "invalid_argument");
}

#[test]
fn a_bot_gives_its_seed_but_does_not_print_it() {
    let bot = Bot::new(Level::Easy, 987_654_321);
    assert_eq!((bot.level(), bot.seed()), (Level::Easy, 987_654_321));
    assert_eq!(format!("{bot:?}"), "Bot { level: Easy, mistakes: 0, .. }");
}

#[test]
fn a_level_is_stored_as_its_name() {
    let json = serde_json::to_string(Level::ALL).unwrap();
    assert_eq!(json, r#"["random","easy","medium","hard"]"#);
    let levels: Vec<Level> = serde_json::from_str(&json).unwrap();
    assert_eq!(levels, Level::ALL);
}

/// The moves are not frozen: a change to a bot changes its digest. But every platform must agree.
#[test]
fn every_platform_plays_the_same_games() {
    let digests: Vec<u32> = bots(8)
        .map(|bot| {
            // Only these rules are roomy enough for their random fleets to be frozen.
            let roomy = RULE_SETS[..6].iter().map(|text| rules(text));
            let games: Vec<TargetGrid> = roomy.map(|rules| game(bot, bot.fleet(rules))).collect();
            let shots = games.iter().flat_map(TargetGrid::shots);
            shots.fold(0_u32, |digest, (cell, _)| {
                digest.wrapping_mul(101).wrapping_add(cell.index() as u32)
            })
        })
        .collect();
    assert_eq!(digests, [1349383561, 948029197, 642133358, 2692491862]);
}
