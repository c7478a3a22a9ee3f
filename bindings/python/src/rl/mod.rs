//! What `seabattle.rl` runs on: actions, observations, masks and rewards. The games are the core's.
//!
//! A change to a space, a plane, a reward, an episode's end or what a seed deals needs a new `-v`
//! number in the environment's ID.

mod actions;
mod arrays;
mod batch;
mod duel;
mod duel_batch;
mod duel_game;
mod duel_games;
mod errors;
mod planes;
mod seeds;
mod solo_games;
mod vector;

pub(crate) use actions::Actions;
pub(crate) use duel_game::DuelGame;
pub(crate) use duel_games::DuelGames;
pub(crate) use solo_games::SoloGames;
