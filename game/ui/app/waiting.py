"""The screen that keeps the window alive while a pack is read."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Generic

import pygame

from game.ui.app.background import Result, in_background
from game.ui.app.screen import Screen
from game.ui.input.controls import Action
from game.ui.widgets.button import Button
from game.ui.widgets.plates import draw_note

_EXPLAIN_AFTER = 0.3
_WAIT_IN_A_FRAME = 0.03  # drawing would only slow the work


class Waiting(Screen, Generic[Result]):
    """It goes on showing the last `picture`, and takes no input but Back, if there is a way to `give_up`."""

    def __init__(
        self,
        picture: pygame.Surface,
        work: Callable[[], Result],
        done: Callable[[Future[Result]], None],
        give_up: Callable[[], None] | None,
    ) -> None:
        super().__init__()
        self.future = in_background(work)
        self.picture = picture
        self._done = done
        self._give_up = give_up
        self._seconds = 0.0

    @property
    def lively(self) -> bool:
        return True

    def widgets(self) -> list[Button]:
        if not self._give_up or self._seconds <= _EXPLAIN_AFTER:
            return []
        rect = pygame.Rect(0, 0, 150 * self.unit, self.context.target(40 * self.unit))
        rect.midbottom = self.rect.move(0, -30 * self.unit).midbottom
        return [Button(rect, self._give_up, text="Give up", tip=self.context.tip_for(Action.BACK))]

    def press(self, action: Action) -> None:
        if action == Action.BACK and self._give_up:
            self._give_up()

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if wait([self.future], _WAIT_IN_A_FRAME).done:
            self._done(self.future)

    def draw(self, surface: pygame.Surface) -> None:
        surface.fill(self.context.theme.backdrop)
        surface.blit(self.picture)
        if self._seconds > _EXPLAIN_AFTER:
            words = "Reading…" if self._give_up else "One moment…"
            foot = self.rect.move(0, -100 * self.unit).midbottom
            draw_note(surface, words, self.context.theme.brass, self.look, midbottom=foot)
            self.draw_widgets(surface)
