//! Draws one of the fleets that agree with a target grid.

use alloc::vec::Vec;

use super::counts::{PlacementCounts, standard_budget};
use super::puzzle::Puzzle;
use crate::board::{Bitboard, Placement};
use crate::error::AnalyzeError;
use crate::fleet::Fleet;
use crate::grids::TargetGrid;
use crate::rng::Rng;

const STREAM: &[u8; 8] = b"sb-sampl";

/// Guesses that cost less than counting does, and that seldom all fail early in a game.
const FIRST_GUESSES: u32 = 500;

/// Guesses for when the fleets cannot be counted.
const LAST_GUESSES: u32 = 1_000_000;

/// Draws a fleet that agrees with every answer on `target`, or `None` if there is none. Each such
/// fleet is exactly as likely as any other.
///
/// The same grid and seed give the same fleet on every platform, but maybe not in a later release.
///
/// ```
/// use seabattle::{Outcome, Rules, Ship, TargetGrid, sample_fleet};
///
/// let mut target = TargetGrid::new(Rules::CLASSIC);
/// target.mark("D4".parse()?, Outcome::Hit(Some(Ship::CARRIER)))?;
/// let fleet = sample_fleet(&target, 7)?.expect("the answer can be true");
/// assert_eq!(fleet.ship_at("D4".parse()?), Some(Ship::CARRIER));
/// # Ok::<(), seabattle::Error>(())
/// ```
///
/// # Errors
/// `too_complex` only where [`analyze`](super::analyze) says so too, and a million guesses find no
/// fleet either.
pub fn sample_fleet(target: &TargetGrid, seed: u64) -> Result<Option<Fleet>, AnalyzeError> {
    let mut rng = Rng::new(STREAM, seed);
    let puzzle = Puzzle::new(target);
    let placements = |ship: usize| {
        puzzle.open[ship]
            .iter()
            .map(|spot| puzzle.placement(ship, spot))
            .collect()
    };
    let choices: Vec<Vec<_>> = (0..puzzle.ships).map(placements).collect();
    if choices.iter().any(Vec::is_empty) {
        return Ok(None);
    }
    // Each way is uniform, and which is taken says nothing of the fleet that it gives.
    if let Some(fleet) = guess(target, &choices, FIRST_GUESSES, &mut rng) {
        return Ok(Some(fleet));
    }
    match PlacementCounts::new(puzzle, standard_budget(target.rules())) {
        Ok(counts) => draw_by_counts(target, counts, &mut rng),
        Err(error) => guess(target, &choices, LAST_GUESSES, &mut rng)
            .map(Some)
            .ok_or(error),
    }
}

/// Draws each ship by itself, and starts afresh until they make a fleet that covers the hits.
fn guess(
    target: &TargetGrid,
    choices: &[Vec<Placement>],
    tries: u32,
    rng: &mut Rng,
) -> Option<Fleet> {
    let rules = target.rules();
    let mut drawn = Vec::with_capacity(choices.len());
    'tries: for _ in 0..tries {
        let mut taken = Bitboard::EMPTY;
        drawn.clear();
        for placements in choices {
            let placement = placements[rng.below(placements.len() as u32) as usize];
            if !placement.cells().is_disjoint(rules.claimed_by(taken)) {
                continue 'tries;
            }
            taken |= placement.cells();
            drawn.push(placement);
        }
        if target.hits().is_subset(taken) {
            let mut fleet = Fleet::new(rules);
            rules
                .ships()
                .zip(drawn)
                .for_each(|(ship, placement)| fleet.put(ship, placement));
            return Some(fleet);
        }
    }
    None
}

/// Draws one ship after another, each by its counts among the fleets that the earlier ones leave.
fn draw_by_counts(
    target: &TargetGrid,
    mut counts: PlacementCounts,
    rng: &mut Rng,
) -> Result<Option<Fleet>, AnalyzeError> {
    let rules = target.rules();
    let mut fleet = Fleet::new(rules);
    for ship in rules.ships() {
        let (pick, mut passed) = (below(counts.fleets().max(1), rng), 0);
        let drawn = counts.spots(ship.index()).find(|&(_, fleets)| {
            passed += fleets;
            pick < passed
        });
        let Some((spot, _)) = drawn else {
            return Ok(None);
        };
        fleet.put(ship, spot.placement(rules.length_of(ship)));
        counts = counts.given(ship.index(), spot)?;
    }
    Ok(Some(fleet))
}

/// An exactly uniform number under `bound`, which is not 0.
fn below(bound: u64, rng: &mut Rng) -> u64 {
    loop {
        let pick = rng.next_u64() >> bound.leading_zeros();
        if pick < bound {
            return pick;
        }
    }
}
