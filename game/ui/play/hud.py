"""What frames a room in play: its name, the tools, and the line of controls."""

from collections.abc import Callable
from functools import partial

import pygame

from game.rules.game import Game
from game.ui.app.screen import Shared
from game.ui.input.controls import Action
from game.ui.widgets.buttons import Button, draw_buttons, icon
from game.ui.widgets.key_prompts import KeyPrompt, draw_hints
from game.view.paint.text import label, paragraph, put
from game.view.theme import ink

_TOOLS = 7


class Hud:
    def __init__(self, game: Game, shared: Shared, screen: pygame.Rect, unit: float) -> None:
        self._game, self._shared, self._unit, self._side = game, shared, unit, round(40 * unit)
        inner, puzzle = screen.inflate(-40 * unit, -16 * unit), game.puzzle
        beside_tools = round(inner.width - _TOOLS * self._side * 1.15 - 12 * unit)
        self._title = label(puzzle.name, 22 * unit, ink.text, True, beside_tools)
        self._intro = label(puzzle.intro, 15 * unit, ink.muted) if puzzle.intro else None
        self._tools_row = pygame.Rect(inner.topleft, (inner.width, 52 * unit))
        self.header = self._tools_row.copy()
        if self._intro and self._intro.width > beside_tools:
            self._intro = paragraph(puzzle.intro, 15 * unit, ink.muted, inner.width)
            self._intro = self._intro.subsurface(self._intro.get_rect().clip(0, 0, inner.width, 64 * unit))
            self.header.height += self._intro.height
        self.footer = pygame.Rect(inner.left, inner.bottom - 46 * unit, inner.width, 46 * unit)
        self.stage = pygame.Rect(inner.left, self.header.bottom, inner.width, self.footer.top - self.header.bottom)

    def buttons(
        self, press: Callable[[Action], None], in_chamber: bool, fine: Button, go_on: Button | None
    ) -> list[Button]:
        """`fine` and `go_on` come without a place, and are given one."""
        game, shared = self._game, self._shared

        def tool(name: str, words: str, action: Action, enabled: bool = True, lit: bool = False) -> Button:
            key = shared.name_of(action)
            return Button(
                pygame.Rect(), partial(press, action), name, "", f"{words} ({key})" if key else words, enabled, lit
            )

        tools = [
            tool("out", "Zoom out", Action.BACK) if in_chamber else tool("menu", "Menu", Action.BACK),
            tool("hint", "Hint", Action.HINT, not game.solved),
            fine,
            tool("snap", "Snap to the grid", Action.SNAP, lit=shared.settings.snap),
            tool("restart", "Restart", Action.RESTART),
            tool("redo", "Redo", Action.REDO, game.history.can_redo),
            tool("undo", "Undo", Action.UNDO, game.history.can_undo),
        ]
        for at, button in enumerate(tools):
            spot = self._tools_row.right - round(at * self._side * 1.15), self._tools_row.centery
            button.rect = pygame.Rect(0, 0, self._side, self._side).move_to(midright=spot)
        if go_on:
            go_on.rect = pygame.Rect(0, 0, 190 * self._unit, self._side).move_to(midright=self.footer.midright)
        return [*tools, go_on] if go_on else tools

    def draw(
        self, surface: pygame.Surface, buttons: list[Button], hints: list[KeyPrompt], tray_width: int, busy: bool
    ) -> None:
        unit, row = self._unit, self._tools_row
        stacked = self._intro and self.header.height == row.height
        put(surface, self._title, **{"topleft": row.topleft} if stacked else {"midleft": row.midleft})
        if self._intro:
            put(surface, self._intro, bottomleft=self.header.bottomleft)
        if len(buttons) > _TOOLS:
            words = label("Solved", 22 * unit, ink.good, True)
            rect = put(surface, words, midright=(buttons[-1].rect.left - 18 * unit, self.footer.centery))
            put(surface, icon("tick", 26 * unit, ink.good), midright=(rect.left - 6 * unit, rect.centery))
        else:
            draw_hints(surface, hints, self.footer.clip(self.footer.move(tray_width, 0)), unit)
        draw_buttons(surface, buttons, (-1, -1) if busy else self._shared.pointer, unit)
