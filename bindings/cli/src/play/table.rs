//! The course of one game at the keyboard. P1 is a person, and P2 is a bot or another person.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use seabattle::Player::{P1, P2};
use seabattle::{Bot, Game, Habits, Notation, Player};

use super::placing::ask_for_fleet;
use super::save::SaveFile;
use super::{HELP, show_the_end};
use crate::advice::Advice;
use crate::input::ask;
use crate::terminal::{LEGEND, say, with_pegs};

/// Clears the screen and its scrollback.
const CLEAR: &str = "\x1B[H\x1B[2J\x1B[3J";

pub struct Table<'a> {
    game: Game,
    words: Notation,
    /// `None` for another person.
    opponent: Option<Bot>,
    /// What the computer knows of P1.
    habits: &'a mut Habits,
    save: &'a SaveFile,
    /// Whose ships are on the screen, when two people share it.
    seated: Option<Player>,
}

impl<'a> Table<'a> {
    pub fn new(
        game: Game,
        opponent: Option<Bot>,
        habits: &'a mut Habits,
        save: &'a SaveFile,
    ) -> Self {
        Self {
            words: Notation::new(game.rules()),
            game,
            opponent,
            habits,
            save,
            seated: None,
        }
    }

    pub fn play(mut self) -> Result<()> {
        for player in [P1, P2] {
            if !self.game.is_ready(player) {
                self.place(player)?;
            }
        }
        say(format_args!(
            "\nThe game is saved after every move, in {}",
            self.save.path().display()
        ))?;
        loop {
            self.save.store(&self.game, self.opponent)?;
            if self.game.is_over() {
                break;
            }
            let (player, shots) = (self.game.turn(), self.game.transcript().shots().len());
            match self.bot(player) {
                Some(bot) => {
                    _ = self.game.fire(
                        player,
                        bot.choose_with(self.game.target(player), self.habits)?,
                    )?
                }
                None if self.hand_over_to(player)? => self.ask_for_move(player)?,
                None => {}
            }
            self.announce_from(shots)?;
        }
        self.habits
            .note(&self.game.view(P2), self.game.revealed_fleet(P1))?;
        show_the_end(&self.game)
    }

    fn bot(&self, player: Player) -> Option<Bot> {
        self.opponent.filter(|_| player == P2)
    }

    fn place(&mut self, player: Player) -> Result<()> {
        let fleet = match self.bot(player) {
            Some(bot) => bot.fleet_with(self.game.rules(), self.habits)?,
            None => {
                self.hand_over_to(player)?;
                ask_for_fleet(player, &self.words)?
            }
        };
        Ok(self.game.place_fleet(player, &fleet)?)
    }

    /// Between two people, hides one's ships before the other looks. Returns false if the person who was
    /// seated takes their turn back instead.
    fn hand_over_to(&mut self, player: Player) -> Result<bool> {
        if self.opponent.is_some() || self.seated == Some(player) {
            return Ok(true);
        }
        if let Some(seated) = self.seated {
            let is_done = ask(
                "Press Enter to hide your ships.",
                HELP,
                |reply| match reply {
                    "undo" => self.undo(seated).map(|()| false),
                    _ => Ok(true),
                },
            )?;
            if !is_done {
                return Ok(false);
            }
            write!(io::stdout(), "{CLEAR}")?;
            io::stdout().flush()?;
        }
        ask(
            &format!("{player}, take the keyboard and press Enter."),
            HELP,
            |_| Ok(()),
        )?;
        self.seated = Some(player);
        let shots = self.game.transcript().shots().enumerate();
        let last_own = shots.filter(|(_, shot)| shot.player() == player).last();
        self.announce_from(last_own.map_or(0, |(index, _)| index + 1))?;
        Ok(true)
    }

    fn ask_for_move(&mut self, player: Player) -> Result<()> {
        say(with_pegs(format_args!(
            "\n{}\n{LEGEND}",
            self.game.view(player)
        )))?;
        let question = "Where to fire? Or type hint, undo, resign or quit:";
        while let Some(hint) = ask(question, HELP, |reply| self.obey(player, reply))? {
            say(format_args!("\n{hint}"))?;
        }
        Ok(())
    }

    /// Makes the move, or returns a hint.
    fn obey(&mut self, player: Player, reply: &str) -> Result<Option<String>> {
        match reply {
            "hint" => return Ok(Some(Advice::on(self.game.target(player))?.to_text())),
            "undo" => self.undo(player)?,
            "resign" => self.game.resign(player)?,
            _ => match *self.words.parse_cells(reply)? {
                [] => anyhow::bail!("expected a cell, such as D4"),
                [cell] => _ = self.game.fire(player, cell)?,
                ref salvo => _ = self.game.fire_salvo(player, salvo)?,
            },
        }
        Ok(None)
    }

    /// Goes back to the start of the player's latest turn with a shot in it.
    fn undo(&mut self, player: Player) -> Result<()> {
        let last_to_fire = |game: &Game| game.transcript().last_shot().map(|shot| shot.player());
        ensure!(
            self.game.target(player).last_shot().is_some(),
            "you have fired no shot yet"
        );
        ensure!(
            self.opponent.is_some() || last_to_fire(&self.game) == Some(player),
            "the other player has fired since your turn"
        );
        while self.game.annul()?.player() != player {}
        while last_to_fire(&self.game) == Some(player) {
            self.game.annul()?;
        }
        Ok(say("Your turn is taken back.")?)
    }

    fn announce_from(&self, index: usize) -> io::Result<()> {
        let mut shots = self.game.transcript().shots().skip(index);
        shots.try_for_each(|shot| say(self.words.format(&shot)))
    }
}
