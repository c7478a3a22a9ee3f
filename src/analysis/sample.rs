//! Draws from the fleets that agree with a target grid.

use alloc::vec::Vec;

use super::constraints::{Constraints, members};
use super::counts::Counts;
use super::memory::try_with_capacity;
use super::method;
use super::rejection::RejectionSampler;
use super::search;
use super::sweep::Sweep;
use crate::board::Ship;
use crate::error::{AnalyzeError, MAX_SAMPLES};
use crate::fleet::Fleet;
use crate::grids::TargetGrid;
use crate::rng::Rng;
use crate::rules::layout::Layout;

const STREAM: &[u8; 8] = b"sb-sampl";

/// Proposals that cost less than counting does: at first, and then for each fleet that they find.
const FIRST_PROPOSALS: u32 = 500;
const PROPOSALS_FOR_A_FLEET: u32 = 40;

/// Proposals in a row that may fail where the fleets cannot be counted.
const MOST_FAILURES: u32 = 1_000_000;

/// All the proposals of one call there.
const MOST_PROPOSALS: u32 = 50_000_000;

/// The proposals, or the fleets from a sweep, after which the caller is asked whether to go on.
const STEPS_BETWEEN_POLLS: u32 = 256;

/// Draws a fleet that agrees with every answer on `target`, or `None` if there is none. Each such
/// fleet is exactly as likely as any other.
///
/// The same grid and seed give the same fleet on every platform, but maybe not in a later release.
///
/// ```
/// use seabattle::{Outcome, Rules, Ship, TargetGrid, sample_fleet, random_seed};
///
/// let mut target = TargetGrid::new(Rules::CLASSIC);
/// target.mark("D4".parse()?, Outcome::Hit(Some(Ship::CARRIER)))?;
/// let fleet = sample_fleet(&target, random_seed())?.expect("the answer can be true");
/// assert_eq!(fleet.ship_at("D4".parse()?), Some(Ship::CARRIER));
/// # Ok::<(), seabattle::Error>(())
/// ```
///
/// # Errors
/// `too_complex` only where [`analyze`](super::analyze) says so too, and a million random tries find no
/// fleet either. `out_of_memory` as there.
pub fn sample_fleet(target: &TargetGrid, seed: u64) -> Result<Option<Fleet>, AnalyzeError> {
    Ok(sample_fleets(target, 1, seed)?.pop())
}

/// Draws `count` fleets as [`sample_fleet`] does, each independent of the others, or none if no fleet
/// agrees. They share one count, so this is far quicker than drawing them one by one.
///
/// ```
/// # use seabattle::*;
/// let mut target = TargetGrid::new(Rules::CLASSIC);
/// target.mark(Coord::D4, Outcome::Miss)?;
/// let fleets = sample_fleets(&target, 100, random_seed())?;
/// assert!(fleets.iter().all(|fleet| fleet.ship_at(Coord::D4).is_none()));
/// # Ok::<(), Error>(())
/// ```
///
/// # Errors
/// `invalid_argument` for more than a million fleets. `too_complex` only where
/// [`analyze`](super::analyze) says so too, and random tries do not find enough fleets either.
/// `out_of_memory` if the heap has no room for the count or for the fleets.
#[doc(alias = "monte carlo")]
pub fn sample_fleets(
    target: &TargetGrid,
    count: usize,
    seed: u64,
) -> Result<Vec<Fleet>, AnalyzeError> {
    let drawn = sample_fleets_while(target, count, seed, || true)?;
    let mut fleets = try_with_capacity(drawn.as_ref().map_or(0, ExactSizeIterator::len))?;
    fleets.extend(drawn.into_iter().flatten());
    Ok(fleets)
}

/// The fleets of [`sample_fleets`], or `None` as soon as `go_on` says no. That is asked all along,
/// except during an exact count.
///
/// # Errors
/// The same.
pub fn sample_fleets_while<F: FnMut() -> bool>(
    target: &TargetGrid,
    count: usize,
    seed: u64,
    mut go_on: F,
) -> Result<Option<impl ExactSizeIterator<Item = Fleet> + use<F>>, AnalyzeError> {
    if count > MAX_SAMPLES {
        return Err(AnalyzeError::TooManySamples);
    }
    let (rules, constraints) = (target.rules(), Constraints::new(target));
    let kinds: Vec<Vec<usize>> = (constraints.kinds())
        .map(|twins| members(twins).collect())
        .collect();
    let mut sampler = Sampler {
        rng: Rng::new(STREAM, seed),
        go_on: &mut go_on,
        steps: 0,
    };
    let layouts = match sampler.draw(target, &constraints, count) {
        Ok(layouts) => layouts,
        Err(Stop::Refused(error)) => return Err(error),
        Err(Stop::Interrupted) => return Ok(None),
    };
    let mut rng = sampler.rng;
    Ok(Some(layouts.into_iter().map(move |mut layout| {
        // Twins are drawn in some order of their own.
        for twins in &kinds {
            rng.shuffle(twins.len(), |a, b| layout.swap(twins[a], twins[b]));
        }
        let mut fleet = Fleet::new(rules);
        fleet.put_all(&layout);
        fleet
    })))
}

