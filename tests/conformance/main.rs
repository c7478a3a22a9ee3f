//! Runs `script.txt` through the Rust API. `runner.c` and the tests of Python and JavaScript do the
//! same, and all must print `expected.txt`.

use seabattle::{
    ArgumentError, Bot, Coord, Error, Event, Fleet, Game, Lettered, Level, Notation, Odds, Outcome,
    Peer, Phase, Placement, Player, Rules, Ship, Solo, analyze, analyze_ship, sample_fleet,
};

fn hex(bytes: &[u8]) -> String {
    let digits: Vec<_> = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    digits.concat()
}

fn answer(outcome: Outcome) -> String {
    let ship = outcome.ship().map_or(-1, |ship| ship.index() as i32);
    format!("{outcome}:{ship}")
}

fn sweep(game: &mut Game, step: usize, count: usize) -> Result<Vec<String>, Error> {
    let order: Result<Vec<_>, _> = (0..100)
        .map(|index| Coord::from_index(index * step % 100))
        .collect();
    let (order, mut answers) = (order?, Vec::new());
    while answers.len() < count {
        let Some(&cell) = order
            .iter()
            .find(|&&cell| game.legal_shots().contains(cell))
        else {
            break;
        };
        answers.push(answer(game.fire(game.turn(), cell)?));
    }
    Ok(answers)
}

fn diagonal(odds: &Odds) -> Vec<String> {
    let counts = (0..10).map(|index| odds.cell_count(Coord::new(index, index).unwrap()));
    [odds.fleets()]
        .into_iter()
        .chain(counts)
        .map(|count| count.to_string())
        .collect()
}

fn play(game: &mut Game, level: usize, seed: u64) -> Result<Vec<String>, Error> {
    let level = Level::ALL.get(level).ok_or(ArgumentError::new("a level"))?;
    let bot = Bot::new(*level, seed);
    let mut out = vec![hex(&bot.fleet(game.rules()).to_bytes())];
    while !game.is_over() {
        let cell = bot.choose(game.target(game.turn()))?;
        game.fire(game.turn(), cell)?;
        out.push(cell.index().to_string());
    }
    Ok(out)
}

fn events(game: &Game, count: usize) -> Result<Vec<String>, Error> {
    let before = game.after(count)?;
    let (mut transcript, mut view) = (before.transcript().clone(), before.view(Player::P1));
    let events = game.transcript().events_since(before.transcript())?;
    let mut out: Vec<_> = events.map(|event| event.to_json()).collect();
    for json in &out {
        let event = Event::from_json(json)?;
        transcript = transcript.with_event(event)?;
        view.apply(event)?;
    }
    out.extend([hex(&transcript.to_bytes()), hex(&view.to_bytes())]);
    Ok(out)
}

fn solo(rules: Rules, limit: usize, count: usize, seed: u64) -> Result<Vec<String>, Error> {
    let mut solo = Solo::new(Fleet::random(rules, seed), Some(limit))?;
    let mut out = Vec::new();
    for cell in solo.legal_shots().iter().take(count) {
        if !solo.is_over() {
            out.push(answer(solo.fire(cell)?));
        }
    }
    let ending = solo.ending().map_or("on", |ending| ending.name());
    out.push(format!("{} {ending}", solo.shots_left()));
    out.extend([hex(&solo.to_bytes()), solo.scene().to_json()]);
    Ok(out)
}

fn peers(rules: Rules, seed: u64) -> Result<Vec<String>, Error> {
    let host = Peer::invite(rules, &[1; 32]);
    let guest = Peer::accept(host.message(), &[2; 32])?;
    let (mut peers, mut events) = ([host, guest], 0);
    for (peer, seed) in peers.iter_mut().zip(seed..) {
        peer.place_fleet(&Fleet::random(rules, seed))?;
    }
    while peers.iter().any(|peer| peer.phase() != Phase::Over) {
        for side in 0..2 {
            if let Some(cell) = peers[side].legal_shots().iter().next() {
                peers[side].fire(cell)?;
            }
            let message = peers[side].message();
            events += peers[1 - side].receive(message)?.len();
        }
    }
    let [host, guest] = peers;
    let winner = host.winner().map_or(-1, |winner| winner.index() as i32);
    let said = format!("{events} {winner} {} {}", host.message(), guest.message());
    Ok(vec![said, hex(&host.to_bytes())])
}

