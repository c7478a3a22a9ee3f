"""Text and RGB arrays."""

import numpy as np
import pytest
from episodes import SMALL, same, started

import seabattle as sb
from seabattle import rl

FLEET = sb.Fleet(SMALL)
FLEET.place(0, "A1", "A3")
FLEET.place(1, "C5", "D5")
# A miss, a hit and a sunk ship.
CELLS = [sb.Coord(cell) for cell in ("B6", "A2", "C5", "D5")]


def solo(render_mode, cells=CELLS):
    env = started(rl.SoloEnv(SMALL, render_mode=render_mode), fleet=FLEET)
    for cell in cells:
        env.step(cell)
    return env


def test_text_is_the_cores_drawing():
    env = solo("ansi")
    assert env.render() == str(env.target)
    duel = started(rl.env(render_mode="ansi"))
    duel.step(0)
    assert duel.render() == str(duel.view("player_1").transcript())


def test_a_duel_for_humans_prints_itself_after_each_step(capsys):
    env = started(rl.env(SMALL, render_mode="human"))
    env.step(0)
    transcript = env.view("player_0").transcript()
    assert capsys.readouterr().out == f"{transcript.after(0)}\n\n{transcript}\n\n"


def test_a_picture_draws_each_kind_of_peg_its_own_way_in_its_own_cell():
    picture = solo("rgb_array").render()
    assert (picture.shape, picture.dtype) == ((4 * 32 + 16, 6 * 32 + 16, 3), np.uint8)
    tiles = picture[8:-8, 8:-8].reshape(4, 32, 6, 32, 3).swapaxes(1, 2)
    kinds = {}
    for cell in SMALL.cells:
        kinds.setdefault(tiles[cell.row, cell.column].tobytes(), []).append(str(cell))
    assert list(kinds.values())[1:] == [["A2"], ["B6"], ["C5", "D5"]]


def test_a_duel_draws_the_two_target_grids_side_by_side():
    env = rl.env(SMALL, render_mode="rgb_array")
    started(env, fleets={"player_1": FLEET}).step(CELLS[1])
    sides = [solo("rgb_array", cells).render() for cells in (CELLS[1:2], [])]
    assert same(env.render(), np.hstack(sides))


@pytest.mark.parametrize("mode", ["ansi", "rgb_array"])
def test_a_vector_draws_a_frame_for_each_game(mode):
    env = started(rl.SoloVectorEnv(2, SMALL, render_mode=mode), fleet=FLEET)
    env.step(CELLS[:2])
    assert same(env.render(), tuple(solo(mode, [cell]).render() for cell in CELLS[:2]))


@pytest.mark.parametrize("make", [rl.env, rl.SoloEnv, rl.SoloVectorEnv])
def test_rendering_with_no_mode_warns(make):
    with pytest.warns(UserWarning, match="render_mode"):
        assert started(make()).render() is None
