//! `check` and `review`.

use crate::support::seabattle;

const GAME: &str = "seabattle 4
rules grid=1x5 fleet=2
P1 place ship1 A1 A2
P2 place ship1 A4 A5
P1 fire A2
P2 fire A2
P1 fire A1
P2 fire A1
";

#[test]
fn check_gives_each_file_one_line() {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/");
    let expected = [
        ("v1/won/game.txt", "P2 wins after 12 shots"),
        ("v2/drawn/game.txt", "drawn after 8 shots"),
        ("v1/locked/game.txt", "unfinished after 0 shots"),
        ("v1/won/game.json", "line 1: bad_record: "),
        ("none.txt", "cannot read it: "),
    ];
    let paths = expected.map(|(name, _)| format!("{fixtures}{name}"));
    let arguments = [&["check"][..], &paths.each_ref().map(String::as_str)].concat();
    let run = seabattle(&arguments, "");
    assert_eq!((run.status, run.output.lines().count()), (1, 5));
    for ((line, path), (_, start)) in run.output.lines().zip(&paths).zip(expected) {
        assert!(line.starts_with(&format!("{path}: {start}")), "{line}");
    }
    assert_eq!(seabattle(&arguments[..4], "").status, 0);
}

#[test]
fn review_gives_each_chance_and_the_luck() {
    let review = seabattle(&["review", "--json", "-"], GAME).json();
    let column = |key| {
        Vec::from_iter(
            review["shots"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| it[key].as_f64().unwrap()),
        )
    };
    // The ship has four places. After a miss on A2 it has two, and both cover A4.
    assert_eq!(column("chance"), [0.5, 0.5, 0.0, 0.5]);
    assert_eq!(column("best_chance"), [0.5, 0.5, 1.0, 0.5]);
    assert!(review["luck"]["P1"] == -0.5 && review["luck"]["P2"] == 1.0);
    assert!((2.0..=4.0).contains(&review["hard_shots"]["P1"].as_f64().unwrap()));

    let text = seabattle(&["review", "-"], GAME).succeeded();
    let marked = Vec::from_iter(text.lines().filter(|it| it.contains("could not have hit")));
    assert!(
        marked.len() == 1 && marked[0].contains("P1 A1 miss"),
        "{text}"
    );
    assert!(text.contains("Luck: +1.0") && text.contains("The hard bot sinks"));
}

#[test]
fn review_claims_nothing_that_it_cannot_compute() {
    let mut game = seabattle::Game::new(
        "fleet=4,3,3,2,2,2,1,1,1,1".parse().unwrap(),
        seabattle::Player::P1,
    );
    for &player in seabattle::Player::ALL {
        game.fill(player, 1).unwrap();
    }
    game.fire(game.turn(), seabattle::Coord::A1).unwrap();
    let review = seabattle(&["review", "--json", "-"], game.to_record()).json();
    let unknown = [
        &review["shots"][0]["chance"],
        &review["luck"]["P1"],
        &review["hard_shots"]["P1"],
    ];
    assert!(unknown.iter().all(|it| it.is_null()), "{review}");
    let text = seabattle(&["review", "-"], game.to_record()).succeeded();
    assert!(
        text.contains("Luck: unknown")
            && text.contains("too complex")
            && !text.contains("hard bot sinks")
    );
}

#[test]
fn review_names_the_line_of_an_illegal_move() {
    let errors = seabattle(&["review", "-"], GAME.replace("P1 fire A1", "P1 fire A2")).failed();
    assert!(errors.contains("line 7"), "{errors}");
}
