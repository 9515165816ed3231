"""What each kind of piece does to light on a lattice. The game's tracer is asked, and its answers are rounded."""

import math
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from game.geometry.points import Point, shortest_turn
from game.optics.colors import WHITE
from game.optics.tree import RayNode
from game.puzzle.model.puzzle import FORMAT, Puzzle
from game.puzzle.pieces.lasers import Laser
from game.rules.time.simulator import Simulator
from game.solver.generator.layout.boards import Exit, Stray
from game.solver.generator.layout.kits import Kind
from game.solver.generator.layout.lattices import Lattice, rounded

_MIDDLE = (20.0, 20.0)
_PIECE = 0  # its index in the room where it is tried
_DECIMALS = 3
_SLACK = 0.02  # in units and in degrees


class Setting(NamedTuple):
    """One thing that a socket can hold."""

    kind: Kind | None  # None if it is empty
    angle: float
    # For each direction that light comes in: the colours that leave by each exit.
    exits: tuple[dict[Exit, int], ...]


@cache
def empty_setting(lattice: Lattice) -> Setting:
    return Setting(None, 0, tuple({direction: WHITE} for direction in lattice.directions))


@cache
def settings_of(kind: Kind, lattice: Lattice) -> list[Setting]:
    return [Setting(kind, angle, _exits(kind, angle, lattice)) for angle in kind.angles(lattice)]


def _exits(kind: Kind, angle: float, lattice: Lattice) -> tuple[dict[Exit, int], ...]:
    pieces = [replace(kind.piece, x=_MIDDLE[0], y=_MIDDLE[1], angle=angle)]
    for direction in lattice.directions:
        x, y = lattice.along(_MIDDLE, direction, -4)
        pieces.append(Laser(id=f"laser-{direction}", x=x, y=y, angle=lattice.angle_of(direction)))
    room = Puzzle(format=FORMAT, width=2 * _MIDDLE[0], height=2 * _MIDDLE[1], pieces=tuple(pieces))
    simulator = Simulator(room)
    exits: list[dict[Exit, int]] = [{} for _ in lattice.directions]
    for node in simulator.light(simulator.start).tree.nodes:
        if node.hit != _PIECE:
            found = exits[node.source - 1]
            exit = _exit_of(node, lattice)
            found[exit] = found.get(exit, 0) | node.colors
    return tuple(exits)


def _exit_of(node: RayNode, lattice: Lattice) -> Exit:
    offset = _minus(node.start, _MIDDLE)
    across, up = _minus(node.end, node.start)
    angle = math.atan2(up, across)
    heading = (math.cos(angle), math.sin(angle))
    if abs(offset[0] * heading[1] - offset[1] * heading[0]) < _SLACK:
        for direction in lattice.directions:
            if abs(shortest_turn(math.degrees(angle) - lattice.angle_of(direction))) < _SLACK:
                return direction
    return Stray(rounded(offset, _DECIMALS), rounded(heading, _DECIMALS))


def _minus(point: Point, origin: Point) -> Point:
    return point[0] - origin[0], point[1] - origin[1]
