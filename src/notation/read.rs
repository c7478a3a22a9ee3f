//! What a notation reads.

use core::fmt::Debug;
use core::ops::Deref;

use super::fields::{self, is_separator};
use super::lines::{self, TypedLine};
use super::{Notation, picture};
use crate::board::{CellList, Coord, CoordError, Placement, Ship};
use crate::error::{Error, Typed};
use crate::fleet::Fleet;
use crate::grids::{FireError, Outcome};
use crate::rules::RESULTS;
use crate::text::ArgumentError;

/// The text as one line. No cell, name or answer is too long for that.
fn line_or(text: &str, refusal: impl Into<Error>) -> Result<TypedLine, Error> {
    lines::check_size(text.as_bytes())?;
    lines::whole(text).ok_or_else(|| refusal.into())
}

impl Notation {
    /// Reads `D4`, `d4`, `D-4`, `D 4` or `4D`.
    ///
    /// ```
    /// # use seabattle::*;
    /// let words = Notation::new("grid=8x8".parse()?);
    /// assert_eq!(words.parse_cell("b 7")?, Coord::B7);
    /// assert_eq!(words.parse_cell("B9").unwrap_err().code(), "off_grid");
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// `bad_coordinate`, or `off_grid` for a cell outside the grid of these rules.
    pub fn parse_cell(&self, text: &str) -> Result<Coord, Error> {
        let line = line_or(text, CoordError::BadCoordinate)?;
        let typed = self
            .strip_cell(line.as_str())
            .filter(|it| it.rest.is_empty());
        self.on_the_grid(typed.ok_or(CoordError::BadCoordinate)?.cell)
    }

    /// Reads cells with any separators, such as `B7,C7 d7`, and gives them in the order typed.
    ///
    /// ```
    /// # use seabattle::*;
    /// assert_eq!(*Notation::new(Rules::SALVO).parse_cells("C7, b7")?, [Coord::C7, Coord::B7]);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`parse_cell`](Self::parse_cell), for the first that is wrong; `invalid_argument` for
    /// over 100.
    pub fn parse_cells(
        &self,
        text: &str,
    ) -> Result<impl Deref<Target = [Coord]> + Debug + use<>, Error> {
        let too_many = ArgumentError::new("at most 100 cells");
        let (line, mut cells) = (line_or(text, too_many)?, CellList::new());
        let mut rest = line.as_str().trim_start_matches(is_separator);
        while !rest.is_empty() {
            let typed = self.strip_cell(rest).ok_or(CoordError::BadCoordinate)?;
            if cells.try_push(self.on_the_grid(typed.cell)?).is_some() {
                return Err(too_many.into());
            }
            rest = typed.rest.trim_start_matches(is_separator);
        }
        Ok(cells)
    }

    fn on_the_grid(&self, cell: Result<Coord, CoordError>) -> Result<Coord, Error> {
        match cell? {
            cell if self.rules.has_cell(cell) => Ok(cell),
            cell => Err(FireError::OffGrid { cell }.into()),
        }
    }

    /// The first ship of that name, in any letter case.
    ///
    /// # Errors
    /// `unknown_ship`.
    pub fn parse_ship(&self, text: &str) -> Result<Ship, Error> {
        let unknown = || Error::from(Typed::UnknownShip(lines::quote(text)));
        match self.strip_ship(line_or(text, unknown())?.as_str()) {
            Some((ship, "")) => Ok(ship),
            _ => Err(unknown()),
        }
    }

