//! One ship of a list: where it lies, and which it is.

use super::fields::{self, TypedCell, is_separator};
use super::{Notation, lines};
use crate::board::{Bitboard, Coord, CoordError, Direction, Placement, SIDE, Ship};
use crate::error::{Error, Typed};
use crate::fleet::Fleet;

/// What a line says of its ship.
#[derive(Clone, Copy)]
pub(super) struct ShipLine {
    pub(super) name: Option<Ship>,
    /// As it is stated, or else as the cells give it.
    pub(super) length: Option<usize>,
    place: Place,
}

#[derive(Clone, Copy)]
enum Place {
    Between(Coord, Coord),
    From(Coord, Direction),
}

impl ShipLine {
    pub(super) fn place(self, fleet: &mut Fleet, ship: Ship) -> Result<(), Error> {
        Ok(match self.place {
            Place::Between(from, to) => fleet.place(ship, from, to),
            Place::From(start, direction) => fleet.place_from(ship, start, direction),
        }?)
    }

    pub(super) fn is_more_than_a_cell(self) -> bool {
        !matches!(self.place, Place::Between(from, to) if from == to)
    }

    /// Is this only a start and a direction?
    pub(super) const fn lacks_length(self) -> bool {
        matches!(
            (self.name, self.length, self.place),
            (None, None, Place::From(..))
        )
    }
}

/// The fields of a line so far, in one way to read it.
#[derive(Clone, Copy, Default)]
struct Reading<'a> {
    name: Option<Ship>,
    length: Option<usize>,
    direction: Option<Direction>,
    ends: Option<(Coord, Coord)>,
    cells: Bitboard,
    cell_count: usize,
    is_off_grid: bool,
    last_cell: Option<TypedCell<'a>>,
    /// Has a name or a length followed the cells, so that no more may come?
    is_closed: bool,
    /// Is this a form that people write, but that is never read? It only shows a line to be unclear.
    is_rival: bool,
}

impl<'a> Reading<'a> {
    fn with_cell(mut self, typed: TypedCell<'a>) -> Self {
        match typed.cell {
            Ok(cell) => {
                self.ends = Some((self.ends.map_or(cell, |(first, _)| first), cell));
                self.cells.insert(cell);
            }
            Err(_) => self.is_off_grid = true,
        }
        (self.cell_count, self.last_cell) = (self.cell_count + 1, Some(typed));
        self
    }

    /// In `D1 4 d`, what is not spelled like the first cell may be a length and a direction's initial.
    fn with_length_and_initial(self, typed: TypedCell<'_>) -> Option<Self> {
        let first = self.last_cell.filter(|_| self.cell_count == 1)?;
        let is_unlike = typed.is_letter_first != first.is_letter_first
            || (typed.gap == " " && first.gap != " ");
        let mut directions = fields::DIRECTIONS.into_iter();
        let (_, direction) = directions.find(|(word, _)| word.starts_with(typed.letter))?;
        (is_unlike && self.length.is_none() && self.direction.is_none()).then_some(Self {
            length: Some(typed.number),
            direction: Some(direction),
            is_closed: true,
            is_rival: true,
            ..self
        })
    }

    /// The place that the cells and the direction give, unless they contradict each other.
    fn place(self) -> Option<Place> {
        let (mut from, mut to) = self.ends?;
        match (self.cell_count, self.direction) {
            (1, Some(direction)) => return Some(Place::From(from, direction)),
            (1 | 2, _) => {}
            _ => (from, to) = (self.cells.first()?, self.cells.iter().next_back()?),
        }
        // A diagonal is for the rules to refuse.
        let agrees = Placement::between(from, to).is_none_or(|run| {
            let is_every_cell = run.cells() == self.cells && run.length() == self.cell_count;
            let is_its_way = |direction| direction == run.direction() || run.length() == 1;
            (self.cell_count <= 2 || is_every_cell) && self.direction.is_none_or(is_its_way)
        });
        agrees.then_some(Place::Between(from, to))
    }
}

impl Notation {
    /// Reads one ship. Spaces inside cells can give a line several readings: then it is the one
    /// that would be legal on an empty grid.
    pub(super) fn read_ship_line(&self, text: &str) -> Result<ShipLine, Error> {
        let (mut first, mut legal, mut any_legal, mut is_ambiguous) = (None, None, None, false);
        self.each_reading(text, Reading::default(), &mut |reading| {
            let Some(line) = self.ship_line(reading) else {
                return;
            };
            let meaning = line
                .ok()
                .and_then(|it| Some((it.name, self.place_alone(it).ok()?)));
            is_ambiguous |= meaning.is_some_and(|it| *any_legal.get_or_insert(it) != it);
            if !reading.is_rival {
                first.get_or_insert(line);
                legal = legal.or(meaning.and(line.ok()));
            }
        });
        match legal {
            Some(_) if is_ambiguous => Err(lines::two_readings(text)),
            Some(line) => Ok(line),
            None => Ok(first.ok_or_else(|| lines::no_ship(text))??),
        }
    }

