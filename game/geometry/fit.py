"""Whether a solid fits: in its room, in its zone, and beside another. The referee and the search both ask here.

Each function takes one convex part, as an array of corners and a radius. One corner makes a disc, and two make a
thin piece's line, with the radius as half its thickness.
"""

import math

import numpy as np

from game.geometry.jit.compiling import helper, kernel
from game.geometry.jit.records import Table
from game.geometry.points import TOUCH

# Moves are rounded to four decimals, so a piece often sinks in by exactly TOUCH. Rounding must not decide that case.
SLACK = 1e-9
_HAIR = 1e-12


@kernel
def in_room(corners: Table, radius: float, width: float, height: float) -> bool:
    margin = _margin(corners, radius)
    inside = True
    for corner in range(len(corners)):
        inside &= point_in_room(corners[corner, 0], corners[corner, 1], margin, width, height)
    return inside


@helper
def point_in_room(x: float, y: float, margin: float, width: float, height: float) -> bool:
    least = margin - TOUCH - SLACK
    return x >= least and y >= least and width - x >= least and height - y >= least


@kernel
def in_zone(corners: Table, radius: float, fence: Table) -> bool:
    """`fence` holds the two ends of each edge of the zone. A part is inside if a corner is, and it meets no edge."""
    clearance = _margin(corners, radius) + _HAIR
    x = corners[0, 0]
    y = corners[0, 1]
    inside = False
    for start in range(0, len(fence), 2):
        if overlap(fence[start : start + 2], corners, clearance):
            return False
        x0 = fence[start, 0]
        y0 = fence[start, 1]
        x1 = fence[start + 1, 0]
        y1 = fence[start + 1, 1]
        if (y0 > y) != (y1 > y) and x < x0 + (y - y0) / (y1 - y0) * (x1 - x0):
            inside = not inside
    return inside


@helper
def _margin(corners: Table, radius: float) -> float:
    """A disc's radius counts against a boundary. A thin piece's thickness does not."""
    return radius if len(corners) == 1 else 0.0


@kernel
def shrink(corners: Table, radius: float) -> float:
    """Make a part into its core, and return its radius. A core is a hair smaller, so that parts may touch."""
    count = len(corners)
    if count <= 2:
        return radius - TOUCH / 2 - SLACK
    middle_x = 0.0
    middle_y = 0.0
    for corner in range(count):
        middle_x += corners[corner, 0] / count
        middle_y += corners[corner, 1] / count
    for corner in range(count):
        dx = middle_x - corners[corner, 0]
        dy = middle_y - corners[corner, 1]
        distance = math.sqrt(dx * dx + dy * dy)
        share = TOUCH / distance if distance > 2 * TOUCH else 0.5
        corners[corner, 0] += dx * share
        corners[corner, 1] += dy * share
    return -SLACK


@kernel
def overlap(first: Table, second: Table, radii: float) -> bool:
    """Whether two cores overlap. They are apart if an edge, or the line between their nearest corners, parts them."""
    if _an_edge_parts(first, second, radii) or _an_edge_parts(second, first, radii):
        return False
    nearest = math.inf
    axis_x = 1.0
    axis_y = 0.0
    for mine in range(len(first)):
        for theirs in range(len(second)):
            dx = first[mine, 0] - second[theirs, 0]
            dy = first[mine, 1] - second[theirs, 1]
            if dx * dx + dy * dy < nearest:
                nearest = dx * dx + dy * dy
                axis_x = dx
                axis_y = dy
    return not _apart_along(first, second, axis_x, axis_y, radii)


@helper
def _an_edge_parts(first: Table, second: Table, radii: float) -> bool:
    previous = len(first) - 1
    for corner in range(len(first)):
        normal_x = first[corner, 1] - first[previous, 1]
        normal_y = first[previous, 0] - first[corner, 0]
        if _apart_along(first, second, normal_x, normal_y, radii):
            return True
        previous = corner
    return False


@helper
def _apart_along(first: Table, second: Table, axis_x: float, axis_y: float, radii: float) -> bool:
    length = math.sqrt(axis_x * axis_x + axis_y * axis_y)
    first_low, first_high = _shadow(first, axis_x, axis_y)
    second_low, second_high = _shadow(second, axis_x, axis_y)
    clearance = radii * length
    return length > 0 and (first_low - second_high >= clearance or second_low - first_high >= clearance)


@helper
def _shadow(corners: Table, axis_x: float, axis_y: float) -> tuple[float, float]:
    low = math.inf
    high = -math.inf
    for corner in range(len(corners)):
        depth = corners[corner, 0] * axis_x + corners[corner, 1] * axis_y
        low = min(low, depth)
        high = max(high, depth)
    return low, high


def warm_up() -> None:
    """Compile or load these now, so that the first move does not wait for it."""
    corners = np.zeros((2, 2))
    in_room(corners, shrink(corners, 0.0), 1.0, 1.0)
    in_zone(corners, 0.0, corners)
    overlap(corners, corners, 0.0)
