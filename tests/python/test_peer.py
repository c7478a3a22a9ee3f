"""The C peer plays the Python peer over loopback."""

import contextlib
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

import seabattle as sb

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the C peer uses POSIX sockets")


@pytest.fixture(scope="module")
def c_peer(tmp_path_factory):
    program = tmp_path_factory.mktemp("c") / "peer"
    library = Path(os.environ.get("CARGO_TARGET_DIR", "target")) / "debug/libseabattle.a"
    compiler = [os.environ.get("CC", "cc"), "-std=c99", "-Iinclude", "-fsanitize=address,undefined"]
    for command in (
        ["cargo", "build", "--quiet", "--package", "seabattle-c"],
        [*compiler, "examples/c/peer.c", library, "-lpthread", "-ldl", "-lm", "-o", program],
    ):
        subprocess.run(command, cwd=ROOT, check=True)
    return program


def play(c_peer, *options):
    """What the C peer did, and what the Python peer printed after its port."""
    command = [sys.executable, ROOT / "examples/python/peer.py", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as python:
        try:
            port = python.stdout.readline().split()[-1]
            c = subprocess.run([c_peer, port], capture_output=True, text=True, timeout=60)
            return c, python.communicate(timeout=60)[0]
        finally:
            python.kill()


@pytest.mark.parametrize(
    "rules",
    [
        "classic",
        "salvo reveal=on-sink",
        "classic shots=until-miss reveal=never grid=6x8 fleet=3,1",
        "classic reveal=hit-or-miss grid=6x6 fleet=3,2 land=C3,D4",
    ],
)
def test_both_peers_see_the_same_winner_and_both_audits_pass(c_peer, rules):
    c, python = play(c_peer, "--rules", rules)
    assert (c.returncode, c.stderr) == (0, "")
    assert c.stdout == python
    assert python.endswith(" has won\nthe audit passed\n")


def test_the_c_peer_says_why_it_stops_at_a_damaged_message(c_peer):
    with socket.create_server(("127.0.0.1", 0)) as server:
        command = [c_peer, str(server.getsockname()[1])]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as c:
            with server.accept()[0] as connection:
                connection.sendall(sb.Peer.invite().message()[:-4].encode() + b"\n")
            assert "damaged" in c.communicate(timeout=60)[1]
    assert c.returncode == 1


def stall(connection, message, process):
    """Repeats an old message and some noise until the program gives up, and returns its errors."""
    give_up = time.monotonic() + 30
    with connection, contextlib.suppress(OSError):
        while process.poll() is None:
            assert time.monotonic() < give_up
            connection.sendall(f"{message}\r\nhello\n".encode())
            time.sleep(0.01)
    return process.communicate(timeout=60)[1]


def test_the_c_peer_times_out_an_opponent_who_stalls(c_peer):
    with socket.create_server(("127.0.0.1", 0)) as server:
        command = [c_peer, str(server.getsockname()[1]), "0.5"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as c:
            assert "stalled" in stall(server.accept()[0], sb.Peer.invite().message(), c)


def test_the_python_peer_times_out_an_opponent_who_stalls():
    command = [sys.executable, ROOT / "examples/python/peer.py", "--patience", "0.5"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True) as python:
        port = int(python.stdout.readline().split()[-1])
        connection = socket.create_connection(("127.0.0.1", port))
        with connection.makefile() as lines:
            guest = sb.Peer.accept(lines.readline())
        assert "stalled" in stall(connection, guest.message(), python)
