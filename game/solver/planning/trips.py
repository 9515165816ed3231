"""Trying a subgoal again, with a mover that has not gone all the way."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.geometry.pose import Pose
from game.rules.time.metering import charge
from game.rules.time.simulator import Simulator
from game.solver.planning.stages import Stage
from game.solver.planning.stops import Halt, Halts, trip_along
from game.solver.planning.subgoals import Subgoal


class Trip(NamedTuple):
    """A mover goes from where it stands at one stage to another pose."""

    origin: Stage
    mover: int
    end: Pose


class Proposal(NamedTuple):
    origin: Stage  # at which the stop is to be put down
    halt: Halt
    keeps_as_it_was: bool  # true for the trip's first halt that comes early


@dataclass
class _Reader:
    """How far one subgoal has got through a trip's halts."""

    trip: Trip
    read: int = 0


class Trips:
    """The halts of every trip that has been asked about. Many subgoals suppose the same trip."""

    def __init__(self, simulator: Simulator, free: Sequence[int], seed: int) -> None:
        self._simulator = simulator
        self._free = free
        self._seed = seed
        self._halts: dict[Trip, Halts] = {}
        self._kept_as_it_was: set[Trip] = set()

    def proposals_for(self, stage: Stage, subgoal: Subgoal) -> Iterator[Proposal | None]:
        """The movers take turns. It yields None when one runs out of halts, so that no step is long."""
        readers: deque[_Reader] = deque()
        already_stopped = {stop.mover for stop in stage.stops}
        for mover in sorted(set(self._simulator.carried) - already_stopped):
            if trip := self._trip_to(stage, mover, subgoal.supposed.poses[mover]):
                readers.append(_Reader(trip))
        while readers:
            reader = readers.popleft()
            proposal = self._read(reader)
            if proposal:
                readers.append(reader)
            yield proposal

    def _trip_to(self, stage: Stage, mover: int, end: Pose) -> Trip | None:
        """From the latest stage at which the mover stood elsewhere on its path."""
        for origin in stage.and_those_before():
            charge(self._simulator.meter, 1)
            trip = Trip(origin, mover, end)
            # The player may have changed its other freedoms, so poses that differ need not be a trip.
            if origin.moment.poses[mover] != end and (trip in self._halts or self._poses_along(trip)):
                return trip
        return None

    def _poses_along(self, trip: Trip) -> list[Pose]:
        before = trip.origin.moment
        path = self._simulator.path_of(before, trip.mover)
        return trip_along(self._simulator, path, before.poses[trip.mover], trip.end)

    def _read(self, reader: _Reader) -> Proposal | None:
        trip = reader.trip
        if trip not in self._halts:
            self._halts[trip] = self._halts_of(trip)
        halts = self._halts[trip]
        if reader.read == len(halts.found) and not halts.are_all_found:
            halts.find_another()
        if reader.read == len(halts.found):
            return None
        halt = halts.found[reader.read]
        reader.read += 1
        keeps_as_it_was = trip not in self._kept_as_it_was and halts.comes_early(halt)
        if keeps_as_it_was:
            self._kept_as_it_was.add(trip)
        return Proposal(trip.origin, halt, keeps_as_it_was)

    def _halts_of(self, trip: Trip) -> Halts:
        pieces = [index for index in self._free if index not in trip.origin.pinned]
        return Halts(self._simulator, trip.origin.moment, trip.mover, self._poses_along(trip), pieces, self._seed)
