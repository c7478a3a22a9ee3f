//! A short game against the computer: `cargo run --example play`.
//!
//! It shows the calls that a game needs. The command `seabattle play` is the full terminal game.

use std::error::Error;
use std::io;

use seabattle::Player::{P1, P2};
use seabattle::{Bot, Coord, Game, Level, Notation, Rules, Shot, random_seed};

fn main() -> Result<(), Box<dyn Error>> {
    let rules = Rules::CLASSIC;
    let (bot, words) = (Bot::unseeded(Level::Medium), Notation::new(rules));
    let mut game = Game::new(rules, P1);
    game.fill(P1, random_seed())?;
    game.place_fleet(P2, &bot.fleet(rules))?;

    let mut lines = io::stdin().lines();
    while !game.is_over() {
        let player = game.turn();
        let cell = if player == P1 {
            // A view holds only what this player may see.
            println!("\n{}\nWhere to fire?", game.view(P1));
            let Some(line) = lines.next() else {
                game.resign(P1)?;
                break;
            };
            match line?.parse::<Coord>() {
                Ok(cell) => cell,
                Err(error) => {
                    println!("{error}");
                    continue;
                }
            }
        } else {
            bot.choose(game.target(P2))?
        };
        // An illegal shot changes nothing, so the same player is asked again.
        match game.fire(player, cell) {
            Ok(outcome) => println!("{}", words.format(&Shot::new(player, cell, outcome))),
            Err(error) => println!("{error}"),
        }
    }
    if let Some(winner) = game.winner() {
        println!("{winner} wins.");
    }
    Ok(())
}
