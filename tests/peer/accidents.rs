//! What goes wrong in everyday use.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use seabattle::*;
use serde_json::json;

use crate::support::*;
use crate::wire::sealed;
use crate::{finish, introduced, reason, settle, started};

#[test]
fn what_mail_and_chat_add_to_a_message_is_ignored() {
    let [a, b] = introduced(Rules::CLASSIC, 1);
    let mut expected = a.clone();
    expected.receive(b.message()).unwrap();
    for extra in [
        "\n", "\r\n", " \t", "=", "=\r\n", "\u{A0}", "\u{AD}", "\u{200B}", "\u{FEFF}",
    ] {
        let spoiled = |peer: &Peer| peer.message().split("").collect::<Vec<_>>().join(extra);
        assert_eq!(Peer::accept(spoiled(&a), &[!1; 32]).as_ref(), Ok(&b));
        let mut host = a.clone();
        host.receive(spoiled(&b)).unwrap();
        assert_eq!(host, expected);
    }
}

#[test]
fn a_loser_who_repeats_an_old_message_makes_no_progress() {
    let [mut a, b] = started(&fleet(rules("fleet=1"), "B3 B3"), 1);
    let scene = |peer: &Peer| {
        let scene = serde_json::to_value(peer.scene()).unwrap();
        json!([scene["is_waiting"], scene["calls"]])
    };
    assert_eq!(
        (scene(&a), scene(&b)),
        (json!([false, []]), json!([true, []]))
    );
    let progress = a.progress();
    a.fire(at("B3")).unwrap();
    a.receive(b.message()).unwrap();
    assert_eq!((a.is_waiting(), a.progress()), (true, progress));
    assert_eq!(scene(&a), json!([true, [[1, 2]]]));
}

#[test]
fn a_peer_that_is_one_shot_behind_accuses_nobody_and_can_catch_up() {
    let fleet = fleet(Rules::CLASSIC, ROWS);
    let mut peers = started(&fleet, 1);
    let mut restored = peers[0].clone();
    peers[0].fire(at("A1")).unwrap();
    settle(&mut peers);
    let reply = peers[1].message();
    assert_eq!(reason(restored.receive(&reply)), "behind");

    let mut misled = restored.clone();
    misled.fire(at("J10")).unwrap();
    assert_eq!(reason(misled.receive(&reply)), "behind");
    assert_eq!(reason(peers[1].receive(misled.message())), "contradiction");

    restored.fire(at("A1")).unwrap();
    peers[0] = restored;
    finish(&mut peers, &fleet);
}

#[test]
fn a_peer_that_has_forgotten_its_fleet_is_behind() {
    let mut peers = introduced(Rules::CLASSIC, 1);
    let mut restored = peers[0].clone();
    peers[0].place_fleet(&fleet(Rules::CLASSIC, ROWS)).unwrap();
    settle(&mut peers);
    restored
        .place_fleet(&Fleet::random(Rules::CLASSIC, 1))
        .unwrap();
    assert_eq!(reason(restored.receive(peers[1].message())), "behind");
}

#[test]
fn a_message_of_another_game_is_refused_before_its_rules_are_validated() {
    let mut peers = introduced(Rules::CLASSIC, 1);
    let with_no_rows = |peer: &Peer| {
        let mut bytes = URL_SAFE_NO_PAD.decode(peer.message()).unwrap();
        bytes.truncate(bytes.len() - 4);
        bytes[8] &= 0xF0;
        sealed(bytes)
    };
    let [invitation, reply] = peers.each_ref().map(with_no_rows);
    assert_eq!(reason(peers[0].receive(&reply)), "other-game");
    assert_eq!(reason(Peer::accept(reply, &[3; 32])), "other-game");
    assert_eq!(code(Peer::accept(invitation, &[3; 32])), "bad_rules");
}
