//! Grids as text and as pictures. How they look may change in any release.

#[cfg(feature = "analysis")]
mod heat;
mod legend;
#[cfg(feature = "svg")]
mod svg;
mod text;
mod worded;

use core::fmt;

pub use worded::Worded;
#[cfg(feature = "bindings")]
pub use worded::reword;

use crate::error::Error;
use crate::fleet::Fleet;
use crate::grids::{OceanGrid, TargetGrid};
use crate::notation::Notation;
use crate::play::{Ending, Game, Transcript, View};
use crate::rules::{Rules, Words};
use crate::solo::Solo;
use crate::text::from_fn;

/// One sentence on how the game stands.
fn status(transcript: &Transcript) -> impl fmt::Display {
    from_fn(|f| {
        let turn = transcript.turn();
        match (transcript.ending(), transcript.shots_left()) {
            (Some(Ending::FleetSunk | Ending::OutOfShots), _) => write!(f, "{turn} has won"),
            (Some(Ending::Resignation), _) => {
                write!(f, "{turn} has won: {} resigned", turn.opponent())
            }
            (Some(Ending::Draw), _) => f.write_str("A draw: both fleets are sunk"),
            (None, 1) => write!(f, "{turn} to fire"),
            (None, shots) => write!(f, "{turn} to fire {shots} shots"),
        }
    })
}

fn solo_status(solo: &Solo) -> impl fmt::Display {
    from_fn(|f| match (solo.ending(), solo.shots_left()) {
        (Some(Ending::FleetSunk | Ending::Draw), _) => f.write_str("The fleet is sunk"),
        (Some(Ending::Resignation), _) => f.write_str("Resigned"),
        (Some(Ending::OutOfShots), _) => f.write_str("Out of shots"),
        (None, 1) => f.write_str("1 shot left"),
        (None, shots) => write!(f, "{shots} shots left"),
    })
}

/// What a [`Notation`] can draw: a fleet, a grid, a view, a transcript, a game, a solo or odds.
///
/// ```
/// # use seabattle::*;
/// fn show(words: &Notation, value: &impl Drawn) -> Result<String, Error> {
///     Ok(words.draw(value)?.to_string())
/// }
/// println!("{}", show(&Notation::CRUISER, &Fleet::random(Rules::CLASSIC, random_seed()))?);
/// # Ok::<(), Error>(())
/// ```
#[allow(private_bounds)] // They keep the list to this crate's own types.
pub trait Drawn: Text + Picture {}

trait Text {
    fn drawn_rules(&self) -> Rules;

    fn text(&self, words: &dyn Words, f: &mut fmt::Formatter<'_>) -> fmt::Result;
}

trait Picture {
    #[cfg(feature = "svg")]
    fn picture(&self, words: &dyn Words, f: &mut fmt::Formatter<'_>) -> fmt::Result;
}

#[cfg(not(feature = "svg"))]
impl<T> Picture for T {}

impl Drawn for Fleet {}
impl Drawn for OceanGrid {}
impl Drawn for TargetGrid {}
impl Drawn for View {}
impl Drawn for Transcript {}
impl Drawn for Game {}
impl Drawn for Solo {}

impl Notation {
    /// What `Display` draws for `value`, with this notation's labels and initials. Where two ships
    /// have one initial, all are marked by number.
    ///
    /// ```
    /// # use seabattle::*;
    /// let words = Notation::new(Rules::CLASSIC).with_letters("АБВГДЕЖЗИК")?;
    /// assert!(words.draw(&Game::default())?.to_string().contains('Ж'));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// `rules_mismatch` if `value` has another grid or list of ships.
    #[doc(alias("render", "print"))]
    pub fn draw(&self, value: &(impl Drawn + ?Sized)) -> Result<impl fmt::Display, Error> {
        self.check_serves(value.drawn_rules())?;
        Ok(from_fn(|f| value.text(self, f)))
    }

    /// The picture of `value`, with this notation's labels and initials.
    ///
    /// # Errors
    /// As [`draw`](Self::draw).
    #[cfg(feature = "svg")]
    pub fn svg(&self, value: &(impl Drawn + ?Sized)) -> Result<impl fmt::Display, Error> {
        self.check_serves(value.drawn_rules())?;
        Ok(from_fn(|f| value.picture(self, f)))
    }
}
