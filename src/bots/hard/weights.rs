//! The numbers that `hard` plays by. They are fitted to sink uniform standard fleets in the fewest
//! shots; the `tournament` example measures a change to them.

use crate::rules::Reveal;

pub(super) struct Weights {
    /// What the best searching shot is worth, where a sure hit is worth 1.
    pub(super) search: f32,
    /// What each further hidden ship adds to that.
    pub(super) search_per_ship: f32,
    /// The bonus for a shot at a wounded ship that also serves the search.
    pub(super) hit_and_search: f32,
    /// The bonus for one that may find another ship.
    pub(super) hit_and_find: f32,
    /// The bonus for a shot that may sink a ship, and so show where it ends.
    pub(super) sinking: f32,
    /// How much any hidden ship matters.
    pub(super) urgency: f32,
    /// How that grows with the shots that it takes to find.
    pub(super) slowness: f32,
    /// How firmly the best lattice is preferred to the next best.
    pub(super) lattice_focus: f32,
    /// The chance that the plan's first draft gives a cell of the best lattice. Under 1.
    pub(super) draft: f32,
    /// The gain, as a share of a typical one, at which a cell is half in the plan.
    pub(super) threshold: f32,
    /// The greatest chance that the plan gives any cell. Under 1.
    pub(super) resolve: f32,
    /// How far one round moves the plan.
    pub(super) pace: f32,
    /// For ships of up to 2 cells, 3, 4, and 5 or more.
    by_length: [ByLength; 4],
}

/// What it is worth to find a hidden ship.
pub(super) struct ByLength {
    /// Anywhere.
    pub(super) odds: f32,
    /// On the best lattice.
    pub(super) lattice: f32,
    /// Where the rest of the plan would miss it.
    pub(super) plan: f32,
}

impl ByLength {
    const fn new(odds: f32, lattice: f32, plan: f32) -> Self {
        Self {
            odds,
            lattice,
            plan,
        }
    }
}

impl Weights {
    pub(super) fn under(reveal: Reveal) -> &'static Self {
        match reveal {
            Reveal::OnHit => &NAMED,
            Reveal::OnSink | Reveal::Never => &UNNAMED,
        }
    }

    pub(super) fn for_length(&self, length: usize) -> &ByLength {
        &self.by_length[length.clamp(2, 5) - 2]
    }
}

/// For hits that name the ship.
static NAMED: Weights = Weights {
    search: 0.32,
    search_per_ship: 0.17,
    hit_and_search: 5.54,
    hit_and_find: 0.58,
    sinking: 0.22,
    urgency: 0.15,
    slowness: 2.52,
    lattice_focus: 50.0,
    draft: 0.39,
    threshold: 0.76,
    resolve: 0.78,
    pace: 0.33,
    by_length: [
        ByLength::new(0.05, 1.44, 1.0),
        ByLength::new(0.31, 0.23, 1.14),
        ByLength::new(0.8, 0.23, 0.53),
        ByLength::new(0.45, 0.23, 0.72),
    ],
};

/// For hits that do not.
static UNNAMED: Weights = Weights {
    search: 0.31,
    search_per_ship: 0.09,
    hit_and_search: 2.3,
    hit_and_find: 0.91,
    sinking: 0.23,
    urgency: 0.15,
    slowness: 0.95,
    lattice_focus: 20.0,
    draft: 0.41,
    threshold: 0.86,
    resolve: 0.81,
    pace: 0.42,
    by_length: [
        ByLength::new(0.13, 0.82, 1.0),
        ByLength::new(0.25, 0.25, 0.89),
        ByLength::new(0.72, 0.25, 0.62),
        ByLength::new(0.24, 0.25, 0.62),
    ],
};