fn run(
    game: &mut Game,
    notation: &mut Notation,
    command: &str,
    text: &str,
) -> Result<Vec<String>, Error> {
    let words: Vec<_> = text.split_whitespace().collect();
    let number = |index: usize| words[index].parse::<i64>().unwrap() as usize;
    let seed = |index: usize| words[index].parse::<u64>().unwrap();
    let player = || Player::new(number(0));
    let ship = || Ship::new(number(1));
    let cell = |index| Coord::from_index(number(index));

    let mut out = Vec::new();
    match command {
        "cell" => out.push(text.parse::<Coord>()?.index().to_string()),
        "new" => *game = Game::new(text.parse()?, Player::P1),
        "load" => *game = Game::from_record(text.replace(';', "\n"))?,
        "after" => *game = game.after(number(0))?,
        "first" => game.set_first(player()?)?,
        "lock" => game.lock()?,
        "resign" => game.resign(player()?)?,
        "place" => game.place(player()?, ship()?, cell(2)?, cell(3)?)?,
        "lift" => game.lift(player()?, ship()?)?,
        "fill" => game.fill(player()?, seed(1))?,
        "fire" => out.push(answer(game.fire(player()?, cell(1)?)?)),
        "salvo" => {
            let cells: Result<Vec<_>, _> = (1..words.len()).map(cell).collect();
            out.extend(game.fire_salvo(player()?, &cells?)?.into_iter().map(answer));
        }
        "sweep" => out = sweep(game, number(0), number(1))?,
        "annul" | "reopen" => {
            let shot = if command == "annul" {
                game.annul()
            } else {
                game.reopen()
            }?;
            out.extend([shot.player().index(), shot.cell().index()].map(|index| index.to_string()));
            out.push(answer(shot.outcome()));
        }
        "state" => {
            let winner = game.winner().map_or(-1, |winner| winner.index() as i32);
            let (turn, legal) = (game.turn().index(), game.legal_shots().len());
            out.push(format!("{turn} {} {winner} {legal}", game.shots_left()));
        }
        "turns" => {
            let ending = game.ending().filter(|_| game.is_over());
            out.push(ending.map_or("on", |ending| ending.name()).into());
            out.extend(
                game.transcript()
                    .shots_by_turn()
                    .map(|turn| turn.len().to_string()),
            );
        }
        "random" => {
            let fleet = Fleet::random(game.rules(), seed(0));
            for (_, ship) in fleet.placements() {
                out.push(format!("{}-{}", ship.start().index(), ship.end().index()));
            }
            out.push(hex(&fleet.to_bytes()));
        }
        "bytes" => {
            let [p1, p2] = [Player::P1, Player::P2].map(|player| game.view(player).to_bytes());
            let saves = [game.to_bytes(), p1, p2, game.transcript().to_bytes()];
            out.extend(saves.map(|bytes| hex(&bytes)));
        }
        "json" => out.push(game.to_json()),
        "record" => out.push(game.to_record().replace('\n', ";")),
        "odds" => out = diagonal(&analyze(game.target(player()?))?),
        "ship" => out = diagonal(&analyze_ship(game.target(player()?), ship()?)?),
        "sample" => {
            let fleet = sample_fleet(game.target(player()?), seed(1))?;
            out.extend(fleet.map(|fleet| hex(&fleet.to_bytes())));
        }
        "bot" => out = play(game, number(0), seed(1))?,
        "events" => out = events(game, number(0))?,
        "solo" => out = solo(game.rules(), number(0), number(1), seed(2))?,
        "peers" => out = peers(game.rules(), seed(0))?,
        "around" => {
            let ship = Placement::from_ends(cell(0)?, cell(1)?)?;
            let around = ship.cells().neighbours().iter().map(Coord::index);
            let numbers = [ship.start().index(), ship.length()]
                .into_iter()
                .chain(around);
            out.extend(numbers.map(|number| number.to_string()));
        }
        "letters" => {
            let on_columns = Notation::new(game.rules()).with_lettered(Lettered::Columns)?;
            *notation = on_columns.with_letters(text)?;
        }
        "typed" => {
            let both = |cell: &Coord| format!("{}:{}", cell.index(), notation.format(cell));
            out.extend(notation.parse_cells(text)?.iter().map(both));
        }
        "heard" => {
            let outcome = notation.parse_outcome(text)?;
            out.extend([answer(outcome), notation.format(&outcome).to_string()]);
        }
        "fleet" => out.push(hex(&notation
            .parse_fleet(text.replace(';', "\n"))?
            .to_bytes())),
        "target" => out.push(hex(&notation
            .parse_target(text.replace(';', "\n"))?
            .to_bytes())),
        "scene" => out.push(game.scene(player()?).with_notation(notation)?.to_json()),
        "commit" => {
            let salt = std::array::from_fn(|index| index as u8);
            out.push(game.view(player()?).commit(b"id", &salt)?.to_string());
        }
        _ => panic!("no such command: {command}"),
    }
    Ok(out)
}

#[test]
fn the_scripted_games_give_the_expected_output() {
    let mut game = Game::default();
    let mut notation = Notation::new(game.rules());
    let mut printed = Vec::new();
    let lines = include_str!("script.txt").lines();
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (command, text) = line.split_once(' ').unwrap_or((line, ""));
        printed.push(match run(&mut game, &mut notation, command, text) {
            Ok(results) => format!("{line} = {}", results.join(" "))
                .trim_end()
                .to_owned(),
            Err(error) => format!("{line} ! {}", error.code()),
        });
    }
    let expected: Vec<_> = include_str!("expected.txt").lines().collect();
    for (printed, expected) in printed.iter().zip(&expected) {
        assert_eq!(printed, expected);
    }
    assert_eq!(printed.len(), expected.len());
}
