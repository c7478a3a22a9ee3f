"""A bitboard acts as a frozenset of cells."""

import operator
import random
from collections import abc

import pytest

import seabattle as sb

OPERATORS = ["or_", "and_", "sub", "xor", "eq", "ne", "le", "lt", "ge", "gt"]
METHODS = ["union", "intersection", "difference", "symmetric_difference"]
METHODS += ["isdisjoint", "issubset", "issuperset"]


def pairs():
    rng = random.Random(1)
    cells = list(sb.Bitboard.FULL)
    for _ in range(20):
        a, b = (frozenset(rng.sample(cells, rng.choice([0, 3, 60]))) for _ in range(2))
        yield from ((a, b), (a, a), (a, a | b), (a | b, b))


@pytest.mark.parametrize("name", OPERATORS)
def test_operators_agree_with_frozenset_on_either_side(name):
    apply = getattr(operator, name)
    for a, b in pairs():
        assert apply(sb.Bitboard(a), sb.Bitboard(b)) == apply(a, b)
        assert apply(sb.Bitboard(a), set(b)) == apply(a, b)
        assert apply(a, sb.Bitboard(b)) == apply(a, b)


@pytest.mark.parametrize("name", METHODS)
def test_methods_agree_with_frozenset_and_take_any_iterable(name):
    for a, b in pairs():
        assert getattr(sb.Bitboard(a), name)(map(str, b)) == getattr(a, name)(b)


def test_it_is_a_set_with_the_length_order_truth_and_hash_of_its_cells():
    for cells, _ in pairs():
        board = sb.Bitboard(cells)
        assert isinstance(board, abc.Set)
        assert (len(board), list(board), bool(board)) == (len(cells), sorted(cells), bool(cells))
        assert hash(board) == hash(cells)


def test_a_cell_is_found_in_any_form_and_nothing_else_is():
    corner = sb.Bitboard(["J10"])
    assert all(cell in corner for cell in ("j-10", 99, (9, 9), sb.Coord(99)))
    assert not any(other in corner for other in ("A1", "K1", "?", -1, (-1, -1), None, 99.0))


def test_an_operator_takes_only_a_set():
    with pytest.raises(TypeError):
        sb.Bitboard() | ["A1"]


def test_the_complement_is_on_the_full_grid():
    assert ~sb.Bitboard.EMPTY == sb.Bitboard.FULL == sb.Bitboard(range(100))


def test_bits_are_indices():
    board = sb.Bitboard.from_bits(1 << 99 | 1 << 3)
    assert (board, board.first) == (sb.Bitboard(["A4", "J10"]), sb.Coord("A4"))
    assert board.bits == 1 << 99 | 1 << 3
    assert sb.Bitboard().first is None


@pytest.mark.parametrize("bits", [-1, 1 << 100, 1 << 128, -(1 << 200)])
def test_a_spare_bit_is_off_the_grid(bits):
    with pytest.raises(sb.OffGridError):
        sb.Bitboard.from_bits(bits)


def test_a_shift_drops_cells_and_never_wraps():
    assert sb.Bitboard(["B1", "B10"]).shifted(-1, 1) == sb.Bitboard(["A2"])
    assert not sb.Bitboard.FULL.shifted(2**32, 0)
    assert not sb.Bitboard.FULL.shifted(0, -(2**64))
