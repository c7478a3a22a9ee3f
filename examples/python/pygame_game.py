"""Battleship against the computer, with drag-and-drop placement and a hint.

    pip install . pygame-ce
    python examples/python/pygame_game.py --level hard --rules "classic touching=forbidden"

This file takes the player's input, and pygame_screen.py draws. Neither holds a rule.
"""

import argparse
import random
from collections.abc import Callable
from dataclasses import dataclass

import pygame

import seabattle as sb
from pygame_screen import (
    CELL,
    OCEAN,
    SIZE,
    TARGET,
    Hint,
    Point,
    Screen,
    button_rect,
    dock_rect,
    spot,
)

HUMAN, COMPUTER = sb.Player.P1, sb.Player.P2
COMPUTER_MOVES = pygame.event.custom_type()
MOVE_DELAY_MS = 600
ENDINGS = {HUMAN: "You have won!", COMPUTER: "The computer has won.", None: "It is a draw."}
WELCOME = "Drag your ships onto the ocean grid. Right-click or press R to turn the one you hold."


@dataclass
class Drag:
    """A ship in the player's hand, held by the cell that is `grip` cells from its start."""

    ship: sb.Ship
    direction: sb.Direction
    grip: int
    pointer: Point

    @property
    def start(self) -> tuple[int, int]:
        row, column = spot(OCEAN, self.pointer)
        return (
            (row, column - self.grip) if self.direction == "across" else (row - self.grip, column)
        )


