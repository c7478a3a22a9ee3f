//! A bot that plays with no referee, with one message to a line on its standard input and output.
//!
//! One side runs `peers invite [RULES]`, and the other `peers accept`. Join them with a pipe or a
//! socket, or paste the lines through a chat.

use std::error::Error;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, process, thread};

use seabattle::ErrorKind::{CommitmentMismatch, ImpossibleAnswer, WrongAnswer};
use seabattle::{Bot, Level, Peer, Rules, random_secret};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// How long the other side may take for each move.
const PATIENCE: Duration = Duration::from_secs(300);

/// Reads lines on a thread of their own, so that waiting for one can time out.
fn lines_of(input: impl Read + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, lines) = mpsc::sync_channel(1);
    thread::spawn(move || {
        let mut input = BufReader::new(input);
        loop {
            let mut line = Vec::new();
            let read = input.by_ref().take(4096).read_until(b'\n', &mut line);
            if !matches!(read, Ok(1..)) || sender.send(line).is_err() {
                return;
            }
        }
    });
    lines
}

/// Plays to the end. It fails if the other side lies, stalls or leaves.
fn play(
    mut peer: Peer,
    lines: &Receiver<Vec<u8>>,
    mut output: impl Write,
    patience: Duration,
) -> Result<Peer> {
    let bot = Bot::unseeded(Level::Medium);
    peer.place_fleet(&bot.fleet(peer.rules()))?;
    let (mut sent, mut progress, mut deadline) = (None, None, Instant::now());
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
        // The bot has made any move that it could, so the game is over unless it is waiting.
        if !peer.is_waiting() {
            return Ok(peer);
        }
        if progress != Some(peer.progress()) {
            (progress, deadline) = (Some(peer.progress()), Instant::now() + patience);
        }
        let line = (deadline.checked_duration_since(Instant::now()))
            .and_then(|left| lines.recv_timeout(left).ok())
            .ok_or("the other side has stalled or left, and forfeits")?;
        match peer.receive(line) {
            Err(lie)
                if matches!(
                    lie.kind(),
                    ImpossibleAnswer | CommitmentMismatch | WrongAnswer
                ) =>
            {
                return Err(format!("the other side has lied, and forfeits: {lie}").into());
            }
            Err(error) if matches!(error.reason(), Some("behind" | "taken")) => {
                eprintln!("{error}")
            }
            _ => {}
        }
    }
}

fn run() -> Result<()> {
    let words: Vec<String> = env::args_os()
        .map(|it| it.to_string_lossy().into())
        .collect();
    let (lines, secret) = (lines_of(io::stdin()), random_secret());
    let peer = match &words[1..] {
        [side] if side == "accept" => Peer::accept(lines.recv()?, &secret)?,
        [side] if side == "invite" => Peer::invite(Rules::CLASSIC, &secret),
        [side, rules @ ..] if side == "invite" => {
            Peer::invite(Rules::parse(&rules.join(" "))?, &secret)
        }
        _ => return Err("usage: peers invite [RULES], or peers accept".into()),
    };
    match play(peer, &lines, io::stdout(), PATIENCE)?.winner() {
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

    let side = |peer, socket: TcpStream| {
        let lines = lines_of(socket.try_clone().unwrap());
        play(peer, &lines, socket, PATIENCE).unwrap().to_game()
    };
    let host = Peer::invite(Rules::SALVO, &random_secret());
    let guest = Peer::accept(host.message(), &random_secret()).unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let socket = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let guest = thread::spawn(move || side(guest, socket));
    let game = side(host, listener.accept().unwrap().0);
    assert!(game.is_some() && game == guest.join().unwrap());
}

#[test]
fn an_opponent_who_only_repeats_itself_runs_out_of_time() {
    let host = Peer::invite(Rules::CLASSIC, &random_secret());
    let guest = Peer::accept(host.message(), &random_secret()).unwrap();
    let (sender, lines) = mpsc::sync_channel(1);
    let noise = [guest.message().to_string(), "hello".into()];
    thread::spawn(move || {
        noise
            .iter()
            .cycle()
            .try_for_each(|it| sender.send(it.clone().into()))
    });
    let error = play(host, &lines, io::sink(), Duration::from_millis(100)).unwrap_err();
    assert!(error.to_string().contains("stalled"), "{error}");
}