/// Why a draw ended early.
enum Stop {
    Refused(AnalyzeError),
    Interrupted,
}

impl From<AnalyzeError> for Stop {
    fn from(error: AnalyzeError) -> Self {
        Self::Refused(error)
    }
}

struct Sampler<'a> {
    rng: Rng,
    go_on: &'a mut dyn FnMut() -> bool,
    steps: u32,
}

impl Sampler<'_> {
    fn poll(&mut self) -> Result<(), Stop> {
        (self.go_on)().then_some(()).ok_or(Stop::Interrupted)
    }

    /// Notes a small piece of work.
    fn step(&mut self) -> Result<(), Stop> {
        self.steps += 1;
        if self.steps % STEPS_BETWEEN_POLLS == 0 {
            self.poll()?;
        }
        Ok(())
    }

    /// Each way to draw is uniform, and which is taken says nothing of the layouts that it gives.
    fn draw(
        &mut self,
        target: &TargetGrid,
        constraints: &Constraints,
        count: usize,
    ) -> Result<Vec<Layout>, Stop> {
        let rejection = RejectionSampler::new(target.rules(), constraints, count)?;
        if rejection.is_infeasible() {
            return Ok(Vec::new());
        }
        let (mut layouts, mut proposals) = (try_with_capacity(count)?, FIRST_PROPOSALS);
        while layouts.len() < count && proposals > 0 {
            self.step()?;
            proposals -= 1;
            if let Some(layout) = rejection.propose(&mut self.rng) {
                layouts.push(layout);
                proposals += PROPOSALS_FOR_A_FLEET;
            }
        }
        if layouts.len() < count {
            match self.fill_by_counts(Constraints::new(target), &mut layouts, count) {
                Err(Stop::Refused(AnalyzeError::TooComplex)) => {
                    self.fill_by_rejection(&rejection, &mut layouts, count)?;
                }
                result => result?,
            }
        }
        Ok(layouts)
    }

    /// Brings the `layouts` up to `count`, unless no fleet fits.
    fn fill_by_counts(
        &mut self,
        mut constraints: Constraints,
        layouts: &mut Vec<Layout>,
        count: usize,
    ) -> Result<(), Stop> {
        match constraints.no_touching.then(|| Sweep::plan(&constraints)) {
            None | Some(Err(AnalyzeError::TooComplex)) => {}
            Some(sweep) => return self.fill_by_sweep(&sweep?, layouts, count),
        }
        let (counts, first) = (method::count(&constraints)?, layouts.len());
        if counts.fleets > 0 {
            layouts.resize(count, [None; Ship::COUNT]);
            let rest = &mut layouts[first..];
            self.draw_ship(0, &mut constraints, &counts, rest)?;
            self.rng.shuffle(rest.len(), |a, b| rest.swap(a, b));
        }
        Ok(())
    }

    fn fill_by_sweep(
        &mut self,
        sweep: &Sweep<'_>,
        layouts: &mut Vec<Layout>,
        count: usize,
    ) -> Result<(), Stop> {
        self.poll()?;
        let mut rng = Rng::new(STREAM, self.rng.next_u64());
        sweep.draw(layouts, count, &mut rng, &mut || self.step())
    }

    fn fill_by_rejection(
        &mut self,
        rejection: &RejectionSampler<'_>,
        layouts: &mut Vec<Layout>,
        count: usize,
    ) -> Result<(), Stop> {
        let (mut proposals, mut failures) = (0, 0);
        while layouts.len() < count {
            if proposals == MOST_PROPOSALS || failures == MOST_FAILURES {
                return Err(AnalyzeError::TooComplex.into());
            }
            self.step()?;
            (proposals, failures) = (proposals + 1, failures + 1);
            if let Some(layout) = rejection.propose(&mut self.rng) {
                layouts.push(layout);
                failures = 0;
            }
        }
        Ok(())
    }

    /// Draws `ship` by its counts, and then the later ships by what each of its spots leaves them.
    fn draw_ship(
        &mut self,
        ship: usize,
        constraints: &mut Constraints,
        counts: &Counts,
        mut layouts: &mut [Layout],
    ) -> Result<(), Stop> {
        self.poll()?;
        let mut picks = try_with_capacity(layouts.len())?;
        picks.resize_with(layouts.len(), || {
            self.rng.below_wide(counts.fleets.into()) as u64
        });
        picks.sort_unstable();
        let (open, mut picks, mut passed) = (constraints.open[ship], &picks[..], 0);
        for spot in open.iter() {
            passed += counts.by_spot[ship][spot.index()];
            let (drawn, here) = (picks.partition_point(|&pick| pick < passed), layouts);
            let (here, rest) = here.split_at_mut(drawn);
            (picks, layouts) = (&picks[drawn..], rest);
            for layout in here.iter_mut() {
                layout[ship] = Some(constraints.placement(ship, spot));
            }
            if drawn > 0 && ship + 1 < constraints.ships {
                constraints.open[ship] = [spot].into_iter().collect();
                self.draw_ship(ship + 1, constraints, &search::count(constraints)?, here)?;
            }
        }
        constraints.open[ship] = open;
        Ok(())
    }
}
