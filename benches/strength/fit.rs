//! Fits every weight that `hard` plays by, and writes them to `src/bots/hard/fitted.rs`.
//!
//! ```text
//! cargo run --release --example fit [STEPS [GROUP]...]
//! ```
//!
//! It starts from the present weights. Each of the `STEPS` (60) nudges all the weights of a group at
//! random, both ways, plays the same games with each, and moves towards the better. It uses other seeds
//! than `tournament` does, and none of the partners that `tournament` marks with †.

#[allow(dead_code, unused_imports)]
mod sparring;

use std::process::Command;
use std::{env, fs, io};

use indicatif::ProgressIterator;
use seabattle::bindings::{
    Dodging, FITTED, Finishing, GainRatio, Hiding, Learning, Shooting, Styles, Weights,
};
use seabattle::{Direction, Fleet, Habits, Level, Reveal, Rules};
use sparring::{
    Dice, Match, Memory, PLAIN_LEARNER, Placer, Round, Shooter, attack, choice, classic,
    expected_shots, hard, on_all_cores, shots, sightings_of_hard, sink,
};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/bots/hard/fitted.rs");

/// The pairs of nudges in a step, and the size of a nudge and of the first step, as logarithms.
const PAIRS: u64 = 4;
const NUDGE: f32 = 0.35;
const STEP: f32 = 0.12;

/// The weights of a group: those that only stay above 0, and those that also stay under 1.
type Knobs<'a> = [Vec<&'a mut f32>; 2];

/// A name, its weights, and the shots that they cost in the games of some dice.
type Group = (
    &'static str,
    fn(&mut Weights) -> Knobs<'_>,
    fn(&Weights, &mut Dice) -> f64,
);

const GROUPS: [Group; 8] = [
    ("styles", styles::<0>, cost_of_styles::<0>),
    ("styles_of_people", styles::<1>, cost_of_styles::<1>),
    ("shooting", shooting, cost_of_shooting),
    ("hit_or_miss", hit_or_miss, cost_of_hit_or_miss),
    ("gain_ratio", gain_ratio, cost_of_gain_ratio),
    ("hiding", hiding, cost_of_hiding),
    ("learning", learning, cost_of_learning),
    ("dodging", dodging, cost_of_dodging),
];

fn shooting(weights: &mut Weights) -> Knobs<'_> {
    let Finishing {
        regret,
        discovery_bonus,
        least_miss_cost,
    } = &mut weights.finishing;
    let [mut free, mut shares] = of_shooting(&mut weights.shooting);
    free.extend([regret, discovery_bonus]);
    shares.push(least_miss_cost);
    [free, shares]
}

fn hit_or_miss(weights: &mut Weights) -> Knobs<'_> {
    of_shooting(&mut weights.hit_or_miss)
}

fn of_shooting(weights: &mut Shooting) -> Knobs<'_> {
    let Shooting {
        search,
        search_per_ship,
        hit_and_search,
        priority,
        priority_slope,
        parity_sharpness,
        threshold,
        max_inclusion,
        step_size,
        anywhere,
        on_parity,
        unplanned,
    } = weights;
    let mut free = vec![search, search_per_ship, hit_and_search];
    free.extend([priority, priority_slope, parity_sharpness, threshold]);
    free.extend([anywhere, on_parity, unplanned].into_iter().flatten());
    [free, vec![max_inclusion, step_size]]
}

fn gain_ratio(weights: &mut Weights) -> Knobs<'_> {
    let GainRatio {
        wounded,
        find,
        corner,
        wounded_margin,
        margin,
        open_water,
    } = &mut weights.gain_ratio;
    let mut free = vec![wounded, corner, wounded_margin, open_water];
    free.extend([find, margin].into_iter().flatten());
    [free, vec![]]
}

fn hiding(weights: &mut Weights) -> Knobs<'_> {
    let Hiding { evenness, touching } = &mut weights.hiding;
    [evenness.iter_mut().chain([touching]).collect(), vec![]]
}

/// `PRIOR` is 0 for no habits and 1 for `Habits::people`. The first also fits how strict each style is.
fn styles<const PRIOR: usize>(weights: &mut Weights) -> Knobs<'_> {
    let Styles {
        people,
        rim,
        inland,
        aligned,
        apart,
        off_rim,
        on_rim,
        crosswise,
        touching: [sides, corners],
    } = &mut weights.learning.styles;
    let prior = [people, rim, inland, aligned, apart].map(|pair| &mut pair[PRIOR]);
    let strictness = match PRIOR {
        0 => vec![off_rim, on_rim, crosswise, sides, corners],
        _ => vec![],
    };
    [prior.into(), strictness]
}

