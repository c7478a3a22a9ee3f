"""The pygame game, played by mouse and keyboard events with no window."""

import os
import sys

import pygame
import pytest

import pygame_game
import seabattle as sb
from pygame_game import COMPUTER, COMPUTER_MOVES, HUMAN, App
from pygame_screen import (
    GREEN,
    OCEAN,
    RED,
    SIZE,
    TARGET,
    WATER,
    YELLOW,
    Screen,
    button_rect,
    cell_rect,
    dock_rect,
)

os.environ["SDL_VIDEODRIVER"] = "dummy"
DOWN, UP, MOVE = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION


class Window:
    def __init__(self, rules="classic", level="medium"):
        pygame.font.init()
        self.app = App(sb.Rules.parse(rules), level, seed=1)
        self.screen = Screen(pygame.Surface(SIZE))

    def send(self, kind, **fields):
        self.app.handle(pygame.event.Event(kind, fields))

    def mouse(self, kind, pointer, button=pygame.BUTTON_LEFT):
        self.send(kind, pos=pointer, button=button)

    def press(self, *labels):
        for label in labels:
            self.mouse(DOWN, button_rect(list(self.app.buttons()).index(label)).center)

    def carry(self, ship, cell):
        """Takes a ship from the dock by its first cell, and holds it over `cell`."""
        self.mouse(DOWN, dock_rect(self.app.rules, ship).move(5, 5).topleft)
        self.mouse(MOVE, at(OCEAN, cell))

    def place(self, ship, cell):
        self.carry(ship, cell)
        self.mouse(UP, at(OCEAN, cell))

    def draw(self):
        self.app.draw(self.screen)
        return self.screen.surface

    def color(self, grid, cell):
        return self.draw().get_at(cell_rect(grid, sb.Coord(cell)).move(11, 11).topleft)


def at(grid, cell):
    return cell_rect(grid, sb.Coord(cell)).center


def test_a_ship_is_dragged_from_the_dock_turned_and_dropped():
    window = Window()
    window.carry(sb.Ship.DESTROYER, "C3")
    window.send(pygame.KEYDOWN, key=pygame.K_r)
    assert window.color(OCEAN, "D3") == GREEN
    window.mouse(UP, at(OCEAN, "C3"))
    assert window.app.fleet.cells == sb.Bitboard(["C3", "D3", "E3"])


@pytest.mark.parametrize(
    ("cell", "code"), [("C4", "overlap"), ("D4", "touching"), ("H9", "off_grid")]
)
def test_an_illegal_spot_shows_why_before_and_after_the_drop(cell, code):
    window = Window("classic touching=forbidden")
    window.place(sb.Ship.CARRIER, "C3")
    window.carry(sb.Ship.DESTROYER, cell)
    objection = window.app.objection()
    assert objection.code == code
    assert window.color(OCEAN, int(sb.Coord(cell)) + 1) == RED
    window.mouse(UP, at(OCEAN, cell))
    assert window.app.refusal == objection.message
    assert list(window.app.fleet.placements) == [sb.Ship.CARRIER]


def test_a_placed_ship_is_moved_by_any_cell_and_lifted_by_a_drop_outside():
    window = Window()
    window.place(sb.Ship.DESTROYER, "C3")
    window.mouse(DOWN, at(OCEAN, "C5"))
    window.mouse(MOVE, at(OCEAN, "F1"))
    assert window.app.objection().code == "off_grid"
    window.mouse(DOWN, at(OCEAN, "F1"), pygame.BUTTON_RIGHT)
    window.mouse(UP, at(OCEAN, "F1"))
    assert window.app.fleet.cells == sb.Bitboard(["D1", "E1", "F1"])
    window.mouse(DOWN, at(OCEAN, "D1"))
    window.mouse(UP, (0, 0))
    assert window.app.fleet == sb.Fleet()


def test_the_game_does_not_start_before_the_fleet_is_placed():
    window = Window()
    window.press("Fill", "Clear", "Start")
    assert "placed" in window.app.refusal
    assert not window.app.game.is_locked


def test_the_level_button_goes_round_the_levels():
    window = Window(level="hard")
    window.press("Level: hard", "Level: random")
    assert window.app.bot.level == "easy"


def test_the_hint_is_a_heat_map_that_follows_the_shots():
    window = Window()
    window.press("Fill", "Start", "Hint")
    assert window.color(TARGET, "E5") == YELLOW != window.color(TARGET, "A1")
    window.mouse(DOWN, at(TARGET, "E5"))
    assert window.app.hint.values == sb.analyze(window.app.game.target(HUMAN)).probabilities
    window.send(pygame.KEYDOWN, key=pygame.K_h)
    assert window.color(TARGET, "F6") == WATER


def test_the_hint_falls_back_on_scores_and_habits_outlast_a_game():
    window = Window(rules="fleet=2,2,2,2,2,2,2,2,2,2")
    window.press("Fill", "Start", "Hint")
    assert max(map(max, window.app.hint.values)) == 1
    window.press("Resign", "New game")
    assert window.app.habits.games == 1


def test_the_enemy_fleet_is_drawn_only_after_the_end():
    window = Window()
    window.press("Fill", "Start")
    cell = window.app.bot.fleet().cells.first
    assert window.color(TARGET, cell) == WATER
    window.press("Resign")
    assert window.color(TARGET, cell) != WATER
    window.press("New game")
    assert window.app.game == sb.Game()


@pytest.mark.parametrize("level", sb.Bot.LEVELS)
@pytest.mark.parametrize("rules", ["classic", "salvo reveal=never grid=5x7 fleet=3,2,1"])
def test_a_whole_game_is_played_by_clicks(rules, level):
    window = Window(rules, level)
    window.press("Fill", "Start")
    for cell in window.app.rules.cells:
        window.mouse(DOWN, at(TARGET, cell))
        for _ in window.app.rules.ships:
            window.send(COMPUTER_MOVES)
    window.draw()
    assert window.app.game.ending == "fleet-sunk"
    assert window.app.game.target(COMPUTER).shots
    assert "won" in window.app.status()


def test_the_program_opens_takes_events_and_quits(monkeypatch):
    complete = []
    click = pygame.event.Event(DOWN, pos=button_rect(2).center, button=pygame.BUTTON_LEFT)
    events = iter([click, pygame.event.Event(pygame.QUIT)])
    monkeypatch.setattr(pygame.event, "wait", lambda: next(events))
    monkeypatch.setattr(Screen, "dock", lambda _, fleet, held: complete.append(fleet.is_complete))
    monkeypatch.setattr(sys, "argv", ["pygame_game.py", "--level", "easy", "--rules", "salvo"])
    pygame_game.main()
    assert complete == [False, True]
