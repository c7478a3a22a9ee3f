"""What is released stays: see surface.py."""

import seabattle as sb
from positions import ROOT
from surface import surface

LISTED = set((ROOT / "tests/api/python.txt").read_text(encoding="utf-8").splitlines())


def test_no_listed_entry_has_gone_or_changed():
    assert sorted(LISTED - surface()) == []


def test_every_public_entry_is_listed():
    assert sorted(surface() - LISTED) == []


def test_the_package_has_no_other_public_name():
    public = {name for name in vars(sb) if not name.startswith("_")}
    assert public - {"rl"} == set(sb.__all__)
