//! Every way to play on after one side is restored from an earlier save.

use std::collections::{HashMap, HashSet};

use seabattle::ErrorKind::{CommitmentMismatch, ImpossibleAnswer, WrongAnswer};
use seabattle::{Fleet, Message, OceanGrid, Peer, Phase};

use crate::every_order::moves;

/// The states that a peer can be in. They are numbered, so that each step is worked out only once.
pub struct States {
    fleet: Fleet,
    numbers: HashMap<Peer, usize>,
    peers: Vec<(Peer, Message)>,
    /// The states that lead straight to each one in an honest game.
    before: HashMap<usize, HashSet<usize>>,
    moves: HashMap<usize, Vec<usize>>,
    receipts: HashMap<[usize; 2], Result<usize, Option<&'static str>>>,
}

impl States {
    pub fn new(fleet: Fleet) -> Self {
        Self {
            fleet,
            numbers: HashMap::new(),
            peers: Vec::new(),
            before: HashMap::new(),
            moves: HashMap::new(),
            receipts: HashMap::new(),
        }
    }

    pub fn add_step(&mut self, before: &Peer, after: &Peer) {
        let [before, after] = [before, after].map(|peer| self.number(peer));
        self.before.entry(after).or_default().insert(before);
    }

    /// Also checks that the peer has recorded no wrong answer.
    fn number(&mut self, peer: &Peer) -> usize {
        *self.numbers.entry(peer.clone()).or_insert_with(|| {
            let mut truth = OceanGrid::new(self.fleet.clone());
            for (cell, answer) in peer.view().iter().flat_map(|view| view.target().shots()) {
                assert_eq!(truth.answer(cell), Ok(answer));
            }
            self.peers.push((peer.clone(), peer.message()));
            self.peers.len() - 1
        })
    }

    /// `state` and all the states before it.
    fn past(&self, state: usize) -> HashSet<usize> {
        let (mut all, mut unexplored) = (HashSet::from([state]), vec![state]);
        while let Some(state) = unexplored.pop() {
            let before = self.before.get(&state).into_iter().flatten();
            unexplored.extend(before.filter(|&&it| all.insert(it)));
        }
        all
    }

    fn moves(&mut self, state: usize) -> Vec<usize> {
        if !self.moves.contains_key(&state) {
            let moves = moves(&self.peers[state].0, &self.fleet);
            let moves = moves.iter().map(|peer| self.number(peer)).collect();
            self.moves.insert(state, moves);
        }
        self.moves[&state].clone()
    }

    /// `state` after it has received the message of `sender`, or the reason why it refused that.
    fn receive(&mut self, state: usize, sender: usize) -> Result<usize, Option<&'static str>> {
        if let Some(&result) = self.receipts.get(&[state, sender]) {
            return result;
        }
        let mut peer = self.peers[state].0.clone();
        let result = match peer.receive(&self.peers[sender].1) {
            Ok(_) => Ok(self.number(&peer)),
            Err(error) => {
                let lies = [ImpossibleAnswer, CommitmentMismatch, WrongAnswer];
                assert!(!lies.contains(&error.kind()), "{error}: {peer:?}");
                Err(error.reason())
            }
        };
        self.receipts.insert([state, sender], result);
        result
    }

    /// Restores each side of each of the `pairs`, from each save in which it had placed its fleet.
    /// Returns how many games then end, and how many stop at `behind`.
    pub fn restore(&mut self, pairs: &HashSet<[Peer; 2]>) -> [usize; 2] {
        let mut seen = HashSet::new();
        for pair in pairs.iter().flat_map(|[a, b]| [[a, b], [b, a]]) {
            let [own, live] = pair.map(|peer| self.number(peer));
            let has_placed =
                |&it: &usize| self.peers[it].0.clone().place_fleet(&self.fleet).is_err();
            let saves = self.past(own).into_iter().filter(has_placed);
            seen.extend(saves.map(|save| [save, live]));
        }
        let (mut unexplored, mut ends) = (Vec::from_iter(seen.clone()), [0; 2]);
        while let Some(pair @ [restored, live]) = unexplored.pop() {
            let (mut own_steps, mut live_steps) = (self.moves(restored), self.moves(live));
            // Any of the live side's messages may still be on its way.
            for sender in self.past(live) {
                own_steps.extend(self.receive(restored, sender));
            }
            live_steps.extend(self.receive(live, restored));
            let mut next = Vec::from_iter(own_steps.into_iter().map(|it| [it, live]));
            next.extend(live_steps.into_iter().map(|it| [restored, it]));

            if next.iter().all(|&it| it == pair) {
                let is_behind = self.receive(restored, live) == Err(Some("behind"));
                let peers = pair.map(|it| &self.peers[it].0);
                let [ours, theirs] = peers.map(|it| (it.phase(), it.winner(), it.to_game()));
                assert!(
                    is_behind || (ours.0 == Phase::Over && ours == theirs),
                    "{peers:?}"
                );
                ends[usize::from(is_behind)] += 1;
            }
            unexplored.extend(next.into_iter().filter(|&it| seen.insert(it)));
        }
        ends
    }
}
