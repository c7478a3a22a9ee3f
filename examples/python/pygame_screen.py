"""Where things are in the window of pygame_game.py, and how they look."""

from typing import NamedTuple

import pygame
from pygame import Color, Rect

import seabattle as sb

Point = tuple[int, int]

CELL = 40
SIZE = (940, 640)
OCEAN, TARGET = (44, 116), (514, 116)

FRAME, INK, FADED = Color("#12304b"), Color("#f2f6fa"), Color("#a9c2d8")
WATER, LINES, HULL = Color("#1f5f94"), Color("#5a8fba"), Color("#b4bec8")
WRECK, RED, GREEN = Color("#2b2f36"), Color("#d92b2b"), Color("#58c98b")
YELLOW, WARNING = Color("#ffd23f"), Color("#ffa69e")


def spot(grid: Point, pointer: Point) -> tuple[int, int]:
    """The row and column under the pointer, which may be off the grid."""
    return (pointer[1] - grid[1]) // CELL, (pointer[0] - grid[0]) // CELL


def cell_rect(grid: Point, cell: sb.Coord) -> Rect:
    return Rect(grid[0] + CELL * cell.column, grid[1] + CELL * cell.row, CELL, CELL)


def dock_rect(rules: sb.Rules, ship: sb.Ship) -> Rect:
    return Rect(TARGET[0], TARGET[1] + CELL * ship, CELL * rules.ship_length(ship), CELL)


def button_rect(index: int) -> Rect:
    return Rect(354 + 142 * index, 16, 134, 34)


class Hint(NamedTuple):
    legend: str
    values: list[list[float]]


class Screen:
    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self.fonts = {size: pygame.font.Font(None, size) for size in (20, 24, 36)}

    def text(self, words: object, size: int = 24, color: Color = INK, **anchor: Point) -> None:
        image = self.fonts[size].render(str(words), True, color)
        self.surface.blit(image, image.get_rect(**anchor))

    def frame(self, status: str, news: list[str], warning: str, buttons: list[str]) -> None:
        self.surface.fill(FRAME)
        self.text(status, 36, midleft=(OCEAN[0], 34))
        for index, label in enumerate(buttons):
            pygame.draw.rect(self.surface, WATER, button_rect(index), border_radius=8)
            self.text(label, center=button_rect(index).center)
        for index, line in enumerate(news):
            self.text(line, midleft=(OCEAN[0], 548 + 28 * index))
        if warning:
            self.text(f"Not allowed: {warning}.", color=WARNING, midleft=(OCEAN[0], 608))

    def water(self, grid: Point, rules: sb.Rules, title: str) -> None:
        self.text(title, color=FADED, midleft=(grid[0], grid[1] - 40))
        for cell in rules.cells:
            box = cell_rect(grid, cell)
            self.surface.fill(LINES, box)
            self.surface.fill(WATER, box.inflate(-1, -1))
            letter, number = str(cell)[0], str(cell)[1:]
            if cell.row == 0:
                self.text(number, 20, center=(box.centerx, box.top - 12))
            if cell.column == 0:
                self.text(letter, 20, center=(box.left - 14, box.centery))

    def hull(self, box: Rect, color: Color = HULL) -> None:
        pygame.draw.rect(self.surface, color, box.inflate(-6, -6), border_radius=16)
        pygame.draw.rect(self.surface, INK, box.inflate(-6, -6), width=1, border_radius=16)

    def ships(self, grid: Point, fleet: sb.Fleet, held: sb.Ship | None) -> None:
        for ship, placement in fleet.placements.items():
            box = cell_rect(grid, placement.start).union(cell_rect(grid, placement.end))
            self.hull(box, LINES if ship is held else HULL)

    def pegs(self, grid: Point, pegs: sb.OceanGrid | sb.TargetGrid, wrecks: sb.Bitboard) -> None:
        """Each state has its own shape, as well as its own colour."""
        for cell in pegs.rules.cells:
            box = cell_rect(grid, cell)
            match sb.CellState.SUNK if cell in wrecks else pegs.cell_state(cell):
                case sb.CellState.MISS:
                    pygame.draw.aacircle(self.surface, INK, box.center, 6)
                case sb.CellState.RULED_OUT:
                    self.surface.fill(HULL, box.inflate(-30, -38))
                case sb.CellState.HIT:
                    pygame.draw.aacircle(self.surface, INK, box.center, 12)
                    pygame.draw.aacircle(self.surface, RED, box.center, 11)
                case sb.CellState.SUNK:
                    self.surface.fill(WRECK, box.inflate(-12, -12))
                    self.surface.fill(RED, box.inflate(-18, -18))
        if pegs.last_shot:
            pygame.draw.rect(self.surface, YELLOW, cell_rect(grid, pegs.last_shot), width=3)

    def ocean(self, ocean: sb.OceanGrid, held: sb.Ship | None) -> None:
        self.water(OCEAN, ocean.rules, f"Your ocean grid: {ocean.ships_afloat} afloat")
        self.ships(OCEAN, ocean.fleet, held)
        self.pegs(OCEAN, ocean, sb.Bitboard())

    def target(self, target: sb.TargetGrid, hint: Hint | None, enemy: sb.Fleet | None) -> None:
        legend = f", {hint.legend}" if hint else ""
        self.water(TARGET, target.rules, f"Your target grid: {target.ships_afloat} afloat{legend}")
        if hint:
            self.heat_map(hint.values, target.legal_shots() - target.ruled_out)
        if enemy:
            self.ships(TARGET, enemy, None)
        self.pegs(TARGET, target, target.wreck_cells)

    def heat_map(self, values: list[list[float]], cells: sb.Bitboard) -> None:
        best = max((values[cell.row][cell.column] for cell in cells), default=0) or 1
        for cell in cells:
            chance, box = values[cell.row][cell.column], cell_rect(TARGET, cell)
            heat = chance / best
            self.surface.fill(WATER.lerp(YELLOW, heat), box.inflate(-1, -1))
            self.text(round(100 * chance), 20, FRAME if heat > 0.4 else INK, center=box.center)

    def dock(self, fleet: sb.Fleet, held: sb.Ship | None) -> None:
        title = "Ships to place" if fleet.unplaced else "All placed: press Start"
        self.text(title, color=FADED, midleft=(TARGET[0], TARGET[1] - 40))
        for ship in fleet.unplaced:
            berth = dock_rect(fleet.rules, ship)
            self.hull(berth, LINES if ship is held else HULL)
            self.text(fleet.rules.ship_name(ship), 20, midleft=(berth.right + 6, berth.centery))

    def held_ship(
        self, start: tuple[int, int], direction: sb.Direction, length: int, error: sb.Error | None
    ) -> None:
        corner = (OCEAN[0] + CELL * start[1], OCEAN[1] + CELL * start[0])
        box = Rect(
            corner, (CELL * length, CELL) if direction == "across" else (CELL, CELL * length)
        )
        self.hull(box, RED if error else GREEN)
        if error and error.cell:
            fault = cell_rect(OCEAN, error.cell).inflate(-20, -20)
            pygame.draw.line(self.surface, INK, fault.topleft, fault.bottomright, 4)
            pygame.draw.line(self.surface, INK, fault.bottomleft, fault.topright, 4)
