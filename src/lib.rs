//! The rules of Battleship, as a library that other games embed.
//!
//! ```
//! use seabattle::{Fleet, Game, Player, Rules};
//!
//! let mut game = Game::new(Rules::CLASSIC, Player::P1);
//! // The seed is the fleet: in a real game each player's is random and secret.
//! game.place_fleet(Player::P1, &Fleet::random(Rules::CLASSIC, 1))?;
//! game.place_fleet(Player::P2, &Fleet::random(Rules::CLASSIC, 2))?;
//!
//! let outcome = game.fire(Player::P1, "D4".parse()?)?;
//! println!("{outcome}\n{}", game.view(Player::P1));
//!
//! let refused = game.fire(Player::P1, "D5".parse()?).unwrap_err();
//! assert_eq!(refused.code(), "not_your_turn");
//! # Ok::<(), seabattle::Error>(())
//! ```
//!
//! # Who knows what
//!
//! | Type | Holds | May be shown to |
//! |---|---|---|
//! | [`Fleet`] | legal placements, perhaps not all yet | its owner |
//! | [`OceanGrid`] | a fleet and the shots at it | its owner |
//! | [`TargetGrid`] | one player's shots and the answers heard | anyone |
//! | [`Transcript`] | every shot and answer, the turn and the ending | anyone |
//! | [`View`] | a transcript and one fleet | that fleet's owner |
//! | [`Game`] | a transcript and both fleets | the referee |
//!
//! A refused call changes nothing. Each operation has a small error type, and all of them convert
//! into [`Error`].
//!
//! # Features
//!
//! With no features the crate is `no_std` and needs no allocator.
//!
//! | Feature | Adds | Allocates |
//! |---|---|---|
//! | `std` (default) | `alloc`, and AVX2 for `analysis` where the processor has it | yes |
//! | `alloc` | `to_record`, `to_bytes` and `Level::Hard` | yes |
//! | `serde` | `Serialize` and `Deserialize`, and `Scene` | no |
//! | `json` | `to_json` and `from_json` | yes |
//! | `packed` | `write_bytes` and `from_bytes` | no |
//! | `commitments` | `Commitment`, for play with no referee | no |
//! | `svg` | pictures of grids and views | no |
//! | `analysis` | `analyze`, `analyze_ship`, `sample_fleet` and `sample_fleets` | yes |
//! | `bots` | `Bot`; with `alloc`, also the level `hard` and its `Habits` | only `hard` |

#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations, unnameable_types)]
// Without that feature, what only the bindings use is `pub` but out of reach.
#![cfg_attr(feature = "bindings", warn(unreachable_pub))]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

#[cfg(feature = "analysis")]
mod analysis;
mod board;
#[cfg(feature = "bots")]
mod bots;
mod drawing;
mod error;
mod fleet;
mod grids;
mod notation;
mod play;
mod record;
mod rng;
mod rules;
#[cfg(any(feature = "packed", feature = "serde"))]
mod saves;
#[cfg(feature = "serde")]
mod scene;
mod text;

#[cfg(feature = "analysis")]
pub use analysis::{Odds, analyze, analyze_ship, sample_fleet, sample_fleets};
pub use board::{Bitboard, Cells, Coord, CoordError, Direction, Placement, Ship, ShipError};
#[cfg(all(feature = "bots", feature = "alloc"))]
pub use bots::hard::habits::Habits;
#[cfg(feature = "bots")]
pub use bots::{Bot, Level};
pub use drawing::{Drawn, Worded};
pub use error::{AnalyzeError, BotError, Error, ErrorKind, LoadError, SaveError};
pub use fleet::{Fleet, PlaceError, Preview};
pub use grids::{
    AnnulError, AuditError, CellState, FireError, MarkError, OceanGrid, Outcome, TargetGrid,
};
pub use notation::Notation;
#[cfg(feature = "commitments")]
pub use play::Commitment;
pub use play::{
    Dispute, DisputeKind, Ending, Game, LockError, Outcomes, ResignError, Shot, Transcript, View,
};
pub use rules::{
    Lettered, Player, Reveal, Rules, RulesBuilder, RulesError, Shots, Touching, Turns,
};
#[cfg(feature = "serde")]
pub use scene::Scene;
pub use text::{ArgumentError, MAX_LOAD_BYTES};

/// What this project's own bindings and tools need. It is no part of the API, and changes without notice.
#[cfg(feature = "bindings")]
#[doc(hidden)]
pub mod bindings {
    pub use crate::board::placement;
    #[cfg(all(feature = "bots", feature = "alloc"))]
    pub use crate::bots::hard::weights::{Dodging, Hiding, Learning, Shooting, Weights};
    #[cfg(all(feature = "bots", feature = "alloc"))]
    pub use crate::bots::hard::{FITTED, Mind, habits::theories::PEOPLE};
    pub use crate::drawing::reword;
    pub use crate::error::{Details, MAX_SAMPLES, Reason};
    pub use crate::grids::check_on_grid;
    pub use crate::play::dispute;
    pub use crate::rules::{GridSize, Lengths, Options};
    #[cfg(feature = "json")]
    pub use crate::saves::error_json;
}

// C keeps these in the caller's storage, which promises no more alignment than a `uint64_t`.
const _: () = {
    assert!(align_of::<(Coord, Bitboard, Ship, Rules, Fleet)>() <= 8);
    assert!(align_of::<(OceanGrid, TargetGrid, Transcript, View, Game, Notation)>() <= 8);
    assert!(size_of::<Game>() <= 1024);
};

/// Runs the Rust snippets of the manual.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/rust.md")]
#[doc = include_str!("../docs/hosting.md")]
#[doc = include_str!("../docs/notation.md")]
#[doc = include_str!("../docs/screens.md")]
#[doc = include_str!("../docs/odds.md")]
#[doc = include_str!("../docs/bots.md")]
struct Manual;
