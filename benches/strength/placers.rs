//! The ways that sparring partners place a standard fleet.

use std::sync::LazyLock;

use seabattle::{Bitboard, Bot, Coord, Direction, Fleet, Level, Placement, Rules, TargetGrid};

use super::Dice;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placer {
    Uniform,
    /// Each cell holds a ship as often as in games by people.
    People,
    /// Draws from so many fleets.
    Reuses(u64),
    /// A placement that is not wholly on the rim has this weight, where the others have 1.
    Rim(f64),
    /// A placement with a cell on the rim has this weight.
    Inland(f64),
    /// A placement in the other direction has this weight.
    Aligned(Direction, f64),
    /// More than half of the ships' cells are on the rim.
    EdgeHeavy,
    /// The whole fleet lies within some 6×6 square.
    Huddled,
    /// No ship lies side by side with another.
    Apart,
    /// No ship touches another, even at a corner.
    Spaced,
    /// Takes of so many fleets the one where the bot has shot least and latest. It keeps that share of
    /// what it knows from game to game.
    Shy(u32, f64),
    /// Takes up the next of these ways after so many games.
    Changes(u64, &'static [Placer]),
    Hard,
}

/// What a placer knows: its own seed, the games so far, and how early the bot shot each cell.
pub struct Memory {
    seed: u64,
    games: u64,
    danger: [f64; Coord::COUNT],
}

impl Memory {
    pub fn new(seed: u64) -> Self {
        let (games, danger) = (0, [0.0; Coord::COUNT]);
        Self {
            seed,
            games,
            danger,
        }
    }

    pub fn note(&mut self, placer: Placer, shots: &TargetGrid) {
        if let Placer::Shy(_, kept) = placer.now(self) {
            self.danger = self.danger.map(|danger| danger * kept);
        }
        for (time, (cell, _)) in shots.shots().enumerate() {
            self.danger[cell.index()] += (Coord::COUNT - time) as f64;
        }
        self.games += 1;
    }
}

impl Placer {
    /// Nine ships in ten lie wholly on the rim.
    pub const MOSTLY_RIM: Self = Self::Rim(1.0 / 36.0);

    fn now(self, memory: &Memory) -> Self {
        match self {
            Self::Changes(games, ways) => ways[(memory.games / games) as usize % ways.len()],
            _ => self,
        }
    }

    pub fn fleet(self, rules: Rules, memory: &Memory, dice: &mut Dice) -> Fleet {
        let mut any = |suits: fn(&Fleet) -> bool| dice.fleets(rules).find(suits).unwrap();
        match self.now(memory) {
            Self::Uniform | Self::Changes(..) => any(|_| true),
            Self::People => weighted(rules, dice, |at| weight(&PEOPLE, at.cells())),
            Self::Reuses(count) => Fleet::random(rules, memory.seed ^ (dice.roll() % count)),
            Self::Rim(others) => {
                favouring(rules, dice, others, |at| at.cells().iter().all(is_on_rim))
            }
            Self::Inland(others) => {
                favouring(rules, dice, others, |at| !at.cells().iter().any(is_on_rim))
            }
            Self::Aligned(direction, others) => {
                favouring(rules, dice, others, |at| at.direction() == direction)
            }
            Self::EdgeHeavy => any(is_edge_heavy),
            Self::Huddled => any(is_huddled),
            Self::Apart => any(is_apart),
            Self::Spaced => any(is_spaced),
            Self::Shy(tries, _) => {
                let danger = |fleet: &Fleet| -> f64 {
                    fleet
                        .cells()
                        .iter()
                        .map(|it| memory.danger[it.index()])
                        .sum()
                };
                let fleets = dice.fleets(rules).take(tries as usize);
                fleets
                    .min_by(|a, b| danger(a).total_cmp(&danger(b)))
                    .unwrap()
            }
            Self::Hard => Bot::new(Level::Hard, dice.roll()).fleet(rules),
        }
    }
}

fn is_on_rim(cell: Coord) -> bool {
    matches!((cell.row(), cell.column()), (0 | 9, _) | (_, 0 | 9))
}

fn is_edge_heavy(fleet: &Fleet) -> bool {
    2 * fleet.cells().iter().filter(|&it| is_on_rim(it)).count() > fleet.cells().len()
}

fn is_huddled(fleet: &Fleet) -> bool {
    [Coord::row, Coord::column].into_iter().all(|axis| {
        let lines = fleet.cells().iter().map(axis);
        lines.clone().max() < lines.min().map(|first| first + 6)
    })
}

fn is_apart(fleet: &Fleet) -> bool {
    fleet.placements().all(|(_, at)| {
        let (cells, others) = (at.cells(), fleet.cells() - at.cells());
        (cells.shifted(1, 0) | cells.shifted(0, 1)).is_disjoint(others)
    })
}

fn is_spaced(fleet: &Fleet) -> bool {
    let meets_at_a_corner = |at: Placement| {
        let corners = at.cells().shifted(1, 1) | at.cells().shifted(1, -1);
        !corners.is_disjoint(fleet.cells())
    };
    is_apart(fleet) && !fleet.placements().any(|(_, at)| meets_at_a_corner(at))
}

/// Every placement of each standard ship.
pub static PLACEMENTS: LazyLock<Vec<Vec<Placement>>> = LazyLock::new(|| {
    let of_ship = |ship| {
        let starts = Direction::ALL
            .iter()
            .flat_map(|&way| Bitboard::FULL.iter().map(move |it| (it, way)));
        let place = |(start, way)| {
            let mut fleet = Fleet::new(Rules::CLASSIC);
            fleet.place_from(ship, start, way).ok()?;
            fleet.placement(ship)
        };
        starts.filter_map(place).collect()
    };
    Rules::CLASSIC.ships().map(of_ship).collect()
});

/// Draws each ship by its weights, and afresh until they make a fleet.
fn weighted(rules: Rules, dice: &mut Dice, weight: impl Fn(Placement) -> f64) -> Fleet {
    loop {
        let mut fleet = Fleet::new(rules);
        for (ship, placements) in rules.ships().zip(&*PLACEMENTS) {
            let mut rest = dice.fraction() * placements.iter().map(|&at| weight(at)).sum::<f64>();
            let drawn = placements.iter().find(|&&at| {
                rest -= weight(at);
                rest < 0.0
            });
            drawn.inspect(|at| _ = fleet.place(ship, at.start(), at.end()));
        }
        if fleet.is_complete() {
            return fleet;
        }
    }
}

fn favouring(
    rules: Rules,
    dice: &mut Dice,
    others: f64,
    suits: impl Fn(Placement) -> bool,
) -> Fleet {
    weighted(rules, dice, |at| if suits(at) { 1.0 } else { others })
}

fn weight(factors: &[f64; Coord::COUNT], cells: Bitboard) -> f64 {
    cells.iter().map(|cell| factors[cell.index()]).product()
}

/// The factors of the cells that make whole fleets cover them as people's do.
static PEOPLE: LazyLock<[f64; Coord::COUNT]> = LazyLock::new(|| {
    let wanted = |cell: usize| {
        let [row, column] = [cell / 10, cell % 10].map(|place| place.min(9 - place));
        f64::from(seabattle::bindings::PEOPLE[row][column])
    };
    let fleets: Vec<_> = Dice(0)
        .fleets(Rules::CLASSIC)
        .take(200_000)
        .map(|it| it.cells())
        .collect();
    (0..20).fold([1.0; Coord::COUNT], |factors, _| {
        let mut cover = [0.0; Coord::COUNT];
        for &cells in &fleets {
            let weight = weight(&factors, cells);
            cells.iter().for_each(|cell| cover[cell.index()] += weight);
        }
        let scale = 1700.0 / cover.iter().sum::<f64>();
        std::array::from_fn(|cell| factors[cell] * (wanted(cell) / (scale * cover[cell])).powf(0.3))
    })
});
