//! Computer opponents. Each level names the cells that it likes best, and the seed picks one.

mod chart;
#[cfg(feature = "alloc")]
mod hard;
mod level;

pub use level::Level;

use crate::board::{Bitboard, Coord};
use crate::error::BotError;
use crate::fleet::Fleet;
use crate::grids::TargetGrid;
use crate::rng::Rng;
use crate::rules::Rules;
use chart::Chart;

const SHOT_STREAM: &[u8; 8] = b"bot-shot";
const FLEET_STREAM: &[u8; 8] = b"bot-ship";

/// A computer opponent. It sees only a [`TargetGrid`], so it cannot cheat.
///
/// A choice depends on nothing but the level, the seed and that grid. So a bot has no state to
/// save, and can take over any game at any move.
///
/// ```
/// use seabattle::{Bot, Fleet, Level, OceanGrid, Rules, TargetGrid};
///
/// let bot = Bot::new(Level::Medium, 1);
/// let mut ocean = OceanGrid::new(Fleet::random(Rules::CLASSIC, 2));
/// let mut target = TargetGrid::new(Rules::CLASSIC);
/// while let Ok(cell) = bot.choose(&target) {
///     target.mark(cell, ocean.answer(cell)?)?;
/// }
/// assert_eq!(ocean.ships_afloat(), 0);
/// # Ok::<(), seabattle::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Bot {
    level: Level,
    seed: u64,
}

impl Bot {
    /// A bot. If it places its own [`fleet`](Self::fleet), **the seed must be secret**.
    pub const fn new(level: Level, seed: u64) -> Self {
        Self { level, seed }
    }

    /// The level.
    pub const fn level(self) -> Level {
        self.level
    }

    /// The seed.
    pub const fn seed(self) -> u64 {
        self.seed
    }

    /// The next shot. It is legal, also after false answers.
    ///
    /// # Errors
    /// `game_over` if every ship is sunk.
    pub fn choose(self, target: &TargetGrid) -> Result<Coord, BotError> {
        let shot = self.choose_salvo(target, 1)?;
        shot.first().ok_or(BotError::GameOver)
    }

    /// `count` distinct cells, for a salvo that is called before any answer is heard.
    ///
    /// # Errors
    /// `game_over` if every ship is sunk; then `wrong_shot_count` for 0, or for more than there are
    /// unshot cells.
    pub fn choose_salvo(self, target: &TargetGrid, count: usize) -> Result<Bitboard, BotError> {
        let legal = target.legal_shots();
        let unshot = legal.len();
        if unshot == 0 {
            return Err(BotError::GameOver);
        }
        if count == 0 || count > unshot {
            return Err(BotError::WrongShotCount {
                expected: unshot,
                actual: count,
            });
        }

        // One number for the whole game, and a stream of its own for each move.
        let habit = Rng::new(SHOT_STREAM, self.seed).next_u64();
        let mut rng = Rng::new(SHOT_STREAM, habit ^ target.shot_count() as u64);
        #[cfg(feature = "alloc")]
        let belief = match self.level {
            Level::Hard => hard::Belief::of(target, &mut rng),
            _ => None,
        };
        let chart = Chart::of(target);

        let ruled_out = match self.level {
            Level::Random => Bitboard::EMPTY,
            _ => target.ruled_out(),
        };

        let mut unchosen = legal;
        for _ in 0..count {
            let open = or_else(unchosen - ruled_out, unchosen);
            let medium = || chart.best_cells(open, habit as u16);
            let best = match self.level {
                Level::Random => open,
                Level::Easy => chart.beside_hits(open),
                Level::Medium => medium(),
                #[cfg(feature = "alloc")]
                Level::Hard => belief
                    .as_ref()
                    .map_or_else(medium, |it| it.best_cells(open)),
            };
            if let Some(cell) = pick(or_else(best, open), &mut rng) {
                unchosen.remove(cell);
            }
        }
        Ok(legal - unchosen)
    }

    /// The bot's own complete fleet. `hard` hides its ships with care; the other levels place
    /// them uniformly. It is unrelated to [`Fleet::random`] with the same seed.
    pub fn fleet(self, rules: Rules) -> Fleet {
        let mut rng = Rng::new(FLEET_STREAM, self.seed);
        let uniform = Fleet::random(rules, rng.next_u64());
        #[cfg(feature = "alloc")]
        if self.level == Level::Hard {
            return hard::hide(uniform, &mut rng);
        }
        uniform
    }
}

/// Leaves out the seed, which is as secret as the bot's fleet.
impl core::fmt::Debug for Bot {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Bot")
            .field("level", &self.level)
            .finish_non_exhaustive()
    }
}

/// `cells`, or the `others` if there are none.
fn or_else(cells: Bitboard, others: Bitboard) -> Bitboard {
    if cells.is_empty() { others } else { cells }
}

/// Any of `cells`, each as likely as the next.
fn pick(cells: Bitboard, rng: &mut Rng) -> Option<Coord> {
    let index = rng.below(cells.len().max(1) as u32);
    cells.iter().nth(index as usize)
}

/// The cells that share a side with one of `cells`.
fn beside(cells: Bitboard) -> Bitboard {
    cells.up() | cells.down() | cells.left() | cells.right()
}
