"""The snippets of the manual and the docstrings are true."""

import ast
import doctest
import inspect
import re
from importlib import metadata

import pytest

import seabattle as sb
import snippets
from snippets import README, ROOT
from stubs import members_of, public_definitions

PAGES = [page for page in [README, *sorted(ROOT.glob("docs/*.md"))] if snippets.snippets_of(page)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_snippet_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "__builtins__" in snippets.run(page)


CONSTANT_SEED = re.compile(
    r"""seed[=:]\ ?\d | \[\d\w*;\ 32\] | bot(::new)?\([^()]*,\ \d | bot_init\(\w+,\ \d
    | (fill|random)\(([^()]*,\ )?\d+(,\ (NULL|&error))?\)""",
    re.VERBOSE | re.IGNORECASE,
)


def test_no_snippet_that_a_user_may_copy_has_a_constant_seed_or_secret():
    pages = [README, *ROOT.glob("docs/*.md"), *ROOT.glob("bindings/*/README.md")]
    code = [block for page in pages for block in page.read_text().split("```")[1::2]]
    for source in ROOT.glob("src/**/*.rs"):
        code += re.findall(r"///.*", source.read_text())
    assert CONSTANT_SEED.search("game.fill(Player::P1, 1)")
    assert [text for text in code if CONSTANT_SEED.search(text)] == []


def test_the_readme_plays_a_whole_game():
    assert snippets.run(README)["game"].ending == "fleet-sunk"


def test_the_example_in_the_package_docstring_runs():
    results = doctest.testmod(sb)
    assert (results.failed, results.attempted > 0) == (0, True)


def test_editors_and_help_show_the_same_docstring_for_every_public_name():
    checked = 0
    for name, node in public_definitions("seabattle").items():
        owner = getattr(sb, name)
        pairs = [(node, owner)]
        if isinstance(node, ast.ClassDef):
            methods = [member for member in members_of(node) if isinstance(member, ast.FunctionDef)]
            pairs += [(m, getattr(owner, m.name)) for m in methods if not m.name.startswith("_")]
        for written, live in pairs:
            if isinstance(written, ast.ClassDef | ast.FunctionDef):
                assert ast.get_docstring(written) == inspect.cleandoc(live.__doc__), written.name
                checked += 1
    assert checked > 0


def test_the_package_has_no_public_name_outside_all():
    public = {name for name in vars(sb) if not name.startswith("_")}
    assert public - {"rl"} == set(sb.__all__)


def test_the_version_is_that_of_the_crate():
    assert f'\nversion = "{sb.__version__}"\n' in (ROOT / "Cargo.toml").read_text()
    assert metadata.version("seabattle") == sb.__version__
