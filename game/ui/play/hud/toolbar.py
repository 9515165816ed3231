"""The row of buttons above a room."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.rules.game import Game
from game.ui.app.context import ScreenContext
from game.ui.input.controls import Action
from game.ui.widgets.button import Button


class WayOut(NamedTuple):
    """The face of the button that leaves the room."""

    icon: str
    words: str


class Toolbar:
    """Most buttons do what a key does, by way of `press`. The one in the corner zooms out or leaves, by `go_out`."""

    def __init__(
        self, game: Game, press: Callable[[Action], None], go_out: Callable[[], None], way_out: WayOut
    ) -> None:
        self._game = game
        self._press = press
        self._go_out = go_out
        self._way_out = way_out
        self._always_fine = False

    def is_fine(self, context: ScreenContext) -> bool:
        return context.fine or self._always_fine

    def buttons(self, rects: list[pygame.Rect], is_zoomed_in: bool, context: ScreenContext) -> list[Button]:
        """From the right."""

        def tool(action: Action, icon: str, enabled: bool = True, lit: bool = False) -> Button:
            tip = context.tip_for(action)
            return Button(pygame.Rect(), partial(self._press, action), icon=icon, tip=tip, enabled=enabled, lit=lit)

        history = self._game.history
        fine_tip = "Fine control" if context.on_touch else "Fine control (or hold Shift)"
        way_out = WayOut("out", "Zoom out") if is_zoomed_in else self._way_out
        buttons = [
            Button(pygame.Rect(), self._go_out, icon=way_out.icon, tip=context.tip_for(Action.BACK, way_out.words)),
            tool(Action.HINT, "hint", enabled=not self._game.solved),
            Button(pygame.Rect(), self._toggle_fine, icon="fine", tip=fine_tip, lit=self.is_fine(context)),
            tool(Action.SNAP, "snap", lit=context.settings.snap),
            tool(Action.RESTART, "restart"),
            tool(Action.REDO, "redo", enabled=history.can_redo),
            tool(Action.UNDO, "undo", enabled=history.can_undo),
        ]
        for button, rect in zip(buttons, rects, strict=True):
            button.rect = rect
        return buttons

    def _toggle_fine(self) -> None:
        self._always_fine = not self._always_fine