    /// Calls `found` with each way to read all of `text` as more fields. A line has one name and
    /// one length, so there are few ways.
    fn each_reading<'a>(
        &self,
        mut text: &'a str,
        so_far: Reading<'a>,
        found: &mut dyn FnMut(Reading),
    ) {
        let has_cell = so_far.cell_count > 0;
        let closed = Reading {
            is_closed: has_cell,
            ..so_far
        };
        let (mut after_dash, mut is_range) = (false, false);
        loop {
            let named = so_far
                .name
                .is_none()
                .then(|| self.strip_ship(text))
                .flatten();
            if let Some((ship, rest)) = named {
                self.each_reading(
                    rest,
                    Reading {
                        name: Some(ship),
                        ..closed
                    },
                    found,
                );
            }
            let skipped = text.strip_prefix(is_separator);
            match skipped.or_else(|| fields::strip_word(text, "to")) {
                Some(_) if named.is_some() => return,
                Some(rest) => {
                    is_range |= text.starts_with(['-', 't']);
                    (after_dash, text) = (text.starts_with('-'), rest);
                }
                None if text.is_empty() => return found(so_far),
                None => break,
            }
        }

        // After a cell a lone `h` is a direction. It is not lone in `D-4 H-4`.
        let cell = self.strip_cell(text).filter(|typed| {
            let is_dashed = so_far.last_cell.is_some_and(|last| last.gap == "-");
            let is_joined = typed.gap == "-" && is_dashed && !after_dash;
            !(has_cell && "hv".contains(typed.letter)) || typed.gap.is_empty() || is_joined
        });
        if let Some(typed) = cell.filter(|_| !so_far.is_closed && so_far.cell_count < SIDE) {
            self.each_reading(typed.rest, so_far.with_cell(typed), found);
            if let Some(rival) = so_far.with_length_and_initial(typed) {
                self.each_reading(typed.rest, rival, found);
            }
            if has_cell && "hv".contains(typed.letter) {
                return;
            }
        }
        if let (None, Some((length, rest))) = (so_far.length, fields::strip_number(text)) {
            self.each_reading(
                rest,
                Reading {
                    length: Some(length),
                    ..closed
                },
                found,
            );
            // `C3-5` may be a range of numbers. In `C3-5-h` the dashes only part the fields.
            let start = so_far.last_cell.filter(|it| it.number < length);
            if let Some(start) = start.filter(|_| is_range && !rest.starts_with('-')) {
                let cell = self.cell_at(start.letter, length);
                let rival = Reading {
                    is_rival: true,
                    ..so_far.with_cell(TypedCell { cell, ..start })
                };
                self.each_reading(rest, rival, found);
            }
        }
        if let (None, Some((way, rest))) = (so_far.direction, fields::strip_direction(text)) {
            let is_a_letter = text.len() - rest.len() == 1;
            if has_cell || !is_a_letter {
                self.each_reading(
                    rest,
                    Reading {
                        direction: Some(way),
                        ..so_far
                    },
                    found,
                );
            }
        }
    }

    /// What a reading says, unless it is no ship.
    fn ship_line(&self, reading: Reading<'_>) -> Option<Result<ShipLine, CoordError>> {
        if reading.is_off_grid {
            return Some(Err(CoordError::OffGrid));
        }
        let (name, place) = (reading.name, reading.place()?);
        let of_name = name.map(|ship| self.rules.length_of(ship));
        if of_name.zip(reading.length).is_some_and(|(a, b)| a != b) {
            return None;
        }
        let of_cells = match place {
            Place::Between(from, to) => Placement::between(from, to).map(Placement::length),
            Place::From(..) => None,
        };
        let length = of_name.or(reading.length).or(of_cells);
        Some(Ok(ShipLine {
            name,
            length,
            place,
        }))
    }

    /// Where the ship would lie on an empty grid.
    pub(super) fn place_alone(&self, line: ShipLine) -> Result<Placement, Error> {
        let (mut fleet, ship) = (
            Fleet::new(self.rules),
            self.choose_ship(line, &[false; Ship::COUNT])?,
        );
        line.place(&mut fleet, ship)?;
        Ok(fleet.placement(ship).ok_or(Typed::NoLength)?)
    }

    /// The first ship that `line` may mean and that is not `taken`.
    pub(super) fn choose_ship(
        &self,
        line: ShipLine,
        taken: &[bool; Ship::COUNT],
    ) -> Result<Ship, Error> {
        let (rules, name_of) = (self.rules, |ship: Ship| {
            crate::rules::Words::ship_name(self, ship)
        });
        let meant = rules.ships().filter(|&ship| {
            line.length
                .is_none_or(|length| length == rules.length_of(ship))
                && line
                    .name
                    .is_none_or(|named| fields::same_name(name_of(named), name_of(ship)))
        });
        let actual = line.length.unwrap_or_default();
        let ship = meant
            .clone()
            .next_back()
            .ok_or(Typed::NoSuchLength { actual })?;
        let free = meant.into_iter().find(|ship| !taken[ship.index()]);
        Ok(free.ok_or(Typed::ShipTwice { ship, rules })?)
    }
}
