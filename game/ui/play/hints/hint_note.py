"""The note in which a hint speaks, with its buttons."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.ui.app.context import ScreenContext
from game.ui.input.controls import Action
from game.ui.play.hints.hint_controller import HintController, Offer
from game.ui.widgets.button import Button
from game.ui.widgets.plates import plate
from game.ui.widgets.widget import Look, Widget
from game.view.paint.text import paragraph, put

_BUTTON_HEIGHT = 34
_BUTTON_WIDTH = 136
_YES_WIDTH = 100
_GAP = 7
_PADDING = 14
_TEXT_SIZE = 15


class HintNote(Widget):
    """It fills the `area`, and grows downward if its words need that. Its buttons do what keys do."""

    def __init__(
        self,
        hints: HintController,
        area: pygame.Rect,
        look: Look,
        context: ScreenContext,
        press: Callable[[Action], None],
    ) -> None:
        super().__init__(area.copy())
        unit = look.unit
        self._progress = hints.progress or 0
        self._edge = look.theme.bad if hints.offer == Offer.GO_BACK else look.theme.good

        def button(action: Action, width: float, tip: str, text: str = "", icon: str = "") -> Button:
            rect = pygame.Rect(0, 0, context.target(width * unit), context.target(_BUTTON_HEIGHT * unit))
            tip = context.tip_for(action, tip)
            # Back itself would first end any other mode that is on.
            effect = hints.dismiss if action == Action.BACK else partial(press, action)
            return Button(rect, effect, text=text, icon=icon, tip=tip, lit=action == Action.CONFIRM)

        # From the right. "Not now" takes the place of "Whole answer", so that a double click confirms nothing.
        self._buttons = [button(Action.BACK, _BUTTON_HEIGHT, "Close", icon="close")]
        if hints.offer:
            yes = hints.offer.value
            self._buttons.append(button(Action.BACK, _BUTTON_WIDTH, "Not now", text="Not now"))
            self._buttons.append(button(Action.CONFIRM, _YES_WIDTH, yes, text=yes))
        elif not hints.playback.busy:
            self._buttons.append(button(Action.ANSWER, _BUTTON_WIDTH, Action.ANSWER.words, text="Whole answer"))
        right = area.right - _GAP * unit
        for each in self._buttons:
            each.rect.midright = round(right), area.centery
            right = each.rect.left - _GAP * unit

        width = round(right - area.left - _PADDING * unit)
        self._words = paragraph(hints.words, _TEXT_SIZE * unit, look.theme.text, width)
        self.rect.height = max(area.height, self._words.height + round(_GAP * unit))

    @property
    def children(self) -> Sequence[Widget]:
        return self._buttons

    def draw(self, surface: pygame.Surface, look: Look) -> None:
        unit = look.unit
        rect = self.rect
        surface.blit(plate(rect.size, look.theme.panel, self._edge, unit), rect)
        put(surface, self._words, midleft=(rect.left + _PADDING * unit, rect.centery))
        bar_width = (rect.width - 2 * _PADDING * unit) * self._progress
        surface.fill(self._edge, (rect.left + _PADDING * unit, rect.bottom - 7 * unit, bar_width, 3 * unit))
        for button in self._buttons:
            button.draw(surface, look)
