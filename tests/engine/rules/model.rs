//! The rules again, on plain arrays and with nothing shared: what the bitboards are tested against.
//!
//! It keeps only the fleets and the list of shots, and works everything else out afresh.

use seabattle::{Reveal, Rules, Shots, Touching, Turns};

pub type Cell = (usize, usize);
pub type Refusal = &'static str;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Answer {
    pub result: &'static str,
    pub ship: Option<usize>,
}

#[derive(Clone)]
pub struct Model {
    rules: Rules,
    lengths: Vec<usize>,
    pub first: usize,
    pub oceans: [[[Option<usize>; 10]; 10]; 2],
    pub locked: bool,
    pub shots: Vec<(usize, Cell, Answer)>,
    resigned: Option<usize>,
}

fn refuse_if(condition: bool, code: Refusal) -> Result<(), Refusal> {
    if condition { Err(code) } else { Ok(()) }
}

impl Model {
    pub fn new(rules: Rules, first: usize) -> Self {
        let (lengths, oceans) = (rules.fleet().collect(), [[[None; 10]; 10]; 2]);
        Self {
            rules,
            lengths,
            first,
            oceans,
            locked: false,
            shots: Vec::new(),
            resigned: None,
        }
    }

    fn grid(&self) -> Vec<Cell> {
        (0..self.rules.rows())
            .flat_map(|row| (0..self.rules.columns()).map(move |column| (row, column)))
            .collect()
    }

    fn is_land(&self, cell: &Cell) -> bool {
        let mut land = self.rules.land().iter();
        land.any(|it| (it.row(), it.column()) == *cell)
    }

    fn cells_of(&self, owner: usize, ship: usize) -> Vec<Cell> {
        self.grid()
            .into_iter()
            .filter(|&(row, column)| self.oceans[owner][row][column] == Some(ship))
            .collect()
    }

    fn has_shot(&self, shooter: usize, cell: Cell) -> bool {
        self.shots
            .iter()
            .any(|shot| (shot.0, shot.1) == (shooter, cell))
    }

    pub fn unshot(&self, shooter: usize) -> Vec<Cell> {
        self.grid()
            .into_iter()
            .filter(|cell| !self.has_shot(shooter, *cell) && !self.is_land(cell))
            .collect()
    }

    pub fn is_ready(&self, owner: usize) -> bool {
        (0..self.lengths.len()).all(|ship| !self.cells_of(owner, ship).is_empty())
    }

    /// The ships that `owner` had afloat after `count` shots, as far as the enemy was told.
    pub fn afloat(&self, owner: usize, count: usize) -> usize {
        let answered = |result| {
            let shots = self.shots[..count].iter();
            (shots.filter(|shot| shot.0 != owner && shot.2.result == result)).count()
        };
        if answered("hit") == self.lengths.iter().sum::<usize>() {
            return 0;
        }
        self.lengths.len() - answered("sunk")
    }

    pub fn truly_afloat(&self, owner: usize) -> usize {
        let hulls = (0..self.lengths.len()).map(|ship| self.cells_of(owner, ship));
        let is_whole = |part: &Cell| !self.has_shot(1 - owner, *part);
        (hulls.filter(|hull| hull.is_empty() || hull.iter().any(is_whole))).count()
    }

    /// The number of shots in each turn so far, and how many more the last of them has.
    fn turns(&self) -> (Vec<usize>, usize) {
        let (mut turns, mut fired): (Vec<usize>, _) = (Vec::new(), 0);
        loop {
            let (player, is_reply) = ((self.first + turns.len()) % 2, turns.len() % 2 == 1);
            let counted_at = match turns.last() {
                Some(last) if is_reply && self.rules.turns() == Turns::Equal => fired - last,
                _ => fired,
            };
            let mut left = match self.rules.shots() {
                Shots::Salvo => self.afloat(player, counted_at),
                other => other.name().parse().unwrap_or(1),
            };
            let start = fired;
            while left > 0 && fired < self.shots.len() {
                if self.rules.shots() != Shots::UntilMiss || self.shots[fired].2.result == "miss" {
                    left -= 1;
                }
                fired += 1;
                if self.afloat(1 - player, fired) == 0 {
                    left = 0;
                }
            }
            turns.push(fired - start);
            let may_end = is_reply || self.rules.turns() == Turns::Alternate;
            if left > 0 || may_end && (0..2).any(|owner| self.afloat(owner, fired) == 0) {
                return (turns, left);
            }
        }
    }

    pub fn shots_in_each_turn(&self) -> Vec<usize> {
        self.turns()
            .0
            .into_iter()
            .filter(|&shots| shots > 0)
            .collect()
    }

    /// How the game has ended, and who has won.
    pub fn ending(&self) -> Option<(&'static str, Option<usize>)> {
        if let Some(loser) = self.resigned {
            return Some(("resignation", Some(1 - loser)));
        }
        let survivor = (0..2).find(|&owner| self.afloat(owner, self.shots.len()) > 0);
        let ending = survivor.map_or("draw", |_| "fleet-sunk");
        (self.turns().1 == 0).then_some((ending, survivor))
    }

    /// Whose turn it is, and the shots left in it.
    pub fn turn(&self) -> (usize, usize) {
        let (turns, left) = self.turns();
        let player = (self.first + turns.len() - 1) % 2;
        match self.ending() {
            Some((_, winner)) => (winner.unwrap_or(player), 0),
            None => (player, left.min(self.unshot(player).len())),
        }
    }

