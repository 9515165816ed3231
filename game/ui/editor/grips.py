"""Points that can be dragged: corners, the joints of rails, terminals, pivots and steps."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import shapely

from game.geometry.outlines import rectangle
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.values import Points, Vector
from game.puzzle.pieces.glass import Prism
from game.puzzle.xml.parsing import Node, tag_of
from game.ui.editor.draft import Draft
from game.ui.editor.values import Texts, declared, drives_in, number, path_text, position, value_of


class Grip(NamedTuple):
    point: Point
    node: Node
    moved_to: Callable[[Point], Texts]
    without: Texts | None = None  # what takes it away, if it can be
    adds: bool = False  # it is the middle of a side, and dragging it makes a new corner


def _local(frame: Pose, point: Point) -> Point:
    return frame.unturned(point[0] - frame.x, point[1] - frame.y)


def grips_of(draft: Draft, name: str | None, room: str) -> list[Grip]:
    """Those of one piece or area, with its drive and its repeat; or with None, those of the room."""
    if name is None:
        return list(_grips(draft.node_of_room(room), {"terminal": Pose(0, 0, 0, 1)}))
    thing, site = draft.things[name], draft.sites[name]
    if "x" not in declared(site.node):
        return list(_grips(site.node, {"rail": site.copy.frame}))
    own, upright = Pose(thing.x, thing.y, thing.angle, 1), Pose(thing.x, thing.y, site.copy.frame.angle, 1)
    grips = list(_grips(site.node, {"points": own, "rail": site.copy.frame}))
    for drive in drives_in(site.node):
        grips += _grips(drive, {"by": upright, "pivot": upright})
    if (parent := site.node.getparent()) is not None and tag_of(parent) == "repeat":
        grips += _grips(parent, {"step": upright})
    if isinstance(thing, Prism) and not thing.points:
        triangle = [(x * thing.size, y * thing.size) for x, y in thing.body().outline[:-1]]
        for grip in _path_grips(site.node, "points", own, triangle, closed=True):
            grips.append(grip._replace(moved_to=partial(_as_polygon, grip.moved_to)))
    if (width := getattr(thing, "width", None)) and (height := getattr(thing, "height", None)):
        grips += [
            Grip(own.to_world(*corner), site.node, partial(_stretched, own)) for corner in rectangle(width, height)
        ]
    return grips


def _as_polygon(moved_to: Callable[[Point], Texts], point: Point) -> Texts:
    return moved_to(point) | {"side": None}


def _stretched(frame: Pose, point: Point) -> Texts:
    x, y = _local(frame, point)
    return {"width": number(max(2 * abs(x), 0.1)), "height": number(max(2 * abs(y), 0.1))}


def _grips(node: Node, frames: dict[str, Pose]) -> Iterator[Grip]:
    for name, frame in frames.items():
        each = declared(node).get(name)
        try:
            value = value_of(node, name) if each else None
        except ValueError:
            continue
        if each and value and isinstance(each.kind, Vector) and any(value):
            yield Grip(frame.to_world(*value), node, partial(_with_point, node, name, frame, [], []))
        elif each and value and isinstance(each.kind, Points):
            yield from _path_grips(node, name, frame, list(value), each.kind.closed)


def _path_grips(node: Node, name: str, frame: Pose, points: list[Point], closed: bool) -> Iterator[Grip]:
    for at, point in enumerate(points):
        before, after = points[:at], points[at + 1 :]
        without = _texts(node, name, before + after) if len(points) > 2 + closed else None
        yield Grip(frame.to_world(*point), node, partial(_with_point, node, name, frame, before, after), without)
    for at, ((x0, y0), (x1, y1)) in enumerate(pairwise(points + points[:closed]), 1):
        moved = partial(_with_point, node, name, frame, points[:at], points[at:])
        yield Grip(frame.to_world((x0 + x1) / 2, (y0 + y1) / 2), node, moved, adds=True)


def _with_point(node: Node, name: str, frame: Pose, before: list[Point], after: list[Point], point: Point) -> Texts:
    return _texts(node, name, [*before, _local(frame, point), *after])


def _texts(node: Node, name: str, points: list[Point]) -> Texts:
    """A piece goes with its rail."""
    texts: Texts = {name: path_text(points)}
    if name == "rail" and "x" in declared(node):
        line = shapely.shortest_line(
            shapely.LineString(points), shapely.Point(value_of(node, "x"), value_of(node, "y"))
        )
        texts |= position(node, *line.coords[0])
    return texts
