//! Fleets as people list them.

use proptest::prelude::*;
use seabattle::*;

use super::notation::danish;
use crate::support::*;

pub fn classic(text: &str) -> Result<Fleet, Error> {
    Fleet::parse(text, Rules::CLASSIC)
}

#[track_caller]
pub fn refusal(result: Result<Fleet, Error>) -> (&'static str, Option<usize>) {
    let error = result.unwrap_err();
    (error.reason().unwrap_or(error.code()), error.line())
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
        "A1-A5, C1-C4, E1-E3, submarine G1 h, I1-I2",
        "Ships\n1. carrier A1-A5\n2. C1-C4\n3. E1 h 3\n4. submarine G1 h\n5. I1-I2",
        "1) A1 across\n2) C1 across\n3) E1 across\n4) G1 across\n5) I1 across",
        "1. A1 h, 2. C1 h, 3. E1 h, 4. G1 h, 5. I1 h",
        "5. A1 h\n4. C1 h\n3. E1 h\n3. G1 h\n2. I1 h",
        "A1A5\nA1 A5\nC1 C4\nE1 E3\nG1 G3\nI1 I2",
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
    for blank in ["", " \n", ",,,\n", "```\n```", &"\n".repeat(65_536)] {
        assert_eq!(refusal(classic(blank)), ("not-a-ship", None));
    }
}

#[test]
fn the_fields_of_a_line_must_agree() {
    let cells = |text| {
        let place = Notation::default().parse_placement(text);
        place.map(|(_, at)| at.cells()).map_err(|it| it.code())
    };
    for (text, expected) in [
        ("A1 A3 across", "A1 A2 A3"),
        ("C1 A1 B1 down", "A1 B1 C1"),
        ("destroyer 3 A1 h", "A1 A2 A3"),
        ("down A1 3", "A1 B1 C1"),
        ("F-4 H-4", "F4 G4 H4"),
        ("F4 H4", "F4 G4 H4"),
        ("F-4 h 4", "F4 F5 F6 F7"),
        ("F4 h-4", "F4 F5 F6 F7"),
        ("F4-h-4", "F4 F5 F6 F7"),
        ("A 4 h 2", "A4 A5"),
        ("H 2 to H 4", "H2 H3 H4"),
        ("F3 h 3", "F3 F4 F5"),
        ("C3 5 h", "C3 C4 C5 C6 C7"),
        ("**B1 B 3**", "B1 B2 B3"),
    ] {
        assert_eq!(cells(text), Ok(set(expected)), "{text}");
    }
    for text in [
        "A1 A3 down",
        "A1 A2 A2",
        "A1 A2 A2 A3",
        "A1 A3 A3",
        "destroyer 4 A1 h",
        "A1 destroyer A3",
        "A1 3 A3",
    ] {
        assert_eq!(cells(text), Err("bad_fleet"), "{text}");
    }
}

#[test]
fn a_refusal_has_the_ends_in_the_order_typed() {
    let mut by_hand = Fleet::new(Rules::CLASSIC);
    let diagonal = by_hand.place(Ship::CARRIER, Coord::E5, Coord::A1);
    assert_eq!(
        classic("carrier E5 A1").unwrap_err().to_string(),
        format!("line 1: {}", diagonal.unwrap_err())
    );
}

#[test]
fn a_ship_of_one_cell_lies_either_way_and_one_of_ten_may_list_every_cell() {
    let rules = rules("fleet=10,1");
    let every_cell = "A1 A2 A3 A4 A5 A6 A7 A8 A9 A10";
    assert_eq!(
        Fleet::parse(format!("{every_cell}\nship 2 C1 C1 down"), rules),
        Ok(fleet(rules, "A1 A10 C1 C1"))
    );
    let too_many = Fleet::parse(format!("{every_cell} K1"), rules);
    assert_eq!(refusal(too_many), ("not-a-ship", Some(1)));
}

#[test]
fn only_a_complete_fleet_has_a_title() {
    let complete = "A1 A5\nC1 C4\nE1 E3\nG1 G3\nI1 I2";
    for title in [
        "P1",
        "Game 3",
        "Team Z1 against Z2",
        "2026-12-24",
        "Type,Location,Orientation",
        "The carrier comes first",
        "patrol boat",
        "carrier A1A5",
        "CarrierA1,H",
        "carrier ll across",
        "carrier А1-А5",
        "carrier K1 K5",
        "1. A1A5",
    ] {
        assert_eq!(classic(&format!("{title}\n{complete}")), classic(complete));
        assert_eq!(refusal(classic(&format!("{title}\nA1 down"))).1, Some(1));
        let later = classic(&format!("{title}\nA1 down\nC1 sideways"));
        assert_eq!(refusal(later), ("not-a-ship", Some(3)));
    }
    let with_a_cell = classic(&format!("rowboat J1 J2\n{complete}"));
    assert_eq!(refusal(with_a_cell), ("not-a-ship", Some(1)));
    assert_eq!(refusal(classic("K1 K5\nA1 A2")), ("off_grid", Some(1)));
}

