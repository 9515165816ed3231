"""The tool that lays sockets: one at a click, or a grid in a drag."""

from functools import partial

from game.editing.commands.sockets import (
    SOCKET_REACH,
    WrittenSet,
    add_set,
    grid_between,
    nearest_socket,
    remove_sockets,
)
from game.geometry.points import Point
from game.problems import ProblemError
from game.puzzle.model.sockets import SocketSet
from game.puzzle.model.values import Number, Sort
from game.puzzle.xml.attributes import read_value
from game.ui.editor.canvas import Canvas
from game.ui.editor.gestures.strokes import Box, Stroke
from game.ui.input.dead_zone import DeadZone
from game.wording.editing import for_designer

_PITCH = Number(0.1, 1000, sort=Sort.LENGTH)


class SocketBrush:
    """It adds to the selected set. With none selected, it starts a new one."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self.pitch = 4.0  # which leaves room for pieces as they come from the palette

    def set_pitch(self, text: str) -> None:
        try:
            self.pitch = read_value(SocketSet.tag, "pitch", _PITCH, text)
        except ProblemError as error:
            self._canvas.context.notice = for_designer(error.problem)

    def take_up(self) -> None:
        """It starts on the set that is selected, or that of the selected piece, or else the room's last."""
        canvas = self._canvas
        canvas.select([canvas.set_in_use] if canvas.set_in_use else [each.id for each in canvas.socket_sets[-1:]])

    def point_at(self, spot: Point) -> Point:
        """Whole pitches from the set's nearest socket, or from the room's corner. With Shift, just there."""
        canvas = self._canvas
        if canvas.context.fine:
            return canvas.point_at(spot)
        x, y = canvas.viewport.camera.to_world(*spot)
        nearest = nearest_socket(filter(None, [canvas.selected_set]), (x, y))
        origin_x, origin_y = nearest.point if nearest else (0, 0)
        return self._in_step(x, origin_x), self._in_step(y, origin_y)

    def stroke_from(self, spot: Point, erase: bool) -> Stroke:
        """One that starts on a socket adds to that socket's set, unless a new set is wanted."""
        canvas = self._canvas
        if erase:
            return _Erasing(canvas, spot)
        under = nearest_socket(canvas.socket_sets, canvas.viewport.camera.to_world(*spot), SOCKET_REACH)
        if under and canvas.selected_set:
            canvas.select([under.socket_set.id])
        return _Laying(canvas, spot, self.point_at(spot), self.pitch)

    def _in_step(self, value: float, origin: float) -> float:
        return origin + round((value - origin) / self.pitch) * self.pitch


class _Laying:
    def __init__(self, canvas: Canvas, spot: Point, first: Point, pitch: float) -> None:
        self._canvas = canvas
        self._dead_zone = DeadZone(spot, canvas.unit)
        self._first = first
        self._pitch = pitch
        self._written = WrittenSet.of(canvas.contents, canvas.selected_set) if canvas.selected_set else None
        self._laid: list[Point] = []
        self.move_to(spot)

    def move_to(self, spot: Point) -> None:
        canvas = self._canvas
        end = canvas.viewport.camera.to_world(*spot) if self._dead_zone.is_left(spot) else self._first
        try:
            points = grid_between(self._first, end, self._pitch, canvas.contents.size_of(canvas.room))
            if points and points != self._laid:
                self._laid = points
                self._lay(points)
        except ProblemError as error:
            canvas.context.notice = for_designer(error.problem)

    def _lay(self, points: list[Point]) -> None:
        canvas = self._canvas
        if self._written:
            canvas.draft.try_out(partial(self._written.add, canvas.draft.source, points))
        else:
            (node,) = canvas.draft.try_out(partial(add_set, canvas.contents, canvas.room, points))
            canvas.select(canvas.contents.labels_at(node))


class _Erasing(Box):
    def __init__(self, canvas: Canvas, spot: Point) -> None:
        super().__init__(spot)
        self._canvas = canvas
        self._sets = [WrittenSet.of(canvas.contents, each) for each in canvas.socket_sets]
        self.move_to(spot)

    def move_to(self, spot: Point) -> None:
        super().move_to(spot)
        canvas = self._canvas
        corners = [canvas.viewport.camera.to_world(*corner) for corner in (self.start, self.end)]
        try:
            canvas.draft.try_out(partial(remove_sockets, canvas.draft.source, self._sets, *corners))
        except ProblemError as error:
            canvas.context.notice = for_designer(error.problem)
