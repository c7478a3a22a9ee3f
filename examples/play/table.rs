//! The flow of a game. Every rule, and all reading of cells and ships, is the library's.

use std::io::{self, Error as Failure};

use seabattle::Player::{P1, P2};
use seabattle::{
    Bot, Coord, Error, Fleet, Game, Habits, Level, Notation, Player, Rules, TargetGrid, analyze,
    random_seed,
};

use crate::console::Console;

const LEGEND: &str = "o miss   x hit   # sunk   - ruled out";

/// The computer plays itself.
pub fn demonstrate(console: &mut Console) -> io::Result<()> {
    console.say("No terminal on the input, so the computer plays itself: hard against medium.")?;
    let levels = [Some(Level::Hard), Some(Level::Medium)];
    Table::new(console, &mut Habits::new(Rules::CLASSIC), levels).run()
}

/// A person plays the computer or another person.
pub fn play(console: &mut Console) -> io::Result<()> {
    let question = "Rules: classic, salvo or russian, and any options? [classic]";
    let rules = console.ask(question, |reply| match reply {
        "" => Ok(Rules::CLASSIC),
        _ => Rules::parse(reply),
    })?;
    let question = "Opponent: random, easy, medium, hard or person? [medium]";
    let level = console.ask(question, |reply| match reply {
        "" => Ok(Some(Level::Medium)),
        "person" => Ok(None),
        _ => Ok(Some(reply.parse()?)),
    })?;
    let mut habits = Habits::people(rules);
    loop {
        Table::new(console, &mut habits, [None, level]).run()?;
        if !console.ask("Play again? [no]", |reply| Ok(reply.starts_with('y')))? {
            return Ok(());
        }
    }
}

/// The exact odds or, where those are too complex, what `hard` would like to shoot.
fn hint(target: &TargetGrid) -> String {
    if let Ok(odds) = analyze(target) {
        return format!("\nThe chance of a ship in each cell:\n{odds}");
    }
    let scores = Bot::unseeded(Level::Hard).scores(target);
    let score = |cell: &Coord| (100.0 * scores[cell.row()][cell.column()]) as i32;
    let mut cells = Vec::from_iter(target.legal_shots());
    cells.sort_by_key(|cell| -score(cell));
    let best = cells
        .iter()
        .take(8)
        .map(|cell| format!("{cell} {}", score(cell)));
    format!(
        "\nThe best shots, scored out of 100: {}",
        Vec::from_iter(best).join(", ")
    )
}

struct Table<'a, 'b> {
    console: &'a mut Console<'b>,
    game: Game,
    words: Notation,
    /// What the computer knows of P1.
    habits: &'a mut Habits,
    /// Nothing for a person.
    bots: [Option<Bot>; 2],
    /// Who may see the screen, when two people share it.
    seated: Player,
}

impl<'a, 'b> Table<'a, 'b> {
    fn new(
        console: &'a mut Console<'b>,
        habits: &'a mut Habits,
        levels: [Option<Level>; 2],
    ) -> Self {
        Self {
            console,
            game: Game::new(habits.rules(), P1),
            words: Notation::new(habits.rules()),
            habits,
            bots: levels.map(|level| level.map(Bot::unseeded)),
            seated: P1,
        }
    }

    fn run(mut self) -> io::Result<()> {
        for player in [P1, P2] {
            let fleet = match self.bots[player.index()] {
                Some(bot) => bot
                    .fleet_with(self.game.rules(), self.habits)
                    .map_err(Failure::other)?,
                None => self.ask_for_fleet(player)?,
            };
            let placed = self.game.place_fleet(player, &fleet);
            placed.map_err(Failure::other)?;
        }
        while !self.game.is_over() {
            let (player, shots_before) = (self.game.turn(), self.game.transcript().shots().len());
            if let Some(bot) = self.bots[player.index()] {
                let cell = bot.choose_with(self.game.target(player), self.habits);
                let cell = cell.map_err(Failure::other)?;
                self.game.fire(player, cell).map_err(Failure::other)?;
            } else {
                self.ask_for_shot(player)?;
            }
            self.announce_from(shots_before)?;
        }
        let noted = self
            .habits
            .note(&self.game.view(P2), self.game.revealed_fleet(P1));
        noted.map_err(Failure::other)?;
        for player in [P1, P2] {
            let ocean = self.game.view(player).ocean().to_string();
            self.console.say(format!("\n{player}'s fleet\n{ocean}"))?;
        }
        match self.game.winner() {
            Some(winner) => self.console.say(format!("\n{LEGEND}\n{winner} wins.")),
            None => self.console.say(format!("\n{LEGEND}\nIt is a draw.")),
        }
    }

    /// Between two people, hides one's ships before the other looks.
    fn seat(&mut self, player: Player) -> io::Result<()> {
        if self.bots != [None, None] || self.seated == player {
            return Ok(());
        }
        self.seated = player;
        self.console.wait("Press Enter to hide your ships.")?;
        self.console.clear()?;
        let prompt = format!("{player}, take the keyboard and press Enter.");
        self.console.wait(&prompt)?;
        let shots = self.game.transcript().shots().enumerate();
        let own = shots.filter(|(_, shot)| shot.player() == player).last();
        self.announce_from(own.map_or(0, |(index, _)| index + 1))
    }

    fn ask_for_fleet(&mut self, player: Player) -> io::Result<Fleet> {
        self.seat(player)?;
        let (mut fleet, mut list) = (Fleet::new(self.game.rules()), String::new());
        self.console.say("\nType a ship, such as A1 A5 or A1 down. Enter places the rest at random; \"clear\" starts again.")?;
        loop {
            self.console.say(format!("\n{fleet}"))?;
            let Some(ship) = fleet.unplaced().next() else {
                return Ok(fleet);
            };
            let length = fleet.rules().ship_length(ship).map_err(Failure::other)?;
            let question = format!("{player}, {} ({length} long):", self.words.format(&ship));
            self.console.ask(&question, |reply| {
                (fleet, list) = match reply {
                    "" => return Ok(fleet.fill(random_seed())?),
                    "clear" => (Fleet::new(fleet.rules()), String::new()),
                    _ => {
                        let longer = format!("{list}{reply}\n");
                        (self.words.parse_fleet(&longer)?, longer)
                    }
                };
                Ok(())
            })?;
        }
    }

    fn ask_for_shot(&mut self, player: Player) -> io::Result<()> {
        self.seat(player)?;
        let (game, question) = (&mut self.game, "Where to fire, hint or resign:");
        let view = game.view(player);
        self.console.say(format!("\n{view}   ({LEGEND})"))?;
        let mut make_move = |reply: &str| -> Result<_, Error> {
            match reply {
                "hint" => return Ok(Some(hint(view.target()))),
                "resign" => game.resign(player)?,
                _ => match &*self.words.parse_cells(reply)? {
                    &[cell] => _ = game.fire(player, cell)?,
                    salvo => _ = game.fire_salvo(player, salvo)?,
                },
            }
            Ok(None)
        };
        while let Some(hint) = self.console.ask(question, &mut make_move)? {
            self.console.say(hint)?;
        }
        Ok(())
    }

    fn announce_from(&mut self, index: usize) -> io::Result<()> {
        let mut shots = self.game.transcript().shots().skip(index);
        shots.try_for_each(|shot| self.console.say(self.words.format(&shot)))
    }
}
