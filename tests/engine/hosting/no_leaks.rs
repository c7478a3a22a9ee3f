//! Two games that differ only in what is hidden from a player look the same to that player.

use std::fmt::{Debug, Display};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use proptest::prelude::*;
use seabattle::Player::{P1, P2};
use seabattle::{Bitboard, Direction, Error, Fleet, Game, Lettered, Notation, Player, Solo};

use crate::saves::every_kind::{Save, postcard_of};
use crate::support::*;

fn forms(value: &(impl Save + Display + Hash), svg: impl Display) -> String {
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(value);
    format!(
        "{value} {value:?} {value:#?} {svg} {hash} {} {:?} {:?}",
        value.json(),
        value.bytes(),
        postcard_of(value)
    )
}

fn refusal<T>(result: Result<T, impl Into<Error> + Debug + Display>) -> String {
    result.err().map_or_else(String::new, |error| {
        let (plain, error) = (format!("{error} {error:?}"), error.into());
        format!(
            "{plain} {} {}",
            error.to_json(),
            Notation::CRUISER.format(&error)
        )
    })
}

/// Everything that `player` is sent, can print, or can provoke by a refused call.
fn all_that_is_seen(game: &Game, player: Player) -> Vec<String> {
    let (view, rules) = (game.view(player), game.rules());
    let mut seen = vec![
        forms(&view, view.svg()),
        forms(view.ocean(), view.ocean().svg()),
        forms(view.target(), view.target().svg()),
        forms(game.transcript(), game.transcript().svg()),
        format!(
            "{game} {game:?} {game:#?} {} {:?}",
            game.svg(),
            game.legal_shots()
        ),
        refusal(game.clone().lock()),
        refusal(game.clone().annul()),
        refusal(game.clone().resign(player)),
        refusal(game.clone().fill(player, 1)),
    ];
    for cell in Bitboard::FULL {
        seen.extend([
            refusal(game.clone().fire(player, cell)),
            refusal(
                game.clone()
                    .fire_salvo(player, &vec![cell; game.shots_left()]),
            ),
            refusal(game.clone().place(player, ship(0), at("A1"), cell)),
            refusal(game.clone().place_from(
                player,
                ship(rules.ships().len() - 1),
                cell,
                Direction::Down,
            )),
            format!("{:?}", view.target().cell_state(cell)),
        ]);
    }
    let words = Notation::new(rules)
        .with_lettered(Lettered::Columns)
        .unwrap();
    let drawn: [&dyn seabattle::Drawn; 5] =
        [game, &view, view.ocean(), view.target(), game.transcript()];
    seen.extend(drawn.map(|it| format!("{} {}", words.draw(it).unwrap(), words.svg(it).unwrap())));
    let scenes = [
        game.scene(player),
        view.scene().with_reveal(true),
        game.transcript().scene().with_reveal(true),
    ];
    for scene in scenes {
        let worded = scene.with_notation(&words).unwrap();
        seen.push(format!(
            "{scene:?} {} {}",
            scene.to_json(),
            worded.to_json()
        ));
    }
    for guess in (0..5).map(|seed| Fleet::random(rules, seed)) {
        seen.push(
            view.to_game(&guess)
                .map_or_else(|it| format!("{it:?}"), |it| it.to_json()),
        );
    }
    if !game.is_over() {
        seen.push(game.scene(player).with_reveal(true).to_json());
        seen.push(format!("{:?}", game.revealed_fleet(player.opponent())));
    }
    seen
}

/// The same game with another enemy fleet, if that gives the same announcements.
fn twin(game: &Game, player: Player, enemy: &Fleet) -> Option<Game> {
    let mut twin = Game::new(game.rules(), game.first());
    twin.place_fleet(player, game.view(player).ocean().fleet())
        .unwrap();
    twin.place_fleet(player.opponent(), enemy).unwrap();
    for shot in game.transcript().shots() {
        (twin.fire(shot.player(), shot.cell()) == Ok(shot.outcome())).then_some(())?;
    }
    (twin != *game).then_some(twin)
}

