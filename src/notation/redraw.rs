//! Pictures that must be redrawn before they are read: a JSON matrix, one in a frame of stars, and
//! one whose water is left blank.

use core::fmt::Write;

use super::Notation;
use super::lines::{self, TypedLine};
use super::picture::{self, BLANK, Marks};
use crate::text::folded;

/// How the water is drawn.
#[derive(Clone, Copy, PartialEq)]
enum Water {
    Marks,
    EmptyFields,
    Spaces,
    /// Spaces, which an editor has taken from the end of each line.
    TrimmedSpaces,
}

/// Each line with all its spaces, or `None` if it is too long. A row of a matrix is one line.
fn raw_lines(text: &[u8]) -> impl Iterator<Item = Option<TypedLine>> + Clone {
    let brackets = folded(text).scan(0_usize, |depth, character| {
        match character {
            '[' => *depth += 1,
            ']' => *depth = depth.saturating_sub(1),
            _ => {}
        }
        Some(match (character, *depth) {
            (']', 1) => '\n',
            ('\n', 2) => ' ',
            _ => character,
        })
    });
    let mut characters = brackets.peekable();
    core::iter::from_fn(move || {
        characters.peek()?;
        let (mut line, rest) = (TypedLine::new(), characters.by_ref());
        let written = (rest.take_while(|&it| it != '\n')).try_for_each(|it| line.write_char(it));
        Some(written.ok().map(|()| line))
    })
}

/// What is between a `sign` at each end of the line.
fn inside(line: &str, sign: char) -> Option<&str> {
    line.trim().strip_prefix(sign)?.strip_suffix(sign)
}

/// A row of a spreadsheet or a table, with a mark in each field.
fn fill_fields(line: &str) -> Option<TypedLine> {
    let fields = inside(line, '|').unwrap_or(line);
    let fields = fields.split([',', ';', '\t', '|']);
    let fields = fields.map(|field| field.trim_matches([' ', '"']));
    // A spreadsheet gives a title as many fields as a row has.
    let mut rest = fields.clone();
    let is_title = rest.next()?.chars().nth(3).is_some() && rest.all(str::is_empty);
    let filled = fields.flat_map(|it| [if it.is_empty() { BLANK } else { it }, " "]);
    let (row, fits) = lines::gather(filled.flat_map(str::chars));
    (fits && !is_title && line.contains([',', ';', '\t', '|'])).then_some(row)
}

/// The line with a mark for each space, and for each of `missing` more.
fn fill_spaces(line: &str, missing: usize) -> TypedLine {
    let all = line.chars().chain(core::iter::repeat_n(' ', missing));
    let blank = BLANK.chars().next();
    lines::gather(all.filter_map(|it| if it == ' ' { blank } else { Some(it) })).0
}

impl Notation {
    pub(super) fn find_redrawn_picture(&self, text: &[u8]) -> Option<Marks> {
        let is_stars = |line: &TypedLine| {
            let line = line.as_str();
            let is_only_stars = line
                .chars()
                .all(|it| it == '*' || picture::is_separator(it));
            is_only_stars && line.matches('*').count() > self.rules.columns()
        };
        let is_framed = raw_lines(text).flatten().any(|line| is_stars(&line));
        let unframed = raw_lines(text)
            .filter(|line| !line.is_some_and(|it| is_stars(&it) || lines::is_fence(it.as_str())))
            .map(|line| {
                let inner = inside(line.as_ref()?.as_str(), '*').filter(|_| is_framed);
                inner.and_then(|it| TypedLine::from(it).ok()).or(line)
            });
        let is_empty = |line: &Option<TypedLine>| line.is_some_and(|it| it.as_str().trim() == "");
        // Empty lines at the end are no rows, unless those at the start might be none instead.
        let last_row = match unframed.clone().next() {
            Some(first) if !is_empty(&first) => self.rules.rows(),
            _ => usize::MAX,
        };

        let waters = [
            Water::Marks,
            Water::EmptyFields,
            Water::Spaces,
            Water::TrimmedSpaces,
        ];
        waters.into_iter().find_map(|water| {
            let is_spare = |index| water == Water::TrimmedSpaces && index >= last_row;
            let rows = (unframed.clone().enumerate())
                .filter(|(index, line)| !(is_spare(*index) && is_empty(line)))
                .map(|(_, line)| Some(self.redraw(line?.as_str(), water)));
            self.find_picture(rows.filter(|it| !it.is_some_and(|it| lines::is_blank(it.as_str()))))
        })
    }

    /// The line with a mark for its water, if it is a row.
    fn redraw(&self, line: &str, water: Water) -> TypedLine {
        let is_ruling = picture::is_frame(line) && picture::tokens(line).next().is_some();
        let marks = inside(line, '|').unwrap_or(line);
        let missing = self.rules.columns().checked_sub(marks.chars().count());
        let filled = match (water, missing) {
            _ if is_ruling || self.is_header(line) => None,
            (Water::EmptyFields, _) => fill_fields(line),
            (Water::Spaces, Some(missing @ 0)) | (Water::TrimmedSpaces, Some(missing)) => {
                Some(fill_spaces(marks, missing))
            }
            (Water::Marks | Water::Spaces | Water::TrimmedSpaces, _) => None,
        };
        filled.unwrap_or_else(|| lines::gather(line.chars()).0)
    }
}
