//! All that there is to draw, for a client that has no rules. `docs/scene.schema.json` is the
//! contract, and `docs/screens.md` explains it.

mod forms;
mod grid;

use core::fmt;

use serde::{Serialize, Serializer};

use crate::board::Bitboard;
use crate::error::Error;
use crate::grids::OceanGrid;
use crate::notation::Notation;
use crate::play::{Ending, Game, Transcript, View};
use crate::rules::{ByPlayer, Lettered, Player, Rules, Words};
use crate::saves::Printed;
use forms::{Each, ForBoth, RowColumn};
use grid::Grid;

/// All that one player, or a spectator, has to draw. It serializes, and is never loaded.
///
/// ```
/// use seabattle::{Game, Notation, Player};
///
/// let game = Game::default();
/// let scene = game.scene(Player::P1).with_notation(&Notation::CRUISER)?;
/// let scene = serde_json::to_value(scene).unwrap();
/// assert_eq!(scene["phase"], "placing");
/// assert_eq!(scene["grids"]["P2"]["ships"][2]["name"], "cruiser");
/// # Ok::<(), seabattle::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    transcript: &'a Transcript,
    /// Whose scene it is, and their fleet.
    own: Option<(Player, &'a OceanGrid)>,
    /// Only in a game that is over.
    enemy: Option<&'a OceanGrid>,
    shows_enemy: bool,
    ready: ByPlayer<Option<bool>>,
    /// Those of the player whose turn it is.
    legal_shots: Bitboard,
    notation: Option<&'a Notation>,
}

impl Transcript {
    /// What a spectator has to draw: no fleet.
    pub fn scene(&self) -> Scene<'_> {
        // A resignation locks the fleets too, complete or not.
        let began = self.is_locked() && (self.shot_count() > 0 || !self.is_over());
        let may_fire = self.is_locked() && !self.is_over();
        Scene {
            transcript: self,
            own: None,
            enemy: None,
            shows_enemy: false,
            ready: ByPlayer([began.then_some(true); 2]),
            legal_shots: if may_fire {
                self.target(self.turn()).legal_shots()
            } else {
                Bitboard::EMPTY
            },
            notation: None,
        }
    }
}

impl View {
    /// What this player has to draw.
    pub fn scene(&self) -> Scene<'_> {
        let mut scene = self.transcript().scene();
        scene.own = Some((self.player(), self.ocean()));
        scene.ready[self.player()] = Some(self.ocean().fleet().is_complete());
        scene.legal_shots |= self.legal_shots();
        scene
    }
}

impl Game {
    /// What `player` has to draw. Of the enemy's fleet it tells only whether it is complete.
    pub fn scene(&self, player: Player) -> Scene<'_> {
        Scene {
            own: Some((player, self.ocean(player))),
            enemy: self.is_over().then(|| self.ocean(player.opponent())),
            ready: ByPlayer([Player::P1, Player::P2].map(|player| Some(self.is_ready(player)))),
            legal_shots: self.legal_shots(),
            ..self.transcript().scene()
        }
    }
}

impl<'a> Scene<'a> {
    /// Takes the names and the labels from `notation`.
    ///
    /// # Errors
    /// `rules_mismatch` if it is for another grid or list of ships.
    pub fn with_notation(mut self, notation: &'a Notation) -> Result<Self, Error> {
        notation.check_serves(self.transcript.rules())?;
        self.notation = Some(notation);
        Ok(self)
    }

    /// With `true`, also shows the enemy's fleet, if this is the scene of a [`Game`] that is over.
    #[must_use]
    pub const fn with_reveal(mut self, reveal: bool) -> Self {
        self.shows_enemy = reveal;
        self
    }

    /// The scene as JSON.
    #[cfg(feature = "json")]
    pub fn to_json(&self) -> alloc::string::String {
        crate::saves::to_json(self)
    }

    fn grid<'w>(&'w self, owner: Player, words: &'w dyn Words) -> Grid<'w> {
        let ocean = match self.own {
            Some((player, ocean)) if player == owner => Some(ocean),
            _ => self.enemy.filter(|_| self.shows_enemy),
        };
        let is_under_fire = self.transcript.turn() != owner;
        let legal_shots = if is_under_fire {
            self.legal_shots
        } else {
            Bitboard::EMPTY
        };
        Grid::new(
            self.transcript.target(owner.opponent()),
            ocean,
            legal_shots,
            words,
        )
    }
}

#[derive(Serialize)]
#[serde(rename = "Scene")]
struct SceneForm<'a, Labels> {
    rules: Printed<Rules>,
    player: Option<Player>,
    phase: &'static str,
    ready: ForBoth<Option<bool>>,
    turn: Player,
    shots_left: usize,
    winner: Option<Player>,
    ending: Option<Ending>,
    last_shot: Option<SceneShot<'a>>,
    row_labels: Labels,
    column_labels: Labels,
    grids: ForBoth<Grid<'a>>,
}

#[derive(Serialize)]
#[serde(rename = "LastShot")]
struct SceneShot<'a> {
    player: Player,
    cell: RowColumn,
    result: &'static str,
    word: &'a str,
    ship: Option<usize>,
}

impl Serialize for Scene<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (play, rules) = (self.transcript, self.transcript.rules());
        let words = self.notation.map_or(&rules as &dyn Words, |it| it);
        let labels = |of, count| Each((0..count).map(move |index| Printed(words.label(of, index))));
        let form = SceneForm {
            rules: Printed(rules),
            player: self.own.map(|(player, _)| player),
            phase: match (play.is_over(), play.is_locked()) {
                (true, _) => "over",
                (_, true) => "firing",
                _ => "placing",
            },
            ready: ForBoth::of(|player| self.ready[player]),
            turn: play.turn(),
            shots_left: play.shots_left(),
            winner: play.winner(),
            ending: play.ending(),
            last_shot: play.last_shot().map(|shot| SceneShot {
                player: shot.player(),
                cell: RowColumn::of(shot.cell()),
                result: shot.outcome().result(),
                word: shot.outcome().word(words),
                ship: shot.outcome().ship().map(|ship| ship.index()),
            }),
            row_labels: labels(Lettered::Rows, rules.rows()),
            column_labels: labels(Lettered::Columns, rules.columns()),
            grids: ForBoth::of(|owner| self.grid(owner, words)),
        };
        form.serialize(serializer)
    }
}

/// It shows no fleet, as it may end up in a log.
impl fmt::Debug for Scene<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scene")
            .field("player", &self.own.map(|(player, _)| player))
            .field("transcript", self.transcript)
            .finish_non_exhaustive()
    }
}
