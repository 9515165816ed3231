"""The shapes of the display face, built from the strokes in assets/lettering.toml."""

import math
import tomllib
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.geometry.jit.records import Table
from game.resources import ASSETS

CAP_HEIGHT = 100

_SERIF_WEIGHT = 3.4
_BRACKET_RADIUS = 10
_CURVE_STEPS = 12
# How far a curve's handles reach toward the corner of its tangents. A circle's reach 0.55.
_FULLNESS = 0.57


class _Knot(NamedTuple):
    x: float
    y: float
    width: float
    heading: float | None = None


@cache
def recipes() -> dict[str, dict[str, list[str]]]:
    """By character."""
    return tomllib.loads((ASSETS / "lettering.toml").read_text(encoding="utf-8"))


@cache
def letter_shape(character: str) -> BaseGeometry:
    recipe = recipes()[character]
    parts = []
    for stroke in recipe.get("strokes", ()):
        knots = [_Knot(*_numbers(knot)) for knot in stroke.split(",")]
        parts += [_stretch(start, end) for start, end in pairwise(knots)]
    for dot in recipe.get("dots", ()):
        x, y, radius = _numbers(dot)
        parts.append(shapely.Point(x, y).buffer(radius))
    body = shapely.union_all(parts)
    serifs = [_bracketed_serif(body, *_numbers(serif)) for serif in recipe.get("serifs", ())]
    return shapely.union_all([body, *serifs])


def _numbers(text: str) -> list[float]:
    return [float(word) for word in text.split()]


def _stretch(start: _Knot, end: _Knot) -> BaseGeometry:
    """The part of a stroke between two knots."""
    ends = np.array([start[:2], end[:2]], float)
    if start.heading is None or end.heading is None:
        is_upright = abs(end.y - start.y) > abs(end.x - start.x) / 2
        across = np.array([1, 0] if is_upright else [0, 1])
        return _ribbon(ends, np.outer([start.width, end.width], across))
    first = _direction(start.heading)
    last = _direction(end.heading)
    reaches = np.linalg.solve(np.column_stack([first, last]), ends[1] - ends[0]) * _FULLNESS
    controls = np.array([ends[0], ends[0] + first * reaches[0], ends[1] - last * reaches[1], ends[1]])
    gone = np.linspace(0, 1, _CURVE_STEPS + 1)
    left = 1 - gone
    spine = np.column_stack([left**3, 3 * left**2 * gone, 3 * left * gone**2, gone**3]) @ controls
    tangents = np.column_stack([left**2, 2 * left * gone, gone**2]) @ np.diff(controls, axis=0)
    normals = tangents[:, ::-1] * (-1, 1) / np.hypot(*tangents.T)[:, None]
    widths = start.width + (end.width - start.width) * gone**2 * (3 - 2 * gone)
    return _ribbon(spine, normals * widths[:, None])


def _direction(heading: float) -> Table:
    return np.array([math.cos(math.radians(heading)), math.sin(math.radians(heading))])


def _ribbon(spine: Table, across: Table) -> BaseGeometry:
    edge = np.concatenate([spine + across / 2, (spine - across / 2)[::-1]])
    # A hair wider, so that neighbours overlap and leave no crack.
    return shapely.Polygon(edge).buffer(0.05, join_style="bevel")


def _bracketed_serif(body: BaseGeometry, x0: float, y0: float, x1: float, y1: float) -> BaseGeometry:
    if y0 == y1:
        # A level one lies inside the letter's height.
        y0 += math.copysign(_SERIF_WEIGHT / 2, CAP_HEIGHT / 3 - y0)
        y1 = y0
    line = shapely.LineString([(x0, y0), (x1, y1)])
    hairline = line.buffer(_SERIF_WEIGHT / 2, cap_style="flat")
    near = line.buffer(1.3 * _BRACKET_RADIUS, cap_style="flat")
    joined = hairline | (body & near)
    # Swelling a shape and shrinking it again fills its inner corners.
    return joined.buffer(_BRACKET_RADIUS, quad_segs=5).buffer(-_BRACKET_RADIUS, quad_segs=5) | hairline
