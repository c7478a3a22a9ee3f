use proptest::prelude::*;
use seabattle::Player::{P1, P2};
use seabattle::{Game, MAX_LOAD_BYTES, Rules};

use crate::support::*;

const SETUP: &str = "\
seabattle 4
rules salvo reveal=on-sink grid=4x6 fleet=2,1
first P2
P1 place ship1 A1 A2
P1 place ship2 C3 C3
P2 place ship1 D5 D6
P2 place ship2 B2 B2
";

fn refusal(record: impl AsRef<[u8]>) -> (Option<usize>, &'static str) {
    let error = Game::from_record(record).unwrap_err();
    (error.line(), error.code())
}

#[test]
fn the_writer_has_one_canonical_form() {
    for (moves, canonical) in [
        ("", ""),
        ("lock\nlock", "lock\n"),
        ("P2 fire D4\nannul", "lock\n"),
        ("lock\nP1 resign", "P1 resign\n"),
        (
            "lock\nP2 fire A1 hit ship1\nP2 fire A2 sunk\nP1 fire A6",
            "P2 fire A1 hit\nP2 fire A2 sunk ship1\nP1 fire A6 miss\n",
        ),
    ] {
        let game = Game::from_record(format!("{SETUP}{moves}")).unwrap();
        assert_eq!(game.to_record(), format!("{SETUP}{canonical}"));
    }
    assert_eq!(
        Game::from_record("seabattle 1").unwrap().to_record(),
        "seabattle 4\nrules classic\nfirst P1\n"
    );
}

#[test]
fn a_record_is_read_as_people_type_it() {
    let typed = "# Sunday's game, at café Noël\n\n  SeaBattle  1 \nfirst p2\nRULES Salvo\n\
        p1\tPLACE Patrol Boat  a-1 2A # by the corner\nP2 place patrol_boat J 10 j - 9\nP2 place CARRIER 1 a 5-A\n\u{1A}";
    let expected = "seabattle 4\nrules salvo\nfirst P2\nP1 place patrol-boat A1 A2\n\
        P2 place carrier A1 A5\nP2 place patrol-boat J9 J10\n";
    assert_eq!(Game::from_record(typed).unwrap().to_record(), expected);
}

#[test]
fn a_record_is_read_as_editors_save_it() {
    let mut game = game("salvo reveal=on-sink");
    play(&mut game, "I1 I2");
    for file in as_saved(&format!("{}# 🚢", game.to_record())) {
        assert_eq!(Game::from_record(file).as_ref(), Ok(&game));
    }
    for file in as_saved("seabattle 1\n\nP1 torpedo") {
        assert_eq!(refusal(file), (Some(3), "bad_record"));
    }
}

#[test]
fn every_line_end_ends_a_remark_and_counts_as_one_line() {
    for end in [
        "\n", "\r", "\r\n", "\u{B}", "\u{C}", "\u{85}", "\u{2028}", "\u{2029}",
    ] {
        let game = Game::from_record(format!("seabattle 1 # note{end}P1 resign")).unwrap();
        assert_eq!(game.winner(), Some(P2), "{end:?}");
        assert_eq!(
            refusal(format!("seabattle 1{end}{end}dance")),
            (Some(3), "bad_record")
        );
    }
}

#[test]
fn invisible_marks_are_ignored() {
    assert_eq!(
        Game::from_record(
            "\u{200E}seabattle 1\nrules grid=6x8\u{2060}\nP1 place patrol\u{AD}boat \u{202A}A1\u{202C} A2"
        ),
        Game::from_record("seabattle 1\nrules grid=6x8\nP1 place patrol-boat A1 A2")
    );
    assert_eq!("\u{200E}D\u{2060}1\u{AD}0\u{FEFF}".parse(), Ok(at("D10")));
    assert_eq!(
        "\u{FEFF}sal\u{AD}vo\u{200E} grid=6\u{200F}x8".parse(),
        Ok(rules("salvo grid=6x8"))
    );
    assert_eq!(
        Rules::CLASSIC.ship_named("\u{2066}car\u{AD}rier\u{2069}"),
        Ok(ship(0))
    );
}

#[test]
fn bytes_that_are_no_text_are_named_unless_in_a_remark() {
    assert_eq!(
        Game::from_record(b"seabattle 1 # caf\xE9\nfirst P2")
            .unwrap()
            .first(),
        P2
    );
    for file in [
        &b"seabattle 1\nP1 fire D\x814"[..],
        b"\xFF\xFEs\0\x00\xD8",
        b"\xFF\xFEs\0e",
        b"\0\0\0s",
        b"s\0e\0a\0",
        b"seabattle 1\nrules grid=6\xD78",
    ] {
        assert!(
            Game::from_record(file)
                .unwrap_err()
                .to_string()
                .ends_with("save the file as UTF-8")
        );
    }
}

