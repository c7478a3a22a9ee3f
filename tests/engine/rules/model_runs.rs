//! Random calls, legal and illegal, on a game and on the plain model side by side.

use proptest::prelude::*;
use seabattle::{
    Bitboard, Coord, Direction, Ending, Error, Fleet, Game, Outcome, Player, Rules, Shot,
};

use super::model::{Answer, Cell, Model, Refusal};
use crate::hosting::events::assert_events_lead;
use crate::support::{any_player, any_rules, pick, seeded, ship};

/// Numbers become cells only once the rules are known, so that most land on or near the grid.
#[derive(Clone, Debug)]
enum Call {
    Place(Player, usize, u8, u8),
    PlaceFrom(Player, usize, u8, bool),
    PlaceFleets(u64),
    Lift(Player, usize),
    SetFirst(Player),
    Lock,
    Fire(Player, u8),
    FireLegally(u8),
    Salvo(Player, Vec<u8>),
    SalvoLegally(u8),
    Annul,
    Reopen,
    Resign(Player),
}

fn any_calls() -> impl Strategy<Value = Vec<Call>> {
    let byte = any::<u8>;
    let placing = || {
        prop_oneof![
            4 => (any_player(), 0..5_usize, byte(), byte()).prop_map(|(p, s, a, b)| Call::Place(p, s, a, b)),
            4 => (any_player(), 0..5_usize, byte(), any::<bool>()).prop_map(|(p, s, a, d)| Call::PlaceFrom(p, s, a, d)),
            1 => (any_player(), 0..10_usize).prop_map(|(p, s)| Call::Lift(p, s)),
            1 => any_player().prop_map(Call::SetFirst),
            2 => any::<u64>().prop_map(Call::PlaceFleets),
        ]
    };
    let playing = prop_oneof![
        30 => placing(),
        6 => Just(Call::Lock),
        30 => (any_player(), byte()).prop_map(|(p, a)| Call::Fire(p, a)),
        90 => byte().prop_map(Call::FireLegally),
        30 => (any_player(), prop::collection::vec(byte(), 0..4)).prop_map(|(p, a)| Call::Salvo(p, a)),
        30 => byte().prop_map(Call::SalvoLegally),
        30 => Just(Call::Annul),
        20 => Just(Call::Reopen),
        1 => any_player().prop_map(Call::Resign),
    ];
    (
        prop::collection::vec(placing(), 0..20),
        prop::collection::vec(playing, 0..120),
    )
        .prop_map(|(placing, playing)| [placing, playing].concat())
}

fn near(rules: Rules, choice: u8) -> Coord {
    let grid = rules.cells();
    pick(grid | grid.shifted(1, 0) | grid.shifted(0, 1), choice).unwrap()
}

fn plain(cell: Coord) -> Cell {
    (cell.row(), cell.column())
}

fn heard(outcome: Outcome) -> Answer {
    Answer {
        result: outcome.result(),
        ship: outcome.ship().map(|ship| ship.index()),
    }
}

fn coded<T>(result: Result<T, impl Into<Error>>) -> Result<T, Refusal> {
    result.map_err(|error| error.into().code())
}

fn fire(game: &mut Game, model: &mut Model, player: Player, cell: Coord) -> bool {
    let expected = model.fire(player.index(), plain(cell));
    assert_eq!(coded(game.fire(player, cell)).map(heard), expected);
    expected.is_ok()
}

fn salvo(game: &mut Game, model: &mut Model, player: Player, cells: &[Coord]) -> bool {
    let expected = model.fire_salvo(
        player.index(),
        &cells.iter().copied().map(plain).collect::<Vec<_>>(),
    );
    let outcomes = coded(game.fire_salvo(player, cells));
    assert_eq!(
        outcomes.map(|outcomes| outcomes.into_iter().map(heard).collect()),
        expected
    );
    expected.is_ok()
}

