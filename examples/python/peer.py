"""A bot that plays examples/c/peer.c on this machine, with no referee.

    python examples/python/peer.py --rules salvo    # prints the port that the other is to call

Each message is a line. This side listens and invites.
"""

import argparse
import asyncio
import socket
import sys
import time

import seabattle as sb

LIES = (sb.ImpossibleAnswerError, sb.CommitmentMismatchError, sb.WrongAnswerError)


async def play(rules: sb.Rules, connection: socket.socket, patience: float) -> None:
    incoming, outgoing = await asyncio.open_connection(sock=connection)
    peer, bot = sb.Peer.invite(rules), sb.Bot("hard")
    peer.place_fleet(bot.fleet(rules))
    sent, progress, deadline = "", -1, 0.0
    while True:
        if peer.legal_shots() and (view := peer.view):
            peer.fire_salvo(bot.choose_salvo(view.target, view.shots_left))
        # A host that can be restarted stores `peer.to_bytes()` here, before it sends.
        if sent != peer.message():
            sent = peer.message()
            outgoing.write(f"{sent}\n".encode())
        # The bot has made any move that it could, so the game is over unless it is waiting.
        if not peer.is_waiting:
            break
        if progress != peer.progress:
            progress, deadline = peer.progress, time.monotonic() + patience
        line = await asyncio.wait_for(incoming.readuntil(), deadline - time.monotonic())
        try:
            peer.receive(line)
        except LIES:
            raise
        except sb.Error as error:
            if error.reason == "behind":
                print(error, file=sys.stderr)
    outgoing.close()
    await outgoing.wait_closed()
    print(f"{peer.winner} has won" if peer.winner else "a draw")
    print("the audit passed")


def main() -> None:
    parser = argparse.ArgumentParser(description="Waits for a peer, and plays it.")
    parser.add_argument("--rules", type=sb.Rules.parse, default=sb.Rules.CLASSIC)
    parser.add_argument("--port", type=int, default=0, help="any free one if left out")
    parser.add_argument("--patience", type=float, default=60, help="seconds for each move")
    options = parser.parse_args()

    with socket.create_server(("127.0.0.1", options.port)) as server:
        print("listening on port", server.getsockname()[1], flush=True)
        connection, _ = server.accept()
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    try:
        asyncio.run(play(options.rules, connection, options.patience))
    except LIES as lie:
        sys.exit(f"the other side has lied, and forfeits: {lie}")
    except (asyncio.TimeoutError, asyncio.LimitOverrunError, EOFError, OSError):
        sys.exit("the other side has stalled or left, and forfeits")


if __name__ == "__main__":
    main()
