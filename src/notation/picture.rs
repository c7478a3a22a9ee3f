//! A fleet as a picture, with a mark for each cell.

use super::lines::{self, TypedLine};
use super::{Notation, fields, split};
use crate::board::{Bitboard, Coord, Placement, SIDE, Ship};
use crate::error::{Error, Typed};
use crate::fleet::Fleet;
use crate::rules::{Lettered, Words};
use crate::text::parse_number;

/// What stands in a cell: one character, or a few between separators.
type Mark = arrayvec::ArrayString<6>;

/// Stands for a space or an empty field, once a picture is [redrawn](super::redraw).
pub(super) const BLANK: &str = "␣";

/// It is land only where the rules have land. Elsewhere it is a mark like any other.
const LAND: &str = "^";

/// What may be water. In one picture it is the first of these that the picture has.
const WATER: [fn(&str) -> bool; 3] = [
    |mark| mark == BLANK,
    |mark| [".", "~", "-", "_"].contains(&mark),
    |mark| mark.starts_with('0') && mark.trim_matches(['0', '.']).is_empty(),
];

pub(super) fn is_separator(character: char) -> bool {
    " ,;:|\"'[]{}│".contains(character)
}

pub(super) fn tokens(line: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    line.split(is_separator).filter(|token| !token.is_empty())
}

fn characters(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.matches(|c| !is_separator(c))
}

/// Is this only a piece of a frame, or of a table's ruling?
pub(super) fn is_frame(line: &str) -> bool {
    let rules = |c| "-+=".contains(c) || ('─'..='╿').contains(&c);
    line.chars().all(|c| rules(c) || is_separator(c))
}

fn is_mostly_water(line: &str) -> bool {
    let water =
        characters(line).filter(|it| *it == LAND || WATER.iter().any(|is_water| is_water(it)));
    !is_frame(line) && 2 * water.count() > characters(line).count()
}

/// Would a reader take this text for a picture, be it a good one or not?
pub(super) fn looks_like_one(text: &[u8]) -> bool {
    let lines = lines::numbered(text).flatten();
    lines
        .filter(|(_, line)| is_mostly_water(line.as_str()))
        .nth(2)
        .is_some()
}

#[derive(Clone, Copy, Default)]
struct Row {
    marks: [Mark; SIDE],
    label: Mark,
}

/// The marks of a grid.
pub(super) struct Marks {
    rows: [Row; SIDE],
    has_header: bool,
}

impl Notation {
    /// The picture in `lines`: as many rows as the grid has, after any titles. A line that is too
    /// long is `None`.
    pub(super) fn find_picture(
        &self,
        mut lines: impl Iterator<Item = Option<TypedLine>> + Clone,
    ) -> Option<Marks> {
        let mut has_header = false;
        loop {
            if let Some(rows) = self.read_rows(lines.clone()) {
                return Some(Marks { rows, has_header });
            }
            let line = lines.next()??;
            has_header = self.is_header(line.as_str());
            if !has_header && !self.is_title(line.as_str()) {
                return None;
            }
        }
    }

    /// Reads every row. Only a frame may stand between them, and only that or a header after them.
    fn read_rows(&self, lines: impl Iterator<Item = Option<TypedLine>>) -> Option<[Row; SIDE]> {
        let (mut rows, mut count) = ([Row::default(); SIDE], 0);
        let mut frames = 0..4 * SIDE;
        for line in lines {
            let line = line?;
            match self.read_row(line.as_str()) {
                Some(row) if count < self.rules.rows() => {
                    rows[count] = row;
                    count += 1;
                }
                None if count > 0 && is_frame(line.as_str()) => _ = frames.next()?,
                _ if count == self.rules.rows() && self.is_header(line.as_str()) => {
                    _ = frames.next()?
                }
                _ => return None,
            }
        }
        let labels = rows[..count].iter().map(|row| row.label.as_str());
        let is_in_order = labels.clone().all(str::is_empty) || self.are_labels(labels);
        (count == self.rules.rows() && is_in_order).then_some(rows)
    }

    fn read_row(&self, line: &str) -> Option<Row> {
        let columns = self.rules.columns();
        let row = |label: &str, marks: &mut dyn Iterator<Item = &str>| {
            // A frame is wider than the grid, and its corner is no label.
            (label.is_empty() || !is_frame(label)).then_some(())?;
            let mut row = Row {
                label: Mark::from(label).ok()?,
                ..Row::default()
            };
            for slot in &mut row.marks[..columns] {
                *slot = Mark::from(marks.next()?).ok()?;
            }
            // The label may stand on both sides.
            let after = marks.next();
            (after.is_none_or(|it| it == label) && marks.next().is_none()).then_some(row)
        };
        let (mut rest, mut all) = (tokens(line), tokens(line));
        let first = rest.next()?;
        let is_ruling = |it: &str| it.len() > 1 && is_frame(it);
        match rest.clone().count() {
            // With no separators, each character is a mark.
            0 => match characters(first).count().checked_sub(columns)? {
                0 => row("", &mut characters(first)),
                extra => {
                    let (label, marks) = first.split_at(first.char_indices().nth(extra)?.0);
                    row(label, &mut characters(marks))
                }
            },
            1 | 2 if characters(rest.clone().next()?).count() == columns => {
                row(first, &mut characters(rest.next()?).chain(rest))
            }
            _ if tokens(line).all(is_ruling) => None,
            more if more + 1 == columns => row("", &mut all),
            _ => row(first, &mut rest),
        }
    }

