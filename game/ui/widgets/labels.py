"""Text among widgets. Sizes are in pixels."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.geometry.points import Point
from game.ui.widgets.widget import Look, Widget
from game.view.paint.text import label, paragraph, put


@dataclass(eq=False)
class TextLine(Widget):
    """One line, cut short if it does not fit."""

    text: str
    color: str
    size: float
    bold: bool = False

    def draw(self, surface: pygame.Surface, look: Look) -> None:
        words = label(self.text, self.size, self.color, bold=self.bold, width=self.rect.width)
        put(surface, words, midleft=self.rect.midleft)


class WrappedText(Widget):
    """A paragraph that is as high as its words need. With an `on_click`, it lights up under the pointer."""

    def __init__(
        self,
        topleft: Point,
        width: int,
        text: str,
        color: str,
        size: float,
        on_click: Callable[[], object] | None = None,
        chosen: bool = False,
        least_height: int = 0,
    ) -> None:
        self._words = paragraph(text, size, color, width)
        super().__init__(pygame.Rect(topleft, (width, max(self._words.height, least_height))))
        self.text = text
        self.chosen = chosen
        self._on_click = on_click

    def pointer_down(self, spot: Point) -> None:
        if self._on_click:
            self._on_click()

    def draw(self, surface: pygame.Surface, look: Look) -> None:
        if self.chosen:
            surface.fill(look.theme.panel_hot, self.rect.inflate(6, 4))
        elif self._on_click and look.hovered is self:
            surface.fill(look.theme.panel, self.rect.inflate(6, 4))
        put(surface, self._words, midleft=self.rect.midleft)
