//! Replays records, and prints one line for each: `cargo run --example replay -- FILE...`

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use seabattle::{Game, MAX_LOAD_BYTES};

fn main() -> ExitCode {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    if paths.is_empty() {
        eprintln!("usage: replay FILE...");
        return ExitCode::from(2);
    }
    let mut status = ExitCode::SUCCESS;
    for path in &paths {
        let line = replay(path).unwrap_or_else(|refusal| {
            status = ExitCode::FAILURE;
            refusal
        });
        println!("{}: {line}", path.display());
    }
    status
}

fn replay(path: &Path) -> Result<String, String> {
    let record = read(path).map_err(|error| format!("cannot read it: {error}"))?;
    let game = Game::from_record(record).map_err(|error| {
        let line = error.line().map(|line| format!("line {line}: "));
        format!(
            "{}{}: {}",
            line.unwrap_or_default(),
            error.code(),
            error.message()
        )
    })?;
    let shots = game.transcript().shots().len();
    Ok(match game.winner() {
        Some(winner) => format!("{winner} wins after {shots} shots"),
        None if game.is_over() => format!("drawn after {shots} shots"),
        None => format!("unfinished after {shots} shots"),
    })
}

/// Reads just enough of a huge file for the library to refuse it.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(MAX_LOAD_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[test]
fn each_file_gets_its_one_line() {
    let fixture = |name| {
        replay(
            &Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("tests/fixtures")
                .join(name),
        )
    };
    assert_eq!(
        fixture("v1/won/game.txt").unwrap(),
        "P2 wins after 12 shots"
    );
    assert_eq!(fixture("v2/drawn/game.txt").unwrap(), "drawn after 8 shots");
    assert_eq!(
        fixture("v1/locked/game.txt").unwrap(),
        "unfinished after 0 shots"
    );
    assert!(
        fixture("v1/won/game.json")
            .unwrap_err()
            .starts_with("line 1: bad_record: ")
    );
    assert!(
        fixture("none.txt")
            .unwrap_err()
            .starts_with("cannot read it: ")
    );
}
