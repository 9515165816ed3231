"""What fingers do on a screen: one works the pointer or scrolls a list, and two pinch."""

import math
from collections.abc import Callable
from enum import Enum, auto

import pygame

from game.geometry.points import Point
from game.ui.app.screen import Screen
from game.ui.input.fingers import pinch_between
from game.ui.widgets.scroll_panel import ScrollPanel
from game.ui.widgets.swipe import Swipe
from game.ui.widgets.widget import NOWHERE, Widget, widgets_at

_SLIP = 0.25  # of a fingertip: a tap may move so far
# For so many seconds a finger rests before it holds a button down, and before it asks what a thing is.
_HOLDING_SECONDS = 0.15
_ASKING_SECONDS = 0.5

_Finger = tuple[int, int]  # the ids of its device and of itself


class _Doing(Enum):
    NOTHING = auto()  # until all fingers have lifted
    POINTING = auto()  # lifting makes it a tap
    ASKING = auto()
    PRESSING = auto()
    SWIPING = auto()
    PINCHING = auto()


class Touch:
    """A finger that lands only points. It presses once it lifts or moves, so the first of a pinch presses nothing.

    Motion is taken once a frame, since a pinch needs that of all its fingers together.
    """

    def __init__(self, send_as_mouse: Callable[[pygame.Event, Screen], None]) -> None:
        self._send_as_mouse = send_as_mouse
        self._spots: dict[_Finger, Point] = {}
        self._followed: list[Point] = []  # where the fingers were when they last had an effect
        self._doing = _Doing.NOTHING
        self._landed_at = NOWHERE
        self._landed_on: list[Widget] = []  # the frontmost first
        self._seconds_down = 0.0
        self._swipe: Swipe | None = None

    @property
    def is_down(self) -> bool:
        return bool(self._spots)

    @property
    def busy(self) -> bool:
        return self.is_down or self._swipe is not None

    def take(self, event: pygame.Event, screen: Screen, waiting: bool) -> None:
        finger = event.dict.get("touch_id", 0), event.finger_id
        spot = event.x * screen.rect.width, event.y * screen.rect.height
        if event.type == pygame.FINGERDOWN:
            self._land(finger, spot, screen, waiting)
        elif finger in self._spots:
            self._spots[finger] = spot
            if event.type == pygame.FINGERUP:
                self._lift(finger, screen)

    def update(self, seconds: float, screen: Screen) -> None:
        if self.is_down:
            self._seconds_down += seconds
            self._follow(screen, seconds)
        elif self._swipe and self._swipe.is_moving:
            self._swipe.coast(seconds)
        else:
            self._swipe = None

    def leave_screen(self) -> None:
        """Fingers that are still down do nothing on the next."""
        self._doing = _Doing.NOTHING
        self._swipe = None

    def forget_fingers(self, screen: Screen) -> None:
        """Their lifting may go to another window."""
        if self._doing is _Doing.PINCHING:
            screen.end_pinch()
        self.leave_screen()
        self._spots.clear()

    def _land(self, finger: _Finger, spot: Point, screen: Screen, waiting: bool) -> None:
        if finger in self._spots:  # its lifting was lost
            self._call_off(screen)
            self.forget_fingers(screen)
        is_first = not self.is_down
        if self._doing is _Doing.PINCHING:
            self._follow(screen, 0)
        self._spots[finger] = spot
        self._followed = list(self._spots.values())
        if is_first and not waiting and not screen.router.is_pressed:
            self._begin(spot, screen)
        elif self._doing is not _Doing.NOTHING:
            self._call_off(screen)
            self._doing = _Doing.PINCHING

    def _begin(self, spot: Point, screen: Screen) -> None:
        """A finger that stops a coasting list taps nothing in it."""
        self._landed_at = spot
        self._landed_on = widgets_at(screen.router.widgets(), spot)
        self._seconds_down = 0.0
        was_coasting = self._swipe is not None
        self._swipe = None
        if was_coasting and (panel := self._panel_to_swipe()):
            self._begin_swipe(panel, screen)
        else:
            self._doing = _Doing.POINTING
            self._send(pygame.MOUSEMOTION, spot, screen)

    def _call_off(self, screen: Screen) -> None:
        if self._doing is _Doing.PRESSING:
            screen.call_off_press()
        self._swipe = None
        self._send(pygame.MOUSEMOTION, NOWHERE, screen)

    def _follow(self, screen: Screen, seconds: float) -> None:
        before = self._followed
        self._followed = list(self._spots.values())
        has_moved = self._followed != before
        spot = self._followed[0]
        if self._doing in (_Doing.POINTING, _Doing.ASKING):
            self._decide(spot, screen)
        if self._doing is _Doing.PRESSING and has_moved:
            self._send(pygame.MOUSEMOTION, spot, screen)
        elif self._doing is _Doing.PINCHING and has_moved:
            screen.pinch(pinch_between(before, self._followed, screen.context.fingertip))
        elif self._swipe:
            self._swipe.follow(spot[1], seconds)

    def _decide(self, spot: Point, screen: Screen) -> None:
        widget = next(iter(self._landed_on), None)
        has_slipped = math.dist(spot, self._landed_at) > _SLIP * screen.context.fingertip
        if panel := self._panel_to_swipe():
            if has_slipped:
                self._begin_swipe(panel, screen)
        elif widget and widget.holds_pointer:
            if has_slipped or self._seconds_down >= _HOLDING_SECONDS:
                self._press(screen)
        elif has_slipped and (widget is None or widget.gives_things_out):
            self._press(screen)
        elif has_slipped and widget and not widget.contains(spot):
            self._doing = _Doing.NOTHING
            self._send(pygame.MOUSEMOTION, NOWHERE, screen)
        elif self._doing is _Doing.POINTING and self._seconds_down >= _ASKING_SECONDS:
            self._ask(widget, screen)

    def _ask(self, widget: Widget | None, screen: Screen) -> None:
        """Where there is nothing to tell, a slow tap is still a tap."""
        if (widget and widget.tip) or screen.tell_of(self._landed_at):
            self._doing = _Doing.ASKING

    def _panel_to_swipe(self) -> ScrollPanel | None:
        panel = next((each for each in self._landed_on if isinstance(each, ScrollPanel)), None)
        return panel if panel and panel.hidden_height and panel.bar not in self._landed_on else None

    def _begin_swipe(self, panel: ScrollPanel, screen: Screen) -> None:
        self._doing = _Doing.SWIPING
        self._swipe = Swipe(panel, self._landed_at[1])
        self._send(pygame.MOUSEMOTION, NOWHERE, screen)

    def _press(self, screen: Screen) -> None:
        self._doing = _Doing.PRESSING  # first, since the press may lead to another screen
        self._send(pygame.MOUSEBUTTONDOWN, self._landed_at, screen)

    def _lift(self, finger: _Finger, screen: Screen) -> None:
        self._follow(screen, 0)
        spot = self._spots.pop(finger)
        self._followed = list(self._spots.values())
        if self.is_down:
            return
        if self._doing is _Doing.POINTING:
            spot = self._landed_at
            self._press(screen)
        if self._doing is _Doing.PRESSING:
            self._send(pygame.MOUSEBUTTONUP, spot, screen)
        elif self._doing is _Doing.PINCHING:
            screen.end_pinch()
        if self._doing is not _Doing.NOTHING:
            self._send(pygame.MOUSEMOTION, NOWHERE, screen)
        screen.context.pointer = NOWHERE
        self._doing = _Doing.NOTHING

    def _send(self, kind: int, spot: Point, screen: Screen) -> None:
        self._send_as_mouse(pygame.Event(kind, pos=spot, button=pygame.BUTTON_LEFT), screen)
