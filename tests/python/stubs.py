"""Reads the public Python API from its source and stubs. stubtest ties those to the module."""

import ast
import functools
import re
from pathlib import Path

PACKAGES = Path(__file__).parents[2] / "bindings/python"
# Names with one underscore in front, but for the hook that notebooks call.
HIDDEN = "(?!_repr_svg_)_[^_].*"


def name_of(node):
    match node:
        case ast.ClassDef(name=name) | ast.FunctionDef(name=name):
            return name
        case ast.AnnAssign(target=ast.Name(id=name)) | ast.Assign(targets=[ast.Name(id=name)]):
            return name
    return None


@functools.cache
def definitions(module):
    """Each name that a module defines or takes from the package, with its definition."""
    stem = module.replace(".", "/")
    paths = (PACKAGES / (stem + end) for end in (".pyi", ".py", "/__init__.pyi", "/__init__.py"))
    found = {}
    for node in ast.parse(next(filter(Path.exists, paths)).read_text(encoding="utf-8")).body:
        if name_of(node):
            node.module = module
            found[name_of(node)] = node
        elif isinstance(node, ast.ImportFrom) and node.module.startswith("seabattle."):
            found |= {alias.asname or alias.name: (node.module, alias.name) for alias in node.names}
    return found


def definition(module, name):
    found = definitions(module).get(name)
    return definition(*found) if isinstance(found, tuple) else found


def public_definitions(module):
    names = ast.literal_eval(definition(module, "__all__").value)
    return {name: definition(module, name) for name in names}


def bases_of(node):
    """The public bases by name, and the hidden ones, which only share code, by definition."""
    public, hidden = [], []
    for name in map(ast.unparse, node.bases):
        base = definition(node.module, name)
        marks = [ast.unparse(mark) for mark in base.decorator_list] if base else []
        if base and (name.startswith("_") or "type_check_only" in marks):
            more_public, more_hidden = bases_of(base)
            public += more_public
            hidden += [base, *more_hidden]
        else:
            public.append(name)
    return public, hidden


def members_of(node):
    members = [member for owner in (node, *bases_of(node)[1]) for member in owner.body]
    named = [(name_of(member), member) for member in members if name_of(member)]
    return [member for name, member in named if not re.fullmatch(HIDDEN, name)]
