//! The fields of a [line](super::lines): cells, names, numbers and directions. Each reader takes one
//! from the start of the text, and gives the rest.

use super::{Notation, lines};
use crate::board::{Coord, CoordError, Direction, Ship};
use crate::text::{folded, parse_number};

/// The long name of a ship that is called `carrier`.
pub(super) const AIRCRAFT_CARRIER: &str = "aircraft carrier";

/// What parts two fields. Quotes, brackets and arrows do too, as people and programs add them.
pub(super) fn is_separator(character: char) -> bool {
    " ,;:-\"'()[]|=.!>→*•".contains(character)
}

/// What may stand between the words of a name.
pub(super) const fn is_joint(character: char) -> bool {
    matches!(character, ' ' | '-' | '_')
}

/// `rest`, if the field before it may end there.
fn ended(rest: &str) -> Option<&str> {
    (rest.is_empty() || rest.starts_with(is_separator)).then_some(rest)
}

/// A letter as a line has it.
pub(super) fn small_letter(letter: char) -> Option<char> {
    let mut bytes = [0; 4];
    let mut small = folded(letter.encode_utf8(&mut bytes).as_bytes());
    small.next().filter(|_| small.next().is_none())
}

/// Takes `name`, with any joints or none for its own, and perhaps one before a number.
pub(super) fn strip_name<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    ended(strip_spelling(text, name)?)
}

/// As [`strip_name`], whatever follows.
pub(super) fn strip_spelling<'a>(mut text: &'a str, name: &str) -> Option<&'a str> {
    let mut previous = '0';
    for wanted in folded(name.as_bytes()) {
        if !is_joint(wanted) {
            if is_joint(previous) || (wanted.is_ascii_digit() && previous.is_alphabetic()) {
                text = text.trim_start_matches(is_joint);
            }
            text = text.strip_prefix(wanted)?;
        }
        previous = wanted;
    }
    Some(text)
}

/// Is all of `typed` read as `name`?
pub(super) fn reads_as(typed: &str, name: &str) -> bool {
    let line = lines::whole(typed).unwrap_or_default();
    strip_name(line.as_str().trim_start_matches(is_joint), name) == Some("")
}

/// Does either name read as the other?
pub(super) fn same_name(a: &str, b: &str) -> bool {
    reads_as(a, b) || reads_as(b, a)
}

/// The one of `names` that takes the most of `text`, and the first of those that take as much.
pub(super) fn strip_one_of<'a, 'n>(
    text: &'a str,
    names: impl IntoIterator<Item = &'n str>,
) -> Option<(usize, &'a str)> {
    let names = names.into_iter().enumerate();
    let matches = names.filter_map(|(index, name)| Some((index, strip_name(text, name)?)));
    matches.min_by_key(|(_, rest)| rest.len())
}

pub(super) fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    ended(text.strip_prefix(word)?)
}

pub(super) fn strip_digits(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((parse_number(&text[..text.len() - rest.len()])?, rest))
}

pub(super) fn strip_number(text: &str) -> Option<(usize, &str)> {
    strip_digits(text).filter(|(_, rest)| ended(rest).is_some())
}

pub(super) const DIRECTIONS: [(&str, Direction); 7] = [
    ("across", Direction::Across),
    ("horizontal", Direction::Across),
    ("right", Direction::Across),
    ("h", Direction::Across),
    ("down", Direction::Down),
    ("vertical", Direction::Down),
    ("v", Direction::Down),
];

pub(super) fn strip_direction(text: &str) -> Option<(Direction, &str)> {
    let mut directions = DIRECTIONS.iter();
    directions.find_map(|&(word, direction)| Some((direction, strip_word(text, word)?)))
}

/// A letter and a number, in either order.
#[derive(Clone, Copy)]
pub(super) struct TypedCell<'a> {
    pub(super) cell: Result<Coord, CoordError>,
    pub(super) letter: char,
    pub(super) number: usize,
    pub(super) is_letter_first: bool,
    /// What stands between the two: nothing, a space, a dash, or a dash and spaces.
    pub(super) gap: &'a str,
    pub(super) rest: &'a str,
}

fn strip_letter(text: &str) -> Option<(char, &str)> {
    let letter = text.chars().next().filter(|c| c.is_alphabetic())?;
    Some((letter, &text[letter.len_utf8()..]))
}

fn split_gap(text: &str) -> (&str, &str) {
    let rest = text.trim_start();
    let rest = rest.strip_prefix('-').unwrap_or(rest).trim_start();
    text.split_at(text.len() - rest.len())
}

impl Notation {
    pub(super) fn letter_index(&self, typed: char) -> Option<usize> {
        let mut letters = self.letters();
        letters.position(|letter| small_letter(letter) == Some(typed))
    }

    pub(super) fn cell_at(&self, letter: char, number: usize) -> Result<Coord, CoordError> {
        let indices = self.letter_index(letter).zip(number.checked_sub(1));
        let [row, column] = (self.lettered).order(indices.ok_or(CoordError::OffGrid)?.into());
        Coord::new(row, column)
    }

    /// Is this of another alphabet, as a Latin A is among Cyrillic letters?
    pub(super) fn is_foreign(&self, letter: char) -> bool {
        let mut own = self.letters();
        own.all(|own| own.is_ascii() != letter.is_ascii()) && self.letter_index(letter).is_none()
    }

    pub(super) fn strip_cell<'a>(&self, text: &'a str) -> Option<TypedCell<'a>> {
        let (letter, gap, number, rest) = if let Some((letter, rest)) = strip_letter(text) {
            let (gap, rest) = split_gap(rest);
            let (number, rest) = strip_digits(rest)?;
            (letter, gap, number, rest)
        } else {
            let (number, rest) = strip_digits(text)?;
            let (gap, rest) = split_gap(rest);
            let (letter, rest) = strip_letter(rest)?;
            (letter, gap, number, rest)
        };
        let rest = ended(rest).filter(|_| !self.is_foreign(letter))?;
        Some(TypedCell {
            cell: self.cell_at(letter, number),
            letter,
            number,
            is_letter_first: text.starts_with(letter),
            gap,
            rest,
        })
    }

    pub(super) fn strip_ship<'a>(&self, text: &'a str) -> Option<(Ship, &'a str)> {
        let (index, rest) = strip_one_of(text, self.ships()).or_else(|| {
            let carrier = self.ships().position(|name| name == "carrier")?;
            Some((carrier, strip_name(text, AIRCRAFT_CARRIER)?))
        })?;
        Some((Ship::at(index), rest))
    }

    pub(super) fn reads_as_another_field(&self, name: &str) -> bool {
        let line = lines::whole(name).unwrap_or_default();
        let text = line.as_str().trim_matches(is_separator);
        let cell = self.strip_cell(text).filter(|typed| typed.cell.is_ok());
        let rests = [
            cell.map(|typed| typed.rest),
            strip_number(text).map(|(_, rest)| rest),
            strip_direction(text).map(|(_, rest)| rest),
            strip_word(text, "to"),
        ];
        rests.contains(&Some(""))
    }
}

/// The text from each place where a field may begin.
pub(super) fn starts(line: &str) -> impl Iterator<Item = &str> + Clone {
    let inside = line.match_indices(|c: char| !c.is_alphanumeric());
    let after = inside.map(|(at, sign)| &line[at + sign.len()..]);
    core::iter::once(line).chain(after)
}
