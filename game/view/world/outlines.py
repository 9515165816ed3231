"""The walls and floors of a block, in units from its middle."""

from typing import NamedTuple

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from game.view.paint.sketch import polar
from game.view.world.plan import CORNERS, SIDES, Block, Shape

PITCH = (12.0, 8.6)  # from one spot to the next
FLOOR = (8.4, 4.8)  # of a room
CUT = 1.0  # how much a hard room's floor loses at each corner
DOME_WALL = {Shape.DOME: 0.75, Shape.GREAT_DOME: 1.7}
DOME_RADIUS = {Shape.DOME: 5.7, Shape.GREAT_DOME: 11.6}

_OUTER = (5.35, 3.55)  # from a room's middle to the outside of its walls
_FAR = 16.0  # past the edge of any block
_DOORWAY = 0.62  # half its width
_CORRIDOR = 1.3


class Outlines(NamedTuple):
    footprint: BaseGeometry  # it runs on past the block's edge wherever the building does
    floor: BaseGeometry  # with the doorways
    windows: list[tuple[float, float, float]]  # x, y and the degrees that each looks toward


def outlines_of(block: Block) -> Outlines:
    doorways = [_arm(step, _DOORWAY, _DOORWAY) for step in block.doors]
    corridors = [_arm(step, _CORRIDOR, _CORRIDOR) for step in block.doors]
    if block.shape == Shape.PASSAGE:
        walls = [_disc(0, 0, 2.1)]
        floor = _disc(0, 0, 1.35)
        windows: list[tuple[float, float, float]] = []
    elif block.shape in DOME_RADIUS:
        radius = DOME_RADIUS[block.shape]
        piers = (polar(radius - 0.1, degrees) for degrees in range(15, 360, 30))
        walls = [_disc(0, 0, radius), *(_disc(x, y, radius * 0.085) for x, y in piers)]
        floor = _disc(0, 0, radius - DOME_WALL[block.shape])
        windows = [(*polar(radius, degrees), degrees) for degrees in range(0, 360, 30) if degrees % 90]
    else:
        walls = _walls_of_room(block)
        floor = floor_of_room(block.shape)
        windows = _windows_of_room(block)
    return Outlines(shapely.union_all(walls + corridors), shapely.union_all([floor, *doorways]), windows)


def floor_of_room(shape: Shape) -> BaseGeometry:
    x, y = (side / 2 for side in FLOOR)
    if shape != Shape.HARD_ROOM:
        return shapely.box(-x, -y, x, y)
    return shapely.box(-x, CUT - y, x, y - CUT).union(shapely.box(CUT - x, -y, x - CUT, y)).convex_hull


def _walls_of_room(block: Block) -> list[BaseGeometry]:
    x, y = _OUTER
    walls: list[BaseGeometry] = [shapely.box(-x, -y, x, y)]
    walls += [_arm(step, x, y) for step in SIDES if step in block.joined]
    for across, up in CORNERS:
        sides = {(across, 0), (0, up)}
        if sides | {(across, up)} <= block.joined:
            walls.append(shapely.box(0, 0, across * _FAR, up * _FAR))
        elif sides.isdisjoint(block.joined):
            tower = _disc(across * (x - 0.4), up * (y - 0.35), 1.05)
            if block.shape == Shape.HARD_ROOM:
                tower = affinity.rotate(affinity.scale(tower.envelope, 0.9, 0.9), 45)
            walls.append(tower)
    for up in (-1, 1):
        if (0, up) not in block.joined:
            walls += [shapely.box(at - 0.3, 0, at + 0.3, up * (y + 0.35)) for at in (-1.5, 1.5)]
    return walls


def _windows_of_room(block: Block) -> list[tuple[float, float, float]]:
    x, y = _OUTER
    windows = []
    for quarter, (across, up) in enumerate(SIDES):
        if (across, up) in block.joined:
            continue
        places = [-2.8, 2.8] if up else []
        if (across, up) not in block.doors:
            places.append(0)
        windows += [(across * x + place, up * y, 90.0 * quarter) for place in places]
    return windows


def _arm(step: tuple[int, int], half_width: float, half_height: float) -> BaseGeometry:
    across, up = step
    if across:
        return shapely.box(0, -half_height, across * _FAR, half_height)
    return shapely.box(-half_width, 0, half_width, up * _FAR)


def _disc(x: float, y: float, radius: float) -> BaseGeometry:
    return shapely.Point(x, y).buffer(radius, quad_segs=16 if radius > 3 else 5)
