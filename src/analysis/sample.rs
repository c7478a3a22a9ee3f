//! Draws from the fleets that agree with a target grid.

use alloc::vec::Vec;

use super::counts::Counts;
use super::guess::Guesser;
use super::puzzle::{Puzzle, members};
use super::search;
use super::sweep::Sweep;
use crate::board::Ship;
use crate::error::{AnalyzeError, MAX_SAMPLES};
use crate::fleet::Fleet;
use crate::grids::TargetGrid;
use crate::rng::Rng;
use crate::rules::layout::Layout;

const STREAM: &[u8; 8] = b"sb-sampl";

/// Guesses that cost less than counting does: at first, and then for each fleet that they find.
const FIRST_GUESSES: u32 = 500;
const GUESSES_FOR_A_FLEET: u32 = 40;

/// Guesses in a row that may fail where the fleets cannot be counted.
const LAST_GUESSES: u32 = 1_000_000;

/// All the guesses of one call there, unless they are as lucky as the first ones had to be.
const MOST_GUESSES: u32 = 50_000_000;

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
    Ok(sample_fleets(target, 1, seed)?.pop())
}

/// Draws `count` fleets as [`sample_fleet`] does, each independent of the others, or none if no fleet
/// agrees. They share one count, so this is far quicker than drawing them one by one.
///
/// # Errors
/// `invalid_argument` for more than a million fleets. `too_complex` only where
/// [`analyze`](super::analyze) says so too, and guesses do not find enough fleets either.
pub fn sample_fleets(
    target: &TargetGrid,
    count: usize,
    seed: u64,
) -> Result<Vec<Fleet>, AnalyzeError> {
    if count > MAX_SAMPLES {
        return Err(AnalyzeError::TooManySamples);
    }
    let mut rng = Rng::new(STREAM, seed);
    let layouts = draw(target, count, &mut rng)?;
    // Twins are drawn in some order of their own.
    let kinds: Vec<Vec<usize>> = (Puzzle::new(target).kinds())
        .map(|twins| members(twins).collect())
        .collect();
    let fleet = |mut layout: Layout| {
        for twins in &kinds {
            rng.shuffle(twins.len(), |a, b| layout.swap(twins[a], twins[b]));
        }
        let mut fleet = Fleet::new(target.rules());
        fleet.put_all(&layout);
        fleet
    };
    Ok(layouts.into_iter().map(fleet).collect())
}

/// Each way to draw is uniform, and which is taken says nothing of the layouts that it gives.
fn draw(target: &TargetGrid, count: usize, rng: &mut Rng) -> Result<Vec<Layout>, AnalyzeError> {
    let puzzle = Puzzle::new(target);
    let guesser = Guesser::new(target.rules(), &puzzle, count);
    let mut layouts = Vec::new();
    if guesser.is_hopeless() {
        return Ok(layouts);
    }
    let mut guesses = FIRST_GUESSES;
    while layouts.len() < count && guesses > 0 {
        guesses -= 1;
        if let Some(layout) = guesser.guess(rng) {
            layouts.push(layout);
            guesses += GUESSES_FOR_A_FLEET;
        }
    }
    if layouts.len() == count {
        return Ok(layouts);
    }
    if let Some(rest) = draw_by_counts(target, count - layouts.len(), rng) {
        layouts.extend(rest);
        return Ok(layouts);
    }
    let mut guesses = (0..MOST_GUESSES).map(|_| guesser.guess(rng));
    while layouts.len() < count {
        let found = guesses
            .by_ref()
            .take(LAST_GUESSES as usize)
            .flatten()
            .next();
        layouts.push(found.ok_or(AnalyzeError::TooComplex)?);
    }
    Ok(layouts)
}

/// Gives nothing if the fleets cannot be counted.
fn draw_by_counts(target: &TargetGrid, count: usize, rng: &mut Rng) -> Option<Vec<Layout>> {
    let mut puzzle = Puzzle::new(target);
    if let Some(sweep) = puzzle.apart.then(|| Sweep::plan(&puzzle)).flatten() {
        return sweep.draw(count, rng);
    }
    let counts = Counts::of(&puzzle).ok()?;
    let mut layouts = alloc::vec![[None; Ship::COUNT]; if counts.fleets > 0 { count } else { 0 }];
    draw_ship(0, &mut puzzle, &counts, &mut layouts, rng)?;
    rng.shuffle(layouts.len(), |a, b| layouts.swap(a, b));
    Some(layouts)
}

/// Draws `ship` by its counts, and then the later ships by what each of its spots leaves them.
fn draw_ship(
    ship: usize,
    puzzle: &mut Puzzle,
    counts: &Counts,
    mut layouts: &mut [Layout],
    rng: &mut Rng,
) -> Option<()> {
    let mut picks: Vec<_> = (layouts.iter())
        .map(|_| rng.below_wide(counts.fleets.into()))
        .collect();
    picks.sort_unstable();
    let (open, mut picks, mut passed) = (puzzle.open[ship], &picks[..], 0);
    for spot in open.iter() {
        passed += u128::from(counts.by_spot[ship][spot.index()]);
        let (drawn, here) = (picks.partition_point(|&pick| pick < passed), layouts);
        let (here, rest) = here.split_at_mut(drawn);
        (picks, layouts) = (&picks[drawn..], rest);
        for layout in here.iter_mut() {
            layout[ship] = Some(puzzle.placement(ship, spot));
        }
        if drawn > 0 && ship + 1 < puzzle.ships {
            puzzle.open[ship] = [spot].into_iter().collect();
            draw_ship(ship + 1, puzzle, &search::count(puzzle)?, here, rng)?;
        }
    }
    puzzle.open[ship] = open;
    Some(())
}