/// Makes the call on both, and says whether it was accepted.
fn call_both(game: &mut Game, model: &mut Model, call: Call) -> bool {
    let rules = game.rules();
    let (actual, expected) = match call {
        Call::Fire(player, choice) => return fire(game, model, player, near(rules, choice)),
        Call::FireLegally(choice) => {
            let cell = pick(game.legal_shots(), choice).unwrap_or(near(rules, choice));
            return fire(game, model, game.turn(), cell);
        }
        Call::Salvo(player, choices) => {
            let cells: Vec<Coord> = choices
                .into_iter()
                .map(|choice| near(rules, choice))
                .collect();
            return salvo(game, model, player, &cells);
        }
        Call::SalvoLegally(skip) => {
            let legal = game.legal_shots().iter().cycle().skip(skip.into());
            return salvo(
                game,
                model,
                game.turn(),
                &legal.take(game.shots_left()).collect::<Vec<_>>(),
            );
        }
        Call::Place(player, index, from, to) => {
            let (from, to) = (near(rules, from), near(rules, to));
            let expected = model.place(player.index(), index, plain(from), plain(to));
            (coded(game.place(player, ship(index), from, to)), expected)
        }
        Call::PlaceFrom(player, index, start, down) => {
            let (start, reach) = (
                near(rules, start),
                rules.ship_length(ship(index)).unwrap_or(1) - 1,
            );
            let (direction, end) = match down {
                true => (Direction::Down, (start.row() + reach, start.column())),
                false => (Direction::Across, (start.row(), start.column() + reach)),
            };
            let expected = model.place(player.index(), index, plain(start), end);
            (
                coded(game.place_from(player, ship(index), start, direction)),
                expected,
            )
        }
        Call::PlaceFleets(seed) => {
            let both = Player::ALL.iter().map(|&player| {
                let (fleet, owner) = (
                    Fleet::random(rules, seed ^ player.index() as u64),
                    player.index(),
                );
                let lifted = rules
                    .ships()
                    .try_for_each(|ship| model.lift(owner, ship.index()));
                for (ship, at) in fleet.placements().filter(|_| lifted.is_ok()) {
                    model
                        .place(owner, ship.index(), plain(at.start()), plain(at.end()))
                        .unwrap();
                }
                (coded(game.place_fleet(player, &fleet)), lifted)
            });
            both.collect::<Vec<_>>()[1]
        }
        Call::Lift(player, index) => (
            coded(game.lift(player, ship(index))),
            model.lift(player.index(), index),
        ),
        Call::SetFirst(player) => (
            coded(game.set_first(player)),
            model.set_first(player.index()),
        ),
        Call::Lock => (coded(game.lock()), model.lock()),
        Call::Annul => (coded(game.annul()).map(drop), model.annul()),
        Call::Reopen => (coded(game.reopen()).map(drop), model.reopen()),
        Call::Resign(player) => (coded(game.resign(player)), model.resign(player.index())),
    };
    assert_eq!(actual, expected);
    expected.is_ok()
}

fn assert_alike(game: &Game, model: &Model) {
    assert_eq!((game.turn().index(), game.shots_left()), model.turn());
    let (ending, winner) = model.ending().unzip();
    assert_eq!(game.ending().map(Ending::name), ending);
    assert_eq!(game.winner().map(Player::index), winner.flatten());
    assert_eq!(game.is_over(), ending.is_some());
    let turns = game.transcript().shots_by_turn();
    assert!(turns.clone().flatten().eq(game.transcript().shots()));
    assert!(turns.map(|turn| turn.len()).eq(model.shots_in_each_turn()));
    // Whatever was annulled on the way, a game equals the one that is played straight to here.
    assert_eq!(Game::from_bytes(&game.to_bytes()).as_ref(), Ok(game));
    assert_eq!(
        (game.first().index(), game.is_locked()),
        (model.first, model.locked)
    );
    let modelled = |shot: Shot| {
        (
            shot.player().index(),
            plain(shot.cell()),
            heard(shot.outcome()),
        )
    };
    let shots = game.transcript().shots().map(modelled);
    assert_eq!(shots.collect::<Vec<_>>(), model.shots);
    assert_eq!(
        game.transcript().last_shot().map(modelled),
        model.shots.last().copied()
    );

    let turn = model.turn().0;
    let legal = model
        .check_turn(turn)
        .map(|()| model.unshot(turn))
        .unwrap_or_default();
    assert_eq!(
        game.legal_shots().iter().map(plain).collect::<Vec<_>>(),
        legal
    );
    for &player in Player::ALL {
        let (view, enemy) = (game.view(player), game.target(player.opponent()));
        let ocean = view.ocean();
        assert_eq!(game.is_ready(player), model.is_ready(player.index()));
        assert_eq!(
            enemy.ships_afloat(),
            model.afloat(player.index(), model.shots.len())
        );
        assert_eq!(ocean.ships_afloat(), model.truly_afloat(player.index()));
        assert_eq!(
            (ocean.hits(), ocean.misses(), ocean.last_shot()),
            (enemy.hits(), enemy.misses(), enemy.last_shot())
        );
        for cell in Bitboard::FULL {
            let expected = model.oceans[player.index()][cell.row()][cell.column()];
            assert_eq!(ocean.fleet().ship_at(cell), expected.map(ship));
            assert_eq!(ocean.fleet().cells().contains(cell), expected.is_some());
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_calls_do_what_the_plain_model_does(rules in any_rules(), first in any_player(), calls in any_calls()) {
        let (mut game, mut model) = (Game::new(rules, first), Model::new(rules, first.index()));
        for call in calls {
            let before = game.clone();
            if call_both(&mut game, &mut model, call) {
                assert_alike(&game, &model);
                assert_events_lead(&before, &game);
            } else {
                assert_eq!(game, before);
            }
        }
    }
}