    pub fn set_first(&mut self, first: usize) -> Result<(), Refusal> {
        refuse_if(self.locked, "ships_locked")?;
        self.first = first;
        Ok(())
    }

    pub fn lift(&mut self, owner: usize, ship: usize) -> Result<(), Refusal> {
        refuse_if(self.locked, "ships_locked")?;
        refuse_if(ship >= self.lengths.len(), "unknown_ship")?;
        for (row, column) in self.cells_of(owner, ship) {
            self.oceans[owner][row][column] = None;
        }
        Ok(())
    }

    pub fn place(
        &mut self,
        owner: usize,
        ship: usize,
        from: Cell,
        to: Cell,
    ) -> Result<(), Refusal> {
        let mut next = self.clone();
        next.lift(owner, ship)?;
        refuse_if(
            !self.grid().contains(&from) || !self.grid().contains(&to),
            "off_grid",
        )?;
        refuse_if(from.0 != to.0 && from.1 != to.1, "diagonal")?;
        let (start, end) = (from.min(to), from.max(to));
        let on_run = |cell: &Cell| {
            (start.0..=end.0).contains(&cell.0) && (start.1..=end.1).contains(&cell.1)
        };
        let cells: Vec<Cell> = self.grid().into_iter().filter(on_run).collect();
        refuse_if(cells.len() != self.lengths[ship], "wrong_length")?;
        refuse_if(cells.iter().any(|cell| self.is_land(cell)), "on_land")?;

        let others: Vec<Cell> = (0..self.lengths.len())
            .flat_map(|other| next.cells_of(owner, other))
            .collect();
        let within = |reach| {
            cells.iter().any(|a| {
                others
                    .iter()
                    .any(|b| a.0.abs_diff(b.0) <= reach && a.1.abs_diff(b.1) <= reach)
            })
        };
        refuse_if(within(0), "overlap")?;
        refuse_if(
            within(1) && self.rules.touching() == Touching::Forbidden,
            "touching",
        )?;
        for (row, column) in cells {
            next.oceans[owner][row][column] = Some(ship);
        }
        *self = next;
        Ok(())
    }

    pub fn lock(&mut self) -> Result<(), Refusal> {
        refuse_if(
            !(self.locked || self.is_ready(0) && self.is_ready(1)),
            "fleet_incomplete",
        )?;
        self.locked = true;
        Ok(())
    }

    pub fn check_turn(&self, shooter: usize) -> Result<(), Refusal> {
        refuse_if(self.ending().is_some(), "game_over")?;
        refuse_if(!self.is_ready(0) || !self.is_ready(1), "fleet_incomplete")?;
        refuse_if(self.turn().0 != shooter, "not_your_turn")
    }

    pub fn fire(&mut self, shooter: usize, cell: Cell) -> Result<Answer, Refusal> {
        self.check_turn(shooter)?;
        refuse_if(!self.grid().contains(&cell), "off_grid")?;
        refuse_if(self.is_land(&cell), "on_land")?;
        refuse_if(self.has_shot(shooter, cell), "already_shot")?;
        let answer = match self.oceans[1 - shooter][cell.0][cell.1] {
            None => Answer {
                result: "miss",
                ship: None,
            },
            Some(ship) => {
                let hull = self.cells_of(1 - shooter, ship);
                let sunk = self.rules.reveal() != Reveal::HitOrMiss
                    && hull
                        .into_iter()
                        .all(|part| part == cell || self.has_shot(shooter, part));
                let named = self.rules.reveal() == Reveal::OnHit
                    || self.rules.reveal() == Reveal::OnSink && sunk;
                Answer {
                    result: if sunk { "sunk" } else { "hit" },
                    ship: named.then_some(ship),
                }
            }
        };
        self.locked = true;
        self.shots.push((shooter, cell, answer));
        Ok(answer)
    }

    pub fn fire_salvo(&mut self, shooter: usize, cells: &[Cell]) -> Result<Vec<Answer>, Refusal> {
        self.check_turn(shooter)?;
        refuse_if(cells.len() != self.turn().1, "wrong_shot_count")?;
        refuse_if(
            cells.iter().any(|cell| !self.grid().contains(cell)),
            "off_grid",
        )?;
        refuse_if(cells.iter().any(|cell| self.is_land(cell)), "on_land")?;
        for (index, cell) in cells.iter().enumerate() {
            refuse_if(
                self.has_shot(shooter, *cell) || cells[..index].contains(cell),
                "already_shot",
            )?;
        }
        let mut answers = Vec::new();
        while answers.len() < cells.len() && self.afloat(1 - shooter, self.shots.len()) > 0 {
            answers.push(self.fire(shooter, cells[answers.len()]).unwrap());
        }
        Ok(answers)
    }

    pub fn annul(&mut self) -> Result<(), Refusal> {
        refuse_if(self.ending().is_some(), "game_over")?;
        self.shots.pop().map(drop).ok_or("nothing_to_annul")
    }

    pub fn reopen(&mut self) -> Result<(), Refusal> {
        refuse_if(self.ending().is_none(), "invalid_argument")?;
        refuse_if(self.resigned.is_some(), "game_over")?;
        self.shots.pop();
        Ok(())
    }

    pub fn resign(&mut self, player: usize) -> Result<(), Refusal> {
        refuse_if(self.ending().is_some(), "game_over")?;
        (self.resigned, self.locked) = (Some(player), true);
        Ok(())
    }
}
