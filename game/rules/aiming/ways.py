"""Naming one beam, so that it can be found again after pieces have moved."""

import math
from typing import NamedTuple

import numpy as np

from game.geometry.jit.records import NOTHING, Table
from game.geometry.points import Point
from game.optics import colors
from game.optics.fate import MAX_DEPTH
from game.optics.kernels.following import follow_bends, list_bends
from game.optics.tree import RayNode
from game.puzzle.model.piece import Allow
from game.rules.aiming.feet import Foot, feet_on
from game.rules.game import Game


class Bend(NamedTuple):
    """Where light is sent another way: off a piece, or into or out of it."""

    piece: int
    is_reflection: bool


class Stretch:
    """Light from one bend to the next. It runs on through whatever lets it pass straight."""

    def __init__(self, table: Table, rows: Table) -> None:
        self.first_row = int(rows[0])
        self._rays = table.take(rows)
        first = self._rays[0]
        last = self._rays[-1]
        self.start: Point = float(first["x0"]), float(first["y0"])
        self.end: Point = float(last["x1"]), float(last["y1"])
        self.heading: Point = float(last["dx"]), float(last["dy"])  # at its end
        self.hit = None if last["hit"] == NOTHING else int(last["hit"])
        self._is_curved = self.heading != (first["dx"], first["dy"])

    def foot_of(self, point: Point) -> Foot:
        """The nearest place on it."""
        feet = feet_on(self._rays, point)
        return feet.foot(int(feet.gaps.argmin()))

    def bearing_of(self, point: Point) -> float:
        """How many degrees to its left a point lies, seen from its start. What stops the light makes no difference."""
        x, y = self.start
        dx, dy = self.heading
        if self._is_curved:
            # As if it were straightened out along the part that comes nearest.
            foot = self.foot_of(point)
            dx, dy = foot.heading
            reach = math.dist(self.start, foot.point)
            x = foot.point[0] - dx * reach
            y = foot.point[1] - dy * reach
        ahead = (point[0] - x) * dx + (point[1] - y) * dy
        left = (point[1] - y) * dx - (point[0] - x) * dy
        return math.degrees(math.atan2(left, ahead))


class Way(NamedTuple):
    """One colour of a laser's light, after some bends."""

    laser: int
    color: int
    bends: tuple[Bend, ...]

    def follow(self, rays: Table, game: Game) -> Stretch | int:
        """Its last stretch. If the light no longer goes this way, the piece that it fails to take the bend at."""
        bends = np.array(self.bends, np.int64).reshape(-1, 2)
        rows = np.empty(len(rays), np.int64)
        taken, count = follow_bends(rays, game.lighting.scene.tables.bodies, self.laser, self.color, bends, rows)
        if not count:
            return self.laser
        return Stretch(rays, rows[:count]) if taken == len(bends) else self.bends[taken].piece

    def stretch_in(self, rays: Table, game: Game) -> Stretch | None:
        found = self.follow(rays, game)
        return found if isinstance(found, Stretch) else None


def way_to(node: RayNode, game: Game) -> Way:
    """Of several colours it follows the middle one."""
    listed = np.empty((MAX_DEPTH, 2), np.int64)
    count = list_bends(node.rays.table, game.lighting.scene.tables.bodies, node.row, listed)
    bends = (Bend(piece, bool(is_reflection)) for piece, is_reflection in reversed(listed[:count].tolist()))
    members = colors.members(node.colors)
    return Way(node.source, members[len(members) // 2], tuple(bends))


class Grip(NamedTuple):
    """A beam, and the piece that turns when it is dragged."""

    way: Way
    piece: int


def grip_on(node: RayNode, game: Game) -> Grip | None:
    """The piece is the last before the beam that bends it and can be turned, or else its laser."""
    way = way_to(node, game)
    steering = [way.laser, *(bend.piece for bend in way.bends)]
    for index in reversed(steering):
        piece = game.puzzle.pieces[index]
        if not piece.allow & Allow.ROTATE or game.puzzle.bodies[index].material.portal:
            continue
        # One step would throw the light off any piece that bends it further on.
        is_too_coarse = piece.angle_step and index != steering[-1]
        return None if is_too_coarse else Grip(way, index)
    return None
