"""Buttons."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

import pygame

from game.geometry.points import Point
from game.ui.widgets.plates import icon, plate
from game.ui.widgets.widget import Look, Widget
from game.view.paint.text import label, put
from game.view.theme import Theme, mix


@dataclass(eq=False)
class Button(Widget):
    """It shows its text, icon and picture side by side. A `lit` one is brass, and a `chosen` one looks hovered."""

    action: Callable[[], object]
    _: KW_ONLY
    text: str = ""
    icon: str = ""
    picture: pygame.Surface | None = None
    enabled: bool = True
    lit: bool = False
    chosen: bool = False
    least_side: int = 0  # of the square round its middle in which a press counts too

    def contains(self, spot: Point) -> bool:
        square = pygame.Rect(0, 0, self.least_side, self.least_side).move_to(center=self.rect.center)
        return self.rect.collidepoint(spot) or square.collidepoint(spot)

    def pointer_down(self, spot: Point) -> None:
        if self.enabled:
            self.action()

    def draw(self, surface: pygame.Surface, look: Look) -> None:
        theme = look.theme
        hot = self.enabled and (self.chosen or look.hovered is self)
        edge = theme.brass if hot else theme.line
        if self.lit:
            edge = theme.brass_bright
        surface.blit(plate(self.rect.size, self._fill(theme, hot), edge, look.unit), self.rect)
        parts = self._parts(look)
        gap = 8 * look.unit
        width = sum(part.width + gap for part in parts) - gap
        left = self.rect.centerx - width / 2
        for part in parts:
            left = put(surface, part, midleft=(left, self.rect.centery)).right + gap

    def _fill(self, theme: Theme, hot: bool) -> str:
        if self.lit:
            return mix(theme.brass, theme.brass_bright, 0.4) if hot else theme.brass
        return theme.panel_hot if hot else theme.panel

    def _parts(self, look: Look) -> list[pygame.Surface]:
        color = look.theme.text if self.enabled else look.theme.faint
        if self.lit:
            color = look.theme.backdrop
        parts = []
        if self.text:
            size = min(16 * look.unit, self.rect.height * 0.46)
            parts.append(label(self.text, size, color, bold=True, width=self.rect.width - round(6 * look.unit)))
        if self.icon:
            parts.append(icon(self.icon, 22 * look.unit, color))
        if self.picture:
            parts.append(self.picture)
        return parts


@dataclass(eq=False)
class HeldButton(Button):
    """It works as a key does, from the press until the `release`."""

    release: Callable[[], object]

    holds_pointer = True

    def pointer_up(self) -> None:
        self.release()
