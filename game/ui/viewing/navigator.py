"""How the player zooms and pans."""

from collections.abc import Callable
from functools import partial

import pygame

from game.geometry.points import Point
from game.rules.game import Game
from game.ui.app.context import ScreenContext
from game.ui.input.controls import DIRECTIONS, Action
from game.ui.input.fingers import Pinch
from game.ui.viewing.room_display import RoomDisplay
from game.ui.viewing.steering import notches_for
from game.ui.widgets.button import Button
from game.ui.widgets.key_prompts import KeyPrompt
from game.view.nesting import Shot

_TRAVEL_SECONDS = 0.5
_NOTCH_SECONDS = 0.14

_ZOOMS = {Action.ZOOM_IN: 1, Action.ZOOM_OUT: -1}
# While the view is being moved, the controls that would turn and resize a piece zoom it.
_ZOOMS_WHILE_PANNING = {Action.GROW: 1, Action.SHRINK: -1, Action.TURN_RIGHT: 1, Action.TURN_LEFT: -1}
_NOTCHES_A_PRESS = 2
_NOTCHES_A_SECOND = 7
_HOLD_DELAY = 0.25  # before a held key goes on by itself
# In pixels, at the interface's scale.
_PAN_A_PRESS = 90
_PAN_A_SECOND = 700
_SMALLEST_EASY_SCALE = 16  # a unit; in a larger room the key bar tells of zooming
_BUTTON_SIDE = 32
_BUTTON_GAP = 6


