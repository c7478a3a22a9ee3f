//! Splits a puzzle into positions of three ships or fewer, and weighs that work beforehand.

use super::layout::{Layout, Ships};
use super::loosening::Loosening;
use super::tally::Tally;
use crate::board::Coord;

/// With so few pairs of spots for the two tightest ships, listing them beats the formula.
const FEW_PAIRS: u32 = 4;

/// With no more pairs than this, planning a [`Loosening`] costs about what it could save.
const MANY_PAIRS: u32 = 100;

/// What to do with a layout.
enum Step {
    /// Nothing: no fleet completes it.
    Drop,
    /// Decide which of these ships was hit on this cell.
    Assign(Coord, Ships),
    /// Try each spot of this ship.
    Place(usize),
    /// Turn five ships into positions of three.
    Loosen(Loosening),
    /// Try each spot of this ship, and count the other three by formula.
    Quartet(usize),
    /// Count the last three ships by formula.
    Trio,
    /// Count the spots of the last ship.
    Solo(usize),
}

fn next_step(layout: &Layout<'_>) -> Step {
    if !layout.is_viable() {
        return Step::Drop;
    }
    if let Some((hit, suspects)) = layout.hardest_hit() {
        return Step::Assign(hit, suspects);
    }
    let (mut tightest, mut fewest, mut next_fewest) = (0, u32::MAX, u32::MAX);
    for ship in layout.unplaced() {
        let spots = layout.open[ship].len();
        next_fewest = next_fewest.min(spots.max(fewest));
        if spots < fewest {
            (tightest, fewest) = (ship, spots);
        }
    }
    let pairs = fewest.saturating_mul(next_fewest);
    match layout.left.count_ones() {
        1 => Step::Solo(tightest),
        3 if pairs > FEW_PAIRS => Step::Trio,
        4 if pairs > FEW_PAIRS => Step::Quartet(tightest),
        5 if pairs > MANY_PAIRS => match Loosening::plan(layout) {
            plan if plan.positions < pairs => Step::Loosen(plan),
            _ => Step::Place(first_of_many(layout)),
        },
        6.. => Step::Place(first_of_many(layout)),
        _ => Step::Place(tightest),
    }
}

/// The ship to place where several must be. Twins are placed in order, which makes them cheaper.
fn first_of_many(layout: &Layout<'_>) -> usize {
    let cost = |&ship: &usize| layout.open[ship].len().pow(2) / layout.twins(ship).count_ones();
    layout.unplaced().min_by_key(cost).unwrap_or_default()
}

/// Adds all the fleets that complete the layout.
pub(super) fn count(layout: &Layout<'_>, tally: &mut Tally<'_>) {
    match next_step(layout) {
        Step::Drop => {}
        Step::Assign(hit, suspects) => layout
            .assignments(hit, suspects)
            .for_each(|next| count(&next, tally)),
        Step::Place(ship) => layout.placings(ship).for_each(|next| count(&next, tally)),
        Step::Loosen(plan) => plan.count(layout, tally),
        Step::Quartet(ship) => {
            tally.add_quartet(layout, ship, layout.open[ship], layout.twins(ship))
        }
        Step::Trio => tally.add_trio(layout, None),
        Step::Solo(ship) => tally.add_solo(layout, ship),
    }
}

/// What is left of the budget after the work of [`count`], or `None` if it is too small.
///
/// A unit is some 10 ns. This walks the same tree, but stops short of the positions, where most of
/// the work lies.
pub(super) fn weigh(layout: &Layout<'_>, budget: u64) -> Option<u64> {
    let ships = layout.left.count_ones();
    let node = 2 * ships + ships * layout.hits.len() as u32 / 2 + 4;
    let position = if layout.puzzle.apart { 60 } else { 30 };
    let left = budget.checked_sub(node.into())?;
    let spend = |work: u32| left.checked_sub(work.into());
    match next_step(layout) {
        Step::Drop => Some(left),
        Step::Assign(hit, suspects) => layout
            .assignments(hit, suspects)
            .try_fold(left, |left, next| weigh(&next, left)),
        Step::Place(ship) => layout
            .placings(ship)
            .try_fold(left, |left, next| weigh(&next, left)),
        Step::Loosen(plan) => spend(position * plan.positions),
        Step::Quartet(ship) => spend(position * layout.open[ship].len()),
        Step::Trio => spend(position),
        Step::Solo(ship) => spend(layout.open[ship].len() / 4),
    }
}
