//! Following a game event by event, and reading a refusal back.

use proptest::prelude::*;
use seabattle::Player::{P1, P2};
use seabattle::*;

use crate::saves::every_kind::postcard_of;
use crate::support::*;

fn events(before: &Game, now: &Game) -> Result<Vec<Event>, ArgumentError> {
    Ok(now
        .transcript()
        .events_since(before.transcript())?
        .collect())
}

/// A spectator gets there by the events, and so does each player whose fleet has not changed.
pub fn assert_events_lead(before: &Game, now: &Game) {
    let (events, mut seen) = (events(before, now).unwrap(), before.transcript().clone());
    for &event in &events {
        assert_eq!(Event::from_json(event.to_json()), Ok(event));
        assert_eq!(postcard::from_bytes(&postcard_of(&event)), Ok(event));
        seen = seen.with_event(event).unwrap();
    }
    assert_eq!(&seen, now.transcript());
    for (mut view, wanted) in [P1, P2].map(|it| (before.view(it), now.view(it))) {
        if view.ocean().fleet() == wanted.ocean().fleet() {
            events.iter().for_each(|&it| view.apply(it).unwrap());
            assert_eq!(view, wanted);
        }
    }
}

#[test]
fn each_kind_of_event_has_only_its_own_keys() {
    let (mut game, mut texts) = (game("classic"), Vec::<String>::new());
    let moves: [fn(&mut Game); 5] = [
        |game| game.set_first(P2).unwrap(),
        |game| game.lock().unwrap(),
        |game| play(game, "A1 J9"),
        |game| _ = game.annul(),
        |game| game.resign(P1).unwrap(),
    ];
    for make in moves {
        let before = game.clone();
        make(&mut game);
        texts.extend(events(&before, &game).unwrap().iter().map(Event::to_json));
    }
    // Each ends with its check.
    let texts = texts
        .iter()
        .map(|it| it.split_once(r#","check":"#).unwrap().0.to_owned() + "}");
    assert_eq!(
        Vec::from_iter(texts),
        [
            r#"{"event":"first","player":"P2"}"#,
            r#"{"event":"lock"}"#,
            r#"{"event":"shot","index":0,"player":"P2","cell":"A1","result":"hit","ship":0}"#,
            r#"{"event":"shot","index":1,"player":"P1","cell":"J9","result":"miss","ship":null}"#,
            r#"{"event":"annul","index":1}"#,
            r#"{"event":"resign","index":1,"player":"P1"}"#,
        ]
    );
    for text in [
        r#"{"event":"lock","index":0}"#,
        r#"{"event":"annul"}"#,
        r#"{"event":"shot","index":0,"player":"P1","cell":"A1"}"#,
        r#"{"event":"resign","index":0,"player":"P1","ship":1}"#,
        r#"{"event":"draw"}"#,
        r#"{"event":"lock","check":4294967296}"#,
    ] {
        assert_eq!(code(Event::from_json(text)), "bad_record", "{text}");
    }
}

#[test]
fn a_check_has_the_same_range_on_every_target() {
    let load = |check: u64| Event::from_json(format!(r#"{{"event":"lock","check":{check}}}"#));
    for check in [1, 2_147_483_647] {
        assert_eq!(load(check.into()).unwrap().check(), Some(check));
    }
    for check in [0, 1 << 31, 1 << 32, u64::MAX] {
        let message = load(check).unwrap_err().to_string();
        assert!(message.contains("from 1 to 2147483647"), "{message}");
    }
}

/// C keeps the player twice: in the event, and in its shot.
#[test]
fn the_fields_of_a_shot_agree_on_its_player() {
    let shot = Shot::new(P1, at("A1"), Outcome::Miss);
    let fired_by =
        |player| bindings::event(EventKind::Shot, Some(0), Some(player), Some(shot), None);
    assert_eq!(fired_by(P1).map(Event::shot), Ok(Some(shot)));
    assert_eq!(code(fired_by(P2)), "invalid_argument");
}

#[test]
fn a_shot_that_was_fired_anew_is_annulled_first() {
    let (mut before, mut now) = (game("classic"), game("classic"));
    play(&mut before, "A1 B1 C1");
    play(&mut now, "A1 B2");
    let events = events(&before, &now).unwrap();
    let steps = events
        .iter()
        .map(|it| (it.kind().name(), it.index().unwrap()));
    assert!(steps.eq([("annul", 2), ("annul", 1), ("shot", 1)]));
    assert_events_lead(&before, &now);
}

#[test]
fn there_are_no_events_where_no_play_leads() {
    let changed = |change: fn(&mut Game)| {
        let mut game = game("classic");
        change(&mut game);
        game
    };
    let locked = changed(|game| game.lock().unwrap());
    let resigned = changed(|game| game.resign(P1).unwrap());
    let other_first = changed(|game| {
        game.set_first(P2).unwrap();
        game.lock().unwrap();
    });
    for (before, now) in [
        (&game("classic"), &game("salvo")),
        (&locked, &game("classic")),
        (&locked, &other_first),
        (&resigned, &locked),
    ] {
        assert_eq!(code(events(before, now)), "invalid_argument");
    }
    assert_eq!(events(&resigned, &resigned), Ok(vec![]));
}

#[test]
fn an_event_is_checked_as_its_move_but_its_index_first() {
    let shot = |index, player, cell, answer| Event::Shot {
        index,
        shot: Shot::new(player, at(cell), answer),
        check: None,
    };
    let mut view = game("classic").view(P2);
    let stale = view
        .clone()
        .apply(shot(3, P2, "A1", Outcome::Miss))
        .unwrap_err();
    assert_eq!(
        (stale.code(), stale.expected(), stale.actual()),
        ("out_of_step", Some(0), Some(3))
    );
    for (event, expected) in [
        (
            Event::Annul {
                index: 0,
                check: None,
            },
            "out_of_step",
        ),
        (
            Event::Resign {
                index: 1,
                player: P1,
                check: None,
            },
            "out_of_step",
        ),
        (shot(0, P2, "A1", Outcome::Miss), "not_your_turn"),
        (shot(0, P1, "A1", Outcome::Miss), "wrong_answer"),
    ] {
        assert_eq!(refused(&mut view, |view| view.apply(event)), expected);
    }
    let unnamed = shot(0, P1, "A1", Outcome::Hit(None));
    assert_eq!(
        code(view.transcript().with_event(unnamed)),
        "impossible_answer"
    );
}

#[test]
fn the_longest_classic_game_takes_under_20_kb_in_events() {
    let (start, mut game) = (game("classic"), game("classic"));
    for cell in (Bitboard::FULL - set("A1")).iter().chain([at("A1")]) {
        for player in [P1, P2] {
            let _ = game.fire(player, cell);
        }
    }
    let events = events(&start, &game).unwrap();
    let bytes: usize = events.iter().map(|it| it.to_json().len() + 1).sum();
    assert!(events.len() == 199 && bytes < 20_000, "{bytes}");
}

#[test]
fn a_refusal_is_read_back_with_its_code_and_its_data() {
    let errors = [
        Fleet::parse("A1 A5\nA3 down", Rules::CLASSIC).unwrap_err(),
        Rules::parse("grid=0x0").unwrap_err(),
        game("classic").fire(P2, at("A1")).unwrap_err().into(),
        (TargetGrid::new(Rules::CLASSIC).mark(at("A1"), Outcome::Hit(None)))
            .unwrap_err()
            .into(),
    ];
    for error in errors {
        let packed = rmp_serde::to_vec(&error).unwrap();
        for read in [
            Error::from_json(error.to_json()).unwrap(),
            postcard::from_bytes(&postcard_of(&error)).unwrap(),
            rmp_serde::from_slice(&packed).unwrap(),
        ] {
            assert_eq!(read.to_json(), error.to_json());
            assert_eq!(
                (read.kind(), read.to_string()),
                (error.kind(), error.to_string())
            );
        }
    }
    let later = Error::from_json(r#"{"code":"no_room","message":"a\u001bb","depth":[1]}"#).unwrap();
    assert_eq!(later.to_string(), r"a\u{1b}b");
    for text in [r#"{"code":"no_room"}"#, "[]"] {
        assert_eq!(code(Error::from_json(text)), "bad_record", "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_spectator_who_comes_late_follows_from_the_start(game in any_game()) {
        assert_events_lead(&Game::new(game.rules(), P1), &game);
    }
}
