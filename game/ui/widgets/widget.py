"""The one kind of widget, and the one hit test."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import pygame

from game.geometry.points import Point
from game.view.theme import Theme

NOWHERE: Point = (-1, -1)  # for a pointer that is off the screen


@dataclass(frozen=True)
class Look:
    """What drawing needs to know. `unit` scales the interface."""

    theme: Theme
    unit: float
    hovered: "Widget | None" = None


@dataclass(eq=False)
class Widget:
    """Something on a screen that can be pointed at. Its rectangle is in screen coordinates, inside a panel too."""

    rect: pygame.Rect
    tip: str = field(default="", kw_only=True)

    # Whether a press on it keeps the pointer until the button is released. If not, the screen gets the motion.
    holds_pointer = False
    # Whether a press on it hands the screen something to drag. A finger that slides off any other presses nothing.
    gives_things_out = False

    @property
    def children(self) -> Sequence["Widget"]:
        """From back to front. A widget draws its own children."""
        return ()

    def contains(self, spot: Point) -> bool:
        return self.rect.collidepoint(spot)

    def pointer_over(self, spot: Point) -> None: ...

    def pointer_down(self, spot: Point) -> None: ...

    def double_click(self, spot: Point) -> None:
        self.pointer_down(spot)

    def pointer_dragged(self, spot: Point) -> None: ...

    def pointer_up(self) -> None:
        """Only for one that holds the pointer."""

    def scroll(self, notches: float) -> bool:
        """Say whether it takes the wheel. If it does not, the widget round it is asked."""
        return False

    def reveal(self, widget: "Widget") -> None:
        """Bring one of its children into view."""

    def draw(self, surface: pygame.Surface, look: Look) -> None: ...


def widgets_at(widgets: Sequence[Widget], spot: Point) -> list[Widget]:
    """The frontmost widget at a spot, then those that it lies in. A child counts only within its parent."""
    for widget in reversed(widgets):
        if widget.contains(spot):
            return [*widgets_at(widget.children, spot), widget]
    return []


def widget_at(widgets: Sequence[Widget], spot: Point) -> Widget | None:
    return next(iter(widgets_at(widgets, spot)), None)


def with_children(widgets: Sequence[Widget]) -> Iterator[Widget]:
    for widget in widgets:
        yield widget
        yield from with_children(widget.children)