    /// Reads a result and perhaps a ship's name, in either order, such as `sunk submarine`.
    ///
    /// ```
    /// # use seabattle::*;
    /// let heard = Notation::new(Rules::CLASSIC).parse_outcome("submarine hit")?;
    /// assert_eq!(heard, Outcome::Hit(Some(Ship::SUBMARINE)));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// `invalid_argument` if it has no result, or a miss has a ship; `unknown_ship`.
    pub fn parse_outcome(&self, text: &str) -> Result<Outcome, Error> {
        let refusal =
            ArgumentError::new("the word for a miss, a hit or a sinking, and perhaps a ship");
        let line = line_or(text, refusal)?;
        let result_in =
            |text| after_separators(text, |it| fields::strip_one_of(it, self.results()));
        let ship_in = |text| after_separators(text, |it| self.strip_ship(it));
        let result_first = result_in(line.as_str()).map(|(result, rest)| match ship_in(rest) {
            Some((ship, rest)) => (result, Some(ship), rest),
            None => (result, None, rest),
        });
        let name_first = ship_in(line.as_str()).and_then(|(ship, rest)| {
            result_in(rest).map(|(result, rest)| (result, Some(ship), rest))
        });

        let readings = [result_first, name_first].into_iter().flatten();
        let (result, ship, rest) = readings
            .min_by_key(|(.., rest)| rest.len())
            .ok_or(refusal)?;
        if !rest.chars().all(is_separator) {
            return Err(Typed::UnknownShip(lines::quote(rest.trim_matches(is_separator))).into());
        }
        Ok(Outcome::new(RESULTS[result], ship)?)
    }

    /// Reads one line of a list, such as `submarine B7 down` or `B7-D7`. It gives the ship if the
    /// line names it.
    ///
    /// ```
    /// # use seabattle::*;
    /// let (ship, placement) = Notation::new(Rules::CLASSIC).parse_placement("submarine B7 down")?;
    /// assert_eq!((ship, placement.end()), (Some(Ship::SUBMARINE), Coord::D7));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// `bad_fleet`, also for a start and a direction with no name or length; or the code of the
    /// rule that the ship would break on an empty grid.
    pub fn parse_placement(&self, text: &str) -> Result<(Option<Ship>, Placement), Error> {
        let line = line_or(text, lines::no_ship(text))?;
        self.in_its_names(self.names_a_cruiser(line.as_str()), |words| {
            let line = words.read_ship_line(line.as_str())?;
            if line.lacks_length() {
                return Err(Typed::NoLength.into());
            }
            Ok((line.name, words.place_alone(line)?))
        })
    }

    /// Reads a fleet as people write one: a list of ships, which may leave some out, or a picture.
    /// [The manual](crate::manual::notation#fleets-as-people-write-them) has the forms.
    /// It takes text, or the bytes of a file.
    ///
    /// ```
    /// # use seabattle::*;
    /// let words = Notation::new("grid=2x4 fleet=3".parse()?);
    /// assert_eq!(words.parse_fleet(".###\n....")?, words.parse_fleet("A2-A4")?);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// `too_large` over 64 KiB; the code of the rule that a ship breaks; or `bad_fleet`. An error
    /// in a list has its line.
    pub fn parse_fleet(&self, text: impl AsRef<[u8]>) -> Result<Fleet, Error> {
        self.read_fleet(text.as_ref())
    }

    fn read_fleet(&self, text: &[u8]) -> Result<Fleet, Error> {
        lines::check_size(text)?;
        let as_typed = lines::numbered(text).map(|line| Some(line.ok()?.1));
        let redrawn = || (!self.has_a_ship_line(text)).then(|| self.find_redrawn_picture(text))?;
        let picture = self.find_picture(as_typed).or_else(redrawn);
        if let Some(fleet) = picture.as_ref().and_then(|it| it.as_own_drawing(self)) {
            return Ok(fleet);
        }
        let drawn = picture.map(|picture| picture.as_fleet(self));
        if picture::looks_like_one(text) {
            return drawn.unwrap_or_else(|| Err(picture::bad_picture(self)));
        }
        // On a small grid, or with little water, only reading it shows which of the two it is.
        match (self.read_list(text), drawn) {
            (Ok(listed), Some(Ok(drawn))) if listed != drawn => Err(Typed::ListOrPicture.into()),
            (Err(_), Some(Ok(fleet))) => Ok(fleet),
            (Err(_), Some(drawn)) if !self.has_a_ship_line(text) => drawn,
            (listed, _) => listed,
        }
    }

    fn has_a_ship_line(&self, text: &[u8]) -> bool {
        let mut lines = lines::numbered(text).flatten();
        lines.any(|(_, line)| self.read_ship_line(line.as_str()).is_ok())
    }
}

/// Reads a field after any separators. A name may itself begin with one.
fn after_separators<'a, T>(text: &'a str, read: impl Fn(&'a str) -> Option<T>) -> Option<T> {
    core::iter::successors(Some(text), |text| text.strip_prefix(is_separator)).find_map(read)
}
