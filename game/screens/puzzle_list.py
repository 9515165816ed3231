"""The list of puzzles."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

import pygame

from game.optics.bodies import Point
from game.puzzle.model import Puzzle
from game.screens.buttons import Button, button_at
from game.screens.controls import Action
from game.screens.key_hints import draw_hints
from game.screens.screen import Screen
from game.view.text import label, put
from game.view.theme import ink

_COLUMNS = 2


class PuzzleList(Screen):
    def __init__(self, puzzles: Sequence[Puzzle], solved: Collection[int], chosen: int, start: Callable[[int], None]):
        super().__init__()
        self._puzzles, self._solved, self._chosen, self._start = puzzles, solved, chosen, start
        self._top_row = 0

    def press(self, action: Action) -> None:
        steps = {Action.LEFT: -1, Action.RIGHT: 1, Action.UP: -_COLUMNS, Action.DOWN: _COLUMNS}
        steps |= {Action.NEXT_PIECE: 1, Action.PREVIOUS_PIECE: -1}
        if action == Action.CONFIRM:
            self._start(self._chosen)
        self._chosen = min(max(self._chosen + steps.get(action, 0), 0), len(self._puzzles) - 1)

    def scroll(self, notches: float) -> None:
        self.press(Action.UP if notches > 0 else Action.DOWN)

    def pointer_moved(self, spot: Point) -> None:
        self._chosen = next((at for at, b in self._buttons().items() if b.rect.collidepoint(spot)), self._chosen)

    def pointer_down(self, spot: Point) -> None:
        if button := button_at(list(self._buttons().values()), spot):
            button.action()

    def draw(self, surface: pygame.Surface) -> None:
        unit = self.unit
        surface.fill(ink.backdrop)
        put(surface, label("BEAMWRIGHT", 54 * unit, ink.text, True), center=(self.rect.centerx, 90 * unit))
        for at, button in self._buttons().items():
            button.draw(surface, unit, at == self._chosen)
        footer = pygame.Rect(20 * unit, self.rect.bottom - 54 * unit, self.rect.width - 40 * unit, 46 * unit)
        draw_hints(surface, [("Arrows", "choose"), ("Enter", "play")], footer, unit)

    def _buttons(self) -> dict[int, Button]:
        unit = self.unit
        rows, row = max(int((self.rect.height - 230 * unit) / (62 * unit)), 1), self._chosen // _COLUMNS
        self._top_row = min(max(self._top_row, row - rows + 1), row)
        buttons = {}
        for slot, at in enumerate(range(len(self._puzzles))[self._top_row * _COLUMNS :][: rows * _COLUMNS]):
            x, y = self.rect.centerx + (slot % _COLUMNS * 370 - 365) * unit, (170 + slot // _COLUMNS * 62) * unit
            name, mark = f"{at + 1}.  {self._puzzles[at].name}", "tick" if at in self._solved else ""
            buttons[at] = Button(pygame.Rect(x, y, 360 * unit, 52 * unit), partial(self._start, at), mark, name)
        return buttons
