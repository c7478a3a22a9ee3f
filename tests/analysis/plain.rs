//! A counter that lists every fleet. It shares no code with the library's, and is slow on purpose.

use seabattle::{Coord, Outcome, Reveal, Ship, TargetGrid, Touching};

/// The number of fleets, and of those with a ship on each cell.
#[derive(Debug, PartialEq)]
pub struct Counts {
    pub fleets: u64,
    pub cells: [u64; 100],
}

impl Counts {
    /// The library's counts.
    pub fn analyzed(target: &TargetGrid) -> Self {
        let odds = seabattle::analyze(target).unwrap();
        let cells = std::array::from_fn(|index| odds.cell_count(Coord::from_index(index).unwrap()));
        Self {
            fleets: odds.fleets(),
            cells,
        }
    }

    /// The counts from listing every fleet.
    pub fn listed(target: &TargetGrid) -> Self {
        let mut ships: Vec<_> = target
            .rules()
            .ships()
            .map(|ship| berths(target, ship))
            .collect();
        ships.sort_by_key(Vec::len);
        let fleets = list(&mut ships, 0, target.hits().bits());
        let cells = std::array::from_fn(|index| {
            let on_cell = ships
                .iter()
                .flatten()
                .filter(|berth| berth.cells >> index & 1 == 1);
            on_cell.map(|berth| berth.fleets).sum()
        });
        Self { fleets, cells }
    }
}

/// A place for one ship.
struct Berth {
    cells: u128,
    /// The cells that no other ship may use.
    zone: u128,
    fleets: u64,
}

/// The cells of the grid that lie in these rows and columns.
fn block(rows: [usize; 2], columns: [usize; 2]) -> u128 {
    let inside = |index: &usize| {
        (rows[0]..=rows[1]).contains(&(index / 10))
            && (columns[0]..=columns[1]).contains(&(index % 10))
    };
    (0..100).filter(inside).map(|index| 1 << index).sum()
}

/// The places where this ship would have given the answers heard on its cells.
fn berths(target: &TargetGrid, ship: Ship) -> Vec<Berth> {
    let rules = target.rules();
    let length = rules.ship_length(ship).unwrap();
    let margin = usize::from(rules.touching() == Touching::Forbidden);
    let mut shapes = vec![(1, length), (length, 1)];
    shapes.dedup();
    let mut berths = Vec::new();
    for (height, width) in shapes {
        for start in rules.cells() {
            let (top, left) = (start.row(), start.column());
            let (bottom, right) = (top + height - 1, left + width - 1);
            let cells = block([top, bottom], [left, right]);
            if bottom < rules.rows() && right < rules.columns() && agrees(target, ship, cells) {
                let zone = block(
                    [top.saturating_sub(margin), bottom + margin],
                    [left.saturating_sub(margin), right + margin],
                );
                berths.push(Berth {
                    cells,
                    zone,
                    fleets: 0,
                });
            }
        }
    }
    berths
}

fn agrees(target: &TargetGrid, ship: Ship, cells: u128) -> bool {
    let reveal = target.rules().reveal();
    let mut unhit = cells.count_ones();
    target.shots().all(|(cell, answer)| {
        if cells >> cell.index() & 1 == 0 {
            return answer.ship() != Some(ship);
        }
        unhit -= 1;
        answer
            == match unhit {
                0 => Outcome::Sunk((reveal != Reveal::Never).then_some(ship)),
                _ => Outcome::Hit((reveal == Reveal::OnHit).then_some(ship)),
            }
    })
}

fn list(ships: &mut [Vec<Berth>], taken: u128, hits: u128) -> u64 {
    let Some((ship, rest)) = ships.split_first_mut() else {
        return u64::from(hits == 0);
    };
    let mut fleets = 0;
    for berth in ship.iter_mut().filter(|berth| berth.cells & taken == 0) {
        let hits = hits & !berth.cells;
        let found = if rest.is_empty() {
            u64::from(hits == 0)
        } else {
            list(rest, taken | berth.zone, hits)
        };
        berth.fleets += found;
        fleets += found;
    }
    fleets
}
