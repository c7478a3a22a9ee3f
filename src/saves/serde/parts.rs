//! The parts that documents are made of.

use serde::{Deserialize, Serialize};

use super::Form;
use super::list::List;
use super::values::{Ends, ShotForm, checked, narrow};
use crate::board::{Coord, Ship};
use crate::error::LoadError;
use crate::fleet::Fleet;
use crate::grids::{AuditError, Outcome};
use crate::play::{Ending, Shot, Transcript};
use crate::rules::{Player, Reveal, Rules, Shots, Touching};
use crate::saves::Table;
use crate::text::Unchecked;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Options", deny_unknown_fields)]
pub(super) struct RulesPart {
    shots: Unchecked<Shots>,
    reveal: Unchecked<Reveal>,
    touching: Unchecked<Touching>,
    grid: [u64; 2],
    fleet: List<u64, { Ship::COUNT + 1 }>,
}

impl Form for RulesPart {
    type Value = Rules;

    fn of(rules: &Rules) -> Self {
        Self {
            shots: rules.shots().into(),
            reveal: rules.reveal().into(),
            touching: rules.touching().into(),
            grid: [rules.rows() as u64, rules.columns() as u64],
            fleet: rules.fleet().map(|length| length as u64).collect(),
        }
    }

    fn load(&self) -> Result<Rules, LoadError> {
        Rules::builder()
            .shots(checked(self.shots)?)
            .reveal(checked(self.reveal)?)
            .touching(checked(self.touching)?)
            .grid(narrow(self.grid[0]), narrow(self.grid[1]))
            .fleet(self.fleet.iter().map(narrow))
            .build()
            .map_err(LoadError::illegal)
    }
}

/// The ends of each ship, or nothing for one that is not placed.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct FleetPart(List<Option<Ends>, { Ship::COUNT + 1 }>);

impl FleetPart {
    pub(super) fn of(fleet: &Fleet) -> Self {
        Self(
            fleet
                .rules()
                .ships()
                .map(|ship| fleet.placement(ship).as_ref().map(Ends::of))
                .collect(),
        )
    }

    pub(super) fn load(&self, rules: Rules) -> Result<Fleet, LoadError> {
        if self.0.len() != rules.ship_count() {
            return Err(LoadError::bad_record(
                "a fleet has one entry for each ship of the rules",
            ));
        }
        let mut fleet = Fleet::new(rules);
        for (ship, ends) in rules.ships().zip(self.0.iter()) {
            if let Some((from, to)) = ends.map(Ends::cells).transpose()? {
                fleet.place(ship, from, to).map_err(LoadError::illegal)?;
            }
        }
        Ok(fleet)
    }
}

/// The turn and the winner follow from the shots. They are here for readers that have no rules.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Play", deny_unknown_fields)]
pub(super) struct TranscriptPart {
    pub(super) rules: RulesPart,
    pub(super) first: Player,
    locked: bool,
    shots: List<ShotForm, { 2 * Coord::COUNT }>,
    turn: Player,
    shots_left: u64,
    winner: Option<Player>,
    ending: Option<Ending>,
}

impl TranscriptPart {
    pub(super) fn of(transcript: &Transcript) -> Self {
        Self {
            rules: RulesPart::of(&transcript.rules()),
            first: transcript.first(),
            locked: transcript.is_locked(),
            shots: transcript.shots().map(|shot| ShotForm::of(&shot)).collect(),
            turn: transcript.turn(),
            shots_left: transcript.shots_left() as u64,
            winner: transcript.winner(),
            ending: transcript.ending(),
        }
    }

    /// Replays the shots on `table` through `play`, which returns the answer that stands.
    pub(super) fn replay<T: Table>(
        &self,
        mut table: T,
        transcript_of: fn(&T) -> &Transcript,
        play: impl Fn(&mut T, Shot) -> Result<Outcome, LoadError>,
    ) -> Result<T, LoadError> {
        let rules = transcript_of(&table).rules();
        for (index, shot) in self.shots.iter().enumerate() {
            let shot = shot.load()?;
            let true_answer = play(&mut table, shot)?;
            AuditError::check(rules, index, shot.cell(), shot.outcome(), true_answer)
                .map_err(LoadError::illegal)?;
        }
        let resigned = self
            .winner
            .filter(|_| self.ending == Some(Ending::Resignation));
        table.conclude(self.locked, resigned.map(Player::opponent))?;

        let replayed = transcript_of(&table);
        let claims = [
            ("winner", self.winner == replayed.winner()),
            ("ending", self.ending == replayed.ending()),
            ("turn", self.turn == replayed.turn()),
            (
                "shots_left",
                narrow(self.shots_left) == replayed.shots_left(),
            ),
            ("locked", self.locked == replayed.is_locked()),
        ];
        match claims.iter().find(|(_, is_true)| !is_true) {
            Some((key, _)) => Err(LoadError::bad_record(format_args!(
                "\"{key}\" does not follow from the shots"
            ))),
            None => Ok(table),
        }
    }
}
