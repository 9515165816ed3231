"""What the window needs of a screen."""

from collections.abc import Iterator, Sequence

import pygame

from game.audio.music.music import Mood
from game.geometry.points import Point
from game.ui.app.context import ScreenContext
from game.ui.input.controls import Action, Scope
from game.ui.input.fingers import FINGERTIP, Pinch
from game.ui.widgets.plates import draw_tip
from game.ui.widgets.radial_menu import RadialMenu
from game.ui.widgets.router import Router
from game.ui.widgets.widget import Look, Widget, widget_at

_SMALLEST_UNIT = 0.8  # in points


class Screen:
    """Input goes to its widgets first, by way of the router. What they leave arrives as actions and pointer events.

    `unit` scales the interface; it is 1 at 1280 by 720.
    """

    scope = Scope.PLAY  # of the actions that its keys ask for

    def __init__(self) -> None:
        self.rect = pygame.Rect(0, 0, 1280, 720)
        self.unit = 1.0
        self.context = ScreenContext()
        self.router = Router(self.widgets, self.before_widget_press)

    @property
    def look(self) -> Look:
        return Look(self.context.theme, self.unit)

    @property
    def popup(self) -> RadialMenu | None:
        """While it is open it takes all input, and it closes by itself."""
        return self.router.popup

    @popup.setter
    def popup(self, menu: RadialMenu | None) -> None:
        self.router.popup = menu

    @property
    def lively(self) -> bool:
        """Whether it needs the full frame rate, even with no input."""
        return False

    @property
    def is_still(self) -> bool:
        """Whether, unless it is lively, it looks the same until there is input."""
        return False

    @property
    def mood(self) -> Mood | None:
        """The music that it wants. With none, what is playing plays on."""
        return None

    def resize(self, size: tuple[int, int]) -> None:
        self.rect = pygame.Rect((0, 0), size)
        context = self.context
        fitting = min(size[0] / 1280, size[1] / 720)
        plain = max(fitting, _SMALLEST_UNIT * context.density)
        self.unit = min(plain * context.settings.text_scale, size[0] / 640, size[1] / 440)
        context.fingertip = FINGERTIP * max(fitting, context.density)
        self.popup = None

    def widgets(self) -> Sequence[Widget]:
        """From back to front. Those that keep no state, such as buttons, may be made afresh on each call."""
        return ()

    def widget_at(self, spot: Point) -> Widget | None:
        return widget_at(self.router.widgets(), spot)

    def draw_widgets(self, surface: pygame.Surface) -> None:
        """With the tip of the one under the pointer, and the popup."""
        widgets = self.widgets()
        hovered = self.router.hovered(widgets, self.context.pointer)
        look = Look(self.context.theme, self.unit, hovered)
        for widget in widgets:
            widget.draw(surface, look)
        if hovered and hovered.tip:
            draw_tip(surface, hovered, look)
        if self.popup:
            self.popup.draw(surface, look)

    def lose_input(self) -> None:
        """Another screen or another window has taken over."""
        self.router.let_go()
        self.let_go()

    def before_widget_press(self) -> None: ...

    def intercept(self, event: pygame.Event) -> bool:
        """Say whether it takes a raw event for itself."""
        return False

    def press(self, action: Action) -> None: ...

    def release(self, action: Action) -> None: ...

    def pointer_down(self, spot: Point) -> None: ...

    def pointer_moved(self, spot: Point) -> None: ...

    def pointer_up(self, spot: Point) -> None: ...

    def second_button(self, spot: Point) -> None: ...

    def scroll(self, notches: float) -> None: ...

    def pinch(self, pinch: Pinch) -> None: ...

    def end_pinch(self) -> None: ...

    def call_off_press(self) -> None:
        """A second finger has landed, so the drag of the first was the start of a pinch."""
        self.lose_input()

    def tell_of(self, spot: Point) -> bool:
        """A finger rests there. Say whether it has told of something, so that lifting the finger is no tap."""
        return False

    def let_go(self) -> None:
        """Nothing is held any more."""

    def update(self, seconds: float) -> None: ...

    def prepare(self) -> Iterator[None]:
        """Some of the work of its first picture, a frame's worth at a time. It may be left unfinished."""
        return iter(())

    def draw(self, surface: pygame.Surface) -> None: ...
