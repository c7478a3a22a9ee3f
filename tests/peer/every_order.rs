//! Every order of placing, calling, resigning, delivery, loss, repetition and restart, on tiny grids.

use std::collections::HashSet;

use seabattle::{Fleet, Message, Peer, Phase, Player};

use crate::restored::States;
use crate::support::{fleet, rules};
use crate::{finish, introduced, settle};

/// `peer` after each fleet, shot or salvo that it may play now.
pub fn moves(peer: &Peer, fleet: &Fleet) -> Vec<Peer> {
    let mut moves = Vec::new();
    let mut attempt = |act: &dyn Fn(&mut Peer) -> bool| {
        let mut next = peer.clone();
        if act(&mut next) {
            moves.push(next);
        } else {
            assert_eq!(&next, peer);
        }
    };
    attempt(&|peer| peer.place_fleet(fleet).is_ok());
    for cell in peer.rules().cells() {
        attempt(&|peer| peer.fire(cell).is_ok());
        for other in peer.legal_shots() {
            attempt(&|peer| peer.fire_salvo(&[cell, other]).is_ok());
        }
    }
    moves
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct World {
    peers: [Peer; 2],
    /// What each has sent. Any of it may arrive at any time, any number of times, or never.
    sent: [Vec<Message>; 2],
}

impl World {
    fn with(&self, side: usize, peer: Peer) -> Self {
        let mut next = self.clone();
        let message = peer.message();
        if message != self.peers[side].message() {
            next.sent[side].push(message);
        }
        // A restart at this moment changes nothing.
        assert_eq!(Peer::from_bytes(&peer.to_bytes()).as_ref(), Ok(&peer));
        // What is old stays old, so worlds that differ only in that are one.
        next.sent[1 - side].retain(|message| {
            let mut again = peer.clone();
            let events = again.receive(message).unwrap();
            assert!(again != peer || events.is_empty());
            again != peer
        });
        next.peers[side] = peer;
        next
    }

    fn steps(&self, side: usize, fleet: &Fleet) -> Vec<Peer> {
        let peer = &self.peers[side];
        let mut steps = moves(peer, fleet);
        assert_eq!(
            peer.is_waiting(),
            steps.is_empty() && peer.phase() != Phase::Over
        );
        let mut resigned = peer.clone();
        steps.extend(resigned.resign().is_ok().then_some(resigned));
        assert!(steps.iter().all(|it| it.progress() == peer.progress()));
        for message in &self.sent[1 - side] {
            let mut next = peer.clone();
            next.receive(message).unwrap();
            assert_eq!(next.progress() > peer.progress(), next != *peer);
            steps.push(next);
        }
        steps
    }

    /// They can finish from here, they then agree, and a result that one has already stands.
    fn assert_ends_well(&self, fleet: &Fleet) -> Option<Player> {
        let mut end = self.peers.clone();
        settle(&mut end);
        assert!(!end.iter().all(Peer::is_waiting));
        finish(&mut end, fleet);
        let results = end.each_ref().map(|it| (it.winner(), it.to_game()));
        assert_eq!(results[0], results[1]);
        for (now, end) in self.peers.iter().zip(&end) {
            assert!(now.phase() != Phase::Over || now == end);
        }
        end[0].winner()
    }
}

/// Gives the number of worlds, and the results that came up.
fn explore(fleet: &Fleet, seed: u8) -> (usize, usize) {
    let start = introduced(fleet.rules(), seed);
    let sent = start.each_ref().map(|it| vec![it.message()]);
    let mut unexplored = vec![World { peers: start, sent }];
    let (mut seen, mut pairs, mut results) = (HashSet::new(), HashSet::new(), HashSet::new());
    let mut states = States::new(fleet.clone());
    while let Some(world) = unexplored.pop() {
        if pairs.insert(world.peers.clone()) {
            results.insert(world.assert_ends_well(fleet));
        }
        for side in 0..2 {
            let worlds = world
                .steps(side, fleet)
                .into_iter()
                .inspect(|it| states.add_step(&world.peers[side], it))
                .map(|it| world.with(side, it));
            unexplored.extend(worlds.filter(|it| seen.insert(it.clone())));
        }
    }
    let [finished, behind] = states.restore(&pairs);
    println!("restored peers: {finished} finished games, {behind} behind");
    assert!(finished > 0 && behind > 0);
    (seen.len(), results.len())
}

#[test]
fn honest_peers_always_agree_and_can_always_finish() {
    for (options, ends, results) in [
        ("grid=1x3 fleet=1", "A2 A2", 2),
        (
            "grid=1x3 fleet=2 shots=until-miss reveal=hit-or-miss",
            "A1 A2",
            2,
        ),
        ("grid=1x3 fleet=1 shots=2 turns=equal", "A2 A2", 3),
        ("grid=1x3 fleet=1,1 shots=salvo", "A1 A1 A3 A3", 2),
    ] {
        let fleet = fleet(rules(options), ends);
        // One seed for each way that the toss can fall.
        let first = |&seed: &u8| crate::started(&fleet, seed)[0].player();
        for &player in Player::ALL {
            let seed = (0..).find(|seed| first(seed) == player).unwrap();
            let explored = explore(&fleet, seed);
            println!("{options}: {} worlds", explored.0);
            assert!(
                explored.0 > 300 && explored.1 == results,
                "{options}: {explored:?}"
            );
        }
    }
}
