//! Values that a release stored through serde, inside a host's own types.

use seabattle::Player::{P1, P2};
use seabattle::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::fixtures::fixture;
use super::serde_formats::Tagged;
use crate::support::{at, game, list, set, ship};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Values {
    games: Vec<(Rules, Fleet, OceanGrid, TargetGrid, Transcript, View, Game)>,
    solo: Solo,
    habits: Habits,
    peer: Peer,
    board: (Coord, Ship, Direction, Bitboard, Placement, CellState),
    options: (Shots, Shots, Turns, Reveal, Touching, Level),
    play: (Player, Outcome, Outcomes, Shot, Ending, Dispute, Commitment),
    events: Vec<Event>,
    bots: Vec<Bot>,
    error: Error,
}

/// What the files in `v3/serde` hold.
fn values() -> Values {
    let saves = |name: &str| {
        let game = Game::from_record(fixture(&format!("{name}/game.txt"))).unwrap();
        let view = game.view(P2);
        let (ocean, target) = (view.ocean().clone(), view.target().clone());
        let (fleet, transcript) = (ocean.fleet().clone(), game.transcript().clone());
        (game.rules(), fleet, ocean, target, transcript, view, game)
    };
    let mut game = game("salvo reveal=on-sink");
    let outcomes = game.fire_salvo(P1, &list("I1 I2 A1 J9 J10")).unwrap();
    let shot = game.transcript().last_shot().unwrap();
    let earlier = game.transcript().after(2).unwrap();
    let dispute = game.view(P1).compare(&earlier).unwrap().unwrap();
    let events = [
        r#"{"event":"first","player":"P2"}"#,
        r#"{"event":"lock"}"#,
        r#"{"event":"shot","index":0,"player":"P2","cell":"A1","result":"hit","ship":0}"#,
        r#"{"event":"shot","index":1,"player":"P1","cell":"J9","result":"miss","ship":null}"#,
        r#"{"event":"annul","index":1}"#,
        r#"{"event":"resign","index":1,"player":"P1"}"#,
    ];
    let error = r#"{"code":"overlap","message":"no","ship":2,"other_ship":0,"cell":"A4"}"#;
    Values {
        games: ["v1/won", "v2/mid-salvo", "v3/islands"].map(saves).into(),
        solo: Solo::from_bytes(&fixture("v3/islands/solo.bin")).unwrap(),
        habits: Habits::from_bytes(&fixture("v3/islands/habits.bin")).unwrap(),
        peer: Peer::from_bytes(&fixture("v3/peers/peer.bin")).unwrap(),
        board: (
            at("D4"),
            ship(2),
            Direction::Down,
            set("A1 J10"),
            Placement::from_ends(at("B2"), at("B4")).unwrap(),
            CellState::Sunk(Some(ship(4))),
        ),
        options: (
            Shots::UntilMiss,
            Shots::fixed(2).unwrap(),
            Turns::Equal,
            Reveal::Never,
            Touching::Forbidden,
            Level::Hard,
        ),
        play: (
            P2,
            outcomes[1],
            outcomes,
            shot,
            Ending::Draw,
            dispute,
            Commitment::from_bytes(std::array::from_fn(|index| 8 * index as u8)),
        ),
        events: events.map(|json| Event::from_json(json).unwrap()).into(),
        bots: vec![Bot::new(Level::Random, 1), Bot::new(Level::Hard, u64::MAX)],
        error: Error::from_json(error).unwrap(),
    }
}

fn load<T: DeserializeOwned>(name: &str, format: &str) -> T {
    let bytes = fixture(&format!("{name}.{format}"));
    match format {
        "json" => serde_json::from_slice(&bytes).unwrap(),
        "cbor" => ciborium::from_reader(&bytes[..]).unwrap(),
        "postcard" => postcard::from_bytes(&bytes).unwrap(),
        _ => rmp_serde::from_slice(&bytes).unwrap(),
    }
}

/// MessagePack writes a struct as a list, or as a map if asked to.
const SELF_DESCRIBING: [&str; 4] = ["json", "cbor", "list.msgpack", "map.msgpack"];

#[test]
fn every_value_loads_from_every_format() {
    for format in SELF_DESCRIBING.into_iter().chain(["postcard"]) {
        assert_eq!(
            load::<Values>("v3/serde/values", format),
            values(),
            "{format}"
        );
    }
}

#[test]
fn every_value_loads_from_inside_a_tagged_enum() {
    for format in SELF_DESCRIBING {
        let Tagged::Message { value } = load::<Tagged<Values>>("v3/serde/tagged", format);
        assert_eq!(value, values(), "{format}");
    }
}

#[test]
fn stored_events_still_lead_to_their_game() {
    let (mut game, events) = (
        game("classic"),
        load::<Values>("v3/serde/values", "json").events,
    );
    let mut view = game.view(P1);
    events.into_iter().for_each(|it| view.apply(it).unwrap());

    game.set_first(P2).unwrap();
    game.fire(P2, at("A1")).unwrap();
    game.resign(P1).unwrap();
    assert_eq!(view, game.view(P1));
}

/// Version 4 added a field to each of these.
#[test]
fn events_with_checks_and_unseeded_bots_load_from_every_format() {
    let (start, mut game) = (game("classic"), game("classic"));
    game.set_first(P2).unwrap();
    game.fire(P2, at("A1")).unwrap();
    game.resign(P1).unwrap();
    let expected = Vec::from_iter(game.transcript().events_since(start.transcript()).unwrap());
    for format in SELF_DESCRIBING.into_iter().chain(["postcard"]) {
        let (events, bots): (Vec<Event>, Vec<Bot>) = load("v4/serde/events-and-bots", format);
        assert_eq!(events, expected, "{format}");
        let bots = bots
            .iter()
            .map(|it| (it.level(), it.seed(), it.is_seeded()));
        assert!(bots.eq([(Level::Easy, 1, true), (Level::Hard, 2, false)]));
    }
}
