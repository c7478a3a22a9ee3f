//! Target grids as people draw them.

use std::collections::BTreeMap;

use proptest::prelude::*;
use seabattle::Player::P1;
use seabattle::*;

use super::notation::danish;
use crate::support::*;

/// Reads lines that are separated by `/`.
fn position(lines: &str, options: &str) -> Result<TargetGrid, Error> {
    TargetGrid::parse(lines.replace('/', "\n"), rules(options))
}

#[track_caller]
fn reason(result: Result<TargetGrid, Error>) -> &'static str {
    let error = result.unwrap_err();
    assert_eq!(error.code(), "bad_position", "{error}");
    error.reason().unwrap()
}

fn sunk(target: &TargetGrid) -> Vec<usize> {
    let ships = target.rules().ships().filter(|&it| target.is_sunk(it));
    ships.map(Ship::index).collect()
}

#[test]
fn a_position_reads_in_each_form_of_a_picture_however_it_is_saved() {
    let rules = rules("grid=3x4 fleet=3,2 land=C1");
    let mut expected = TargetGrid::new(
        RulesBuilder::from(rules)
            .reveal(Reveal::OnSink)
            .build()
            .unwrap(),
    );
    for (cell, answer) in [
        ("A1", Outcome::Miss),
        ("B2", Outcome::Hit(None)),
        ("B3", Outcome::Sunk(Some(ship(1)))),
        ("C4", Outcome::Hit(None)),
    ] {
        expected.mark(at(cell), answer).unwrap();
    }
    for text in [
        "o...\n.##.\n^..x",
        "\n    O - - -\n    - # # -\n    - - - X",
        "Sunday's game\n  1 2 3 4\nA o . . .\nB . # # .\nC ^ . . x\nSunk: ship2",
        ",1,2,3,4\nA,o,,,\nB,,#,#,\nC,,,,x\n,,,,\n\"sunk: 2\",,,,",
        "o\t\t\t\n\t#\t#\t\n\t\t\tx\nafloat: 3",
        "[[\"o\", \".\", \".\", \".\"], [\".\", \"#\", \"#\", \".\"], [\".\", \".\", \".\", \"x\"]]",
    ] {
        for file in as_saved(text) {
            assert_eq!(
                TargetGrid::parse(file, rules).as_ref(),
                Ok(&expected),
                "{text}"
            );
        }
    }
}

#[test]
fn a_line_settles_which_ships_have_sunk() {
    let read = |line| {
        position(
            &format!("#####/...../...../...../{line}"),
            "grid=4x5 fleet=5,3,3,2",
        )
    };
    let error = read("").unwrap_err();
    assert_eq!(error.reason(), Some("many-splits"));
    let message = error.to_string();
    let offered = message.split('"').skip(1).step_by(2);
    let offered = Vec::from_iter(offered.map(|line| sunk(&read(line).unwrap())));
    assert_eq!(offered, [vec![0], vec![1, 3]]);

    assert_eq!(sunk(&read("sunk = 5").unwrap()), [0]);
    assert_eq!(sunk(&read("sunk: 2, ship3").unwrap()), [2, 3]);
    assert_eq!(sunk(&read("afloat: ship1 and ship2").unwrap()), [2, 3]);
    for (line, expected) in [
        ("sunk: 3", "no-split"),
        ("sunk:", "no-split"),
        ("sunk: 4, 1", "no-such-length"),
        ("sunk: 5/afloat: 5", "ship-twice"),
        ("sunk: the big one", "not-a-ship"),
        ("Sunk ships: 2", "not-a-ship"),
        ("hit: 3, sunk: 2", "not-a-ship"),
        ("hit: D5", "not-a-ship"),
    ] {
        assert_eq!(reason(read(line)), expected, "{line}");
    }
}

#[test]
fn the_ships_have_the_notations_names() {
    let picture = format!("###.......\n{}", "..........\n".repeat(9));
    let read =
        |words: Notation, line| sunk(&words.parse_target(format!("{picture}{line}")).unwrap());
    assert_eq!(read(danish(), "sunk: Ubåd"), [3]);
    assert_eq!(read(Notation::default(), "sunk: cruiser"), [2]);
}

#[test]
fn what_is_no_position_has_its_reason() {
    for (lines, options, expected) in [
        ("", "", "bad-picture"),
        ("..../....", "", "bad-picture"),
        ("..../.../....", "", "bad-picture"),
        ("o  x/..../....", "", "bad-picture"),
        ("..../..S./....", "", "bad-picture"),
        ("..../..^./....", "", "bad-picture"),
        ("..x./..../..../....", "", "bad-picture"),
        ("#.../..../....", "", "no-split"),
        ("##../#.../....", "", "no-split"),
        ("##x./..../....", "touching=forbidden", "no-split"),
        ("##../..../....", "reveal=hit-or-miss", "no-split"),
        ("xxx./..../xxx.", "", "no-fleet"),
        ("oooo/oooo/....", "", "no-fleet"),
    ] {
        let read = position(lines, &format!("grid=3x4 fleet=3,2 {options}"));
        assert_eq!(reason(read), expected, "{lines}");
    }
    let error = position("../.o", "grid=2x2 fleet=1 land=B2").unwrap_err();
    assert_eq!((error.code(), error.line()), ("on_land", Some(2)));
}

