"""A terminal client for referee_server.py. It draws scenes, and so needs no library.

python examples/python/referee_client.py P1 --port 7777
"""

import argparse
import asyncio
import contextlib
import json
import sys
import threading
from typing import Any

HOST = "127.0.0.1"
HELP = "commands: place A1-A5; C1 down; ..., fill, fire D4, resign"
MARKS = {"ruled-out": "-", "miss": "o", "ship": "S", "hit": "x", "sunk": "#"}


def send(writer: asyncio.StreamWriter, message: dict[str, str]) -> None:
    writer.write(json.dumps(message).encode() + b"\n")


def obey(writer: asyncio.StreamWriter, command: str) -> None:
    word, _, rest = command.strip().lower().partition(" ")
    if word in ("place", "fill", "fire", "resign"):
        send(writer, {"type": word, "fleet" if word == "place" else "cell": rest})
    else:
        print(HELP, flush=True)


def read_commands(loop: asyncio.AbstractEventLoop, writer: asyncio.StreamWriter) -> None:
    # Unbuffered, as a thread that holds the lock of `sys.stdin` keeps Python from exiting cleanly.
    with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as keyboard:
        for line in keyboard:
            loop.call_soon_threadsafe(obey, writer, line.decode(errors="replace"))
    loop.call_soon_threadsafe(writer.write_eof)


def draw(scene: Any) -> str:
    lines = []
    for owner, grid in scene["grids"].items():
        lines.append(owner + "".join(f"{label:>3}" for label in scene["column_labels"]))
        for label, row in zip(scene["row_labels"], grid["cells"], strict=True):
            lines.append(f"{label:2}" + "".join(f"{MARKS.get(it['state'], '.'):>3}" for it in row))
    news = "{ending}, winner: {winner}" if scene["ending"] else "{phase}, {turn} to fire"
    return "\n".join([*lines, news.format_map(scene)])


def describe(line: bytes) -> str:
    match json.loads(line):
        case {"scene": scene}:
            return draw(scene)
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
    parser.add_argument("seat", choices=["P1", "P2", "spectator"])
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