fn learning(weights: &mut Weights) -> Knobs<'_> {
    let Learning {
        styles: _,
        decay: [slowly, quickly],
        zone_pseudocount,
        cell_pseudocount,
        placement_pseudocount,
        touch_pseudocount,
        avoidance,
        weight_of_styles,
        switch_probability,
        initial_repeat_probability,
        repeat_learning_rate,
        mutation_rate,
    } = &mut weights.learning;
    let mut free = vec![zone_pseudocount, touch_pseudocount, weight_of_styles];
    free.extend(
        [cell_pseudocount, placement_pseudocount, avoidance]
            .into_iter()
            .flatten(),
    );
    [
        free,
        vec![
            slowly,
            quickly,
            switch_probability,
            initial_repeat_probability,
            repeat_learning_rate,
            mutation_rate,
        ],
    ]
}

fn dodging(weights: &mut Weights) -> Knobs<'_> {
    let Dodging {
        decay,
        pseudocount,
        censored_share,
        inverse_temperature,
        reuse_penalty,
        reuse_decay,
    } = &mut weights.dodging;
    let free = [pseudocount, reuse_penalty]
        .into_iter()
        .chain(inverse_temperature)
        .collect();
    [free, vec![decay, censored_share, reuse_decay]]
}

fn mean(count: usize, mut trial: impl FnMut(usize) -> f64) -> f64 {
    (0..count).map(&mut trial).sum::<f64>() / count as f64
}

fn cost_of_shooting(weights: &Weights, dice: &mut Dice) -> f64 {
    mean(2000, |game| {
        let fleet = Fleet::random(
            classic([Reveal::OnHit, Reveal::OnSink][game % 2]),
            dice.roll(),
        );
        shots(&attack(hard(weights, None, dice.roll()), &fleet))
    })
}

/// First games against a crowd of opponents. Its shares set the trade-off between their styles.
fn cost_of_styles<const PRIOR: usize>(weights: &Weights, dice: &mut Dice) -> f64 {
    let crowd = [
        (Placer::Uniform, [54, 30]),
        (Placer::People, [25, 61]),
        (Placer::Rim(0.01), [3, 1]),
        (Placer::Inland(0.08), [6, 4]),
        (Placer::Aligned(Direction::Down, 0.05), [6, 2]),
        (Placer::Apart, [6, 2]),
    ];
    let placers = crowd
        .map(|(placer, shares)| vec![placer; shares[PRIOR]])
        .concat();
    let people = Habits::people(Rules::CLASSIC);
    mean(30 * placers.len(), |game| {
        let fleet = placers[game % placers.len()].fleet(Rules::CLASSIC, &Memory::new(0), dice);
        let habits = [None, Some(&people)][PRIOR];
        shots(&attack(hard(weights, habits, dice.roll()), &fleet))
    })
}

/// The mean shots in so many `games` of each rule set. `tournament` judges on none of these.
fn cost_under(rule_sets: &[&str], games: usize, weights: &Weights, dice: &mut Dice) -> f64 {
    mean(rule_sets.len(), |index| {
        let rules: Rules = rule_sets[index].parse().unwrap();
        mean(games, |_| {
            let mind = hard(weights, None, dice.roll());
            expected_shots(&Fleet::random(rules, dice.roll()), |it| choice(mind, it))
        })
    })
}

fn cost_of_hit_or_miss(weights: &Weights, dice: &mut Dice) -> f64 {
    let rule_sets = [
        "reveal=hit-or-miss grid=8x8 fleet=4,3,2",
        "reveal=hit-or-miss grid=9x9 fleet=5,4,3,2",
    ];
    cost_under(&rule_sets, 100, weights, dice)
}

fn cost_of_gain_ratio(weights: &Weights, dice: &mut Dice) -> f64 {
    let rule_sets = [
        "touching=forbidden reveal=never grid=7x8 fleet=3,3,2,1,1,1",
        "touching=forbidden reveal=never grid=9x9 fleet=4,3,3,2,2,1,1,1",
        "touching=forbidden reveal=on-sink grid=8x8 fleet=4,2,2,2,1,1",
    ];
    cost_under(&rule_sets, 100, weights, dice)
}

/// An attacker who knows its fleets counts for more than one who takes them to be uniform.
fn cost_of_hiding(weights: &Weights, dice: &mut Dice) -> f64 {
    let seen = sightings_of_hard(weights, 4000, dice);
    mean(600, |_| {
        let fleet = hard(weights, None, dice.roll()).fleet(Rules::CLASSIC);
        let naive = attack(hard(weights, None, dice.roll()), &fleet);
        -shots(&naive) - 2.0 * shots(&sink(&fleet, PLAIN_LEARNER.aim(&seen, 0, dice)))
    })
}

fn mean_of(bout: Match, weights: &Weights, dice: &mut Dice, measure: fn(&Round) -> f64) -> f64 {
    bout.play(weights, dice.roll())
        .iter()
        .map(measure)
        .sum::<f64>()
        / bout.games as f64
}

