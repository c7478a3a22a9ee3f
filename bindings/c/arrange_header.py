#!/usr/bin/env python3
"""Puts cbindgen's output under headings, and guards the calls that a bare-metal library lacks."""

import re
import sys

MAIN_CALLS = """
    rules_classic rules_parse game_init game_place game_place_from game_fill game_fire game_turn
    game_is_over game_winner game_view view_to_text status_name
"""
# Each call goes under the first heading whose pattern its name begins with.
HEADINGS = {
    "Games: the referee": "game_",
    "Views: one player's side of the table": "view_|commitment_|dispute_",
    "Transcripts: what everyone hears": "transcript_",
    "Rules": "rules_|shots_|turns_|reveal_|touching_",
    "Fleets": "fleet_|preview_",
    "Ocean grids and target grids": "ocean_grid_|target_grid_",
    "Notations: a host's own words": "notation_",
    "Bots and odds": "bot_|level_|habits_|analyze|sample_fleet|odds_",
    "Cells, sets of cells, and other small values": "(?!version|error_)",
    "Errors, and the version": "",
}


def heading(title: str) -> str:
    return f"/* {'=' * 94}\n * {title}\n * {'=' * 94} */"


def name_of(block: str) -> str | None:
    found = re.search(r"^[a-z].*\bseabattle_(\w+)\(", block, re.MULTILINE)
    return found[1] if found else None


def needs_an_allocator(block: str) -> bool:
    return any(sign in block for sign in ("Needs an allocator", "_odds *", "_habits *"))


def section(title: str, calls: list[str]) -> list[str]:
    blocks = [heading(title), *(call for call in calls if not needs_an_allocator(call))]
    if guarded := [call for call in calls if needs_an_allocator(call)]:
        blocks += ["#ifdef SEABATTLE_HAS_ALLOCATOR", *guarded, "#endif"]
    return blocks


def main() -> None:
    *blocks, closing = sys.stdin.read().strip().split("\n\n")
    calls = {name: block for block in blocks if (name := name_of(block))}
    *declarations, opening = (block for block in blocks if not name_of(block))

    main_calls = [calls.pop(name) for name in MAIN_CALLS.split()]
    parts = [heading("Types and constants"), *declarations, opening]
    parts += section("A game from start to end", main_calls)
    for title, pattern in HEADINGS.items():
        names = [name for name in calls if re.match(pattern, name)]
        parts += section(title, [calls.pop(name) for name in names])
    print(*parts, closing, sep="\n\n")


if __name__ == "__main__":
    main()
