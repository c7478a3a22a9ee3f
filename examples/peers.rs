//! A bot that plays with no referee, with one message to a line on its standard input and output.
//!
//! One side runs `peers invite [RULES]`, and the other `peers accept`. Join them with a pipe or a
//! socket, or paste the lines through a chat.

use std::error::Error;
use std::io::{self, BufRead, Write};
use std::{env, process};

use seabattle::{Bot, Level, Peer, Phase, Rules};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Plays to the end. With `rules` it invites, and without it waits for an invitation.
fn play(rules: Option<Rules>, input: impl BufRead, mut output: impl Write) -> Result<Peer> {
    let mut lines = input.lines();
    let mut next_line = || Ok::<_, Box<dyn Error>>(lines.next().ok_or("the other side left")??);
    let secret = seabattle::random_secret();
    let mut peer = match rules {
        Some(rules) => Peer::invite(rules, &secret),
        None => Peer::accept(next_line()?.trim(), &secret)?,
    };
    let bot = Bot::unseeded(Level::Medium);
    peer.place_fleet(&bot.fleet(peer.rules()))?;

    let mut sent = None;
    loop {
        if let Some(view) = peer.view().filter(|_| !peer.legal_shots().is_empty()) {
            let salvo = bot.choose_salvo(view.target(), view.shots_left())?;
            peer.fire_salvo(&salvo.to_salvo())?;
        }
        // A host that can be restarted stores `peer.to_bytes()` here, before it sends.
        let message = peer.message();
        if sent.as_ref() != Some(&message) {
            writeln!(output, "{message}")?;
            sent = Some(message);
        }
        if peer.phase() == Phase::Over {
            return Ok(peer);
        }
        peer.receive(next_line()?.trim())?;
    }
}

fn run() -> Result<()> {
    let words: Vec<String> = env::args_os()
        .map(|it| it.to_string_lossy().into())
        .collect();
    let rules = match &words[1..] {
        [side] if side == "accept" => None,
        [side] if side == "invite" => Some(Rules::CLASSIC),
        [side, rules @ ..] if side == "invite" => Some(Rules::parse(&rules.join(" "))?),
        _ => return Err("usage: peers invite [RULES], or peers accept".into()),
    };
    let peer = play(rules, io::stdin().lock(), io::stdout())?;
    match peer.winner() {
        Some(winner) => eprintln!("{winner} has won, and the audit passed."),
        None => eprintln!("A draw, and the audit passed."),
    }
    Ok(())
}

fn main() {
    if let Err(error) = run() {
        eprintln!("{error}");
        process::exit(1);
    }
}

#[test]
fn two_bots_finish_a_game_over_a_socket() {
    use std::net::{TcpListener, TcpStream};

    let side =
        |rules, socket: TcpStream| play(rules, io::BufReader::new(&socket), &socket).unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let socket = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let guest = std::thread::spawn(move || side(None, socket));
    let game = side(Some(Rules::SALVO), listener.accept().unwrap().0).to_game();
    assert!(game.is_some() && game == guest.join().unwrap().to_game());
}
