use super::{Reveal, Rules, Shots, Touching, layout};
use crate::board::{SIDE, Ship};

/// `bad_rules`: why there are no such [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// No such value of `shots`.
    #[error("shots must be one, salvo or until-miss")]
    BadShots,
    /// No such value of `reveal`.
    #[error("reveal must be on-hit, on-sink or never")]
    BadReveal,
    /// No such value of `touching`.
    #[error("touching must be allowed or forbidden")]
    BadTouching,
    /// The grid is too small or too large.
    #[error("a grid has 1 to 10 rows and 1 to 10 columns")]
    BadGrid,
    /// The fleet, or one of its ships, is too small or too large.
    #[error("a fleet has 1 to 10 ships, each 1 to 10 cells long")]
    BadFleet,
    /// No way was found to lay the fleet out.
    #[error("the fleet does not fit on the grid")]
    NoLayout,
    /// Text that is not a preset followed by options.
    #[error("rules are classic or salvo, then shots=, reveal=, touching=, grid=, fleet= once each")]
    BadText,
}

/// Options on their way to becoming [`Rules`]. Nothing is checked before [`build`](Self::build).
///
/// [`Rules::builder`] starts from the classic rules, and `RulesBuilder::from` from any others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct RulesBuilder(Rules);

impl Rules {
    /// Starts from [`Rules::CLASSIC`].
    pub const fn builder() -> RulesBuilder {
        RulesBuilder(Self::CLASSIC)
    }
}

impl From<Rules> for RulesBuilder {
    fn from(rules: Rules) -> Self {
        Self(rules)
    }
}

impl RulesBuilder {
    /// Sets how many shots a turn has.
    pub const fn shots(self, shots: Shots) -> Self {
        Self(Rules { shots, ..self.0 })
    }

    /// Sets when the defender names the ship.
    pub const fn reveal(self, reveal: Reveal) -> Self {
        Self(Rules { reveal, ..self.0 })
    }

    /// Sets whether ships may lie next to each other.
    pub const fn touching(self, touching: Touching) -> Self {
        Self(Rules { touching, ..self.0 })
    }

    /// Sets the size of the grid.
    pub fn grid(self, rows: usize, columns: usize) -> Self {
        Self(Rules {
            rows: saturate(rows),
            columns: saturate(columns),
            ..self.0
        })
    }

    /// Sets the length of each ship.
    pub fn fleet(self, lengths: impl IntoIterator<Item = usize>) -> Self {
        let mut rules = Rules {
            ship_count: 0,
            lengths: [0; Ship::COUNT],
            ..self.0
        };
        // One ship too many is enough to refuse the fleet, however long the list runs.
        for length in lengths.into_iter().take(Ship::COUNT + 1) {
            if let Some(slot) = rules.lengths.get_mut(usize::from(rules.ship_count)) {
                *slot = saturate(length);
            }
            rules.ship_count += 1;
        }
        Self(rules)
    }

    /// Checks the options.
    ///
    /// # Errors
    /// `bad_rules` if a number is not from 1 to 10, or the fleet does not fit on the grid.
    pub fn build(self) -> Result<Rules, RulesError> {
        let rules = self.0;
        let fits = |cells: usize| (1..=SIDE).contains(&cells);
        if !fits(rules.rows()) || !fits(rules.columns()) {
            Err(RulesError::BadGrid)
        } else if !(1..=Ship::COUNT).contains(&rules.ship_count()) || !rules.fleet().all(fits) {
            Err(RulesError::BadFleet)
        } else if rules.has_same_fleets(Rules::CLASSIC) || layout::of_empty_grid(rules).is_some() {
            Ok(rules)
        } else {
            Err(RulesError::NoLayout)
        }
    }
}

fn saturate(number: usize) -> u8 {
    u8::try_from(number).unwrap_or(u8::MAX)
}
