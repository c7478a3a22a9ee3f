//! A cheat who can forge any message, checksum and all.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use seabattle::Player::{P1, P2};
use seabattle::*;

use crate::support::*;
use crate::wire::{Hash, Said, hash};

const SECRET: Hash = [7; 32];
const HONEST_SECRET: Hash = [9; 32];

/// An honest peer, and what the cheat has last said to it. Both have committed.
#[derive(Clone)]
struct Table {
    honest: Peer,
    said: Said,
}

impl Table {
    fn new(cheat: Player, own: &Fleet, theirs: &Fleet) -> Self {
        let (rules, mut coins) = (own.rules(), [HONEST_SECRET; 2]);
        coins[cheat.index()] = SECRET;
        let [of_p1, of_p2] = coins.map(|secret| hash("coin", &[secret]));
        let mut said = Said {
            rules,
            promise: hash("promise", &[of_p1]),
            coins: vec![],
            commitment: None,
            calls: vec![],
            answers: vec![],
            resigned: false,
            done: false,
            reveal: (own.clone(), hash("salt", &[SECRET])),
            receipt: None,
        };
        let mut honest = match cheat {
            P1 => Peer::accept(said.message(), &HONEST_SECRET).unwrap(),
            P2 => Peer::invite(rules, &HONEST_SECRET),
        };
        honest.place_fleet(theirs).unwrap();
        let id = hash("game", &[of_p1, of_p2]);
        let view = View::new(own.clone(), cheat, Player::ALL[usize::from(id[0] % 2)]);
        said.coins = [of_p2, of_p1][..2 - cheat.index()].to_vec();
        said.commitment = Some(view.commit(&id, &said.reveal.1).unwrap().to_bytes());
        honest.receive(said.message()).unwrap();
        Self { honest, said }
    }

    fn view(&self) -> &View {
        self.honest.view().unwrap()
    }

    /// Sends a changed message. Gives the reason or the code if it is refused.
    fn say(&mut self, change: impl FnOnce(&mut Said)) -> Result<(), &'static str> {
        let (mut said, before) = (self.said.clone(), self.honest.clone());
        change(&mut said);
        if let Err(error) = self.honest.receive(said.message()) {
            assert_eq!(self.honest, before);
            return Err(error.reason().unwrap_or(error.code()));
        }
        if self.honest != before {
            self.said = said;
        }
        Ok(())
    }

    /// Under `until-miss`, has the cheat miss if need be, so that the honest peer is to fire.
    fn honest_to_fire(cheat: Player) -> Self {
        let fleet = fleet(rules("shots=until-miss grid=3x3 fleet=2"), "A1 A2");
        let mut table = Self::new(cheat, &fleet, &fleet);
        if table.view().turn() == cheat {
            table.say(|it| it.calls.push(at("C3"))).unwrap();
        }
        table
    }

    fn answer(&mut self, cell: &str, answer: Outcome) {
        self.honest.fire(at(cell)).unwrap();
        self.say(|it| it.answers.push(answer)).unwrap();
    }
}

fn hit() -> Outcome {
    Outcome::Hit(Some(ship(0)))
}

fn sunk() -> Outcome {
    Outcome::Sunk(Some(ship(0)))
}

#[test]
fn each_kind_of_cheating_has_its_refusal() {
    for &cheat in Player::ALL {
        let mut table = Table::honest_to_fire(cheat);
        assert_eq!(
            table.say(|it| it.calls.push(at("B1"))),
            Err("not_your_turn")
        );
        assert_eq!(table.say(|it| it.answers.push(hit())), Err("behind"));
        assert_eq!(table.say(|it| it.done = true), Err("behind"));
        assert_eq!(
            table.say(|it| it.commitment = Some([0; 32])),
            Err("contradiction")
        );
        table.honest.fire(at("A1")).unwrap();
        assert_eq!(
            table.say(|it| it.answers.push(sunk())),
            Err("impossible_answer")
        );

        // A lie is taken, but cannot be corrected once the next call is known.
        table.say(|it| it.answers.push(Outcome::Miss)).unwrap();
        assert_eq!(table.say(|it| it.answers[0] = hit()), Err("contradiction"));
        assert_eq!(table.say(|it| it.calls.push(at("D1"))), Err("off_grid"));
        for cell in list("A1 A2") {
            table.say(|it| it.calls.push(cell)).unwrap();
        }
        assert_eq!(table.say(|it| it.calls.push(at("B1"))), Err("game_over"));
        assert_eq!(table.say(|it| it.done = true), Err("wrong_answer"));
        let moved = fleet(table.said.rules, "B1 B2");
        let reveal = |it: &mut Said| (it.done, it.reveal.0) = (true, moved);
        assert_eq!(table.say(reveal), Err("commitment_mismatch"));
        assert_eq!(
            (table.honest.phase(), table.honest.winner()),
            (Phase::Revealing, None)
        );
    }
}

#[test]
fn a_message_and_its_receipt_are_as_documented() {
    let mut table = Table::honest_to_fire(P2);
    table.honest.fire(at("B2")).unwrap();
    table.say(|it| it.resigned = true).unwrap();
    let [of_p1, of_p2] = [HONEST_SECRET, SECRET].map(|it| hash("coin", &[it]));
    let (id, salt) = (
        hash("game", &[of_p1, of_p2]),
        hash("salt", &[HONEST_SECRET]),
    );
    let expected = Said {
        coins: vec![of_p2, of_p1],
        commitment: Some(table.view().commit(&id, &salt).unwrap().to_bytes()),
        calls: vec![at("B2")],
        answers: vec![Outcome::Miss; table.said.calls.len()],
        resigned: false,
        done: true,
        reveal: (table.said.reveal.0.clone(), salt),
        receipt: Some(table.said.acknowledgement()),
        ..table.said.clone()
    };
    assert_eq!(*table.honest.message(), expected.message());
}

