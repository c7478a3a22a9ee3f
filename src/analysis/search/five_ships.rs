//! Counts five ships through the pairs that clash, which are far fewer than the pairs that do not.

use alloc::vec::Vec;

use super::branch::Branch;
use super::tally::Tally;

/// First the `loose` ship only keeps clear of the `anchor`. Then the layouts in which it runs into
/// another ship are taken back, each under the first ship that it runs into.
pub(super) struct FiveShips {
    loose: usize,
    anchor: usize,
    /// How many positions of three ships this makes.
    pub(super) positions: u32,
}

impl FiveShips {
    /// Loosens the ship that is least in the way, and anchors the one that it clashes with most.
    pub(super) fn plan(branch: &Branch<'_>) -> Self {
        let bulk =
            |&ship: &usize| branch.open[ship].len() as usize * (branch.puzzle.lengths[ship] + 1);
        let loose = branch.unplaced().min_by_key(bulk).unwrap_or_default();
        let (mut all_clashes, mut best) = (0, (i32::MIN, loose));
        for ship in branch.unplaced().filter(|&ship| ship != loose) {
            let spots = branch.open[loose].iter();
            let clashes: u32 = spots
                .map(|spot| branch.blocked(ship, loose, spot).len())
                .sum();
            all_clashes += clashes;
            // The anchor makes a position for each of its spots, in place of one for each clash.
            best = best.max((clashes as i32 - branch.open[ship].len() as i32, ship));
        }
        let (saved, anchor) = best;
        Self {
            loose,
            anchor,
            positions: all_clashes.saturating_add_signed(-saved),
        }
    }

    pub(super) fn count(&self, branch: &Branch<'_>, tally: &mut Tally<'_>) {
        let Self { loose, anchor, .. } = *self;
        // Positions that leave the loose ship as many spots have one weight, and can share a batch.
        let mut spots: Vec<_> = branch.open[anchor].iter().collect();
        spots.sort_by_cached_key(|&spot| branch.blocked(loose, anchor, spot).len());
        for spot in spots {
            let mut next = *branch;
            next.place(anchor, spot);
            if next.is_viable() {
                next.left &= !(1 << loose);
                tally.add_three(&next, Some(loose));
            }
        }
        for spot in branch.open[loose].iter() {
            let mut rest = *branch;
            rest.weight = -branch.weight;
            rest.left &= !(1 << loose);
            rest.placed[loose] = spot;
            rest.close(anchor, branch.blocked(anchor, loose, spot));
            for ship in rest.unplaced().filter(|&ship| ship != anchor) {
                let clashing = branch.blocked(ship, loose, spot);
                tally.add_four(&rest, ship, clashing, 1 << ship);
                rest.close(ship, clashing);
            }
        }
    }
}
