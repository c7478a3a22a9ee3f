//! Counts fleets cell by cell, by frontier-based (broken-profile) dynamic programming. The work grows
//! with the frontiers of the [`graph`], and hardly with the number of ships, so this is the method for
//! many ships that may not touch.
//!
//! A forward pass counts the ways to reach each frontier with each of its [`multisets`]. A backward
//! pass counts the ways to go on from there, and their products are the fleets with each placement.

mod block;
mod graph;
mod multisets;
mod part;
mod passes;
mod paths;
mod seen;

use alloc::vec::Vec;

use super::constraints::{Constraints, members};
use super::counts::Counts;
use super::memory::{try_filled, try_with_capacity};
use crate::error::AnalyzeError::{self, TooComplex};
use crate::rng::Rng;
use crate::rules::layout::Layout;
use block::{Block, FourLanes};
use graph::Graph;
use part::Part;
use paths::Paths;

/// The bytes that the graphs and the counts may take. It is a little under what `analyze` promises.
const MOST_MEMORY: usize = 63 << 20;

pub(super) struct Sweep<'a> {
    constraints: &'a Constraints,
    /// One for each [`Part`] of the fleets. They are counted one at a time.
    graphs: Vec<Graph>,
}

impl<'a> Sweep<'a> {
    /// It is too complex if it would pass its bounds.
    pub(super) fn plan(constraints: &'a Constraints) -> Result<Self, AnalyzeError> {
        let graphs = Part::all(constraints).map(|part| Graph::of(constraints, part));
        let mut graphs: Vec<_> = graphs.collect::<Result<_, _>>()?;
        let room = MOST_MEMORY.saturating_sub(graphs.iter().map(Graph::size).sum());
        let fits_in_lanes = |graph: &Graph| {
            (graph.blocks_in_lanes()).is_some_and(|blocks| blocks * size_of::<FourLanes>() <= room)
        };
        if graphs.iter().all(fits_in_lanes) {
            graphs.iter_mut().for_each(Graph::use_lanes);
        } else if graphs
            .iter()
            .any(|it| it.blocks() * size_of::<u64>() > room)
        {
            return Err(TooComplex);
        }
        Ok(Self {
            constraints,
            graphs,
        })
    }

    /// The work that is left, in the units of the search. A block takes about two.
    pub(super) fn work(&self) -> u64 {
        self.graphs
            .iter()
            .map(|graph| 2 * graph.blocks() as u64)
            .sum()
    }

    /// It is too complex if there are more fleets than a `u64` holds.
    pub(super) fn count(&self) -> Result<Counts, AnalyzeError> {
        match self.graphs[0].kinds.lanes {
            1 => self.count_in::<u64>(),
            _ => self.count_in::<FourLanes>(),
        }
    }

    /// Brings the `layouts` up to `count`, unless no fleet fits. They are uniform but for the order of
    /// twins. An error from `go_on` stops it.
    pub(super) fn draw<E: From<AnalyzeError>>(
        &self,
        layouts: &mut Vec<Layout>,
        count: usize,
        rng: &mut Rng,
        go_on: &mut dyn FnMut() -> Result<(), E>,
    ) -> Result<(), E> {
        match self.graphs[0].kinds.lanes {
            1 => Paths::<u64>::of(self)?.draw(layouts, count, rng, go_on),
            _ => Paths::<FourLanes>::of(self)?.draw(layouts, count, rng, go_on),
        }
    }

    fn count_in<B: Block>(&self) -> Result<Counts, AnalyzeError> {
        // Each path stands for every order of each kind's twins.
        let orders: u64 = (self.constraints.kinds())
            .flat_map(|twins| 1..=u64::from(twins.count_ones()))
            .product();
        let mut by_spot = try_filled([0_u64; 256], self.constraints.ships)?;
        let (mut counts, mut paths) = (self.room_for_counts::<B>()?, 0);
        for graph in &self.graphs {
            passes::forward(graph, &mut counts);
            paths += passes::backward(graph, &mut counts, &mut |choice, paths| {
                let twins = graph.kinds.all[choice.kind].ships;
                for ship in members(twins) {
                    let fleets = paths.wrapping_mul(orders / u64::from(twins.count_ones()));
                    let sum = &mut by_spot[ship][choice.spot.index()];
                    *sum = sum.wrapping_add(fleets);
                }
            })?;
        }
        let fleets = paths.checked_mul(orders).ok_or(TooComplex)?;
        Ok(Counts { fleets, by_spot })
    }

    fn room_for_counts<B>(&self) -> Result<Vec<B>, AnalyzeError> {
        try_with_capacity(self.graphs.iter().map(Graph::blocks).max().unwrap_or(0))
    }
}
