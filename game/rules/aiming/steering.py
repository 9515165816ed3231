"""Turning a piece until its beam goes through a point, by tracing it at one angle after another."""

from typing import NamedTuple

from game.geometry.outlines import Segment
from game.geometry.points import Point, shortest_turn
from game.geometry.pose import Pose
from game.problems import Code, Place, Problem
from game.puzzle.model.piece import Piece
from game.rules.aiming.trials import Trials
from game.rules.aiming.ways import Stretch

# In degrees. Every answer is a multiple of the finest turn, or an end of the piece's range.
_DECIMALS = 4
_DECIMALS_OF_A_LIMIT = 9
_FINEST_TURN = 10**-_DECIMALS
_LONGEST_TURN = 30.0
_LONGEST_TURN_OF_GLASS = 6.0
_SLOPE_TURN = 1e-5
_NEAR_ENOUGH_TO_AN_END = 0.02
_NEAR_ENOUGH_TO_THE_POINT = 0.002
_MOST_TRIES = 40
# A beam that swings this many times as far as its slopes foretell has jumped, as it does at a prism's corner.
_JUMP = 3


class Hindrance(Code):
    """Why a beam does not get to a point."""

    RANGE = "aim-past-range"
    STEPS = "aim-between-steps"
    COLLISION = "aim-collides"
    BENDS_NO_FURTHER = "aim-bends-no-further"
    LEAVES_ITS_WAY = "aim-leaves-its-way"
    STOPPED = "aim-stopped"

    def at(self, piece: Piece) -> Problem:
        return Problem(self, Place(piece.line, piece.tag, piece=piece.id), {"kind": piece.spoken()})


class Answer(NamedTuple):
    """The angle that does it, or the one that comes nearest."""

    angle: float
    shortfall: Problem | None = None


class _Trial(NamedTuple):
    angle: float
    miss: float  # the point's bearing from the beam
    slope: float  # of the miss, as the piece turns

    @property
    def turn_needed(self) -> float:
        return -self.miss / self.slope


def steer(trials: Trials, pose: Pose, point: Point) -> Answer:
    """The answer that the piece comes to by turning on from `pose`, with the light always going the same way.

    So of two answers, such as a prism has, it keeps to the one that it is near. Steps and collisions are left to
    the move that follows.
    """
    return _Steering(trials, pose, point).answer()


class _Steering:
    def __init__(self, trials: Trials, pose: Pose, point: Point) -> None:
        self._trials = trials
        self._pieces = trials.game.puzzle.pieces
        self._piece = self._pieces[trials.grip.piece]
        body = trials.game.puzzle.bodies[trials.grip.piece]
        is_flat = self._piece.thin and isinstance(body.edges[0], Segment)
        self._has_one_answer = is_flat or bool(body.emits)
        self._pose = pose
        self._point = point

    def answer(self) -> Answer:
        start = self._try(self._pose.angle)
        if isinstance(start, Problem):
            return Answer(self._pose.angle, start)
        nearest = self._walk(start)
        if nearest.shortfall and self._has_one_answer:
            return self._leap(start) or nearest
        return nearest

    def _walk(self, here: _Trial) -> Answer:
        """Newton's method. Once a turn has gone too far, it closes in on the end of the way by halves."""
        longest = _LONGEST_TURN_OF_GLASS if self._piece.is_glass else _LONGEST_TURN
        shortfall = None
        for _ in range(_MOST_TRIES):
            if abs(here.miss) < _NEAR_ENOUGH_TO_THE_POINT or abs(here.turn_needed) < _FINEST_TURN:
                return Answer(here.angle)
            if longest < _NEAR_ENOUGH_TO_AN_END:
                break
            turn = max(-longest, min(here.turn_needed, longest))
            angle = self._allowed(here.angle + turn)
            if abs(shortest_turn(angle - here.angle)) < _FINEST_TURN / 2:
                return Answer(here.angle, Hindrance.RANGE.at(self._piece))
            there = self._try(angle)
            if isinstance(there, Problem):
                shortfall = there
            elif self._leads_on(here, there):
                here = there
            else:
                shortfall = Hindrance.BENDS_NO_FURTHER.at(self._piece)
            if shortfall:
                longest = min(longest / 2, abs(turn) if here is there else abs(turn) / 2)
        return Answer(here.angle, shortfall or Hindrance.BENDS_NO_FURTHER.at(self._piece))

    def _leap(self, start: _Trial) -> Answer | None:
        """Over a gap, as where a mirror is edge on to its light. A plate may also turn its other side to it."""
        foretold = start.angle + start.turn_needed
        for angle in (foretold, foretold + 180) if self._piece.thin else (foretold,):
            landing = self._try(self._allowed(angle))
            if isinstance(landing, _Trial) and abs(landing.miss) < abs(start.miss):
                answer = self._walk(landing)
                if not answer.shortfall:
                    return answer
        return None

    def _leads_on(self, here: _Trial, there: _Trial) -> bool:
        if abs(there.miss) >= abs(here.miss) or here.slope * there.slope < 0:
            return False
        foretold = max(abs(here.slope), abs(there.slope)) * abs(shortest_turn(there.angle - here.angle))
        return not self._piece.is_glass or abs(there.miss - here.miss) <= _JUMP * foretold

    def _allowed(self, angle: float) -> float:
        return round(self._piece.angle_in_range(round(angle, _DECIMALS)) % 360, _DECIMALS_OF_A_LIMIT)

    def _try(self, angle: float) -> _Trial | Problem:
        miss = self._miss_at(angle)
        if isinstance(miss, Problem):
            return miss
        for turn in (_SLOPE_TURN, -_SLOPE_TURN):
            beside = self._miss_at(angle + turn)
            if not isinstance(beside, Problem) and (swing := shortest_turn(beside - miss)):
                return _Trial(angle, miss, swing / turn)
        return Hindrance.BENDS_NO_FURTHER.at(self._piece)

    def _miss_at(self, angle: float) -> float | Problem:
        found = self._trials.at(self._pose._replace(angle=angle))
        if isinstance(found, Stretch):
            return found.bearing_of(self._point)
        return Hindrance.LEAVES_ITS_WAY.at(self._pieces[found])
