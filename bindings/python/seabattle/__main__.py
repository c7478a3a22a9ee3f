"""The `seabattle` command."""

import signal
import sys

from seabattle._native import run_command


def main() -> None:
    # Python's own handler would wait for the command to return before it acts on Ctrl-C.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(run_command(["seabattle", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
