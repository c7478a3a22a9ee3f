//! Play with no referee: between honest peers on any network, and against a cheat.

mod accidents;
mod calls;
mod cheat;
mod every_order;
mod restored;
#[allow(dead_code)]
#[path = "../engine/support.rs"]
mod support;
mod wire;

use seabattle::{Error, Fleet, Peer, Phase, Rules};

fn reason(result: Result<impl std::fmt::Debug, Error>) -> &'static str {
    result.unwrap_err().reason().unwrap()
}

/// P1 and P2, who have not yet placed.
fn introduced(rules: Rules, seed: u8) -> [Peer; 2] {
    let host = Peer::invite(rules, &[seed; 32]);
    let guest = Peer::accept(host.message(), &[!seed; 32]).unwrap();
    [host, guest]
}

/// Swaps messages until neither has anything new to say.
fn settle([a, b]: &mut [Peer; 2]) {
    loop {
        let before = [a.message(), b.message()];
        a.receive(b.message()).unwrap();
        b.receive(a.message()).unwrap();
        if before == [a.message(), b.message()] {
            return;
        }
    }
}

/// Both in the phase `firing`, and first the one who begins.
fn started(fleet: &Fleet, seed: u8) -> [Peer; 2] {
    let mut peers = introduced(fleet.rules(), seed);
    peers
        .iter_mut()
        .for_each(|it| it.place_fleet(fleet).unwrap());
    settle(&mut peers);
    peers.sort_by_key(|it| it.legal_shots().is_empty());
    peers
}

/// Plays on, with the first legal cell each time, until both have the result.
fn finish(peers: &mut [Peer; 2], fleet: &Fleet) {
    for _ in 0..=200 {
        settle(peers);
        if peers.iter().all(|it| it.phase() == Phase::Over) {
            return;
        }
        for peer in &mut *peers {
            let _ = peer.place_fleet(fleet);
            if let Some(cell) = peer.legal_shots().first() {
                peer.fire(cell).unwrap();
            }
        }
    }
    panic!("they are stuck: {peers:?}");
}