#[test]
fn unnamed_hits_do_not_tell_where_ships_that_lie_end_to_end_meet() {
    for reveal in ["on-sink", "never"] {
        // The 2-ship sinks at A4, having lain on A3 in one game and on A5 in the other.
        let mut game = game_with(
            &format!("classic shots=until-miss reveal={reveal} fleet=2,3"),
            "A3 A4 A5 A7",
        );
        play(&mut game, "A3 A5 A4");
        let twin = twin(&game, P1, &fleet(game.rules(), "A4 A5 A1 A3")).unwrap();
        assert_eq!(all_that_is_seen(&game, P1), all_that_is_seen(&twin, P1));
        assert_ne!(all_that_is_seen(&game, P2), all_that_is_seen(&twin, P2));
    }
}

#[test]
fn under_hit_or_miss_nothing_tells_that_a_ship_has_sunk() {
    // The 2-ship has sunk in one game, and the 3-ship is still afloat in the other.
    let mut game = game_with(
        "shots=until-miss reveal=hit-or-miss fleet=2,3",
        "A1 A2 C1 C3",
    );
    play(&mut game, "A1 A2");
    let twin = twin(&game, P1, &fleet(game.rules(), "C1 C2 A1 A3")).unwrap();
    assert_eq!(all_that_is_seen(&game, P1), all_that_is_seen(&twin, P1));
    let afloat = [&game, &twin].map(|it| it.view(P2).ocean().ships_afloat());
    assert_eq!(afloat, [1, 2]);
}

/// Everything that the player of a solo game is shown, or can provoke.
fn all_of_a_solo(solo: &Solo) -> String {
    let (words, scene) = (Notation::new(solo.rules()), solo.scene().with_reveal(true));
    let drawn = format!("{} {}", words.draw(solo).unwrap(), words.svg(solo).unwrap());
    let refusals = Bitboard::FULL
        .iter()
        .map(|it| refusal(solo.clone().fire(it)));
    format!(
        "{solo} {solo:#?} {} {drawn} {scene:?} {} {:?} {}",
        solo.svg(),
        scene.to_json(),
        solo.revealed_fleet(),
        String::from_iter(refusals)
    )
}

#[test]
fn a_half_placed_enemy_fleet_does_not_show_which_ships_are_placed() {
    let (mut one, mut other) = (game("classic"), game("classic"));
    one.lift(P2, ship(0)).unwrap();
    other.place_fleet(P2, &Fleet::new(other.rules())).unwrap();
    assert_eq!(all_that_is_seen(&one, P1), all_that_is_seen(&other, P1));
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn solo_games_that_differ_only_in_the_fleet_look_the_same(
        rules in any_rules(),
        choices in prop::collection::vec(any::<u8>(), 0..6),
    ) {
        let played = |seed| {
            let mut solo = Solo::new(Fleet::random(rules, seed), Some(20)).unwrap();
            for &choice in &choices {
                solo.fire(pick(solo.legal_shots(), choice)?).unwrap();
            }
            Some(solo).filter(|it| !it.is_over())
        };
        let solo = played(0);
        let is_twin = |it: &Solo| solo.as_ref().is_some_and(|solo| it != solo && it.target() == solo.target());
        let twin = (1..300).filter_map(played).find(is_twin);
        prop_assume!(twin.is_some());
        assert_eq!(all_of_a_solo(&solo.unwrap()), all_of_a_solo(&twin.unwrap()));
    }

    #[test]
    fn games_that_differ_only_in_the_hidden_fleet_look_the_same(
        mut game in any_start(),
        player in any_player(),
        choices in prop::collection::vec(any::<u8>(), 0..14),
    ) {
        for choice in choices {
            let Some(cell) = pick(game.legal_shots(), choice) else { break };
            game.fire(game.turn(), cell).unwrap();
        }
        let twin = (0..300).find_map(|seed| twin(&game, player, &Fleet::random(game.rules(), seed)));
        prop_assume!(twin.is_some());
        let mut pair = [game, twin.unwrap()];
        assert_eq!(all_that_is_seen(&pair[0], player), all_that_is_seen(&pair[1], player));
        for game in &mut pair {
            let _ = (game.annul(), game.resign(player));
        }
        assert_eq!(all_that_is_seen(&pair[0], player), all_that_is_seen(&pair[1], player));
    }
}
