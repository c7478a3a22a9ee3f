//! A fleet as a list of ships.

use super::fields::{self, is_separator};
use super::lines::TypedLine;
use super::ship_line::ShipLine;
use super::{Notation, lines};
use crate::board::Ship;
use crate::error::Error;
use crate::fleet::Fleet;

/// One way to read a list.
#[derive(Clone, Copy)]
struct Form {
    /// What parts the ships of one line. Otherwise it parts fields.
    between_ships: Option<char>,
    is_numbered: bool,
}

/// What follows the `3.` or `3)` of the third item of a numbered list.
fn strip_item_number(text: &str, position: usize) -> Option<&str> {
    let (number, rest) = fields::strip_digits(text.trim_start_matches([' ', '(']))?;
    rest.strip_prefix(['.', ')']).filter(|_| number == position)
}

impl Notation {
    pub(super) fn read_list(&self, text: &[u8]) -> Result<Fleet, Error> {
        let mut ship_lines = lines::numbered(text).flatten();
        let names_a_cruiser = ship_lines.any(|(_, line)| self.names_a_cruiser(line.as_str()));
        self.in_its_names(names_a_cruiser, |words| words.read_numbered_or_not(text))
    }

    /// Under the default names, does this line call a ship what only the 1990 sheet does?
    pub(super) fn names_a_cruiser(&self, line: &str) -> bool {
        fields::starts(line).any(|text| fields::strip_word(text, "cruiser").is_some())
            && self.rules.has_standard_fleet()
            && self.ships().eq(Self::new(self.rules).ships())
            && self.is_about_a_ship(line)
    }

    pub(super) fn in_its_names<T>(
        &self,
        names_a_cruiser: bool,
        read: impl FnOnce(&Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if names_a_cruiser {
            let read = read(&self.clone().with_cruiser_names());
            read.map_err(|error| error.with_cruiser_names(self.rules))
        } else {
            read(self)
        }
    }

    fn ship_lines(&self, text: &[u8]) -> impl Iterator<Item = (usize, TypedLine)> + Clone {
        let lines = lines::numbered(text).flatten();
        lines.filter(|(_, line)| self.is_about_a_ship(line.as_str()))
    }

    /// The numbers before the ships count them if most do. They may be lengths all the same.
    fn read_numbered_or_not(&self, text: &[u8]) -> Result<Fleet, Error> {
        let plain = self.read_parted_or_not(text, false);
        let items = self.ship_lines(text).take(Ship::COUNT).zip(1..);
        let mut numbered = (items.clone())
            .filter(|((_, line), position)| strip_item_number(line.as_str(), *position).is_some());
        let Some(((number, line), _)) = numbered.nth(items.count() / 2) else {
            return plain;
        };
        match (self.read_parted_or_not(text, true), plain) {
            (Ok(one), Ok(other)) if one != other => {
                Err(lines::two_readings(line.as_str()).on_line(number))
            }
            (numbered, _) => numbered,
        }
    }

    /// On a single line, semicolons or commas may part ships as well as fields.
    fn read_parted_or_not(&self, text: &[u8], is_numbered: bool) -> Result<Fleet, Error> {
        let read = |between_ships| {
            let form = Form {
                between_ships,
                is_numbered,
            };
            self.read_ships(text, form)
        };
        let (by_line, mut ship_lines) = (read(None), self.ship_lines(text));
        if by_line.is_ok() {
            let mut ship_lines = ship_lines.clone();
            if let Some((number, line)) = ship_lines.find(|(_, it)| self.has_several(it.as_str())) {
                return Err(lines::two_readings(line.as_str()).on_line(number));
            }
        }
        let (Some((number, line)), None) = (ship_lines.next(), ship_lines.next()) else {
            return by_line;
        };
        let line = strip_item_number(line.as_str(), 1).unwrap_or(line.as_str());
        let is_a_ship = |part| self.is_more_than_a_cell(part);
        // Commas mostly part fields, so they part ships only where nothing else reads.
        let sign = match line.contains(';') {
            true => ';',
            false if by_line.is_err() && line.split(',').any(is_a_ship) => ',',
            false => return by_line,
        };
        match (by_line, read(Some(sign))) {
            (Ok(one), Ok(more)) if one != more => Err(lines::two_readings(line).on_line(number)),
            (Ok(fleet), _) | (_, Ok(fleet)) => Ok(fleet),
            // A lone cell before the first sign is more likely one end of a ship.
            (_, by_part) if line.split(sign).next().is_some_and(is_a_ship) => by_part,
            (by_line, _) => by_line,
        }
    }

    fn is_more_than_a_cell(&self, text: &str) -> bool {
        (self.read_ship_line(text)).is_ok_and(ShipLine::is_more_than_a_cell)
    }

    /// Is this several ships in a row, such as `A1-A2; A3-A4`, rather than every cell of one?
    fn has_several(&self, line: &str) -> bool {
        [';', ',', ' '].into_iter().any(|sign| {
            let mut parts = line.split(sign).filter(|it| !it.chars().all(is_separator));
            parts.clone().nth(1).is_some() && parts.all(|part| self.is_more_than_a_cell(part))
        })
    }

    fn read_ships(&self, text: &[u8], form: Form) -> Result<Fleet, Error> {
        // One ship too many is enough to refuse the list.
        let mut ships: [Option<(usize, ShipLine)>; Ship::COUNT + 1] = [None; Ship::COUNT + 1];
        let (mut count, mut title, mut slip) = (0, None, None);
        for line in lines::numbered(text) {
            let (number, line) = line?;
            let no_ship = |text: &str| lines::no_ship(text).on_line(number);
            let line = line.as_str();
            if count == 0 && !self.is_about_a_ship(line) {
                title.get_or_insert_with(|| no_ship(line));
                slip = slip.or_else(|| self.could_be_a_ship(line).then(|| no_ship(line)));
                continue;
            }
            let parts = line.split(|c| Some(c) == form.between_ships);
            let is_blank = |part: &str| part.len() < line.len() && part.chars().all(is_separator);
            for part in parts.filter(|it| !is_blank(it)).take(ships.len() - count) {
                let part = match form.is_numbered {
                    true => strip_item_number(part, count + 1).ok_or_else(|| no_ship(part))?,
                    false => part,
                };
                let ship = self.read_ship_line(part).map_err(|it| it.on_line(number))?;
                ships[count] = Some((number, ship));
                count += 1;
            }
        }
        match (slip, title) {
            // Above a whole fleet, no line can have been a ship.
            (Some(error), _) if count < self.rules.ship_count() => Err(error),
            (_, Some(error)) if count == 0 => Err(error),
            _ => self.place_all(&ships),
        }
    }

    fn place_all(
        &self,
        lines: &[Option<(usize, ShipLine)>; Ship::COUNT + 1],
    ) -> Result<Fleet, Error> {
        let (mut chosen, mut taken) = ([None; Ship::COUNT + 1], [false; Ship::COUNT]);
        // The ships that are named go first, so that no other line takes them.
        for is_named in [true, false] {
            for (slot, &(number, line)) in chosen.iter_mut().zip(lines.iter().flatten()) {
                if line.name.is_some() == is_named {
                    let ship = self
                        .choose_ship(line, &taken)
                        .map_err(|it| it.on_line(number))?;
                    (*slot, taken[ship.index()]) = (Some(ship), true);
                }
            }
        }
        let mut fleet = Fleet::new(self.rules);
        for (ship, &(number, line)) in chosen.into_iter().flatten().zip(lines.iter().flatten()) {
            line.place(&mut fleet, ship)
                .map_err(|it| it.on_line(number))?;
        }
        Ok(fleet)
    }
}