/// Opponents with no habits count most, as nothing must be read into their fleets.
fn cost_of_learning(weights: &Weights, dice: &mut Dice) -> f64 {
    use Placer::{Apart, Changes, EdgeHeavy, People, Reuses, Shy, Uniform};
    let costs = [
        (4.0, Match::against(Uniform, 80)),
        (1.0, Match::against(People, 30)),
        (0.5, Match::against(Reuses(1), 8)),
        (0.5, Match::against(Placer::MOSTLY_RIM, 30)),
        (1.0, Match::against(Shy(20, 0.95), 50)),
        (
            1.0,
            Match::against(Changes(15, &[Reuses(3), Apart, EdgeHeavy]), 45),
        ),
    ];
    let cost = |(share, bout): (f64, _)| share * mean_of(bout, weights, dice, |it| it.own_shots);
    costs.map(cost).iter().sum()
}

/// Those who learn quickly count most, as they punish a fleet that is too bold.
fn cost_of_dodging(weights: &Weights, dice: &mut Dice) -> f64 {
    let learner = |doubt, kept, noise| Shooter::Learner { doubt, kept, noise };
    let shooters = [
        (1.0, learner(1.0, 1.0, 0.15)),
        (2.0, learner(0.3, 0.96, 0.1)),
        (1.0, Shooter::Bot(Level::Hard)),
        (0.2, Shooter::Stubborn(Level::Medium)),
    ];
    let cost = |(share, shooter): (f64, _)| {
        let bout = Match {
            shooter,
            ..Match::against(Placer::Uniform, 60)
        };
        -share * mean_of(bout, weights, dice, |it| it.enemy_shots)
    };
    shooters.map(cost).iter().sum()
}

/// Moves each weight of a group by the logarithm that `by` gives for its number.
fn moved(weights: &Weights, (_, knobs, _): Group, by: impl Fn(usize) -> f32) -> Weights {
    let mut weights = weights.clone();
    let [free, shares] = knobs(&mut weights);
    let first_share = free.len();
    for (number, weight) in free.into_iter().chain(shares).enumerate() {
        let grown = *weight * by(number).exp();
        let whole = if number < first_share {
            1.0
        } else {
            grown + 1.0 - *weight
        };
        *weight = format!("{:.2e}", grown / whole).parse().unwrap();
    }
    weights
}

fn fit(start: &Weights, group: Group, steps: u32, dice: &mut Dice) -> Weights {
    let (name, _, cost) = group;
    // How far each weight has moved, and the size of a usual difference between two costs.
    let (mut way, mut usual) = ([0.0; 64], 0.0);
    for step in (0..steps).progress().with_message(name) {
        let seed = dice.roll();
        let trials = on_all_cores(PAIRS, |pair| {
            let mut dice = Dice(seed ^ pair);
            let (bits, games) = (dice.roll(), dice.roll());
            let signs: [f32; 64] = std::array::from_fn(|it| [-1.0, 1.0][(bits >> it & 1) as usize]);
            let [up, down] = [NUDGE, -NUDGE].map(|nudge| {
                let weights = moved(start, group, |it| way[it] + nudge * signs[it]);
                cost(&weights, &mut Dice(games))
            });
            (signs, (down - up) as f32)
        });
        let size = trials.iter().map(|it| it.1.abs()).sum::<f32>() / PAIRS as f32;
        usual += (size - usual) / (step + 1).min(10) as f32;
        let step_size =
            STEP * (1.0 - step as f32 / steps as f32) / (PAIRS as f32 * usual.max(1e-9));
        for (signs, gain) in trials {
            (way.iter_mut().zip(signs)).for_each(|(way, sign)| *way += step_size * gain * sign);
        }
    }
    moved(start, group, |it| way[it])
}

fn main() -> io::Result<()> {
    let (steps, names) = (env::args().nth(1), Vec::from_iter(env::args().skip(2)));
    let steps = steps
        .map_or(Ok(60), |it| it.parse())
        .map_err(io::Error::other)?;
    if let Some(name) = names
        .iter()
        .find(|&name| GROUPS.iter().all(|it| it.0 != name))
    {
        return Err(io::Error::other(format!("there is no group {name:?}")));
    }
    let (mut weights, mut dice) = (FITTED, Dice(u64::from_be_bytes(*b"fitting!")));
    for group in GROUPS {
        if names.is_empty() || names.iter().any(|name| name == group.0) {
            weights = fit(&weights, group, steps, &mut dice);
            let source = fs::read_to_string(FILE)?;
            let (head, _) = source.split_once(" = ").unwrap_or_default();
            fs::write(FILE, format!("{head} = {weights:?};\n"))?;
            Command::new("rustfmt")
                .args(["--edition", "2024", FILE])
                .status()?;
        }
    }
    Ok(())
}
