//! Every way to play on after one side is restored from an earlier save.

use std::collections::{HashMap, HashSet};

use seabattle::{ErrorKind, Fleet, OceanGrid, Peer, Phase};

use crate::every_order::moves;

/// For each state of a peer, the states that it can have had earlier.
#[derive(Default)]
pub struct Pasts(HashMap<Peer, HashSet<Peer>>);

impl Pasts {
    pub fn add_step(&mut self, before: &Peer, after: &Peer) {
        self.0
            .entry(after.clone())
            .or_default()
            .insert(before.clone());
    }

    /// `peer` and all the states before it.
    fn of<'a>(&'a self, peer: &'a Peer) -> HashSet<&'a Peer> {
        let (mut all, mut unexplored) = (HashSet::from([peer]), vec![peer]);
        while let Some(peer) = unexplored.pop() {
            let before = self.0.get(peer).into_iter().flatten();
            unexplored.extend(before.filter(|&it| all.insert(it)));
        }
        all
    }
}

/// `peer` after it has received the message of `sender`, or the reason why it refused that.
fn receiving(peer: &Peer, sender: &Peer) -> Result<Peer, Option<&'static str>> {
    let mut next = peer.clone();
    let Err(error) = next.receive(sender.message()) else {
        return Ok(next);
    };
    assert_eq!((error.kind(), &next), (ErrorKind::BadMessage, peer));
    Err(error.reason())
}

fn assert_answers_are_true(peer: &Peer, fleet: &Fleet) {
    let mut truth = OceanGrid::new(fleet.clone());
    for (cell, answer) in peer.view().iter().flat_map(|view| view.target().shots()) {
        assert_eq!(truth.answer(cell), Ok(answer));
    }
}

/// Restores each side of each of the `pairs`. Returns how many games end, and how many stop at `behind`.
pub fn explore(pairs: &HashSet<[Peer; 2]>, pasts: &Pasts, fleet: &Fleet) -> [usize; 2] {
    let mut seen = HashSet::new();
    for (own, live) in pairs.iter().flat_map(|[a, b]| [(a, b), (b, a)]) {
        let has_placed = |&save: &&Peer| save.clone().place_fleet(fleet).is_err();
        let saves = pasts.of(own).into_iter().filter(has_placed);
        seen.extend(saves.map(|save| (save.clone(), live.clone())));
    }
    let (mut unexplored, mut ends) = (Vec::from_iter(seen.clone()), [0; 2]);
    while let Some(pair) = unexplored.pop() {
        let (restored, live) = &pair;
        assert_answers_are_true(restored, fleet);
        assert_answers_are_true(live, fleet);

        // Any of the live side's messages may still be on its way.
        let heard = pasts
            .of(live)
            .into_iter()
            .flat_map(|it| receiving(restored, it));
        let own_steps = heard.chain(moves(restored, fleet));
        let live_steps = receiving(live, restored)
            .into_iter()
            .chain(moves(live, fleet));
        let mut next = Vec::from_iter(own_steps.map(|it| (it, live.clone())));
        next.extend(live_steps.map(|it| (restored.clone(), it)));

        if next.iter().all(|it| *it == pair) {
            let is_behind = receiving(restored, live) == Err(Some("behind"));
            let result = |peer: &Peer| (peer.phase(), peer.winner(), peer.to_game());
            let has_caught_up = restored.phase() == Phase::Over && result(restored) == result(live);
            assert!(is_behind || has_caught_up, "{pair:#?}");
            ends[usize::from(is_behind)] += 1;
        }
        unexplored.extend(next.into_iter().filter(|it| seen.insert(it.clone())));
    }
    ends
}
