//! What a notation writes.

use core::fmt;

use super::Notation;
use crate::drawing::{Drawn, Worded};
use crate::error::Error;
use crate::text::from_fn;

impl Notation {
    /// `value` in this notation: `B7`, `submarine`, `sunk submarine`, `P1 B7 miss` or `B7-D7`. An
    /// error is its English message, with this notation's names and cells.
    ///
    /// ```
    /// # use seabattle::*;
    /// let outcome = Outcome::Sunk(Some(Ship::PATROL_BOAT));
    /// assert_eq!(Notation::CRUISER.format(&outcome).to_string(), "sunk destroyer");
    /// ```
    pub fn format(&self, value: &(impl Worded + ?Sized)) -> impl fmt::Display {
        from_fn(|f| value.in_words(self, f))
    }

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
