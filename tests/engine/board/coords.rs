use proptest::prelude::*;
use seabattle::{Bitboard, Coord, Direction, Outcome, Player, Ship};

use crate::support::{code, seeded, ship};

#[test]
fn every_spelling_of_a_cell_is_read() {
    for text in [
        "D4",
        "d4",
        "D-4",
        "D–4",
        "D—4",
        "D−4",
        "D 4",
        "4D",
        "4-d",
        "4 D",
        " \tD4\r\n",
        "D - 4",
        "D\u{A0}4",
        "D04",
    ] {
        assert_eq!(text.parse(), Coord::new(3, 3), "{text:?}");
    }
}

#[test]
fn text_that_is_no_coordinate_is_refused() {
    for text in [
        "", " ", "D", "4", "DD4", "D4D", "D+4", "D--4", "-D4", "D4-", "D 1 0", "D4.0", "É4", "D٤",
        "D4\0",
    ] {
        assert_eq!(code(text.parse::<Coord>()), "bad_coordinate", "{text:?}");
    }
}

#[test]
fn a_cell_outside_the_full_grid_is_refused() {
    for text in [
        "K1",
        "z9",
        "A11",
        "A0",
        "0A",
        "A257",
        "A4294967297",
        "A18446744073709551617",
    ] {
        assert_eq!(code(text.parse::<Coord>()), "off_grid", "{text:?}");
    }
    for cell in [
        Coord::new(10, 0),
        Coord::new(0, 10),
        Coord::new(usize::MAX, 1),
        Coord::from_index(100),
    ] {
        assert_eq!(code(cell), "off_grid");
    }
}

#[test]
fn every_cell_prints_and_counts_as_its_row_and_column() {
    for (index, cell) in Bitboard::FULL.iter().enumerate() {
        assert_eq!(
            (cell.index(), cell.row(), cell.column()),
            (index, index / 10, index % 10)
        );
        assert_eq!(Coord::from_index(index), Ok(cell));
        assert_eq!(
            cell.to_string(),
            format!("{}{}", char::from(b'A' + index as u8 / 10), index % 10 + 1)
        );
        assert_eq!(format!("{cell:?}").parse(), Ok(cell));
    }
}

#[test]
fn ships_and_players_are_numbered_from_0() {
    assert_eq!((ship(9).index(), code(Ship::new(10))), (9, "unknown_ship"));
    assert_eq!(
        (Player::new(0), Player::new(1)),
        (Ok(Player::P1), Ok(Player::P2))
    );
    assert_eq!(code(Player::new(2)), "invalid_argument");
}

#[test]
fn words_are_read_in_any_case() {
    assert_eq!(
        (" p2 ".parse(), "DOWN".parse()),
        (Ok(Player::P2), Ok(Direction::Down))
    );
    assert_eq!(code("P3".parse::<Player>()), "invalid_argument");
    assert_eq!(
        Outcome::new("Sunk", Some(ship(1))),
        Ok(Outcome::Sunk(Some(ship(1))))
    );
    assert_eq!(Outcome::Hit(None).to_string(), "hit");
    assert_eq!(
        code(Outcome::new("miss", Some(ship(1)))),
        "invalid_argument"
    );
    assert_eq!(code(Outcome::new("splash", None)), "invalid_argument");
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn whatever_is_read_as_a_cell_has_its_letter_and_number(text in prop::collection::vec(prop::sample::select(&['a', 'J', 'k', '0', '1', '7', '-', '–', ' ', 'é'][..]), 0..5)) {
        let text: String = text.into_iter().collect();
        if let Ok(cell) = text.parse::<Coord>() {
            let letters: String = text.chars().filter(|c| c.is_alphabetic()).collect();
            let digits: String = text.chars().filter(char::is_ascii_digit).collect();
            assert_eq!(cell.to_string(), letters.to_uppercase() + digits.trim_start_matches('0'));
        }
    }
}