    /// Are these the letters, or the numbers from 1 or from 0, in order?
    fn are_labels<'a>(&self, labels: impl Iterator<Item = &'a str> + Clone) -> bool {
        let labels = labels.enumerate();
        let numbers_from = |first: usize| {
            // Where there is room for one digit only, 10 is written as 0.
            let is_its =
                |number, index| number == first + index || number == (first + index) % SIDE;
            labels
                .clone()
                .all(|(index, it)| parse_number(it).is_some_and(|it| is_its(it, index)))
        };
        let is_its_letter = |(index, label): (usize, &str)| {
            let own = fields::small_letter(self.letter(index));
            let is = |letter| label.chars().eq([letter]);
            own.is_some_and(is) || is(char::from(b'a' + index as u8))
        };
        numbers_from(1) || numbers_from(0) || labels.clone().all(is_its_letter)
    }

    /// Is this the labels of the columns, perhaps after a corner?
    pub(super) fn is_header(&self, line: &str) -> bool {
        let columns = self.rules.columns();
        match tokens(line).count().checked_sub(columns) {
            Some(corner @ (0 | 1)) => self.are_labels(tokens(line).skip(corner)),
            Some(_) => false,
            None => {
                let marks = characters(
                    line.strip_suffix("910")
                        .map_or(line, |it| &line[..=it.len()]),
                );
                let count = marks.clone().count() + usize::from(line.ends_with("910"));
                count == columns && self.are_labels(marks)
            }
        }
    }

    /// What is not part of the picture, and does not look as if it were.
    fn is_title(&self, line: &str) -> bool {
        let has_words =
            tokens(line).any(|token| token.chars().filter(|c| c.is_alphabetic()).nth(1).is_some());
        // A zero may as well be part of a title.
        let is_water = |mark: &Mark| WATER[..2].iter().any(|is_water| is_water(mark.as_str()));
        let is_a_row =
            (self.read_row(line)).is_some_and(|row| !has_words || row.marks.iter().any(is_water));
        is_frame(line) && !is_a_row
            || !is_a_row && !is_mostly_water(line) && !self.is_about_a_ship(line)
    }
}

impl Marks {
    fn mark(&self, cell: Coord) -> &str {
        self.rows[cell.row()].marks[cell.column()].as_str()
    }

    fn cells_with(&self, words: &Notation, wanted: impl Fn(&str) -> bool) -> Bitboard {
        let land = words.rules.land();
        let cells = words.rules.cells().iter();
        let cells = cells.filter(|&cell| !(land.contains(cell) && self.mark(cell) == LAND));
        cells.filter(|&cell| wanted(self.mark(cell))).collect()
    }

    /// The fleet, which may be partly placed, if this is the library's own drawing of it.
    pub(super) fn as_own_drawing(&self, words: &Notation) -> Option<Fleet> {
        let is_numbered = parse_number(self.rows[0].label.as_str()).is_some();
        let has_own_labels =
            !self.rows[0].label.is_empty() && is_numbered == (words.lettered == Lettered::Columns);
        let mut fleet = Fleet::new(words.rules);
        for ship in words.rules.ships() {
            let cells = self.cells_with(words, |mark| is_mark(mark, words.mark(ship)));
            if let Some((from, to)) = cells.first().zip(cells.iter().next_back()) {
                fleet.place(ship, from, to).ok()?;
                (fleet.cells_of(ship) == cells).then_some(())?;
            }
        }
        let is_all = self.cells_with(words, |mark| mark != ".") == fleet.cells();
        (self.has_header && has_own_labels && is_all).then_some(fleet)
    }

    /// The whole fleet. No ship lies on two different marks.
    pub(super) fn as_fleet(&self, words: &Notation) -> Result<Fleet, Error> {
        let mut waters = WATER.iter().map(|&kind| self.cells_with(words, kind));
        let water = waters.find(|it| !it.is_empty()).unwrap_or_default();
        let marked = self.cells_with(words, |_| true) - water;
        let is_one_mark = |placement: Placement| {
            let first = self.mark(placement.start());
            placement.walk().all(|cell| self.mark(cell) == first)
        };
        let mut ships = split::into_ships(words.rules, marked, &is_one_mark)?;

        // Of two ships of one length, a mark that is an initial tells which is which. Otherwise
        // the marks go by their order.
        let mark_of = |at: &Placement| self.mark(at.start());
        ships
            .sort_unstable_by_key(|it| it.map(|at| (mark_of(&at).len(), mark_of(&at), at.start())));
        let mut fleet = Fleet::new(words.rules);
        for by_initial in [true, false] {
            for slot in &mut ships {
                let Some(at) = *slot else { continue };
                let has_its_initial = |ship: Ship| {
                    words
                        .initial(ship)
                        .is_some_and(|it| is_mark(mark_of(&at), it))
                };
                let fits = |&ship: &Ship| {
                    words.rules.length_of(ship) == at.length()
                        && (!by_initial || has_its_initial(ship))
                };
                let ship = fleet.unplaced().find(fits);
                if let Some(ship) = ship {
                    fleet.place(ship, at.start(), at.end())?;
                    *slot = None;
                }
            }
        }
        Ok(fleet)
    }
}

fn is_mark(typed: &str, mark: char) -> bool {
    typed.chars().eq(fields::small_letter(mark))
}

pub(super) fn bad_picture(words: &Notation) -> Error {
    let (rows, columns) = (words.rules.rows(), words.rules.columns());
    Typed::BadPicture { rows, columns }.into()
}