#[test]
fn the_toss_cannot_be_bent() {
    let mut said = Table::honest_to_fire(P1).said;
    (said.commitment, said.calls) = (None, vec![]);
    let invitation = Said {
        coins: vec![],
        ..said.clone()
    };
    let honest = Peer::accept(invitation.message(), &HONEST_SECRET).unwrap();
    let mut table = Table { honest, said };
    assert_eq!(
        table.say(|it| it.coins[1][0] ^= 1),
        Err("commitment_mismatch")
    );

    let mut table = Table::honest_to_fire(P2);
    assert_eq!(table.say(|it| it.coins[0][0] ^= 1), Err("other-game"));
}

#[test]
fn a_mirrored_commitment_fails_the_audit() {
    let mut table = Table::honest_to_fire(P2);
    let id = hash(
        "game",
        &[HONEST_SECRET, SECRET].map(|it| hash("coin", &[it])),
    );
    let (fleet, salt) = (table.said.reveal.0.clone(), hash("salt", &[HONEST_SECRET]));
    table.said.commitment = Some(table.view().commit(&id, &salt).unwrap().to_bytes());
    table.said.reveal.1 = salt;
    table.honest = Peer::invite(fleet.rules(), &HONEST_SECRET);
    table.honest.place_fleet(&fleet).unwrap();
    let calls = std::mem::take(&mut table.said.calls);
    table.say(|_| ()).unwrap();
    table.say(|it| it.calls = calls).unwrap();
    table.answer("A1", hit());
    table.answer("A2", sunk());
    assert_eq!(table.say(|it| it.done = true), Err("commitment_mismatch"));
}

/// One step of the cheat, honest or not. `true_answers` are to all of the honest peer's calls.
fn forge(said: &mut Said, true_answers: &[Outcome], [trick, a, b]: [u8; 3]) {
    let cell = |choice| pick(said.rules.cells(), choice).unwrap();
    let unshot = said.rules.cells() - said.rules.land() - said.calls.iter().copied().collect();
    let named = (a % 2 == 0).then(|| ship(usize::from(b % 2)));
    let lie = [Outcome::Miss, Outcome::Hit(named), Outcome::Sunk(named)][usize::from(b % 3)];
    match trick % 64 {
        0..24 => (said.answers).extend(true_answers.iter().skip(said.answers.len())),
        24..44 => said.calls.extend(pick(unshot, a)),
        44..48 => said.calls.extend([a, b].map(cell)),
        48..51 => said.answers.push(lie),
        51 => said
            .answers
            .iter_mut()
            .rev()
            .take(1)
            .for_each(|it| *it = lie),
        52 => drop(said.calls.pop()),
        53 => drop(said.answers.pop()),
        54 => said.resigned = a < 100,
        55 => said.reveal.0 = Fleet::random(said.rules, a.into()),
        _ => said.done = true,
    }
}

#[test]
fn a_cheat_wins_nothing_and_learns_nothing() {
    let tricks = prop::collection::vec(prop::collection::vec(any::<[u8; 3]>(), 1..3), 150);
    let small = any_rules().prop_filter("small", |it| it.cells().len() <= 12);
    let [over, refused] = [0; 2].map(Cell::new);
    let cases = (small, any_player(), any::<[u64; 3]>(), tricks);
    let run = TestRunner::new(seeded(400)).run(&cases, |(rules, cheat, seeds, tricks)| {
        let [own, theirs, other] = seeds.map(|seed| Fleet::random(rules, seed));
        // The twin has another fleet. Until an answer differs, nothing may tell the two apart.
        let mut table = Table::new(cheat, &own, &theirs);
        let mut twin = Some(Table::new(cheat, &own, &other));
        let (mut truth, mut true_answers) = (OceanGrid::new(own.clone()), Vec::new());
        for tricks in tricks {
            if let Some(cell) = pick(table.honest.legal_shots(), tricks[0][1]) {
                true_answers.extend(truth.answer(cell));
                table.honest.fire(cell).unwrap();
                twin.iter_mut().for_each(|it| it.honest.fire(cell).unwrap());
            }
            let change =
                |said: &mut Said| tricks.iter().for_each(|&it| forge(said, &true_answers, it));
            let verdict = table.say(change);
            refused.set(refused.get() + u32::from(verdict.is_err()));
            twin = twin.and_then(|mut twin| {
                assert_eq!(twin.say(change), verdict);
                (twin.view().transcript() == table.view().transcript()).then_some(twin)
            });
            // A message with a fleet and a salt in it would be longer.
            let said = Said {
                coins: vec![[0; 32]; 1 + cheat.index()],
                calls: vec![Coord::A1; 1 + table.view().target().shots().len()],
                answers: vec![Outcome::Miss; table.said.calls.len()],
                done: false,
                receipt: Some(0),
                ..table.said.clone()
            };
            assert!(table.view().is_over() || table.honest.message().len() <= said.message().len());
        }
        if table.honest.phase() == Phase::Over {
            over.set(over.get() + 1);
            let mut game = Game::new(rules, table.view().first());
            game.place_fleet(cheat, &own).unwrap();
            game.place_fleet(cheat.opponent(), &theirs).unwrap();
            for shot in table.view().transcript().shots() {
                game.fire(shot.player(), shot.cell()).unwrap();
            }
            if table.said.resigned && !game.is_over() {
                game.resign(cheat).unwrap();
            }
            assert_eq!(
                (table.honest.winner(), table.honest.to_game()),
                (game.winner(), Some(game))
            );
        }
        Ok(())
    });
    run.unwrap();
    assert!(
        over.get() > 100 && refused.get() > 10_000,
        "{over:?} {refused:?}"
    );
}
