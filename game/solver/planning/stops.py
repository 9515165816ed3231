"""Places where a piece would stop a mover part way, as a doorstop does."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from game.geometry.parts import Part
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.geometry.solids import Solids
from game.puzzle.model.piece import Allow
from game.rules.history import Moment
from game.rules.moves.choices import spots_of
from game.rules.moves.reach import onto_rail
from game.rules.moves.referee import furthest_share
from game.rules.time.metering import charge
from game.rules.time.simulator import Simulator

# Of so many stops, the one is taken that best spreads the halts along the trip.
_CANDIDATES = 4
# If so many in a row are of no use, there are taken to be no more.
_MOST_DRAWS = 100
# Places and angles are drawn as round numbers, but finer than the narrowest fair window.
_PLACES_IN_A_UNIT = 20
_PLACES_IN_A_DEGREE = 4
_DEGREES_A_UNIT = 10

# What things cost, in rays.
_PLACING_A_PART = 150
_MEASURING_A_SOCKET = 2
_MEASURING_A_POSE = 5


class Stop(NamedTuple):
    """A piece that stands in a mover's way."""

    piece: int
    pose: Pose
    mover: int


class Halt(NamedTuple):
    stop: Stop
    pose: Pose  # in which the mover rests against the stop


def trip_along(simulator: Simulator, path: Sequence[Pose], start: Pose, end: Pose) -> list[Pose]:
    """The poses that a mover passes through between two on its path, or none if those are at one place."""
    charge(simulator.meter, _MEASURING_A_POSE * len(path))
    first = min(range(len(path)), key=lambda at: _distance(path[at], start))
    last = min(range(len(path)), key=lambda at: _distance(path[at], end))
    direction = 1 if last > first else -1
    return [] if first == last else [path[at] for at in range(first, last + direction, direction)]