#[test]
fn a_fault_before_the_moves_has_its_line_and_code() {
    for (record, line, code) in [
        ("", 1, "bad_record"),
        ("# only a remark\n\n", 1, "bad_record"),
        ("\nrules classic", 2, "bad_record"),
        ("seabattle", 1, "bad_record"),
        ("seabattle 0", 1, "bad_record"),
        ("seabattle 1 more", 1, "bad_record"),
        ("seabattle 5 more", 1, "unsupported_version"),
        (
            "seabattle 99999999999999999999999",
            1,
            "unsupported_version",
        ),
        ("seabattle 1\nseabattle 1", 2, "bad_record"),
        ("seabattle 1\nrules classic mines=2", 2, "bad_record"),
        ("seabattle 1\nrules classic reveal=always", 2, "bad_rules"),
        ("seabattle 1\nrules salvo\nrules salvo", 3, "bad_record"),
        ("seabattle 1\nfirst P1\nfirst P2", 3, "bad_record"),
        ("seabattle 1\nfirst P3", 2, "bad_record"),
        ("seabattle 1\nfirst P1 P2", 2, "bad_record"),
        (
            "seabattle 1\nP1 place carrier A1 A5\nrules salvo",
            3,
            "bad_record",
        ),
        (
            "seabattle 1\nP1 place carrier A1 A5\nfirst P2",
            3,
            "bad_record",
        ),
    ] {
        assert_eq!(refusal(record), (Some(line), code), "{record}");
    }
}

#[test]
fn a_fault_in_a_move_has_its_line_and_code() {
    for (line, code) in [
        ("P3 fire A1", "bad_record"),
        ("P2", "bad_record"),
        ("P2 fire", "bad_record"),
        ("P2 fire A1 splash", "bad_record"),
        ("P2 fire D4 miss ship1", "bad_record"),
        ("P2 fire A1 hit ship1 twice", "bad_record"),
        ("P2 place", "bad_record"),
        ("P2 place ship1 A1", "bad_record"),
        ("P2 place ship1 A1 A2 A3", "bad_record"),
        ("P2 resign now", "bad_record"),
        ("lock up", "bad_record"),
        ("annul it", "bad_record"),
        (&"word ".repeat(100), "bad_record"),
        ("P2 place carrier AX K1", "unknown_ship"),
        ("P2 place ship1 AX K1", "bad_coordinate"),
        ("P2 place ship1 K1 AX", "off_grid"),
        ("P2 place ship1 A1 B2", "diagonal"),
        ("P1 fire A1", "not_your_turn"),
        ("P2 fire E1", "off_grid"),
        ("annul", "nothing_to_annul"),
        ("P2 fire A1 miss", "wrong_answer"),
        ("P2 fire D4 hit", "wrong_answer"),
        ("P2 fire D4 hit ship1", "wrong_answer"),
        ("P2 fire A1 sunk", "wrong_answer"),
        ("P2 fire A1 hit ship2", "wrong_answer"),
        ("P2 fire C3 hit", "wrong_answer"),
        ("P2 fire C3 hit ship2", "wrong_answer"),
        ("P2 fire A1 hit ship3", "unknown_ship"),
    ] {
        assert_eq!(refusal(format!("{SETUP}{line}")), (Some(8), code), "{line}");
    }
}

#[test]
fn a_record_may_fill_1_mib_and_no_more() {
    let again = "P2 fire A1 hit\nannul\n";
    let mut record = format!(
        "{SETUP}{}P2 resign\n",
        again.repeat(MAX_LOAD_BYTES / again.len() - 20)
    );
    record += &" ".repeat(MAX_LOAD_BYTES - record.len());
    assert_eq!(Game::from_record(&record).unwrap().winner(), Some(P1));
    assert_eq!(refusal(record + " "), (None, "too_large"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_game_at_any_moment_reads_back_from_its_record(game in any_game()) {
        assert_eq!(Game::from_record(game.to_record()), Ok(game));
    }

    #[test]
    fn a_damaged_record_is_refused_or_is_a_legal_game(game in any_game(), edits: [(prop::sample::Index, u8); 2]) {
        let mut record = game.to_record().into_bytes();
        edits.iter().for_each(|(place, byte)| *place.get_mut(&mut record) = *byte);
        match Game::from_record(record) {
            Ok(loaded) => assert_eq!(Game::from_record(loaded.to_record()), Ok(loaded)),
            Err(error) => assert!(error.line().is_some()),
        }
    }
}