#[test]
fn a_line_that_is_not_text_is_an_error_unless_it_is_a_title() {
    let words = danish();
    let ships = b"hangarskib A1 E1\nslagskib A3 D3\ndestroyer A5 C5\nA7 C7\nA9 B9";
    assert!(
        words
            .parse_fleet([b"Fl\xE5de\n", &ships[..]].concat())
            .is_ok()
    );
    let without_mark = &utf16("A1 E1", u16::to_le_bytes)[2..];
    for (file, line) in [(&b"A1 E1\nub\xE5d A3 C3"[..], 2), (without_mark, 1)] {
        let error = words.parse_fleet(file).unwrap_err();
        assert_eq!(
            (error.reason(), error.line()),
            (Some("not-text"), Some(line))
        );
        assert!(error.to_string().contains("UTF-8"));
    }
}

#[test]
fn names_and_cells_read_in_any_script_and_any_normal_form() {
    assert_eq!(classic("carrier Ａ１ Ａ５"), classic("A1 A5"));
    for (name, typed) in [
        ("Tàu ngầm", "TA\u{300}U NGA\u{302}\u{300}M"),
        ("잠수함", "\u{110C}\u{1161}\u{11B7}수함"),
        ("ボート", "ﾎﾞｰﾄ"),
        ("Fırkateyn", "FIRKATEYN"),
        ("istimbot", "İSTİMBOT"),
        ("Στόλος", "ΣΤΌΛΟΣ"),
        ("पनडुब्बी", "पनडुब्बी"),
    ] {
        let words = Notation::new(rules("fleet=3")).with_ships([name]).unwrap();
        assert_eq!(
            words.parse_fleet(format!("{typed} A1 h")),
            words.parse_fleet("A1 A3")
        );
    }
}

#[test]
fn what_may_be_meant_in_another_way_is_refused() {
    for text in [
        "C3-5 across",
        "C3 to 5 across",
        "battleship D1 4 d",
        "D1 d 4",
        "H2 4h",
        "A1-A2 A3-A4",
        "A1-A2, A3-A4",
        "A1 A2; A3 A4\nC1-C5",
        "3 A 4 across",
        "F 4 H 4",
        "F-4-h-4",
        "F4 - H 4",
        "F3 to H 3",
        "A1 5A",
    ] {
        assert_eq!(refusal(classic(text)), ("two-readings", Some(1)), "{text}");
    }
    let counted = Fleet::parse("1. A1 across\n2. C1 across", Rules::RUSSIAN);
    assert_eq!(refusal(counted).0, "two-readings");
    for text in ["A1-A4; A10, C10", "A10, C10"] {
        assert_eq!(
            refusal(Fleet::parse(text, Rules::RUSSIAN)).0,
            "two-readings"
        );
    }
    assert_eq!(refusal(classic("1. A1 h\n2. C1 h\n4. E1 h")).1, Some(3));
    assert_eq!(refusal(classic("2. A1 h\n3. C1 h\n4. E1 h")).1, Some(1));
    assert_eq!(
        refusal(Fleet::parse("A1, C3", Rules::RUSSIAN)).0,
        "diagonal"
    );
    for (text, plain) in [
        ("C3-5-h", "C3 C7"),
        ("C3 down - 5", "C3 G3"),
        ("B1 5B", "B1 B5"),
        ("D 1 D 4", "D1 D4"),
        ("A1, A2, A3", "A1 A3"),
    ] {
        assert_eq!(classic(text), Ok(classic(plain).unwrap()), "{text}");
    }
}

#[test]
fn a_form_that_is_not_read_is_named_with_one_that_is() {
    let message = |text: &str| classic(text).unwrap_err().to_string();
    for text in [
        "no ships here",
        "0 1 2 3 4\n20 21 22 23",
        "Träger A1 A5\nBoot C1 C2\nEnde",
        "carrier,A,1,h\nbattleship,C,1,h\ndestroyer,E,1,h",
    ] {
        assert!(message(text).contains("read as a list") && message(text).contains("A1-A3"));
    }
    assert!(message("carier A1-A5").contains("\"carier\""));
    for text in ["wwsswwwwww\n".repeat(10), "..##....\n".repeat(10)] {
        assert!(message(&text).contains("read as a picture") && message(&text).contains("..##."));
    }
}

