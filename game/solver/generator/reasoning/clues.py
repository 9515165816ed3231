"""The targets and walls that a figure could have. Each is true of it, and rules out some other arrangements."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import count, takewhile
from typing import NamedTuple

from game.geometry.points import Point
from game.optics.needs import DARK
from game.solver.generator.dice import Dice
from game.solver.generator.kernels.graph import OUTSIDE
from game.solver.generator.layout.boards import Board, Leg, Stray
from game.solver.generator.layout.figures import Figure
from game.solver.generator.layout.lattices import are_within

_PACE = 0.25  # at which a stray beam is walked along
_SHORTEST_STRAY = 3.0
_STRAY_FROM_THINGS = 1.3
_FLIGHT_FROM_THINGS = 1.0
_TARGET_FROM_THINGS = 1.7
_TARGET_FROM_SOCKETS = 2.2
_TARGET_FROM_LINES = 0.8


class Role(Enum):
    WALL = auto()
    DARK = auto()
    CLEAR = auto()
    END = auto()  # a target where a beam leaves the board


class Clue(NamedTuple):
    role: Role
    legs: tuple[Leg, ...]  # that it lies on
    needs: int
    spot: Point


def all_clues(figure: Figure, dice: Dice) -> list[Clue] | None:
    """One on each stretch of the lattice, and on each stray beam that has room. None if the rest cannot fly clear."""
    board = figure.board
    share_of_walls = dice.pick((0, 0.5, 1))
    clues = []
    for leg in board.legs:
        legs = (leg, board.reverse(leg))
        colors = figure.light.get(legs[0], 0) | figure.light.get(legs[1], 0)
        if leg.goal == OUTSIDE and leg in figure.light:
            clues.append(Clue(Role.END, (leg,), colors, board.spot_on(leg)))
        elif leg.goal > leg.source:
            unlit = Role.WALL if dice.chance(share_of_walls) else Role.DARK
            clues.append(Clue(Role.CLEAR if colors else unlit, legs, colors or DARK, board.spot_on(leg)))

    for leg, colors in figure.light.items():
        if isinstance(leg.exit, Stray):
            things = [*map(board.spot_on, figure.lasers), *(clue.spot for clue in clues if clue.role is Role.END)]
            path = _path_to_a_target(board, leg.source, leg.exit, things)
            if path:
                clues.append(Clue(Role.END, (leg,), colors, path[-1]))
            elif _flies_clear(figure, leg.source, leg.exit, things):
                path = _path_to_the_wall(board, leg.source, leg.exit)
            else:
                return None
            clues = [clue for clue in clues if clue.role is Role.END or not _is_near(clue.spot, path)]
    return clues


def loose_beams(figure: Figure, clues: list[Clue]) -> int:
    """How many end on no target. The spare colours of a fan may fly to the wall, if nothing is in their way."""
    ended = [clue.legs[0] for clue in clues if clue.role is Role.END]
    is_a_fan = sum(isinstance(leg.exit, Stray) for leg in figure.light) > 1
    useful = [leg for leg in figure.light if leg in ended or not isinstance(leg.exit, Stray)]
    things = [*map(figure.board.spot_on, figure.lasers), *(clue.spot for clue in clues)]

    def is_spare_color(leg: Leg) -> bool:
        if not is_a_fan or not isinstance(leg.exit, Stray):
            return False
        return any(other.source == leg.source for other in useful) and _flies_clear(
            figure, leg.source, leg.exit, things
        )

    return sum(not is_spare_color(leg) for leg in figure.light if leg.goal == OUTSIDE and leg not in ended)


def _flies_clear(figure: Figure, socket: int, stray: Stray, things: list[Point]) -> bool:
    others = [figure.board.points[other] for other in figure.pieces if other != socket] + things
    path = _path_to_the_wall(figure.board, socket, stray)
    return not any(_is_near(point, others, _FLIGHT_FROM_THINGS) for point in path)


def _path_to_the_wall(board: Board, socket: int, stray: Stray) -> list[Point]:
    def is_in_the_room(point: Point) -> bool:
        return 0 < point[0] < board.width and 0 < point[1] < board.height

    return list(takewhile(is_in_the_room, _points_along(board.points[socket], stray)))


def _path_to_a_target(board: Board, socket: int, stray: Stray, things: list[Point]) -> list[Point]:
    """As far as the beam keeps clear of everything, up to a spot that is on no line of the lattice."""
    others = [point for other, point in enumerate(board.points) if other != socket] + things

    def is_free(point: Point) -> bool:
        return board.is_in_frame(point) and not _is_near(point, others)

    path = list(takewhile(is_free, _points_along(board.points[socket], stray)))
    while len(path) * _PACE > _SHORTEST_STRAY:
        end = path[-1]
        is_crowded = _is_near(end, things, _TARGET_FROM_THINGS) or _is_near(end, board.points, _TARGET_FROM_SOCKETS)
        if not is_crowded and not _is_on_a_line(board, end):
            return path
        path.pop()
    return []


def _points_along(start: Point, stray: Stray) -> Iterator[Point]:
    for paces in count():
        x = start[0] + stray.offset[0] + paces * _PACE * stray.heading[0]
        y = start[1] + stray.offset[1] + paces * _PACE * stray.heading[1]
        yield x, y


def _is_on_a_line(board: Board, point: Point) -> bool:
    for direction in board.lattice.directions:
        across, up = board.lattice.along((0, 0), direction, 1)
        for x, y in board.points:
            aside = (point[0] - x) * up - (point[1] - y) * across
            if aside * aside < _TARGET_FROM_LINES * _TARGET_FROM_LINES * (across * across + up * up):
                return True
    return False


def _is_near(point: Point, others: list[Point], distance: float = _STRAY_FROM_THINGS) -> bool:
    return any(are_within(point, other, distance) for other in others)