class Halts:
    """Ways to cut one trip short, drawn at random. The stop is one of `pieces`, put down at the moment before it."""

    def __init__(
        self, simulator: Simulator, before: Moment, mover: int, trip: list[Pose], pieces: Sequence[int], seed: int
    ) -> None:
        self._simulator = simulator
        self._before = before
        self._mover = mover
        self._trip = trip
        self._random = random.Random(seed)
        room = simulator.puzzle.pieces[mover].room
        self._pieces = [index for index in pieces if index != mover and simulator.puzzle.pieces[index].room == room]
        self._taken: set[Stop] = set()
        self._blocked: dict[int, Counter[int]] = defaultdict(Counter)  # by piece: where its halts are
        self.found: list[Halt] = []
        self.are_all_found = not self._pieces
        # The floor that the mover takes up, by how far along the trip it is.
        self._swept: Solids[int] = Solids()
        for at, pose in enumerate(trip):
            self._swept.put(at, self._parts(mover, pose))

    def find_another(self) -> None:
        """Add to those `found`, or else note that they `are_all_found`."""
        candidates: dict[Stop, int] = {}
        for _ in range(_MOST_DRAWS):
            stop = self._draw()
            if blocked_at := self._first_blocked(stop):
                candidates[stop] = blocked_at
            if len(candidates) == _CANDIDATES:
                break
        if not candidates:
            self.are_all_found = True
            return
        stop = min(candidates, key=lambda each: self._crowding(each.piece, candidates[each]))
        self._taken.add(stop)
        self._blocked[stop.piece][candidates[stop]] += 1
        self.found.append(self._halt_by(stop, candidates[stop]))

    def comes_early(self, halt: Halt) -> bool:
        """Whether it keeps the mover much as it was."""
        return 3 * _distance(self._trip[0], halt.pose) < _distance(self._trip[0], self._trip[-1])

    def _draw(self) -> Stop:
        """A piece somewhere near the trip. It is as likely as not to keep its angle, and likewise its size."""
        index = self._random.choice(self._pieces)
        piece = self._simulator.puzzle.pieces[index]
        pose = self._simulator.pose_of(self._before, index)._replace(placed=True)
        if piece.allow & Allow.ROTATE and self._random.random() < 0.5:
            angle = self._random.randrange(360 * _PLACES_IN_A_DEGREE) / _PLACES_IN_A_DEGREE
            pose = pose._replace(angle=round(piece.nearest_angle(angle) % 360, 9))
        if piece.allow & Allow.RESIZE and self._random.random() < 0.5:
            size = _rounded(pose.size * 4 ** self._random.uniform(-1, 1))
            pose = pose._replace(size=piece.nearest_size(size))
        if piece.allow & Allow.MOVE:
            x, y = self._nearest_spot(index, self._point_near_the_trip(_reach(self._parts(index, pose), pose)))
            pose = pose._replace(x=x, y=y)
        return Stop(index, pose, self._mover)

    def _point_near_the_trip(self, reach: float) -> Point:
        part = self._random.choice(self._parts(self._mover, self._random.choice(self._trip)))
        first_x, first_y = self._random.choice(part.points)
        last_x, last_y = self._random.choice(part.points)
        share = self._random.random()
        reach += part.radius
        x = first_x + (last_x - first_x) * share + self._random.uniform(-reach, reach)
        y = first_y + (last_y - first_y) * share + self._random.uniform(-reach, reach)
        return _rounded(x), _rounded(y)

    def _nearest_spot(self, index: int, point: Point) -> Point:
        piece = self._simulator.puzzle.pieces[index]
        if spots := spots_of(self._simulator.puzzle, piece):
            charge(self._simulator.meter, _MEASURING_A_SOCKET * len(spots))
            return min(spots, key=lambda spot: math.dist(spot, point))
        x, y = onto_rail(piece, point)
        return round(x, 4), round(y, 4)

    def _first_blocked(self, stop: Stop) -> int | None:
        """How far along the trip the mover first overlaps a stop. None if it never does, or the stop is of no use."""
        if stop in self._taken:
            return None
        blocked_at = min(self._swept.overlapping(self._parts(stop.piece, stop.pose)), default=0)
        if blocked_at == 0 or self._simulator.pose_objection(self._before, stop.piece, stop.pose):
            return None
        return blocked_at

    def _crowding(self, piece: int, blocked_at: int) -> float:
        """How many halts by this piece there are at about this place."""
        return sum(times / (1 + abs(at - blocked_at)) ** 2 for at, times in self._blocked[piece].items())

    def _halt_by(self, stop: Stop, blocked_at: int) -> Halt:
        clear = self._trip[blocked_at - 1]
        blocked = self._trip[blocked_at]
        obstacle: Solids[int] = Solids()
        obstacle.put(stop.piece, self._parts(stop.piece, stop.pose))

        def is_clear(share: float) -> bool:
            return stop.piece not in obstacle.overlapping(self._parts(self._mover, _between(clear, blocked, share)))

        return Halt(stop, _between(clear, blocked, furthest_share(is_clear, _distance(clear, blocked))))

    def _parts(self, index: int, pose: Pose) -> list[Part]:
        parts = self._simulator.parts_at(index, pose._replace(placed=True))
        charge(self._simulator.meter, _PLACING_A_PART * len(parts))
        return parts


def _reach(parts: list[Part], pose: Pose) -> float:
    return max(math.dist(point, (pose.x, pose.y)) + part.radius for part in parts for point in part.points)


def _distance(first: Pose, second: Pose) -> float:
    slide = math.dist((first.x, first.y), (second.x, second.y))
    return slide + abs(first.angle - second.angle) / _DEGREES_A_UNIT + abs(first.size - second.size)


def _between(first: Pose, second: Pose, share: float) -> Pose:
    return first._replace(
        x=first.x + (second.x - first.x) * share,
        y=first.y + (second.y - first.y) * share,
        angle=first.angle + (second.angle - first.angle) * share,
        size=first.size + (second.size - first.size) * share,
    )


def _rounded(length: float) -> float:
    return round(length * _PLACES_IN_A_UNIT) / _PLACES_IN_A_UNIT