#[test]
fn a_name_matches_whichever_apostrophe_or_sharp_s_is_typed() {
    let words = Notation::new(rules("fleet=3,2"));
    let words = words.with_ships(["bateau d'escorte", "Großboot"]).unwrap();
    assert_eq!(words.parse_ship("Bateau d’escorte"), Ok(ship(0)));
    for typed in ["GROẞBOOT", "GROSSBOOT"] {
        assert_eq!(words.parse_ship(typed), Ok(ship(1)));
    }
}

/// The fleet in one of the ways to list it.
fn listed(fleet: &Fleet, form: usize) -> String {
    let lines = fleet.placements().zip(1..).map(|((ship, at), number)| {
        let name = fleet.rules().ship_name(ship).unwrap();
        let (from, to, way, length) = (at.start(), at.end(), at.direction(), at.length());
        let letter = if way == Direction::Across { 'h' } else { 'v' };
        match form {
            0 => format!("{name} {from}-{to}\n"),
            1 => format!("{name},{from},{letter}\n"),
            2 => format!("{from} {way}\n"),
            3 => format!("{from} {letter} {length}\n"),
            4 => format!("{number}. {from} {way}\n"),
            5 => format!("{number}) {name} {at}\n"),
            6 => format!("{at}\n"),
            7 => format!("{at}; "),
            _ => format!("{at}, "),
        }
    });
    lines.collect()
}

/// `text` with one character dropped, doubled or swapped for a look-alike, in every way.
pub fn slips(text: &str) -> impl Iterator<Item = String> {
    const ALIKE: [&str; 15] = [
        "1lI|!", "0ODQ", "2Z", "5S", "6Gb", "8BВ", "9g", "AА4", "CС(", "EЕ3", "HН", "vu", "hb",
        "-_~", ",.; ",
    ];
    text.char_indices().flat_map(move |(at, typed)| {
        let alike = ALIKE.iter().filter(move |it| it.contains(typed));
        let swaps = alike.flat_map(|it| it.chars()).map(String::from);
        let slips = swaps.chain([String::new(), format!("{typed}{typed}")]);
        slips.map(move |slip| format!("{}{slip}{}", &text[..at], &text[at + 1..]))
    })
}

#[test]
fn one_slip_never_loses_a_ship() {
    for (seed, options) in (0..).zip(["classic", "russian", "fleet=1,2", "fleet=1,1,3"]) {
        for form in 0..9 {
            let fleet = Fleet::random(rules(options), 9 * seed + form as u64);
            let good = listed(&fleet, form);
            assert!(
                Fleet::parse(&good, fleet.rules()).is_ok_and(|it| it.is_complete()),
                "{good}"
            );
            for text in slips(&good) {
                let read = Fleet::parse(&text, fleet.rules());
                assert!(read.ok().is_none_or(|it| it.is_complete()), "{text}");
            }
        }
    }
}

#[test]
fn semicolons_part_ships_only_on_a_single_line() {
    assert_eq!(classic("A1-A5;; C1-C4;"), classic("A1;A5\nC1;C4"));
    assert_eq!(classic("A1 A5;"), classic("A1 A5"));
    for (text, cause) in [
        ("A1 A5; C1 C4\nE1 E3", "not-a-ship"),
        ("A1 A5; A3 C3", "overlap"),
        ("A1 h; A3 v", "overlap"),
        ("A1;B2", "diagonal"),
    ] {
        assert_eq!(refusal(classic(text)).0, cause, "{text}");
    }
}

#[test]
fn a_named_ship_is_not_taken_by_an_earlier_line() {
    let fleet = classic("E1 E3\ndestroyer G1 G3").unwrap();
    assert_eq!(fleet.cells_of(Ship::SUBMARINE), set("E1 E2 E3"));
}

#[test]
fn a_list_that_goes_on_after_ten_ships_is_refused_at_the_eleventh() {
    let list = String::from_iter(Bitboard::FULL.iter().map(|cell| format!("{cell}\n")));
    let read = Fleet::parse(list, rules("fleet=1,1,1,1,1,1,1,1,1,1"));
    assert_eq!(refusal(read), ("ship-twice", Some(11)));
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
            if !list.is_empty() {
                assert_eq!(words.parse_fleet(&list).as_ref(), Ok(&fleet), "{list}");
            }
        }
    }
}
