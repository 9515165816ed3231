"""A panel that scrolls its widgets up and down, and clips them."""

from collections.abc import Sequence

import pygame

from game.geometry.points import Point
from game.ui.widgets.widget import Look, Widget

_BAR_WIDTH = 16
_NOTCH_HEIGHT = 54
_SHORTEST_THUMB = 24


class ScrollPanel(Widget):
    def __init__(self) -> None:
        super().__init__(pygame.Rect())
        self.unit = 1.0
        self.bar = ScrollBar(self)
        self.offset = 0.0  # how far it is scrolled; a touchpad adds fractions of a pixel
        self.content_height = 0
        self._content: list[Widget] = []

    @property
    def inner(self) -> pygame.Rect:
        """Where to lay the content out, as if it were not scrolled. The content may run on below."""
        return self.rect.move_to(width=self.rect.width - self.bar.rect.width)

    @property
    def hidden_height(self) -> int:
        return max(self.content_height - self.rect.height, 0)

    @property
    def children(self) -> Sequence[Widget]:
        return [*self._content, self.bar] if self.hidden_height else self._content

    def lay_out(self, rect: pygame.Rect, unit: float) -> None:
        self.rect = rect
        self.unit = unit
        self.bar.rect = pygame.Rect(0, 0, _BAR_WIDTH * unit, rect.height).move_to(topright=rect.topright)

    def show(self, widgets: Sequence[Widget]) -> None:
        """The widgets come freshly laid out in `inner`. The panel stays scrolled as far as they allow."""
        offset = self.offset
        self.offset = 0.0
        self._content = list(widgets)
        self.content_height = max((widget.rect.bottom - self.rect.top for widget in widgets), default=0)
        self.scroll_to(offset)

    def scroll(self, notches: float) -> bool:
        self.scroll_to(self.offset - notches * _NOTCH_HEIGHT * self.unit)
        return True

    def scroll_to(self, offset: float) -> None:
        offset = min(max(offset, 0), self.hidden_height)
        shift = round(self.offset) - round(offset)
        self.offset = offset
        for widget in self._content:
            widget.rect = widget.rect.move(0, shift)

    def reveal(self, widget: Widget) -> None:
        if widget.rect.top < self.rect.top:
            self.scroll_to(self.offset + widget.rect.top - self.rect.top)
        elif widget.rect.bottom > self.rect.bottom:
            self.scroll_to(self.offset + widget.rect.bottom - self.rect.bottom)

    def draw(self, surface: pygame.Surface, look: Look) -> None:
        outer_clip = surface.get_clip()
        surface.set_clip(self.rect.clip(outer_clip))
        for widget in self.children:
            if widget.rect.colliderect(self.rect):
                widget.draw(surface, look)
        surface.set_clip(outer_clip)


class ScrollBar(Widget):
    """Its thumb can be dragged. A press beside the thumb brings it there first."""

    holds_pointer = True

    def __init__(self, panel: ScrollPanel) -> None:
        super().__init__(pygame.Rect())
        self._panel = panel
        self._grip = 0.0  # how far below its top the thumb is held

    @property
    def thumb(self) -> pygame.Rect:
        panel = self._panel
        shown_share = self.rect.height / max(panel.content_height, self.rect.height, 1)
        height = max(self.rect.height * shown_share, _SHORTEST_THUMB * panel.unit)
        top = self.rect.top + (self.rect.height - height) * panel.offset / max(panel.hidden_height, 1)
        return pygame.Rect(self.rect.left, top, self.rect.width, height)

    def pointer_down(self, spot: Point) -> None:
        thumb = self.thumb
        if thumb.collidepoint(spot):
            self._grip = spot[1] - thumb.top
        else:
            self._grip = thumb.height / 2
            self.pointer_dragged(spot)

    def pointer_dragged(self, spot: Point) -> None:
        travel = max(self.rect.height - self.thumb.height, 1)
        share = (spot[1] - self._grip - self.rect.top) / travel
        self._panel.scroll_to(share * self._panel.hidden_height)

    def draw(self, surface: pygame.Surface, look: Look) -> None:
        color = look.theme.muted if look.hovered is self else look.theme.faint
        thumb = self.thumb.inflate(-self.rect.width / 2, 0)
        pygame.draw.rect(surface, color, thumb, border_radius=thumb.width)
