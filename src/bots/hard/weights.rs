//! The numbers that `hard` plays by. They are fitted to sink uniform standard fleets in the fewest
//! shots, with hits named and unnamed; the `tournament` example measures a change to them.

/// What the best searching shot is worth, where a sure hit is worth 1.
pub(super) const SEARCH: f32 = 0.29;
/// What each further hidden ship adds to that.
pub(super) const SEARCH_PER_SHIP: f32 = 0.07;
/// The bonus for a shot at a wounded ship that also serves the search.
pub(super) const HIT_AND_SEARCH: f32 = 2.01;
/// The penalty for each shot that a poor way to finish the wounded ships would lose.
pub(super) const REGRET: f32 = 10.0;
/// The shots won back when a miss on a wounded ship finds another.
pub(super) const LUCKY_FIND: f32 = 1.09;
/// The least that a miss costs, however well it serves the search.
pub(super) const LEAST_MISS_COST: f32 = 0.03;

/// How much any hidden ship matters.
pub(super) const URGENCY: f32 = 0.14;
/// How that grows with the shots that it takes to find.
pub(super) const SLOWNESS: f32 = 0.68;
/// How firmly the best lattice is preferred to the next best.
pub(super) const LATTICE_FOCUS: f32 = 22.0;

/// How often the plan is revised. More rounds gain nothing that can be measured.
pub(super) const ROUNDS: usize = 4;
/// The gain, as a share of a typical one, at which a cell is half in the plan.
pub(super) const THRESHOLD: f32 = 1.0;
/// The greatest chance that the plan gives any cell. It must be under 1.
pub(super) const RESOLVE: f32 = 0.88;
/// How far one round moves the plan.
pub(super) const PACE: f32 = 0.37;

/// What it is worth to find a hidden ship anywhere.
pub(super) const ANYWHERE: ByLength = ByLength([0.04, 0.33, 0.97, 0.87]);
/// To find it on its best lattice, for each ship that is hidden.
pub(super) const ON_LATTICE: ByLength = ByLength([0.89, 0.2, 0.12, 0.12]);
/// To find it where the rest of the plan would miss it.
pub(super) const UNPLANNED: ByLength = ByLength([1.0, 2.39, 1.51, 1.16]);

/// A weight for ships of up to 2 cells, of 3, of 4, and of 5 or more.
pub(super) struct ByLength([f32; 4]);

impl ByLength {
    pub(super) fn of(&self, length: usize) -> f32 {
        self.0[length.clamp(2, 5) - 2]
    }
}
