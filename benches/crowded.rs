//! Searches for the slowest rules, fleets, typed text and wrecks: `cargo bench --bench crowded`.

#[path = "support/worst.rs"]
mod worst;

use seabattle::{Coord, Direction, Fleet, Rules, Solo, TargetGrid, Touching};
use worst::{Worst, dice};

const SAMPLES: usize = 1500;

/// Reads 64 KiB of each line that makes the reader work.
fn slowest_text() -> Worst {
    let mut reading = Worst::default();
    let long_title = "x y ".repeat(250);
    for line in [
        "",
        "x",
        "-",
        "..........",
        "1 2 3 4 5 6 7 8 9 10",
        "k 1 ",
        &"k 1 ".repeat(250),
        &long_title,
        &"\u{FDFA}".repeat(21_000),
        &"- ".repeat(30_000),
        &"a1, ".repeat(16_000),
        &",".repeat(60_000),
    ] {
        let text = format!("{line}\n").repeat((1 << 16) / (line.len() + 1));
        let _ = reading.time(
            || format!("lines of {line:.20}"),
            || Fleet::parse(&text, Rules::RUSSIAN),
        );
    }
    reading
}

/// Sinks a fleet in a random order, with no ship named.
fn sunk(fleet: Fleet, below: &mut impl FnMut(usize) -> usize) -> TargetGrid {
    let mut cells = Vec::from_iter(fleet.cells());
    let mut solo = Solo::new(fleet, None).unwrap();
    while !cells.is_empty() {
        solo.fire(cells.swap_remove(below(cells.len()))).unwrap();
    }
    solo.target().clone()
}

fn main() {
    let mut below = dice();
    let [mut checking, mut drawing, mut filling, mut wrecks]: [Worst; 4] = Default::default();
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
            .reveal(seabattle::Reveal::Never)
            .fleet(lengths.clone());
        let input = || format!("touching={touching} grid={rows}x{columns} fleet={lengths:?}");
        let Ok(rules) = checking.time(input, || builder.build()) else {
            continue;
        };
        let target = sunk(drawing.time(input, || Fleet::random(rules, 1)), &mut below);
        wrecks.time(input, || target.wreck_cells());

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
        ("find wrecks", wrecks),
        ("read a fleet", slowest_text()),
    ] {
        println!("{name:<14}{time:>10.1?}  {input}");
    }
}
