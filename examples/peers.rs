//! A whole Salvo game between two peers with no referee: `cargo run --example peers [-- --cheat]`.
//!
//! They swap commitments, stop half way and resume from what they stored, and audit each other.
//! With `--cheat`, P2 calls one hit a miss.

use std::error::Error;
use std::path::Path;
use std::{env, fs, process};

use seabattle::Player::{P1, P2};
use seabattle::{AuditError, Bot, Commitment, Coord, Fleet, Level, Player, Rules, View};
use serde::{Deserialize, Serialize};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Soon enough that no game is over yet.
const SHOTS_BEFORE_THE_BREAK: usize = 25;

/// All that one peer has to store. It is as secret as their fleet.
#[derive(Serialize, Deserialize)]
struct Peer {
    view: View,
    game_id: String,
    salt: [u8; 32],
    their_commitment: Option<Commitment>,
}

impl Peer {
    fn new(player: Player, game_id: &str, seed: u64) -> Result<Self> {
        let mut salt = [0; 32];
        getrandom::fill(&mut salt)?;
        let view = View::new(Fleet::random(Rules::SALVO, seed), player, P1);
        Ok(Self {
            view,
            game_id: game_id.into(),
            salt,
            their_commitment: None,
        })
    }

    fn commit(&self) -> Result<Commitment> {
        Ok(self.view.commit(self.game_id.as_bytes(), &self.salt)?)
    }

    fn store_and_resume(self, folder: &Path) -> Result<Self> {
        let file = folder.join(format!("{}.json", self.view.player()));
        fs::write(&file, serde_json::to_string(&self)?)?;
        drop(self);
        Ok(serde_json::from_slice(&fs::read(file)?)?)
    }

    /// Takes what the other peer reveals once the game is over.
    fn audit(&self, fleet: &Fleet, salt: &[u8; 32]) -> Result<Option<AuditError>> {
        let commitment = self.their_commitment.ok_or("the peer never committed")?;
        Ok(self
            .view
            .audit_committed(fleet, &commitment, self.game_id.as_bytes(), salt)
            .err())
    }
}

/// Answers "miss" to a hit by moving the ships away from under it, if that fits all that was said.
fn dodge(view: &View, cell: Coord) -> Option<View> {
    view.ocean().fleet().ship_at(cell)?;
    (0..100_000).find_map(|seed| {
        let fleet = Fleet::random(view.rules(), seed);
        let mut moved = View::new(fleet, view.player(), view.first());
        for shot in view.transcript().shots() {
            if shot.player() == view.player() {
                moved.mark(shot.cell(), shot.outcome()).ok()?;
            } else if moved.answer(shot.cell()) != Ok(shot.outcome()) {
                return None;
            }
        }
        let is_water = moved.ocean().fleet().ship_at(cell).is_none();
        is_water.then_some(moved)
    })
}

/// The shot at which P2 lied, and what each peer's audit found.
type Findings = (Option<usize>, [Option<AuditError>; 2]);

fn play(cheat: bool, seeds: [u64; 2], folder: &Path) -> Result<Findings> {
    let game_id = format!("{:016x}", getrandom::u64()?);
    let mut peers = [
        Peer::new(P1, &game_id, seeds[0])?,
        Peer::new(P2, &game_id, seeds[1])?,
    ];
    peers[0].their_commitment = Some(peers[1].commit()?);
    peers[1].their_commitment = Some(peers[0].commit()?);
    let committed = peers
        .each_ref()
        .map(|peer| peer.view.ocean().fleet().clone());

    let (bots, mut lie) = (seeds.map(|seed| Bot::new(Level::Medium, seed)), None);
    while !peers[0].view.is_over() {
        let turn = peers[0].view.turn();
        let index = peers[0].view.transcript().shots().len();
        if index == SHOTS_BEFORE_THE_BREAK {
            let [p1, p2] = peers;
            peers = [p1.store_and_resume(folder)?, p2.store_and_resume(folder)?];
            println!("Stored after {index} shots, and resumed.");
        }
        let cell = bots[turn.index()].choose(peers[turn.index()].view.target())?;
        let defender = &mut peers[(!turn).index()].view;
        let may_lie = cheat && lie.is_none() && turn == P1;
        if let Some(moved) = may_lie.then(|| dodge(defender, cell)).flatten() {
            println!("Shot {index}: P2 is hit at {cell}, but says \"miss\".");
            (*defender, lie) = (moved, Some(index));
        }
        let answer = defender.answer(cell)?;
        peers[turn.index()].view.mark(cell, answer)?;
    }
    println!("{}", peers[0].view.transcript());

    // Any other fleet than the committed one would be a `commitment_mismatch`.
    let audits = [
        peers[0].audit(&committed[1], &peers[1].salt)?,
        peers[1].audit(&committed[0], &peers[0].salt)?,
    ];
    Ok((lie, audits))
}

fn play_in_a_new_folder(cheat: bool, seeds: [u64; 2]) -> Result<Findings> {
    let folder = env::temp_dir().join(format!("seabattle-peers-{:016x}", getrandom::u64()?));
    fs::create_dir(&folder)?;
    let played = play(cheat, seeds, &folder);
    fs::remove_dir_all(folder)?;
    played
}

fn main() -> Result<()> {
    let cheat = match &env::args_os().skip(1).collect::<Vec<_>>()[..] {
        [] => false,
        [flag] if flag == "--cheat" => true,
        _ => {
            eprintln!("usage: peers [--cheat]");
            process::exit(2);
        }
    };
    let (_, audits) = play_in_a_new_folder(cheat, [getrandom::u64()?, getrandom::u64()?])?;
    for (player, audit) in [P1, P2].into_iter().zip(audits) {
        match audit {
            None => println!("{player}'s audit passes."),
            Some(lie @ AuditError::WrongAnswer { shot_index, .. }) => {
                println!("{player}'s audit fails at shot {shot_index}: {lie}.")
            }
            Some(other) => println!("{player}'s audit fails: {other}."),
        }
    }
    Ok(())
}

#[test]
fn honest_peers_pass_both_audits() {
    assert_eq!(
        play_in_a_new_folder(false, [1, 2]).unwrap(),
        (None, [None, None])
    );
}

#[test]
fn a_cheat_is_caught_at_the_very_shot() {
    let (lie, [caught, other]) = play_in_a_new_folder(true, [1, 2]).unwrap();
    assert!(lie.is_some() && other.is_none());
    assert_eq!(seabattle::Error::from(caught.unwrap()).shot_index(), lie);
}
