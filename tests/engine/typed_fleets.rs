//! Fleets as people write them: lists and pictures.

use proptest::prelude::*;
use seabattle::*;

use crate::notation::danish;
use crate::support::*;

fn classic(text: &str) -> Result<Fleet, Error> {
    Fleet::parse(text, Rules::CLASSIC)
}

#[track_caller]
fn refusal(result: Result<Fleet, Error>) -> (&'static str, Option<usize>) {
    let error = result.unwrap_err();
    (error.reason().unwrap_or(error.code()), error.line())
}

/// The first rows of a picture of the full grid, parted by `/`.
fn picture(rows: &str) -> String {
    let rows = rows.split('/').chain([""; 10]).take(10);
    rows.map(|row| format!("{row:.<10}\n")).collect()
}

#[test]
fn each_way_to_list_a_fleet_reads_however_it_is_saved() {
    for text in [
        "A1-A5; C1-C4; E1-E3; G1-G3; I1-I2",
        "Our fleet\n\nI1 to I2\nE3 to E1\nG 1, G 3\n1C-4C\nA-1 A-5\n",
        "A1 h\nC1 right\nE1 horizontal\nG1 across\nI1 H\n",
        "2: I1 h\nE1 h 3\nG1 h 3\n4 C1 across\nA1 A2 A3 A4 A5\n",
        "submarine\tG1\tG3\nE1 E3\nPatrol Boat: I1 I2\nC1 C4 battleship\naircraft carrier A1 h\n",
        "name;from;way\nDestroyer;I1;h\nCruiser;E1;h\nSubmarine;G1;h\nCarrier;A1;h\nBattleship;C1;h",
        "```\nA1 A5\nC1 C4\nE1 E3\nG1 G3\nI1 I2\n```",
    ] {
        for file in as_saved(text) {
            assert_eq!(
                Fleet::parse(file, Rules::CLASSIC),
                Ok(fleet(Rules::CLASSIC, ROWS)),
                "{text}"
            );
        }
    }
}

#[test]
fn a_list_may_leave_ships_out_and_equal_ships_may_share_a_name() {
    assert_eq!(
        classic("F3 h 3").unwrap().cells_of(Ship::DESTROYER),
        set("F3 F4 F5")
    );
    let rules = rules("fleet=2,1,1");
    let words = Notation::new(rules)
        .with_ships(["barge", "buoy", "buoy"])
        .unwrap();
    assert_eq!(
        words.parse_fleet("buoy C1\nbuoy E1\nA1 v"),
        Ok(fleet(rules, "A1 B1 C1 C1 E1 E1"))
    );
    assert_eq!(
        refusal(words.parse_fleet("buoy C1\nbuoy E1\nbuoy G1")),
        ("ship-twice", Some(3))
    );
}

#[test]
fn one_line_gives_its_ship_only_if_it_names_it() {
    let read = |text| {
        danish()
            .parse_placement(text)
            .map(|(ship, at)| (ship, at.cells()))
    };
    assert_eq!(
        read("ubåd b7 down"),
        Ok((Some(Ship::SUBMARINE), set("G2 H2 I2")))
    );
    assert_eq!(read("b7-c7"), Ok((None, set("G2 G3"))));
    assert_eq!(code(read("b7 down")), "bad_fleet");
    assert_eq!(code(read("ubåd b9 down")), "off_grid");
}

#[test]
fn a_bad_list_has_its_cause_and_its_line() {
    for (text, cause, line) in [
        ("A1 A5\nthe end", "not-a-ship", 2),
        ("rowboat A1 A2", "not-a-ship", 1),
        ("A1 A2 A4", "not-a-ship", 1),
        ("title\r\n\r\nA1 A6", "no-such-length", 3),
        ("A1 A2\nC1 C2", "ship-twice", 2),
        ("carrier A1 A4", "wrong_length", 1),
        ("carrier A1 E5", "diagonal", 1),
        ("A1 A5\nK1 K4", "off_grid", 2),
        ("A1 A5\nA3 down", "overlap", 2),
    ] {
        assert_eq!(refusal(classic(text)), (cause, Some(line)), "{text}");
    }
    assert_eq!(
        refusal(Fleet::parse("A1;A2", rules("fleet=2,1,1"))),
        ("two-readings", Some(1))
    );
    assert_eq!(refusal(classic(&"\n".repeat(65_537))), ("too_large", None));
    assert!(classic(&"\n".repeat(65_536)).is_ok());
}

#[test]
fn a_picture_reads_with_a_mark_for_each_ship_or_one_for_all() {
    let expected = Ok(fleet(Rules::CLASSIC, ROWS));
    let one_mark = picture("#####//####//###//###//##");
    let table = one_mark.replace('#', "1,").replace('.', "0,");
    let spaced = one_mark.replace('#', " X").replace('.', " ~");
    let labelled = (1..)
        .zip(spaced.lines())
        .map(|(row, marks)| format!("{row:2} |{marks}\n"));
    let labelled = format!(
        "Fleet\n     A B C D E F G H I J\n{}",
        labelled.collect::<String>()
    );
    for text in [
        one_mark,
        table,
        spaced,
        labelled,
        picture("CCCCC//BBBB//DDD//SSS//PP"),
    ] {
        for file in as_saved(&text) {
            assert_eq!(Fleet::parse(file, Rules::CLASSIC), expected, "{text}");
        }
    }
    let end_to_end = classic(&picture("aaaabbbbb//cccddd//ee")).unwrap();
    assert_eq!(end_to_end.cells_of(Ship::BATTLESHIP), set("A1 A2 A3 A4"));
}

#[test]
fn a_picture_is_never_guessed_at() {
    for (rows, cause) in [
        ("#########//###//###//##", "many-splits"),
        ("#####//####//###//###", "no-split"),
        ("#####//####//###//###//#.#", "no-split"),
        ("#####//####//###//###//##.........", "bad-picture"),
    ] {
        assert_eq!(refusal(classic(&picture(rows))).0, cause, "{rows}");
    }
    let corners = picture("#####/.....####/###//###//##");
    assert_eq!(
        refusal(Fleet::parse(corners, rules("touching=forbidden"))).0,
        "touching"
    );
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn what_is_written_reads_back(
        rules in any_rules(),
        seed in any::<u64>(),
        lifted in prop::collection::vec(0..10_usize, 0..3),
        lettered in prop::sample::select(Lettered::ALL),
        letters in prop::sample::select(&["ABCDEFGHIJ", "АБВГДЕЖЗИК", "hvabcdefgi"][..]),
        names in prop::collection::vec("[a-zæøжX][a-z <&.-]{0,6}[a-z]", 10),
    ) {
        let mut fleet = Fleet::random(rules, seed);
        lifted.into_iter().for_each(|index| _ = fleet.lift(ship(index)));
        let plain = Notation::new(rules).with_lettered(lettered).unwrap().with_letters(letters).unwrap();
        let named = plain.clone().with_ships(&names[..rules.ships().len()]);
        for words in [plain].into_iter().chain(named) {
            let drawing = words.draw(&fleet).unwrap().to_string();
            assert_eq!(words.parse_fleet(&drawing).as_ref(), Ok(&fleet), "{drawing}");
            let line = |(ship, at)| format!("{} {}\n", words.format(&ship), words.format(&at));
            let list: String = fleet.placements().map(line).collect();
            assert_eq!(words.parse_fleet(&list).as_ref(), Ok(&fleet), "{list}");
        }
    }
}
