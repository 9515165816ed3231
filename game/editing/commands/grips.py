"""Points that can be dragged: corners, sockets, the joints of rails, terminals, pivots and steps."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import shapely

from game.editing.commands.sockets import SocketGrip, socket_grips
from game.editing.text.attributes import (
    declared,
    drives_in,
    in_frame,
    number_text,
    path_text,
    position_of,
    position_texts,
    repeats_round,
    value_of,
)
from game.editing.text.source import Texts
from game.editing.upkeep.contents import Contents
from game.editing.upkeep.meanings import Label
from game.geometry.outlines import rectangle
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.problems import ProblemError
from game.puzzle.model.piece import Piece
from game.puzzle.model.rails import Rail
from game.puzzle.model.sockets import SocketSet
from game.puzzle.model.values import Points, Vector
from game.puzzle.xml.layout import Thing
from game.puzzle.xml.parsing import Node

_LEAST_SIDE = 0.1
_NEARLY_CLOSED = 5  # degrees within which an arc becomes a circle


class Grip(NamedTuple):
    point: Point
    node: Node
    moved_to: Callable[[Point], Texts]
    without: Texts | None = None  # what takes it away, if it can be
    adds: bool = False  # it is the middle of a side, and dragging it makes a new corner

    @property
    def can_be_removed(self) -> bool:
        return self.without is not None

    def drag(self, contents: Contents, goal: Point) -> None:
        contents.source.set_attributes(self.node, self.moved_to(goal))

    def remove(self, contents: Contents) -> None:
        contents.source.set_attributes(self.node, self.without or {})


AnyGrip = Grip | SocketGrip


def grips_of_room(contents: Contents, room: Label) -> list[Grip]:
    return list(_grips(contents.node_of(room), "terminal", Pose(0, 0, 0, 1)))


def grips_of(contents: Contents, label: Label) -> Sequence[AnyGrip]:
    """Those of one thing, with its drive and its repeat."""
    thing = contents.things[label]
    if isinstance(thing, SocketSet):
        return list(socket_grips(contents, thing))
    node = contents.node_of(label)
    frame = contents.sites[label].copy.frame
    if "x" not in declared(node):
        return list(_grips(node, "rail", frame))
    own = Pose(thing.x, thing.y, thing.angle, 1)
    if isinstance(thing, Rail) and thing.radius:
        return list(_round_rail_grips(node, thing, own))
    upright = own._replace(angle=frame.angle)
    grips = [*_grips(node, "points", own), *_grips(node, "rail", frame)]
    for drive in drives_in(node):
        grips += [*_grips(drive, "by", upright), *_grips(drive, "pivot", upright)]
    for repeat in repeats_round(node)[:1]:
        grips += _grips(repeat, "step", upright)
    return [*grips, *_polygon_to_be(node, thing, own), *_rectangle_grips(node, thing, own)]


def _polygon_to_be(node: Node, thing: Thing, own: Pose) -> Iterator[Grip]:
    """A piece that could have points of its own gets them when one of its corners is dragged."""
    if not isinstance(thing, Piece) or "points" not in declared(node) or value_of(node, "points"):
        return

    def as_polygon(grip: Grip, point: Point) -> Texts:
        return grip.moved_to(point) | {str(thing.sized_by): None}

    corners = [(x * thing.size, y * thing.size) for x, y in thing.body().outline[:-1]]
    for grip in _path_grips(node, "points", own, corners, closed=True):
        yield grip._replace(moved_to=partial(as_polygon, grip))


def _rectangle_grips(node: Node, thing: Thing, own: Pose) -> Iterator[Grip]:
    def stretched(point: Point) -> Texts:
        width, height = (max(2 * abs(half), _LEAST_SIDE) for half in in_frame(own, point))
        return {"width": number_text(width), "height": number_text(height)}

    sides = [getattr(thing, name) for name in ("width", "height") if name in thing.attributes()]
    if len(sides) == 2 and all(sides):
        for corner in rectangle(*sides):
            yield Grip(own.to_world(*corner), node, stretched)


def _round_rail_grips(node: Node, rail: Rail, own: Pose) -> Iterator[Grip]:
    """One for its radius, half way along, and one at its end for its sweep."""

    def widened(point: Point) -> Texts:
        return {"radius": number_text(max(round(math.dist(point, (rail.x, rail.y)), 1), _LEAST_SIDE))}

    def swept(point: Point) -> Texts:
        x, y = in_frame(own, point)
        sweep = round(math.degrees(math.atan2(y, x))) % 360
        return {"sweep": number_text(sweep) if _NEARLY_CLOSED < sweep < 360 - _NEARLY_CLOSED else None}

    yield Grip(rail.path[len(rail.path) // 2], node, widened)
    yield Grip(rail.path[-1], node, swept)


def _grips(node: Node, name: str, frame: Pose) -> Iterator[Grip]:
    """Those of one attribute, whose points are written in this frame."""
    if name not in declared(node):
        return
    try:
        value = value_of(node, name)
    except ProblemError:
        return
    kind = declared(node)[name].kind
    if value and isinstance(kind, Vector) and any(value):
        yield Grip(frame.to_world(*value), node, partial(_with_point, node, name, frame, [], []))
    elif value and isinstance(kind, Points):
        yield from _path_grips(node, name, frame, list(value), kind.closed)


def _path_grips(node: Node, name: str, frame: Pose, points: list[Point], closed: bool) -> Iterator[Grip]:
    fewest = 3 if closed else 2
    for number, point in enumerate(points):
        before = points[:number]
        after = points[number + 1 :]
        without = _texts(node, name, before + after) if len(points) > fewest else None
        yield Grip(frame.to_world(*point), node, partial(_with_point, node, name, frame, before, after), without)
    sides = pairwise([*points, points[0]] if closed else points)
    for number, ((x0, y0), (x1, y1)) in enumerate(sides, 1):
        moved_to = partial(_with_point, node, name, frame, points[:number], points[number:])
        yield Grip(frame.to_world((x0 + x1) / 2, (y0 + y1) / 2), node, moved_to, adds=True)


def _with_point(node: Node, name: str, frame: Pose, before: list[Point], after: list[Point], point: Point) -> Texts:
    return _texts(node, name, [*before, in_frame(frame, point), *after])


def _texts(node: Node, name: str, points: list[Point]) -> Texts:
    """A piece goes with its rail."""
    texts: Texts = {name: path_text(points)}
    if name == "rail" and "x" in declared(node):
        way_to_rail = shapely.shortest_line(shapely.LineString(points), shapely.Point(position_of(node)))
        x, y = way_to_rail.coords[0]
        texts |= position_texts(node, (x, y))
    return texts
