//! Searches for the slowest rules to check and to fill: `cargo bench --bench crowded`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use seabattle::{Coord, Direction, Fleet, Rules, Touching};

const SAMPLES: usize = 1500;

/// The slowest input so far.
#[derive(Default)]
struct Worst(Duration, String);

impl Worst {
    /// A new record is timed again, so that it is the input's and not the scheduler's.
    fn time<T>(&mut self, input: impl FnOnce() -> String, call: impl Fn() -> T) -> T {
        let once = || {
            let start = Instant::now();
            (black_box(call()), start.elapsed())
        };
        let (result, time) = once();
        if time > self.0 {
            let time = (0..4).map(|_| once().1).fold(time, Duration::min);
            if time > self.0 {
                *self = Self(time, input());
            }
        }
        result
    }
}

fn main() {
    let mut state = 1_u64;
    let mut below = |bound: usize| {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (state >> 33) as usize % bound
    };
    let [mut checking, mut drawing, mut filling]: [Worst; 3] = Default::default();
    let mut samples = 0;
    while samples < SAMPLES {
        let (rows, columns, touching) = (5 + below(6), 5 + below(6), Touching::ALL[below(2)]);
        let longest = 1 + below(rows.max(columns));
        let lengths: Vec<usize> = (0..5 + below(6)).map(|_| 1 + below(longest)).collect();
        // Roomy rules are settled at once, and so are those whose ships outnumber the cells.
        let margin = usize::from(touching == Touching::Forbidden);
        let needed: usize = lengths
            .iter()
            .map(|length| (length + margin) * (1 + margin))
            .sum();
        if !(60..=100).contains(&(100 * needed / ((rows + margin) * (columns + margin)))) {
            continue;
        }
        samples += 1;

        let builder = Rules::builder()
            .grid(rows, columns)
            .touching(touching)
            .fleet(lengths.clone());
        let input = || format!("touching={touching} grid={rows}x{columns} fleet={lengths:?}");
        let Ok(rules) = checking.time(input, || builder.build()) else {
            continue;
        };
        drawing.time(input, || Fleet::random(rules, 1));

        let (mut start, ship) = (Fleet::new(rules), rules.ships().next().unwrap());
        let cell = Coord::new(below(rows), below(columns)).unwrap();
        if start.place_from(ship, cell, Direction::Across).is_ok() {
            let _ = filling.time(
                || format!("{}, ship1 across from {cell}", input()),
                || start.clone().fill(1),
            );
        }
    }
    for (name, Worst(time, input)) in [
        ("make rules", checking),
        ("draw a fleet", drawing),
        ("fill a fleet", filling),
    ] {
        println!("{name:<14}{time:>10.1?}  {input}");
    }
}
