"""Naming one beam, so that it can be found again after pieces have moved."""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.geometry.points import Point
from game.optics import colors
from game.optics.tree import RayNode, RayTree
from game.puzzle.model.piece import Allow
from game.puzzle.model.puzzle import Puzzle
from game.rules.aiming.feet import Foot, feet_on


class Bend(NamedTuple):
    """Where light is sent another way: off a piece, or into or out of it."""

    piece: int
    is_reflection: bool


@dataclass(frozen=True)
class Stretch:
    """Light from one bend to the next. It runs on through whatever lets it pass straight."""

    nodes: list[RayNode]

    @property
    def last(self) -> RayNode:
        return self.nodes[-1]

    @property
    def path(self) -> list[Point]:
        return [self.nodes[0].start, *(point for node in self.nodes for point in node.path[1:])]

    def foot_of(self, point: Point) -> Foot:
        """The nearest place on it."""
        xs, ys = np.array(self.path).T
        feet = feet_on(xs[:-1], ys[:-1], xs[1:], ys[1:], point)
        return feet.foot(int(feet.gaps.argmin()))

    def bearing_of(self, point: Point) -> float:
        """How many degrees to its left a point lies, seen from its start. What stops the light makes no difference."""
        x, y = self.nodes[0].start
        dx, dy = self.last.heading
        if any(node.bent for node in self.nodes):
            # As if it were straightened out along the part that comes nearest.
            foot = self.foot_of(point)
            if math.dist(foot.point, self.last.end) > 1e-9:
                dx, dy = foot.heading
            reach = math.dist((x, y), foot.point)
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

    def follow(self, tree: RayTree, puzzle: Puzzle) -> Stretch | int:
        """Its last stretch. If the light no longer goes this way, the piece that it fails to take the bend at."""
        root = next((root for root in tree.roots if root.source == self.laser), None)
        if root is None:
            return self.laser
        stretch = self.run_from(root, puzzle)
        for bend in self.bends:
            onward = (child for node in stretch.nodes if node.hit == bend.piece for child in self._children(node))
            child = next((child for child in onward if child.reflected == bend.is_reflection), None)
            if child is None:
                return bend.piece
            stretch = self.run_from(child, puzzle)
        return stretch

    def stretch_in(self, tree: RayTree, puzzle: Puzzle) -> Stretch | None:
        found = self.follow(tree, puzzle)
        return found if isinstance(found, Stretch) else None

    def run_from(self, node: RayNode, puzzle: Puzzle) -> Stretch:
        nodes = [node]
        while _lets_light_straight_through(puzzle, nodes[-1].hit):
            passing = [child for child in self._children(nodes[-1]) if not child.reflected]
            if not passing:
                break
            nodes += passing
        return Stretch(nodes)

    def _children(self, node: RayNode) -> list[RayNode]:
        return [child for child in node.children if child.colors >> self.color & 1]


def way_to(node: RayNode, puzzle: Puzzle) -> Way:
    """Of several colours it follows the middle one."""
    bends = []
    for parent, child in pairwise(node.way_from_laser()):
        assert parent.hit is not None
        if child.reflected or not _lets_light_straight_through(puzzle, parent.hit):
            bends.append(Bend(parent.hit, child.reflected))
    members = colors.members(node.colors)
    return Way(node.source, members[len(members) // 2], tuple(bends))


def _lets_light_straight_through(puzzle: Puzzle, index: int | None) -> bool:
    if index is None:
        return False
    material = puzzle.bodies[index].material
    return bool(material.passes) and not material.glass and not material.portal


class Grip(NamedTuple):
    """A beam, and the piece that turns when it is dragged."""

    way: Way
    piece: int


def grip_on(node: RayNode, puzzle: Puzzle) -> Grip | None:
    """The piece is the last before the beam that bends it and can be turned, or else its laser."""
    way = way_to(node, puzzle)
    steering = [way.laser, *(bend.piece for bend in way.bends)]
    for index in reversed(steering):
        piece = puzzle.pieces[index]
        if not piece.allow & Allow.ROTATE or puzzle.bodies[index].material.portal:
            continue
        # One step would throw the light off any piece that bends it further on.
        is_too_coarse = piece.angle_step and index != steering[-1]
        return None if is_too_coarse else Grip(way, index)
    return None
