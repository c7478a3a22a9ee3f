use seabattle::Player::{P1, P2};
use seabattle::{Game, Rules};

use crate::support::{ROWS, fleet, game_with, play, set};

fn skirmish() -> Game {
    let mut game = game_with("salvo touching=forbidden grid=3x4 fleet=2,1", "A1 A2 C4 C4");
    play(&mut game, "C4 C1 A1");
    game
}

#[test]
fn a_view_prints_both_grids_and_the_turn() {
    let expected = "\
Ocean            Target
   1  2  3  4       1  2  3  4
A  x  1  .  .    A  .  .  .  .
B  .  .  .  .    B  .  .  -  -
C  .  .  .  2    C  o  .  -  #
Enemy ships sunk: ship2
Enemy ships afloat: ship1
P1 to fire 2 shots";
    assert_eq!(skirmish().view(P1).to_string(), expected);
}

#[test]
fn a_game_prints_its_transcript() {
    let mut game = skirmish();
    assert_eq!(game.to_string(), game.transcript().to_string());
    assert!(
        game.to_string()
            .starts_with("P1's shots       P2's shots\n")
    );
    play(&mut game, "A1");
    assert!(game.to_string().ends_with("\nP1 to fire"));
    game.resign(P2).unwrap();
    assert!(game.to_string().ends_with("\nP1 has won: P2 resigned"));
}

#[test]
fn grids_fleets_and_sets_print_by_themselves() {
    let view = skirmish().view(P2);
    assert_eq!(
        view.ocean().to_string(),
        "   1  2  3  4\nA  1  1  .  .\nB  .  .  .  .\nC  o  .  .  #"
    );
    assert_eq!(
        view.target().to_string(),
        "   1  2  3  4\nA  x  .  .  .\nB  .  -  .  .\nC  .  .  .  .\nhit: ship1 at A1\nafloat: ship1, ship2"
    );
    let (standard, cells) = (
        fleet(Rules::CLASSIC, ROWS).to_string(),
        set("A2").to_string(),
    );
    assert!(standard.contains("\nI  P  P  .  .") && standard.contains("\nA  C  C  C  C  C  ."));
    assert!(
        cells.starts_with("   1  2  3  4  5  6  7  8  9 10\nA  .  #  .")
            && cells.lines().count() == 11
    );
}

#[test]
fn a_picture_has_a_shape_for_each_ship_and_peg() {
    let game = skirmish();
    let view = game.view(P1);
    // Hulls, white pegs, red pegs and frames round a last shot.
    let shapes = |svg: String| {
        ["rx='10'", "r='5'", "fill='#d92b2b'", "stroke-width='3'"]
            .map(|shape| svg.matches(shape).count())
    };
    assert_eq!(shapes(view.ocean().fleet().svg().to_string()), [2, 0, 0, 0]);
    assert_eq!(shapes(view.ocean().svg().to_string()), [2, 0, 1, 1]);
    assert_eq!(shapes(view.target().svg().to_string()), [0, 1, 1, 1]);
    assert_eq!(shapes(view.svg().to_string()), [2, 1, 2, 2]);
    assert_eq!(shapes(game.svg().to_string()), [0, 1, 2, 2]);
}

#[test]
fn debug_output_shows_the_shots_and_the_own_ships() {
    let text = format!("{:?}", skirmish().view(P1));
    assert!(
        text.contains("ship1: A1..=A2") && text.contains("(P1, C4, Sunk(Some(Ship(1))))"),
        "{text}"
    );
    assert!(format!("{:?}", skirmish()).contains("(P2, A1, Hit(Some(Ship(0))))"));
    assert!(format!("{:?}", skirmish().target(P1)).contains("C1: Miss"));
}
