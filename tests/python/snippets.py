"""Finds the Python snippets of the manual. As a program, it runs those of the package's README."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
README = ROOT / "bindings/python/README.md"


def snippets_of(page):
    """Each snippet, compiled so that a traceback points into the page."""
    text = page.read_text(encoding="utf-8")
    return [
        compile("\n" * text.count("\n", 0, found.start(1)) + found[1], str(page), "exec")
        for found in re.finditer(r"^```python\n(.*?)^```$", text, re.DOTALL | re.MULTILINE)
    ]


def run(page):
    """Runs the snippets of a page in order. A later one may use the names of an earlier one."""
    names = {"__name__": "__main__"}
    for snippet in snippets_of(page):
        exec(snippet, names)
    return names


if __name__ == "__main__":
    run(README)
