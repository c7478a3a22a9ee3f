"""A terminal client for referee_server.py.

python examples/python/referee_client.py P1 --port 7777
"""

import argparse
import asyncio
import contextlib
import json
import sys
import threading

import seabattle as sb

HOST = "127.0.0.1"
HELP = "commands: place SHIP START END, fill, fire CELL, resign"


def send(writer: asyncio.StreamWriter, message: dict[str, str]) -> None:
    writer.write(json.dumps(message).encode() + b"\n")


def obey(writer: asyncio.StreamWriter, command: str) -> None:
    match command.lower().split():
        case ["place", *ship, start, end]:
            send(writer, {"type": "place", "ship": " ".join(ship), "start": start, "end": end})
        case ["fire", *cell]:
            send(writer, {"type": "fire", "cell": " ".join(cell)})
        case ["fill" | "resign" as word]:
            send(writer, {"type": word})
        case _:
            print(HELP, flush=True)


def read_commands(loop: asyncio.AbstractEventLoop, writer: asyncio.StreamWriter) -> None:
    # Unbuffered, as a thread that holds the lock of `sys.stdin` keeps Python from exiting cleanly.
    with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as keyboard:
        for line in keyboard:
            loop.call_soon_threadsafe(obey, writer, line.decode(errors="replace"))
    loop.call_soon_threadsafe(writer.write_eof)


def describe(line: bytes) -> str:
    match json.loads(line):
        case {"view": view}:
            return str(sb.View.from_json(json.dumps(view)))
        case {"transcript": transcript}:
            return str(sb.Transcript.from_json(json.dumps(transcript)))
        case {"token": token}:
            return f"to come back to this seat, pass --token {token}\n{HELP}"
        case {"error": {"message": message}}:
            return f"refused: {message}"
    return "the server sent an unknown message"


async def play(port: int, seat: str, token: str) -> None:
    reader, writer = await asyncio.open_connection(HOST, port)
    with contextlib.closing(writer):
        send(writer, {"type": "join", "as": seat, "token": token})
        arguments = (asyncio.get_running_loop(), writer)
        threading.Thread(target=read_commands, args=arguments, daemon=True).start()
        async for line in reader:
            print(describe(line), flush=True)
    print("the connection is closed")


def main() -> None:
    parser = argparse.ArgumentParser(description="Play or watch a game on the Battleship referee.")
    parser.add_argument("seat", choices=[*sb.Player.__members__, "spectator"])
    parser.add_argument("--port", type=int, default=7777)
    parser.add_argument("--token", default="", help="takes back a seat")
    options = parser.parse_args()
    try:
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(play(options.port, options.seat, options.token))
    except (OSError, OverflowError) as error:
        raise SystemExit(f"no connection to the referee: {error}") from None


if __name__ == "__main__":
    main()