class Navigator:
    """While `is_panning`, the arrows and the stick move the view, and not a piece."""

    def __init__(self, game: Game, display: RoomDisplay) -> None:
        self._game = game
        self.display = display
        self.context = ScreenContext()
        self.unit = 1.0
        self.is_panning = False
        self._seconds_held: dict[Action, float] = {}
        self._zoom_spot: Point = (0, 0)
        self._dragged_to: Point | None = None

    @property
    def is_away(self) -> bool:
        """Whether less than the whole room is shown."""
        return not self.display.steering.is_home

    @property
    def is_dragging(self) -> bool:
        return self._dragged_to is not None

    @property
    def button_side(self) -> int:
        """Of those in the corners of the room."""
        return self.context.target(_BUTTON_SIDE * self.unit)

    def corner_rects(self, count: int, on_the_left: bool = False) -> list[pygame.Rect]:
        """For buttons, from the bottom of the room up."""
        gap = round(_BUTTON_GAP * self.unit)
        inner = self.display.area.inflate(-2 * gap, -2 * gap)
        lowest = pygame.Rect(0, 0, self.button_side, self.button_side).move_to(bottomright=inner.bottomright)
        if on_the_left:
            lowest.left = inner.left
        return [lowest.move(0, -at * (lowest.height + gap)) for at in range(count)]

    def enter(self, room: str) -> None:
        self._travel(self.display.framing_of(room))

    def step_out(self) -> None:
        self._travel(self.display.one_step_out())

    def let_go(self) -> None:
        self._seconds_held.clear()
        self.drop()

    # Keys and the gamepad

    def press(self, action: Action, subject: Point | None) -> bool:
        """Says whether the action was its own. Zooming is about the spot `subject`, or else the middle."""
        was_panning = self.is_panning
        if self._zoom_of(action) or (was_panning and action in DIRECTIONS):
            self._zoom_spot = subject or self.display.area.center
            self._seconds_held[action] = 0.0
            self._step(action, _NOTCHES_A_PRESS, _PAN_A_PRESS, _NOTCH_SECONDS)
            return True
        self._seconds_held.clear()
        self.is_panning = action == Action.PAN and not was_panning
        if action == Action.PAN or (was_panning and action in (Action.BACK, Action.CONFIRM)):
            return True
        if action == Action.FIT:
            self.enter("")
        elif action == Action.NEXT_CHAMBER:
            self._enter_next_chamber()
        elif action == Action.BACK and self.is_away:
            self.step_out()
        else:
            return False
        return True

    def release(self, action: Action) -> None:
        self._seconds_held.pop(action, None)

    def update(self, seconds: float) -> None:
        for action in self._seconds_held:
            self._seconds_held[action] += seconds
            if self._seconds_held[action] > _HOLD_DELAY:
                self._step(action, _NOTCHES_A_SECOND * seconds, _PAN_A_SECOND * seconds, seconds=0)
        self.display.steering.update(seconds)
        for room in self._game.puzzle.ancestry(self.display.room)[:-1]:
            if not self._stands(room):
                self.enter(self._game.puzzle.chambers[room].room)

    def _zoom_of(self, action: Action) -> int:
        return _ZOOMS.get(action) or (_ZOOMS_WHILE_PANNING.get(action, 0) if self.is_panning else 0)

    def _step(self, action: Action, notches: float, pixels: float, seconds: float) -> None:
        if action in DIRECTIONS:
            right, up = DIRECTIONS[action]
            self.pan(-right * pixels * self.unit, up * pixels * self.unit, seconds)
        else:
            spot = self.display.area.center if self.is_panning else self._zoom_spot
            self.zoom(self._zoom_of(action) * notches, spot, seconds)

    def _enter_next_chamber(self) -> None:
        puzzle = self._game.puzzle
        rooms = [room for room in puzzle.rooms if all(map(self._stands, puzzle.ancestry(room)))]
        following = rooms.index(self.display.room) + 1 if self.display.room in rooms else 0
        self.enter(rooms[following % len(rooms)])

    def _stands(self, room: str) -> bool:
        """A chamber can melt away."""
        return not room or self._game.board.poses[self._game.puzzle.index_of[room]].placed

    # The pointer

    def zoom(self, notches: float, spot: Point, seconds: float = _NOTCH_SECONDS) -> None:
        self.display.steering.zoom(notches, spot, self._unless_reduced(seconds))
        self.display.find_own_room()

    def pan(self, right: float, down: float, seconds: float) -> None:
        self.display.steering.pan(right, down, self._unless_reduced(seconds))
        self.display.find_own_room()

    def pinch(self, pinch: Pinch) -> None:
        """What lies between the fingers stays between them."""
        self.is_panning = False
        self.pan(*pinch.shift, seconds=0)
        self.zoom(notches_for(pinch.growth), pinch.middle, seconds=0)

    def take_hold(self, spot: Point) -> None:
        """Of the floor, until `drop`."""
        self._dragged_to = spot

    def drag_to(self, spot: Point) -> None:
        if self._dragged_to and spot != self._dragged_to:
            self.pan(spot[0] - self._dragged_to[0], spot[1] - self._dragged_to[1], seconds=0)
            self._dragged_to = spot

    def drop(self) -> None:
        self._dragged_to = None

    def _travel(self, goal: Shot) -> None:
        self.display.steering.go_to(goal, self._unless_reduced(_TRAVEL_SECONDS))

    def _unless_reduced(self, seconds: float) -> float:
        return 0.0 if self.context.settings.reduced_motion else seconds

    # What it shows

    def buttons(self, press_briefly: Callable[[Action], None]) -> list[Button]:
        """In the bottom right corner, from the bottom up. They do what a key does, by way of `press_briefly`."""
        context = self.context

        def zooming(action: Action, rect: pygame.Rect, icon: str, enabled: bool) -> Button:
            other_ways = "or pinch" if context.on_touch else f"{context.name_of(action)}, or Ctrl and the wheel"
            return Button(
                rect, partial(press_briefly, action), icon=icon, tip=f"{action.words} ({other_ways})", enabled=enabled
            )

        lower, upper = self.corner_rects(2)
        buttons = [zooming(Action.ZOOM_OUT, lower, "minus", self.is_away), zooming(Action.ZOOM_IN, upper, "plus", True)]
        if self.is_away:
            wide = lower.move_to(width=160 * self.unit).move_to(right=lower.left - _BUTTON_GAP * self.unit)
            tip = context.tip_for(Action.FIT)
            buttons.append(Button(wide, partial(press_briefly, Action.FIT), text="Whole room", icon="out", tip=tip))
        return buttons

    def prompts(self) -> list[KeyPrompt]:
        """While panning, these are all that works."""
        name_of = self.context.name_of
        if self.is_panning:
            zoom = name_of(Action.TURN_LEFT, Action.TURN_RIGHT)
            return [(name_of(*DIRECTIONS), "move the view"), (zoom, "zoom"), (name_of(Action.CONFIRM), "done")]
        if self.is_away:
            return [(name_of(Action.PAN), "move the view"), (name_of(Action.BACK), "zoom out")]
        if self._game.puzzle.chambers:
            return [(name_of(Action.NEXT_CHAMBER), "enter a chamber")]
        if self.display.steering.home.camera.scale < _SMALLEST_EASY_SCALE * self.unit:
            return [(name_of(Action.ZOOM_IN), "zoom in")]
        return []
