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
struct Reading {
    name: Option<Ship>,
    length: Option<usize>,
    direction: Option<Direction>,
    ends: Option<(Coord, Coord)>,
    cells: Bitboard,
    cell_count: usize,
    is_off_grid: bool,
    /// Was the last cell written as `D-4`?
    is_dashed: bool,
    /// Has a name or a length followed the cells, so that no more may come?
    is_closed: bool,
}

impl Reading {
    fn with_cell(mut self, typed: TypedCell<'_>) -> Self {
        match typed.cell {
            Ok(cell) => {
                self.ends = Some((self.ends.map_or(cell, |(first, _)| first), cell));
                self.cells.insert(cell);
            }
            Err(_) => self.is_off_grid = true,
        }
        (self.cell_count, self.is_dashed) = (self.cell_count + 1, typed.gap == "-");
        self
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
        let (mut first, mut legal, mut is_ambiguous) = (None, None, false);
        self.each_reading(text, Reading::default(), &mut |reading| {
            let Some(line) = self.ship_line(reading) else {
                return;
            };
            if let Some((line, at)) = line
                .ok()
                .and_then(|it| Some((it, self.place_alone(it).ok()?)))
            {
                let (other, other_at): (ShipLine, _) = *legal.get_or_insert((line, at));
                is_ambiguous |= (other.name, other_at) != (line.name, at);
            }
            first.get_or_insert(line);
        });
        match legal {
            _ if is_ambiguous => Err(Typed::TwoReadings(lines::quote(text)).into()),
            Some((line, _)) => Ok(line),
            None => Ok(first.ok_or_else(|| lines::no_ship(text))??),
        }
    }

    /// Does the line speak of a ship or a cell, so that it cannot be a title?
    pub(super) fn is_about_a_ship(&self, line: &str) -> bool {
        let cells = fields::starts(line).filter_map(|text| self.strip_cell(text));
        if cells.clone().any(|typed| typed.cell.is_ok()) {
            return true;
        }
        // "P1" is a title, but "K1 K5" is a ship that is off the grid.
        let has_more =
            |text| self.strip_ship(text).is_some() || fields::strip_direction(text).is_some();
        let is_only_cells = || {
            self.read_ship_line(line)
                .is_err_and(|it| it == CoordError::OffGrid.into())
        };
        match cells.count() {
            0 => false,
            1 => fields::starts(line).any(has_more),
            _ => fields::starts(line).any(has_more) || is_only_cells(),
        }
    }

    /// Calls `found` with each way to read all of `text` as more fields. A line has one name and
    /// one length, so there are few ways.
    fn each_reading(&self, mut text: &str, so_far: Reading, found: &mut dyn FnMut(Reading)) {
        let has_cell = so_far.cell_count > 0;
        let closed = Reading {
            is_closed: has_cell,
            ..so_far
        };
        let mut after_dash = false;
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
                Some(rest) => (after_dash, text) = (text.starts_with('-'), rest),
                None if text.is_empty() => return found(so_far),
                None => break,
            }
        }

        // After a cell a lone `h` is a direction. It is not lone in `D-4 H-4`.
        let cell = self.strip_cell(text).filter(|typed| {
            let is_joined = typed.gap == "-" && so_far.is_dashed && !after_dash;
            !(has_cell && "hv".contains(typed.letter)) || typed.gap.is_empty() || is_joined
        });
        if let Some(typed) = cell.filter(|_| !so_far.is_closed && so_far.cell_count < SIDE) {
            self.each_reading(typed.rest, so_far.with_cell(typed), found);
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
    fn ship_line(&self, reading: Reading) -> Option<Result<ShipLine, CoordError>> {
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
        let (rules, name_of) = (self.rules, |ship: Ship| self.ships[ship.index()].as_str());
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
