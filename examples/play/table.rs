//! The flow of a game. Every rule is the library's.

use std::io;

use seabattle::Player::{P1, P2};
use seabattle::{
    ArgumentError, Bot, Coord, Error, Fleet, Game, Level, Player, Rules, Shot, analyze,
};

use crate::console::Console;

const LEGEND: &str = "o miss   x hit   # sunk   - ruled out";

/// The computer plays itself.
pub fn demonstrate(console: &mut Console, seeds: [u64; 2]) -> io::Result<()> {
    console.say("No terminal on the input, so the computer plays itself: hard against medium.")?;
    let bots = [
        Some(Bot::new(Level::Hard, seeds[0])),
        Some(Bot::new(Level::Medium, seeds[1])),
    ];
    Table {
        console,
        game: Game::default(),
        bots,
        seeds,
        seated: None,
    }
    .run()
}

/// A person plays the computer or another person.
pub fn play(console: &mut Console, seeds: [u64; 2]) -> io::Result<()> {
    let rules = console.ask(
        "Rules: classic, salvo or russian, and any options? [classic]",
        |reply| {
            Ok(if reply.is_empty() {
                Rules::CLASSIC
            } else {
                Rules::parse(reply)?
            })
        },
    )?;
    let level = console.ask(
        "Opponent: random, easy, medium, hard or person? [medium]",
        |reply| match reply {
            "" => Ok(Some(Level::Medium)),
            "person" => Ok(None),
            _ => Ok(Some(reply.parse()?)),
        },
    )?;
    let bots = [None, level.map(|level| Bot::new(level, seeds[1]))];
    Table {
        console,
        game: Game::new(rules, P1),
        bots,
        seeds,
        seated: None,
    }
    .run()
}

struct Table<'a, 'b> {
    console: &'a mut Console<'b>,
    game: Game,
    /// Nothing for a person.
    bots: [Option<Bot>; 2],
    seeds: [u64; 2],
    /// Who may see the screen, when two people share it.
    seated: Option<Player>,
}

enum Move {
    Fired,
    Hint,
    Resigned,
}

impl Table<'_, '_> {
    fn run(mut self) -> io::Result<()> {
        for player in [P1, P2] {
            let fleet = match self.bots[player.index()] {
                Some(bot) => bot.fleet(self.game.rules()),
                None => self.ask_for_fleet(player)?,
            };
            self.game
                .place_fleet(player, &fleet)
                .map_err(io::Error::other)?;
        }
        while !self.game.is_over() {
            let (player, shots_before) = (self.game.turn(), self.game.transcript().shots().len());
            match self.bots[player.index()] {
                Some(bot) => {
                    let cell = bot
                        .choose(self.game.target(player))
                        .map_err(io::Error::other)?;
                    self.game.fire(player, cell).map_err(io::Error::other)?;
                }
                None => self.ask_for_shot(player)?,
            }
            self.announce_from(shots_before)?;
        }
        for player in [P1, P2] {
            self.console.say(format_args!(
                "\n{player}'s fleet\n{}",
                self.game.view(player).ocean()
            ))?;
        }
        match self.game.winner() {
            Some(winner) => self.console.say(format_args!("\n{LEGEND}\n{winner} wins.")),
            None => self.console.say(format_args!("\n{LEGEND}\nIt is a draw.")),
        }
    }

    /// Between two people, hides one's ships before the other looks.
    fn seat(&mut self, player: Player) -> io::Result<()> {
        if self.bots != [None, None]
            || self
                .seated
                .replace(player)
                .is_none_or(|seated| seated == player)
        {
            return Ok(());
        }
        self.console.wait("Press Enter to hide your ships.")?;
        self.console.clear()?;
        self.console
            .wait(&format!("{player}, take the keyboard and press Enter."))?;
        let shots: Vec<Shot> = self.game.transcript().shots().collect();
        self.announce_from(
            shots
                .iter()
                .rposition(|shot| shot.player() == player)
                .map_or(0, |own| own + 1),
        )
    }

    fn ask_for_fleet(&mut self, player: Player) -> io::Result<Fleet> {
        self.seat(player)?;
        let (rules, seed) = (self.game.rules(), self.seeds[player.index()]);
        let mut fleet = Fleet::new(rules);
        self.console.say("\nType a ship's two ends, such as A1 A5. Enter places the rest at random; \"clear\" starts again.")?;
        loop {
            self.console.say(format_args!("\n{fleet}"))?;
            let Some(ship) = fleet.unplaced().next() else {
                return Ok(fleet);
            };
            let name = rules.ship_name(ship).map_err(io::Error::other)?;
            let length = rules.ship_length(ship).map_err(io::Error::other)?;
            self.console
                .ask(&format!("{player}, {name} ({length} long):"), |reply| {
                    match reply.split_whitespace().collect::<Vec<_>>()[..] {
                        [] => fleet.fill(seed)?,
                        ["clear"] => fleet = Fleet::new(rules),
                        [from, to] => fleet.place(ship, from.parse()?, to.parse()?)?,
                        _ => Err(ArgumentError::new("two ends, such as A1 A5"))?,
                    }
                    Ok(())
                })?;
        }
    }

    fn ask_for_shot(&mut self, player: Player) -> io::Result<()> {
        self.seat(player)?;
        self.console
            .say(format_args!("\n{}   ({LEGEND})", self.game.view(player)))?;
        let question = match self.game.shots_left() {
            1 => "A cell, hint or resign:",
            _ => "A cell, the whole salvo, hint or resign:",
        };
        while let Move::Hint = self
            .console
            .ask(question, |reply| make_move(&mut self.game, player, reply))?
        {
            match analyze(self.game.target(player)) {
                Ok(odds) => self
                    .console
                    .say(format_args!("\nThe chance of a ship in each cell:\n{odds}"))?,
                Err(refusal) => self.console.say(format_args!("No hint: {refusal}."))?,
            }
        }
        Ok(())
    }

    fn announce_from(&mut self, index: usize) -> io::Result<()> {
        for shot in self.game.transcript().shots().skip(index) {
            let (player, cell, outcome) = (shot.player(), shot.cell(), shot.outcome());
            let name = outcome
                .ship()
                .and_then(|ship| self.game.rules().ship_name(ship).ok());
            let name = name.map(|name| format!(", {name}")).unwrap_or_default();
            self.console
                .say(format_args!("{player} fires at {cell}: {outcome}{name}"))?;
        }
        Ok(())
    }
}

fn make_move(game: &mut Game, player: Player, reply: &str) -> Result<Move, Error> {
    let salvo: Result<Vec<Coord>, _> = reply
        .split([' ', ','])
        .filter(|word| !word.is_empty())
        .map(str::parse)
        .collect();
    match (reply, salvo) {
        ("hint", _) => return Ok(Move::Hint),
        ("resign", _) => return Ok(game.resign(player).map(|()| Move::Resigned)?),
        (_, Ok(cells)) if cells.len() > 1 => game.fire_salvo(player, &cells).map(drop)?,
        _ => game.fire(player, reply.parse()?).map(drop)?,
    }
    Ok(Move::Fired)
}
