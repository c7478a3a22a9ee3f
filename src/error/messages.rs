//! The messages that name a ship, a cell or an answer. Each is written from the error's data alone,
//! so it can be written again in a host's words, in any language that holds that data.

use core::fmt::{self, Display};

use super::details::{Describe, Details};
use super::{ErrorKind as Kind, Reason};
use crate::board::{Coord, CoordError, ShipError};
use crate::fleet::PlaceError;
use crate::grids::{AuditError, FireError, MarkError, impossible};
use crate::rules::{Rules, Shots, Words, fixed_salvo};
use crate::text::plural;

const GAME_OVER: &str = "the game is over";
const FLEET_INCOMPLETE: &str = "every ship must be placed first";
pub(super) const NO_SUCH_SHIP: &str = "the fleet has no such ship";

impl Details {
    /// Writes the message in `words`, or `plain` if it names nothing that has a word.
    pub(crate) fn write(
        &self,
        words: &dyn Words,
        plain: &dyn Display,
        f: &mut fmt::Formatter<'_>,
    ) -> fmt::Result {
        self.try_write(words, f).unwrap_or_else(|| plain.fmt(f))
    }

    pub(crate) fn write_on_line(
        &self,
        line: Option<usize>,
        words: &dyn Words,
        plain: &dyn Display,
        f: &mut fmt::Formatter<'_>,
    ) -> fmt::Result {
        line.map_or(Ok(()), |line| write!(f, "line {line}: "))?;
        self.write(words, plain, f)
    }

    fn try_write(&self, words: &dyn Words, f: &mut fmt::Formatter<'_>) -> Option<fmt::Result> {
        let rules = words.rules();
        let [ship, other_ship] = [self.ship, self.other_ship].map(|it| Some(words.the(it?)));
        let [cell, other_cell] = [self.cell, self.other_cell].map(|it| Some(words.cell(it?)));
        Some(match self.kind {
            Kind::BadCoordinate => {
                let example = Coord::at(rules.cells().iter().next_back()?.index().min(33));
                let example = words.cell(if rules.has_cell(example) {
                    example
                } else {
                    Coord::A1
                });
                write!(f, "a cell is a letter and a number, such as {example}")
            }
            Kind::OffGrid => match (ship, cell) {
                (Some(ship), Some(start)) if rules.has_cell(self.cell?) => {
                    write!(f, "{ship} would run off the grid from {start}")
                }
                (Some(ship), Some(end)) => write!(f, "{ship} would be off the grid at {end}"),
                (None, Some(cell)) => write!(f, "{cell} is off the grid"),
                (_, None) => {
                    let (first, last) = (Coord::A1, rules.cells().iter().next_back()?);
                    let (first, last) = (words.cell(first), words.cell(last));
                    write!(
                        f,
                        "that cell is off the grid: no cell lies outside {first} to {last}"
                    )
                }
            },
            Kind::UnknownShip if ship.is_none() => {
                let mut names = rules.ships().map(|ship| words.ship_name(ship));
                write!(f, "{NO_SUCH_SHIP}: it has {}", names.next()?)
                    .and_then(|()| names.try_for_each(|name| write!(f, ", {name}")))
            }
            Kind::Diagonal => write!(
                f,
                "{} must lie across or down, but {} to {} is diagonal",
                ship?, cell?, other_cell?
            ),
            Kind::WrongLength => {
                let (expected, actual) = (self.expected?, self.actual?);
                let (ship, from, to, s) = (ship?, cell?, other_cell?, plural(expected));
                write!(
                    f,
                    "{ship} is {expected} cell{s} long, but {from} to {to} is {actual}"
                )
            }
            Kind::Overlap => write!(f, "{} would lie on {} at {}", ship?, other_ship?, cell?),
            Kind::Touching => write!(f, "{} would touch {} at {}", ship?, other_ship?, cell?),
            Kind::OnLand => match ship {
                Some(ship) => write!(f, "{ship} would lie on land at {}", cell?),
                None => write!(f, "{} is land", cell?),
            },
            Kind::AlreadyShot => write!(f, "{} cannot be shot twice", cell?),
            Kind::ImpossibleAnswer => {
                let (result, why) = (self.answer?.word(words), impossible::reason(self.clause?));
                write!(f, "{result} at {} is impossible: {why}", cell?)
            }
            Kind::WrongAnswer => {
                let (said, truth) = (self.answer?.spoken(words), self.true_answer?.spoken(words));
                write!(
                    f,
                    "the answer at {} was \"{said}\", but the true one is \"{truth}\"",
                    cell?
                )
            }
            Kind::BadFleet if self.reason == Some(Reason::ShipTwice) => {
                write!(f, "{} is given twice", ship?)
            }
            _ => return None,
        })
    }
}

/// For an error that has all the data of its message.
pub(super) fn from_data(
    error: &dyn Describe,
    rules: &Rules,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let details = error.details();
    details.write(rules, &details.kind, f)
}

impl Display for CoordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        from_data(self, &Rules::CLASSIC, f)
    }
}

impl Display for ShipError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{NO_SUCH_SHIP}: the standard one has carrier, battleship, destroyer, submarine and \
             patrol-boat, and any other has ship1, ship2 and so on"
        )
    }
}

impl Display for PlaceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::ShipsLocked => {
                "the fleets are locked: ships and who begins can no longer be changed"
            }
            Self::UnknownShip { .. } => NO_SUCH_SHIP,
            Self::RulesMismatch => {
                "that fleet is for another grid, land, list of ships or touching rule"
            }
            Self::NoRoom => "no room was found for the other ships, beside those that are placed",
            Self::OffGrid { rules, .. }
            | Self::Diagonal { rules, .. }
            | Self::WrongLength { rules, .. }
            | Self::OnLand { rules, .. }
            | Self::Overlap { rules, .. }
            | Self::Touching { rules, .. } => return from_data(self, rules, f),
        })
    }
}

impl Display for FireError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::GameOver => f.write_str(GAME_OVER),
            Self::FleetIncomplete => f.write_str(FLEET_INCOMPLETE),
            Self::NotYourTurn { turn } => write!(f, "it is {turn}'s turn"),
            Self::WrongShotCount {
                expected,
                actual,
                shots,
            } => match shots {
                Shots::One => write!(f, "the rules give one shot a turn, not {actual}"),
                Shots::UntilMiss => write!(f, "the rules give one shot at a time, not {actual}"),
                Shots::Salvo | fixed_salvo!() => {
                    write!(
                        f,
                        "the salvo has {actual} shot{}, but needs {expected}",
                        plural(actual)
                    )
                }
            },
            Self::OffGrid { .. } | Self::OnLand { .. } | Self::AlreadyShot { .. } => {
                from_data(self, &Rules::CLASSIC, f)
            }
        }
    }
}

impl Display for MarkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fire(error) => error.fmt(f),
            Self::ImpossibleAnswer { .. } => from_data(self, &Rules::CLASSIC, f),
        }
    }
}

impl Display for AuditError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::RulesMismatch => {
                "the two sides do not have the same rules, or disagree on who began"
            }
            Self::FleetIncomplete => FLEET_INCOMPLETE,
            Self::CommitmentMismatch => {
                "the fleet, game ID or salt is not the one that was committed to"
            }
            Self::WrongAnswer { rules, .. } => return from_data(self, rules, f),
        })
    }
}
