//! Grids as text and as pictures. How they look may change in any release.

#[cfg(feature = "analysis")]
mod heat;
#[cfg(feature = "svg")]
mod svg;
mod text;

use core::fmt;

use crate::board::Ship;
use crate::play::{Ending, Transcript};
use crate::rules::Rules;
use crate::text::from_fn;

/// One sentence on how the game stands.
fn status(transcript: &Transcript) -> impl fmt::Display {
    from_fn(|f| {
        let turn = transcript.turn();
        match (transcript.ending(), transcript.shots_left()) {
            (Some(Ending::FleetSunk), _) => write!(f, "{turn} has won"),
            (Some(Ending::Resignation), _) => {
                write!(f, "{turn} has won: {} resigned", turn.opponent())
            }
            (Some(Ending::Draw), _) => f.write_str("A draw: both fleets are sunk"),
            (None, 1) => write!(f, "{turn} to fire"),
            (None, shots) => write!(f, "{turn} to fire {shots} shots"),
        }
    })
}

/// The letter of a standard ship, or the last digit of another's number.
fn initial(rules: Rules, ship: Ship) -> char {
    let name = rules.name_of(ship);
    let initial = if rules.has_standard_fleet() {
        name.chars().next()
    } else {
        name.chars().last()
    };
    initial.unwrap_or('?').to_ascii_uppercase()
}
