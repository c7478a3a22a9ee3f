use crate::console::Console;
use crate::table;

fn screen(replies: &str) -> String {
    let (replies, mut output) = (replies.replace('|', "\n") + "no\n", Vec::new());
    table::play(&mut Console::new(replies.as_bytes(), &mut output)).unwrap();
    String::from_utf8(output).unwrap()
}

#[test]
fn the_computer_plays_itself_to_the_end() {
    let mut output = Vec::new();
    table::demonstrate(&mut Console::new(&b""[..], &mut output)).unwrap();
    let screen = String::from_utf8(output).unwrap();
    assert!(screen.matches(" sunk ").count() >= 5 && screen.ends_with(" wins.\n"));
}

#[test]
fn a_refused_move_is_explained_and_asked_again() {
    let screen =
        screen("chess|salvo|easy|A1 E5|A1 A5|A1 D1||K1|A1 A2|hint|d 4|D4|A1 A2 A3 A4|resign|");
    for expected in [
        "No: cannot read \"chess\" in the rules",
        "No: the carrier must lie across or down",
        "No: the battleship would lie on the carrier at A1",
        "No: that cell is off the grid",
        "No: the salvo has 2 shots, but needs 5",
        "The chance of a ship in each cell",
        "No: D4 cannot be shot twice",
        "P1 A4 ",
        "P2 wins.",
    ] {
        assert!(screen.contains(expected), "{expected}\n{screen}");
    }
}

#[test]
fn help_helps_quit_quits_and_classic_has_one_shot_a_turn() {
    let (replies, mut output) = (&b"\n\n\nc3 c4\nhelp\nquit\nA1\n"[..], Vec::new());
    let ended = table::play(&mut Console::new(replies, &mut output));
    let screen = String::from_utf8(output).unwrap();
    assert_eq!(ended.unwrap_err().kind(), std::io::ErrorKind::UnexpectedEof);
    assert!(screen.contains("one shot a turn") && screen.contains("leaves at once"));
    assert!(!screen.contains("P1 C3"));
}

#[test]
fn two_people_never_share_a_screen() {
    let screen = screen("classic grid=1x3 fleet=1|person|A1 A1|||A3 A3|||A2|||A1|");
    let pages: Vec<&str> = screen
        .split("\x1B[3J")
        .map(|page| page.split("P1's fleet").next().unwrap())
        .collect();
    let shown = pages.iter().map(|page| {
        (
            page.contains("A  1  "),
            page.contains("  1    A") || page.contains("A  .  .  1"),
        )
    });
    assert!(
        shown.eq([(true, false), (false, true), (true, false), (false, true)]),
        "{screen}"
    );
    assert!(pages[3].contains("P1 A2 miss") && screen.contains("P2 wins.\nPlay again?"));
}

#[test]
fn the_hint_falls_back_on_scores() {
    let screen = screen("fleet=2,2,2,2,2,2,2,2,2,2|easy||hint|resign|");
    assert!(screen.contains("scored out of 100: ") && screen.contains(" 100, "));
}

#[test]
fn hard_remembers_where_the_ships_lay() {
    let screen = screen(&format!(
        "fleet=1|hard|{}J7 J7|A1|",
        "J7 J7|resign|yes|".repeat(3)
    ));
    assert!(screen.contains("P2 J7 sunk"), "{screen}");
}
