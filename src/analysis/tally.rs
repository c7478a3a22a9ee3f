//! Adds up the fleets that the search finds, for each spot of each ship.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::lanes::LANES;
use super::layout::{Layout, Ships, members};
use super::puzzle::Puzzle;
use super::spots::{BySpot, Spot, Spots};
use super::trio::{self, Positions, Trio};
use crate::board::Ship;

/// Where the other ships are, kept until the ways to place the last three are known.
#[derive(Clone, Copy, Default)]
struct Trail {
    placed: [Spot; Ship::COUNT],
    /// A ship that is in nobody's way, so that each of these spots makes a fleet.
    loose: Option<(usize, Spots)>,
}

impl Trail {
    fn new(layout: &Layout<'_>, loose: Option<usize>) -> Self {
        Self {
            placed: layout.placed,
            loose: loose.map(|ship| (ship, layout.open[ship])),
        }
    }

    /// The fleets that each way to place the rest stands for.
    #[inline]
    fn fleets(&self) -> i64 {
        self.loose.map_or(1, |(_, spots)| spots.len().into())
    }
}

/// Positions that wait to be counted together. They have the same ships left and the same weight.
#[derive(Default)]
struct Batch {
    left: Ships,
    weight: i64,
    len: usize,
    positions: Positions,
    trails: [Trail; LANES],
}

impl Batch {
    fn new(left: Ships) -> Box<Self> {
        Box::new(Self {
            left,
            ..Self::default()
        })
    }

    fn ships(&self) -> [usize; 3] {
        let mut ships = members(self.left);
        [(); 3].map(|()| ships.next().unwrap_or_default())
    }
}

/// The sums by spot wrap, and may be negative on the way. None ends above `fleets`, which is exact.
struct Sums<'a> {
    puzzle: &'a Puzzle,
    fleets: i128,
    by_spot: Vec<BySpot<i64>>,
    /// Made when first needed: late in a game it seldom is.
    trio: Option<Box<Trio>>,
}

impl Sums<'_> {
    #[inline]
    fn add(&mut self, ship: usize, spot: Spot, fleets: i64) {
        let sum = &mut self.by_spot[ship][spot.index()];
        *sum = sum.wrapping_add(fleets);
    }

    /// Adds the ways to place the ships that are `left`, and credits the others with them.
    #[inline]
    fn credit(&mut self, trail: &Trail, left: Ships, ways: i64) {
        let fleets = ways * trail.fleets();
        self.fleets += i128::from(fleets);
        let mut placed = !left & ((1 << self.puzzle.ships) - 1);
        if let Some((ship, spots)) = trail.loose {
            placed &= !(1 << ship);
            spots.iter().for_each(|spot| self.add(ship, spot, ways));
        }
        members(placed).for_each(|ship| self.add(ship, trail.placed[ship], fleets));
    }

    #[inline]
    fn queue(&mut self, batch: &mut Batch, weight: i64, trail: &Trail, open: &[Spots; 3]) {
        let weight = weight * trail.fleets();
        if batch.len == LANES || batch.weight != weight {
            self.flush(batch);
            batch.weight = weight;
        }
        batch.positions.set(batch.len, open);
        batch.trails[batch.len] = *trail;
        batch.len += 1;
    }

    fn flush(&mut self, batch: &mut Batch) {
        if batch.len == 0 {
            return;
        }
        for lane in batch.len..LANES {
            batch.positions.set(lane, &Default::default());
        }
        let ships = batch.ships();
        let lengths = ships.map(|ship| self.puzzle.lengths[ship]);
        let mut trio = self.trio.take().unwrap_or_default();
        trio::count(&mut trio, &batch.positions, lengths, self.puzzle.apart);
        for (ship, counts) in ships.into_iter().zip(&trio.by_spot) {
            for (sum, &count) in self.by_spot[ship].iter_mut().zip(counts) {
                *sum = sum.wrapping_add(i64::from(count) * batch.weight);
            }
        }
        for (trail, &ways) in batch.trails[..batch.len].iter().zip(&trio.layouts) {
            self.credit(
                trail,
                batch.left,
                i64::from(ways) * (batch.weight / trail.fleets()),
            );
        }
        self.trio = Some(trio);
        batch.len = 0;
    }
}

/// The running count of a search.
pub(super) struct Tally<'a> {
    sums: Sums<'a>,
    /// One for each choice of three ships, so 120 at most.
    batches: BTreeMap<Ships, Box<Batch>>,
}

impl<'a> Tally<'a> {
    pub(super) fn new(puzzle: &'a Puzzle) -> Self {
        let by_spot = alloc::vec![[0; 256]; puzzle.ships];
        Self {
            sums: Sums {
                puzzle,
                fleets: 0,
                by_spot,
                trio: None,
            },
            batches: BTreeMap::new(),
        }
    }

    /// Adds the fleets of a layout with only this ship left.
    pub(super) fn add_solo(&mut self, layout: &Layout<'_>, ship: usize) {
        self.sums
            .credit(&Trail::new(layout, Some(ship)), 0, layout.weight);
    }

    /// Adds the fleets of a layout with three ships left, and perhaps one that is in nobody's way.
    pub(super) fn add_trio(&mut self, layout: &Layout<'_>, loose: Option<usize>) {
        let batch = self
            .batches
            .entry(layout.left)
            .or_insert_with_key(|&left| Batch::new(left));
        let open = batch.ships().map(|ship| layout.open[ship]);
        self.sums
            .queue(batch, layout.weight, &Trail::new(layout, loose), &open);
    }

    /// Adds the fleets with one of four ships on one of these spots, and its twins on later ones.
    ///
    /// This is [`Layout::placings`] and `add_trio` in one, with no layout copied: nearly all
    /// positions come this way.
    pub(super) fn add_quartet(
        &mut self,
        layout: &Layout<'_>,
        ship: usize,
        spots: Spots,
        twins: Ships,
    ) {
        let weight = layout.weight * i64::from(twins.count_ones());
        let batch = self
            .batches
            .entry(layout.left & !(1 << ship))
            .or_insert_with_key(|&left| Batch::new(left));
        let (others, mut trail) = (batch.ships(), Trail::new(layout, None));
        for spot in spots.iter() {
            let mut open = [Spots::default(); 3];
            for (open, &other) in open.iter_mut().zip(&others) {
                *open = layout.open[other] - layout.blocked(other, ship, spot);
                if twins >> other & 1 == 1 {
                    *open = *open & Spots::after(spot);
                }
            }
            if !open.iter().any(|spots| spots.is_empty()) {
                trail.placed[ship] = spot;
                self.sums.queue(batch, weight, &trail, &open);
            }
        }
    }

    /// The number of fleets, and of those with each ship on each spot; `None` beyond `u64`.
    pub(super) fn finish(mut self) -> Option<(u64, Vec<BySpot<u64>>)> {
        self.batches
            .values_mut()
            .for_each(|batch| self.sums.flush(batch));
        let fleets = u64::try_from(self.sums.fleets).ok()?;
        let root = Layout::new(self.sums.puzzle);
        let mut by_spot = alloc::vec![[0; 256]; root.puzzle.ships];
        for ship in root.unplaced() {
            // The search let one twin stand for all, so they share what they were credited with.
            let twins = root.twins(ship);
            for spot in root.open[ship].iter().map(Spot::index) {
                let credits = members(twins).map(|twin| self.sums.by_spot[twin][spot] as u64);
                by_spot[ship][spot] =
                    credits.fold(0, u64::wrapping_add) / u64::from(twins.count_ones());
            }
        }
        Some((fleets, by_spot))
    }
}
