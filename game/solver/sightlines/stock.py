"""Which of a problem's free pieces can turn a beam, and where they can stand."""

import math

import numpy as np

from game.geometry.jit.records import Row
from game.geometry.points import Point
from game.optics import effects
from game.puzzle.model.piece import Allow, Piece
from game.puzzle.model.puzzle import Puzzle
from game.rules.moves.reach import roaming_box
from game.solver.search.kernels.tables import Space
from game.solver.search.search_problem import SearchProblem
from game.solver.sightlines.tables import POINT, REFLECTOR, Stock

# Each is one bit of a number.
_MOST_REFLECTORS = 62
# A reflector that is anchored is of little use to any other route, so it is cheap to use.
_PRICE_IF_ROAMING = 4
_PRICE_IF_ANCHORED = 1
_ANCHORS_APART = 0.2
_MOST_ANCHORS_ON_A_RAIL = 200


def reflector_rows(space: Space) -> list[int]:
    """The rows of the free pieces that are one flat, reflecting surface, unless the search must do without them."""
    shunned_effects = max(space.status[0].shunned_effects, 0)
    if shunned_effects & effects.REFLECTION:
        return []
    indices = space.pieces["body"]
    bodies = space.scene.bodies[indices]
    may_be_used = (bodies["reflects"] != 0) & (space.notes["shunned"][indices] == 0)
    rows = np.flatnonzero(may_be_used & (bodies["last"] - bodies["first"] == 1))
    is_flat = space.scene.surfaces["radius"][bodies["first"][rows]] == 0
    return [int(row) for row in rows[is_flat][:_MOST_REFLECTORS]]


def stock_of(problem: SearchProblem) -> Stock:
    space = problem.space
    rows = reflector_rows(space)
    reflectors = np.zeros(len(rows), REFLECTOR)
    anchors: list[tuple[float, float, int]] = []
    for reflector, row in zip(reflectors, rows, strict=True):
        start = space.pieces[row]
        body = space.scene.bodies[start.body]
        piece = problem.puzzle.pieces[start.body]
        reflector.piece = row
        reflector.half_length = body.unit_reach * start.size
        for name in ("room", "reflects", "passes", "one_sided"):
            reflector[name] = body[name]
        _note_angles(reflector, piece, start.angle)

        points = _anchors_of(problem.puzzle, piece, (start.x, start.y))
        reflector.first_anchor = len(anchors)
        anchors += [(x, y, body.room) for x, y in points]
        reflector.last_anchor = len(anchors)
        left, bottom, right, top = roaming_box(problem.puzzle, piece)
        reflector.left, reflector.bottom = left, bottom
        reflector.right, reflector.top = right, top
        reflector.price = _PRICE_IF_ANCHORED if points else _PRICE_IF_ROAMING
        reflector.scarcity = 1 / (len(points) or 1 + (right - left) * (top - bottom))
    return Stock(reflectors, np.array(anchors, POINT))


def _note_angles(reflector: Row, piece: Piece, angle_now: float) -> None:
    if not piece.allow & Allow.ROTATE:
        reflector.first_angle = angle_now
    elif notches := piece.angle_notches:
        reflector.first_angle = notches[0]
        reflector.sweep = (len(notches) - 1) * notches.spacing
        reflector.angle_step = notches.spacing
    else:
        reflector.first_angle, reflector.sweep = piece.angle_range or (0, 360)


def _anchors_of(puzzle: Puzzle, piece: Piece, place_now: Point) -> list[Point]:
    """No points if it roams."""
    if piece.track:
        count = min(math.ceil(piece.track.length / _ANCHORS_APART) + 1, _MOST_ANCHORS_ON_A_RAIL)
        return [piece.rail_point(along) for along in np.linspace(0, piece.track.length, count)]
    return list(puzzle.sockets_of(piece)) if piece.allow & Allow.MOVE else [place_now]
