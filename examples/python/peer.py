"""A bot that plays examples/c/peer.c on this machine, with no referee.

    python examples/python/peer.py --rules salvo    # prints the port that the other is to call

Each message is a line. This side listens, is P1, and begins.

    rules TEXT, game HEX      from this side: the rules and a new game ID
    commit HEX                from both
    fire D4                   from the shooter
    answer hit carrier        from the defender
    fleet HEX, salt HEX       from both, once the game is over: a packed fleet, and the salt
"""

import argparse
import secrets
import socket
import sys
from typing import TextIO

import seabattle as sb


class Peer:
    """The other side of the connection."""

    def __init__(self, incoming: TextIO, outgoing: TextIO) -> None:
        self.incoming, self.outgoing = incoming, outgoing

    def send(self, *words: object) -> None:
        print(*words, file=self.outgoing, flush=True)

    def receive(self, word: str) -> str:
        """What follows `word` in the next message."""
        heard, _, rest = self.incoming.readline(2048).strip().partition(" ")
        if heard != word:
            raise ValueError(f"the peer sent {heard!r}, and not {word}")
        return rest


def play(peer: Peer, rules: sb.Rules, cheat: bool) -> None:
    bot, words = sb.Bot("hard"), sb.Notation(rules)
    view = sb.View(bot.fleet(rules), sb.Player.P1)
    game_id = secrets.token_bytes(16)
    commitment, salt = view.commit(game_id)
    peer.send("rules", rules)
    peer.send("game", game_id.hex())
    peer.send("commit", commitment)
    theirs = sb.Commitment(peer.receive("commit"))
    if cheat:
        view = sb.View(sb.Fleet.random(rules), sb.Player.P1)

    while not view.is_over:
        if view.turn == view.player:
            cell = bot.choose(view.target)
            peer.send("fire", cell)
            view.mark(cell, words.parse_outcome(peer.receive("answer")))
        else:
            peer.send("answer", words.format(view.answer(peer.receive("fire"))))
    print(f"{view.winner} has won" if view.winner else "a draw")

    peer.send("fleet", view.ocean.fleet.to_bytes().hex())
    peer.send("salt", salt.hex())
    fleet = sb.Fleet.from_bytes(bytes.fromhex(peer.receive("fleet")))
    view.audit_committed(fleet, theirs, game_id, bytes.fromhex(peer.receive("salt")))
    print("the audit passed")


def main() -> None:
    parser = argparse.ArgumentParser(description="Waits for a peer, and plays it.")
    parser.add_argument("--rules", type=sb.Rules.parse, default=sb.Rules.CLASSIC)
    parser.add_argument("--port", type=int, default=0, help="any free one if left out")
    parser.add_argument("--cheat", action="store_true", help="move the ships after committing")
    options = parser.parse_args()

    with socket.create_server(("127.0.0.1", options.port)) as server:
        print("listening on port", server.getsockname()[1], flush=True)
        connection, _ = server.accept()
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    with connection, connection.makefile("r") as incoming, connection.makefile("w") as outgoing:
        try:
            play(Peer(incoming, outgoing), options.rules, options.cheat)
        except (ValueError, OSError) as error:
            sys.exit(str(error))


if __name__ == "__main__":
    main()
