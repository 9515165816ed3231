"""What the pointer can be doing between a press and its release, other than moving the selection."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Protocol

from game.editing.commands.grips import AnyGrip
from game.editing.commands.painting import Brush
from game.editing.draft import Draft
from game.geometry.points import Point
from game.problems import ProblemError
from game.ui.input.dead_zone import DeadZone

# From a spot on the screen to a point in the room.
ToRoom = Callable[[Point], Point]


class Stroke(Protocol):
    def move_to(self, spot: Point) -> None: ...


class GripStroke:
    """Where the grip would break its piece, as by crossing an outline, the last good state stays."""

    def __init__(self, draft: Draft, grip: AnyGrip, dead_zone: DeadZone, to_room: ToRoom) -> None:
        self._draft = draft
        self._grip = grip
        self._dead_zone = dead_zone
        self._to_room = to_room

    def move_to(self, spot: Point) -> None:
        if self._dead_zone.is_left(spot):
            with suppress(ProblemError):
                self._draft.try_out(partial(self._grip.drag, self._draft.contents, self._to_room(spot)))


class PaintStroke:
    def __init__(self, draft: Draft, brush: Brush, to_room: ToRoom) -> None:
        self._draft = draft
        self._brush = brush
        self._to_room = to_room

    def move_to(self, spot: Point) -> None:
        if self._brush.move_to(self._to_room(spot)):
            with suppress(ProblemError):
                self._draft.try_out(self._brush.write)


class Box:
    """From where the pointer went down to where it is."""

    def __init__(self, start: Point) -> None:
        self.start = start
        self.end = start

    def move_to(self, spot: Point) -> None:
        self.end = spot


class Band(Box):
    """A box that selects what is in it."""
