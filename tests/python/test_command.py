"""The wheel installs the command. bindings/cli has the tests of what it does."""

import json
import shlex
import shutil
import signal
import subprocess
import sys
import sysconfig

import pytest

COMMAND = shutil.which("seabattle", path=sysconfig.get_path("scripts"))


def test_the_command_referees_a_match_against_the_module():
    bot = shlex.join([sys.executable, "-m", "seabattle", "bot", "easy"])
    output = subprocess.check_output([COMMAND, "match", "--json", "--games", "2", bot, "hard"])
    entrants = json.loads(output)["entrants"]
    assert [(it["name"], it["forfeits"]) for it in entrants] == [("easy", 0), ("hard", 0)]


def test_the_exit_status_is_passed_on():
    for arguments, status in (["--version"], 0), (["check", "no-such-file"], 1), (["dance"], 2):
        assert subprocess.run([COMMAND, *arguments], capture_output=True).returncode == status


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a Unix signal")
def test_ctrl_c_stops_the_command_while_it_waits_for_a_line():
    pipe = subprocess.PIPE
    with subprocess.Popen([COMMAND, "hint"], stdin=pipe, stdout=pipe) as hint:
        hint.stdout.readline()
        hint.send_signal(signal.SIGINT)
        assert hint.wait(timeout=20) == -signal.SIGINT
