//! A whole game in the terminal: `cargo run --example play`.
//!
//! With no terminal on its input, it shows the computer playing itself.

mod console;
mod table;
#[cfg(test)]
mod tests;

use std::io::ErrorKind::{BrokenPipe, UnexpectedEof};
use std::io::{self, IsTerminal};

use console::Console;

fn main() -> io::Result<()> {
    let mut console = Console::new(io::stdin().lock(), io::stdout().lock());
    let played = if io::stdin().is_terminal() {
        table::play(&mut console)
    } else {
        table::demonstrate(&mut console)
    };
    match played {
        // "quit", Ctrl-D, or a reader such as `head` that has seen enough.
        Err(error) if matches!(error.kind(), UnexpectedEof | BrokenPipe) => Ok(()),
        other => other,
    }
}
