//! These tests run the real binary.

mod contest;
#[cfg(unix)]
mod faulty_bots;
mod hint;
#[cfg(unix)]
mod play;
mod records;
mod support;

use support::seabattle;

#[test]
fn every_command_has_help_with_an_example() {
    for command in ["play", "hint", "check", "review", "match", "bot"] {
        let help = seabattle(&[command, "--help"], "").succeeded();
        assert!(help.contains(&format!("seabattle {command} ")), "{help}");
        assert!(help.contains("Example"), "{help}");
    }
}

#[test]
fn bad_usage_has_the_status_2() {
    for arguments in [
        &[][..],
        &["dance"],
        &["check"],
        &["match", "easy"],
        &["match", "--games", "0", "easy", "hard"],
        &["match", "--timeout", "-1", "easy", "hard"],
        &["match", "--timeout", "nan", "easy", "hard"],
        &["match", "easy", "'unclosed"],
        &["play", "--mistakes", "101"],
        &["hint", "--rules", "chess"],
    ] {
        let run = seabattle(arguments, "");
        assert_eq!((run.status, run.output.as_str()), (2, ""), "{arguments:?}");
    }
}

#[test]
fn with_no_terminal_the_computer_plays_itself_without_colour() {
    let output = seabattle(&["play", "--rules", "salvo"], "").succeeded();
    assert!(output.matches(" sunk ").count() >= 5 && output.ends_with(" wins.\n"));
    assert!(!output.contains('\x1B'));
}
