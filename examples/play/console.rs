//! Asking until the answer is accepted.

use std::fmt::Display;
use std::io::{self, BufRead, Write};

use seabattle::Error;

const HELP: &str = "\
Place your ships, then take turns to fire. Whoever sinks the other's fleet wins.
  A1 A5    places a ship; so does A1 down
  D4       fires at a cell; in a salvo, several cells fire together
  hint     shows the chance of a ship in each cell
  resign   gives the game up
  quit     leaves at once";

pub struct Console<'a> {
    input: Box<dyn BufRead + 'a>,
    output: Box<dyn Write + 'a>,
}

impl<'a> Console<'a> {
    pub fn new(input: impl BufRead + 'a, output: impl Write + 'a) -> Self {
        Self {
            input: Box::new(input),
            output: Box::new(output),
        }
    }

    pub fn say(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.output, "{text}")
    }

    /// Puts a question until `accept` takes the reply, and explains each refusal.
    pub fn ask<T>(
        &mut self,
        question: &str,
        mut accept: impl FnMut(&str) -> Result<T, Error>,
    ) -> io::Result<T> {
        loop {
            write!(self.output, "{question} ")?;
            self.output.flush()?;
            let mut reply = Vec::new();
            if self.input.read_until(b'\n', &mut reply)? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
            let reply = String::from_utf8_lossy(&reply).to_lowercase();
            match reply.trim() {
                "quit" => return Err(io::ErrorKind::UnexpectedEof.into()),
                "help" => self.say(HELP)?,
                reply => match accept(reply) {
                    Ok(value) => return Ok(value),
                    Err(refusal) => self.say(format!("No: {}.", refusal.message()))?,
                },
            }
        }
    }

    pub fn wait(&mut self, prompt: &str) -> io::Result<()> {
        self.ask(prompt, |_| Ok(()))
    }

    /// Wipes the screen and its scrollback.
    pub fn clear(&mut self) -> io::Result<()> {
        write!(self.output, "\x1B[H\x1B[2J\x1B[3J")
    }
}