class App:
    def __init__(self, rules: sb.Rules, level: sb.Level, seed: int | None = None) -> None:
        self.rules, self.words = rules, sb.Notation(rules)
        self.level, self.habits = level, sb.Habits.people(rules)
        self.seeds = random.SystemRandom() if seed is None else random.Random(seed)
        self.new_game()

    def new_game(self) -> None:
        self.game = sb.Game(self.rules, first=HUMAN)
        self.bot = sb.Bot(self.level, self.seeds.getrandbits(64))
        self.drag: Drag | None = None
        self.hint: Hint | None = None
        self.news = {HUMAN: WELCOME, COMPUTER: ""}
        self.refusal = ""

    @property
    def fleet(self) -> sb.Fleet:
        return self.game.view(HUMAN).ocean.fleet

    def buttons(self) -> dict[str, Callable[[], None]]:
        level = {f"Level: {self.level}": self.next_level}
        if not self.game.is_locked:
            return {**level, "Start": self.start, "Fill": self.fill, "Clear": self.clear}
        hint = "Hide hint" if self.hint else "Hint"
        return {**level, hint: self.toggle_hint, "Resign": self.resign, "New game": self.new_game}

    def next_level(self) -> None:
        levels = sb.Bot.LEVELS
        self.level = levels[(levels.index(self.level) + 1) % len(levels)]
        # A bot has no memory, so another can take over at any move.
        self.bot = sb.Bot(self.level, self.bot.seed)

    def fill(self) -> None:
        if self.game.is_ready(HUMAN):
            self.clear()
        self.game.fill(HUMAN, self.seeds.getrandbits(64))

    def clear(self) -> None:
        self.game.place_fleet(HUMAN, sb.Fleet(self.rules))

    def start(self) -> None:
        self.game.place_fleet(COMPUTER, self.bot.fleet(self.rules, habits=self.habits))
        self.game.lock()
        self.news[HUMAN] = "Click a cell of the target grid to fire."

    def resign(self) -> None:
        self.game.resign(HUMAN)
        self.finish()

    def finish(self) -> None:
        self.hint = None
        self.habits.note(self.game.view(COMPUTER), self.game.revealed_fleet(HUMAN))

    def toggle_hint(self) -> None:
        self.hint = None if self.hint else self.new_hint()

    def new_hint(self) -> Hint:
        target = self.game.target(HUMAN)
        try:
            return Hint("chance of a hit in %", sb.analyze(target).probabilities)
        except sb.TooComplexError:
            return Hint("scores out of 100", sb.Bot("hard").scores(target))

    def fire(self, player: sb.Player, cell: sb.CellLike) -> None:
        outcome = self.game.fire(player, cell)
        shooter = "You" if player is HUMAN else "The computer"
        self.news[player] = f"{shooter} fired at {sb.Coord(cell)}: {self.words.format(outcome)}."
        if self.game.is_over:
            self.finish()
        elif self.hint and player is HUMAN:
            self.hint = self.new_hint()

    def pick_up(self, pointer: Point) -> None:
        cell = spot(OCEAN, pointer)
        for ship, placement in self.fleet.placements.items():
            if cell in placement.cells:
                grip = list(placement.cells).index(sb.Coord(cell))
                self.drag = Drag(ship, placement.direction, grip, pointer)
        for ship in self.fleet.unplaced:
            berth = dock_rect(self.rules, ship)
            if berth.collidepoint(pointer):
                self.drag = Drag(ship, "across", (pointer[0] - berth.left) // CELL, pointer)

    def drop(self, drag: Drag) -> None:
        self.drag = None
        if spot(OCEAN, drag.pointer) in self.rules.cells:
            self.game.place_from(HUMAN, drag.ship, drag.start, drag.direction)
        else:
            self.game.lift(HUMAN, drag.ship)

    def objection(self) -> sb.Error | None:
        """Why the ship in hand may not be dropped where it is."""
        if not self.drag or spot(OCEAN, self.drag.pointer) not in self.rules.cells:
            return None
        try:
            return self.fleet.preview(self.drag.ship, self.drag.start, self.drag.direction).error
        except sb.OffGridError as error:
            return error

    def click(self, pointer: Point) -> None:
        self.refusal = ""
        for index, press in enumerate(self.buttons().values()):
            if button_rect(index).collidepoint(pointer):
                press()
                return
        if not self.game.is_locked:
            self.pick_up(pointer)
        elif spot(TARGET, pointer) in self.rules.cells:
            self.fire(HUMAN, spot(TARGET, pointer))

    def handle(self, event: pygame.event.Event) -> None:
        """Tries what the player asks for, and shows the reason if the rules refuse."""
        pressed = event.button if event.type == pygame.MOUSEBUTTONDOWN else None
        key = event.key if event.type == pygame.KEYDOWN else None
        try:
            if self.drag:
                self.drag.pointer = getattr(event, "pos", self.drag.pointer)
                if pressed == pygame.BUTTON_RIGHT or key == pygame.K_r:
                    self.drag.direction = "down" if self.drag.direction == "across" else "across"
                elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
                    self.drop(self.drag)
            elif pressed == pygame.BUTTON_LEFT:
                self.click(event.pos)
            elif key == pygame.K_h and self.game.is_locked:
                self.toggle_hint()
            elif event.type == COMPUTER_MOVES and self.game.view(COMPUTER).legal_shots():
                self.refusal = ""
                self.fire(COMPUTER, self.bot.choose(self.game.target(COMPUTER), habits=self.habits))
        except sb.Error as error:
            self.refusal = error.message

    def status(self) -> str:
        if self.game.is_over:
            return ENDINGS[self.game.winner]
        if not self.game.is_locked:
            return "Place your fleet"
        if self.game.turn is COMPUTER:
            return "The computer aims"
        return "Your shot" if self.game.shots_left == 1 else f"{self.game.shots_left} shots to fire"

    def draw(self, screen: Screen) -> None:
        view, drag, objection = self.game.view(HUMAN), self.drag, self.objection()
        warning = objection.message if objection else self.refusal
        screen.frame(self.status(), list(self.news.values()), warning, list(self.buttons()))
        screen.ocean(view.ocean, drag.ship if drag else None)
        if view.is_locked:
            screen.target(view.target, self.hint, self.game.revealed_fleet(COMPUTER))
        else:
            screen.dock(view.ocean.fleet, drag.ship if drag else None)
        if drag:
            length = self.rules.ship_length(drag.ship)
            screen.held_ship(drag.start, drag.direction, length, objection)


def main() -> None:
    parser = argparse.ArgumentParser(description="Battleship against the computer.")
    parser.add_argument("--level", choices=sb.Bot.LEVELS, default="medium")
    parser.add_argument("--rules", default="classic", help='such as "salvo reveal=on-sink"')
    parser.add_argument("--seed", type=int, help="repeats a game")
    options = parser.parse_args()
    try:
        app = App(sb.Rules.parse(options.rules), options.level, options.seed)
    except sb.Error as error:
        parser.error(error.message)

    pygame.display.init()
    pygame.font.init()
    pygame.display.set_caption("seabattle")
    screen = Screen(pygame.display.set_mode(SIZE))
    pygame.time.set_timer(COMPUTER_MOVES, MOVE_DELAY_MS)
    while True:
        app.draw(screen)
        pygame.display.flip()
        for event in [pygame.event.wait(), *pygame.event.get()]:
            if event.type == pygame.QUIT:
                pygame.quit()
                return
            app.handle(event)


if __name__ == "__main__":
    main()
