//! A fleet as a list of ships.

use super::fields::{self, is_separator};
use super::ship_line::ShipLine;
use super::{Notation, lines};
use crate::board::Ship;
use crate::error::{Error, Typed};
use crate::fleet::Fleet;

/// What a semicolon parts.
#[derive(Clone, Copy)]
enum Semicolons {
    Fields,
    Ships,
}

impl Notation {
    pub(super) fn read_list(&self, text: &[u8]) -> Result<Fleet, Error> {
        let mut ship_lines = lines::numbered(text).flatten();
        let names_a_cruiser = ship_lines.any(|(_, line)| self.names_a_cruiser(line.as_str()));
        self.in_its_names(names_a_cruiser, |words| words.read_either_way(text))
    }

    /// Under the default names, does this line call a ship what only the 1990 sheet does?
    pub(super) fn names_a_cruiser(&self, line: &str) -> bool {
        fields::starts(line).any(|text| fields::strip_word(text, "cruiser").is_some())
            && self.rules.has_standard_fleet()
            && self.ships == Self::new(self.rules).ships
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

    fn read_either_way(&self, text: &[u8]) -> Result<Fleet, Error> {
        let by_line = self.read_ships(text, Semicolons::Fields);
        let mut ship_lines = lines::numbered(text).flatten();
        let Some((number, line)) = ship_lines.find(|(_, it)| self.is_about_a_ship(it.as_str()))
        else {
            return by_line;
        };
        if !line.as_str().contains(';') || ship_lines.next().is_some() {
            return by_line;
        }
        // On a single line, semicolons may part ships as well as fields.
        let first_part = line.as_str().split(';').next().unwrap_or_default();
        match (by_line, self.read_ships(text, Semicolons::Ships)) {
            (Ok(one), Ok(more)) if one != more => {
                let error = Error::from(Typed::TwoReadings(lines::quote(line.as_str())));
                Err(error.on_line(number))
            }
            (Ok(fleet), _) | (_, Ok(fleet)) => Ok(fleet),
            // A lone cell before the first semicolon is more likely one end of a ship.
            (_, by_part)
                if self
                    .read_ship_line(first_part)
                    .is_ok_and(ShipLine::is_more_than_a_cell) =>
            {
                by_part
            }
            (by_line, _) => by_line,
        }
    }

    fn read_ships(&self, text: &[u8], semicolons: Semicolons) -> Result<Fleet, Error> {
        // One ship too many is enough to refuse the list.
        let mut ships: [Option<(usize, ShipLine)>; Ship::COUNT + 1] = [None; Ship::COUNT + 1];
        let (mut count, mut title) = (0, None);
        for line in lines::numbered(text) {
            let (number, line) = line?;
            if count == 0 && !self.is_about_a_ship(line.as_str()) {
                title.get_or_insert_with(|| lines::no_ship(line.as_str()).on_line(number));
                continue;
            }
            let parts = line
                .as_str()
                .split(|c| matches!((c, semicolons), (';', Semicolons::Ships)));
            let is_blank =
                |part: &str| part.len() < line.as_str().len() && part.chars().all(is_separator);
            for part in parts
                .filter(|part| !is_blank(part))
                .take(ships.len() - count)
            {
                let ship = self.read_ship_line(part).map_err(|it| it.on_line(number))?;
                ships[count] = Some((number, ship));
                count += 1;
            }
        }
        match title {
            Some(error) if count == 0 => Err(error),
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