#[test]
fn a_drawing_with_a_wreck_that_is_not_fully_known_says_so_and_is_not_read() {
    for (reveal, name) in [("never", None), ("on-sink", Some(ship(1)))] {
        let rules = rules(&format!("reveal={reveal} grid=2x6 fleet=5,3,2"));
        let mut target = TargetGrid::new(rules);
        for cell in list("A1 A2 A4 A5") {
            target.mark(cell, Outcome::Hit(None)).unwrap();
        }
        target.mark(Coord::A3, Outcome::Sunk(name)).unwrap();
        let drawing = target.to_string();
        assert!(drawing.contains("(some x may be sunk too)"), "{drawing}");
        assert_eq!(reason(TargetGrid::parse(drawing, rules)), "no-split");
    }
}

/// Every fleet, as the cells of each ship.
fn all_fleets(rules: Rules) -> Vec<Vec<Bitboard>> {
    let mut fleets = vec![Fleet::new(rules)];
    for ship in rules.ships() {
        let directions = &Direction::ALL[..rules.ship_length(ship).unwrap().min(2)];
        let places = rules
            .cells()
            .iter()
            .flat_map(|cell| directions.iter().map(move |&it| (cell, it)));
        let with_ship = |fleet: Fleet| {
            places.clone().filter_map(move |(start, direction)| {
                let mut next = fleet.clone();
                next.place_from(ship, start, direction).ok().map(|()| next)
            })
        };
        fleets = fleets.into_iter().flat_map(with_ship).collect();
    }
    let cells = |fleet: Fleet| rules.ships().map(|it| fleet.cells_of(it)).collect();
    fleets.into_iter().map(cells).collect()
}

/// The picture that `shots` give against `fleet`, and the lengths of the ships that it shows as sunk.
fn pegs(rules: Rules, fleet: &[Bitboard], shots: Bitboard) -> (String, Vec<usize>) {
    let is_silent = rules.reveal() == Reveal::HitOrMiss;
    let is_sunk = |ship: &&Bitboard| !is_silent && ship.is_subset(shots);
    let mut picture = String::new();
    for cell in rules.cells() {
        picture.push(match fleet.iter().find(|ship| ship.contains(cell)) {
            _ if !shots.contains(cell) => '.',
            None => 'o',
            Some(ship) if is_sunk(&ship) => '#',
            Some(_) => 'x',
        });
        picture.extend((cell.column() + 1 == rules.columns()).then_some('\n'));
    }
    let mut lengths = Vec::from_iter(fleet.iter().filter(is_sunk).map(|it| it.len()));
    lengths.sort();
    (picture, lengths)
}

#[test]
fn the_odds_are_those_of_all_fleets_that_give_the_same_picture() {
    let mut settled_by_a_line = 0;
    for options in [
        "grid=3x4 fleet=3,2,1",
        "grid=3x4 fleet=2,2,1,1 reveal=never land=B2",
        "grid=2x5 fleet=4,2,2",
        "grid=4x5 fleet=3,2,1 touching=forbidden",
        "grid=3x4 fleet=3,2 reveal=hit-or-miss",
    ] {
        let rules = rules(options);
        let fleets = all_fleets(rules);
        for seed in 0..6 {
            // Half of the cells or so, from the ships of two random fleets.
            let shots =
                Fleet::random(rules, seed).cells() | Fleet::random(rules, 100 + seed).cells();
            let mut groups = BTreeMap::<_, BTreeMap<_, Vec<Bitboard>>>::new();
            for fleet in &fleets {
                let (picture, lengths) = pegs(rules, fleet, shots);
                let cells = fleet.iter().flat_map(|ship| ship.iter()).collect();
                groups
                    .entry(picture)
                    .or_default()
                    .entry(lengths)
                    .or_default()
                    .push(cells);
            }
            for (picture, by_lengths) in groups {
                let plain = TargetGrid::parse(&picture, rules);
                assert!(by_lengths.len() == 1 || plain.is_err(), "{picture}");
                for (lengths, fleets) in by_lengths {
                    let target = plain.clone().unwrap_or_else(|error| {
                        assert_eq!(error.reason(), Some("many-splits"), "{picture}");
                        settled_by_a_line += 1;
                        TargetGrid::parse(format!("{picture}sunk: {lengths:?}"), rules).unwrap()
                    });
                    let odds = analyze(&target).unwrap();
                    assert!(odds.fleets() > 0, "{picture}");
                    for cell in rules.cells() {
                        let count = fleets.iter().filter(|it| it.contains(cell)).count() as u64;
                        assert_eq!(
                            odds.cell_count(cell) * fleets.len() as u64,
                            count * odds.fleets(),
                            "{options}: {cell} of\n{picture}"
                        );
                    }
                }
            }
        }
    }
    assert!(settled_by_a_line > 100, "{settled_by_a_line}");
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_drawing_reads_back_unless_it_says_that_a_wreck_is_unknown(
        game in any_game(),
        lettered in prop::sample::select(Lettered::ALL),
    ) {
        let target = game.target(P1);
        let words = Notation::new(game.rules()).with_lettered(lettered).unwrap();
        let drawing = words.draw(target).unwrap().to_string();
        let read = words.parse_target(&drawing);
        if drawing.contains("may be sunk too") {
            assert_eq!(reason(read), "no-split");
        } else {
            let facts = |it: &TargetGrid| (it.misses(), it.hits(), it.wreck_cells(), it.ships_afloat());
            assert_eq!(read.as_ref().map(facts), Ok(facts(target)), "{drawing}");
        }
    }
}
