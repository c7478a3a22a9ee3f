"""Brings the stubs up to date with the installed package. bindings/generate runs it.

A docstring is written in the PyO3 source, and copied from there. A new getter gets its stub, with
the type that the description of the API gives it. Any other signature is written by hand, as
the PyO3 source does not say what it takes.
"""

import ast
import inspect
import re
import textwrap
from pathlib import Path

import seabattle as sb
from stubs import PACKAGES, bases_of, members_of, name_of, public_definitions

NAMES = Path(__file__).parents[1] / "api/names.list"
PLAIN_TYPES = {"bool": "bool", "i32": "int", "u64": "int", "f64": "float", "text": "str"}

# Lines by their indices, and what takes their place.
Edits = dict[tuple[int, int], str]


def python_type(described: str) -> str:
    if described.endswith("?"):
        return f"{python_type(described[:-1])} | None"
    if described.startswith("["):
        return f"tuple[{python_type(described[1:-1])}, ...]"
    return PLAIN_TYPES.get(described) or described.title().replace("_", "")


def getter_types() -> dict[tuple[str, str], str]:
    getters = re.findall(r"^(\w+)\.(\w+): (.+)", NAMES.read_text(encoding="utf-8"), re.MULTILINE)
    return {(python_type(owner), name): python_type(result) for owner, name, result in getters}


def quoted(doc: str, indent: int) -> str:
    # A quotation mark at either end would run into those of the string.
    padded = re.sub(r'^(?=")|(?<=")$', " ", doc.replace("\\", "\\\\"))
    return textwrap.indent(f'"""{padded}' + "\n" * ("\n" in doc) + '"""\n', " " * indent)


def copy_docstring(node: ast.ClassDef | ast.FunctionDef, live: object, lines: list[str]) -> Edits:
    doc, first = inspect.cleandoc(live.__doc__ or ""), node.body[0]
    if not doc or ast.get_docstring(node) == doc:
        return {}
    start, end = first.lineno - 1, first.end_lineno or 0
    text = quoted(doc, node.col_offset + 4)
    if ast.get_docstring(node) is not None:
        return {(start, end): text}
    if lines[start].endswith(": ...\n"):
        return {(start, end): lines[start].removesuffix(" ...\n") + "\n" + text}
    return {(node.lineno, node.lineno): text}


def add_getters(node: ast.ClassDef, live: type) -> Edits:
    known, types = {name_of(member) for member in members_of(node)}, getter_types()
    text = ""
    for name, member in vars(live).items():
        if name not in known and inspect.isgetsetdescriptor(member) and not name.startswith("_"):
            text += f"    @property\n    def {name}(self) -> {types[node.name, name]}:\n"
            text += quoted(inspect.cleandoc(member.__doc__ or ""), 8)
    end = node.end_lineno or 0
    return {(end, end): text}


def stub_of(module: str) -> Path:
    return PACKAGES / f"{module.replace('.', '/')}.pyi"


def main() -> None:
    edits: dict[Path, Edits] = {}
    for name, node in public_definitions("seabattle").items():
        if not isinstance(node, ast.ClassDef | ast.FunctionDef):
            continue
        if not stub_of(node.module).exists():
            continue
        live = getattr(sb, name)
        hidden_bases = bases_of(node)[1] if isinstance(node, ast.ClassDef) else []
        for owner in [node, *hidden_bases]:
            path = stub_of(owner.module)
            lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
            found = edits.setdefault(path, {})
            if owner is node:
                found |= copy_docstring(node, live, lines)
            for member in owner.body:
                if isinstance(member, ast.FunctionDef) and not member.name.startswith("_"):
                    found |= copy_docstring(member, getattr(live, member.name), lines)
            if owner is node and isinstance(node, ast.ClassDef):
                found |= add_getters(node, live)

    for path, found in edits.items():
        lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
        for (start, end), text in sorted(found.items(), reverse=True):
            lines[start:end] = [text]
        path.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
