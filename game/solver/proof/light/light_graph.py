"""Where light can go in any arrangement, as a graph whose edges open and shut as placements are taken.

A node is light of one colour at some point of a beam, or on a receiver. Beams that run on alike share their nodes.
Light that reaches UNKNOWN has left what was tried one placement at a time, and may then do anything.
"""

from collections.abc import Hashable, Iterator
from itertools import groupby
from typing import NamedTuple

import shapely

from game.geometry.jit.records import NOTHING
from game.optics import colors
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.targets import Target
from game.rules.time.metering import Meter, charge
from game.solver.proof.light.beams import Beam, Beams, Meeting, members
from game.solver.proof.light.probe import Flight, Outcome, Probe
from game.solver.proof.placing.crowding import Crowding
from game.solver.proof.placing.placements import Placements

LASERS = 0
UNKNOWN = 1

# What things cost, in rays.
_BEAM_WORK = 100
_MEETING_WORK = 10
_SEAM_WORK = 400


class Edge(NamedTuple):
    """It is open while one of its placements is taken, or if it `bypasses` them, while none is."""

    source: int
    goal: int
    placements: frozenset[int] = frozenset()
    bypasses: bool = True
    halves: bool = False
    # If the ray tree gets deeper here: the stand of the piece that does that, or FIXED.
    deepens_at: Hashable = None


FIXED = "fixed"


class _Station(NamedTuple):
    """Placements on one stand, and what each makes of the light."""

    stand: Hashable
    results: frozenset[tuple[int, Outcome]]


class _Pass(NamedTuple):
    body: int  # a clear one


class _Snag(NamedTuple):
    """With all of these taken, the light is unknown from here on."""

    placements: tuple[int, ...]


_Stop = _Station | _Pass | _Snag


class LightGraph:
    def __init__(self, puzzle: Puzzle, placements: Placements, crowding: Crowding, probe: Probe, meter: Meter) -> None:
        self.edges: list[Edge] = []
        self.color_of = [NOTHING, NOTHING]  # by node
        self.arrivals: dict[tuple[int, int], int] = {}  # the node for a body of the probe and a colour
        self.colors = _telling_colors(puzzle)
        self._placements = placements.all
        self._crowding = crowding
        self._meter = meter
        self._nodes: dict[Hashable, int] = {}
        self._to_beams: list[Edge] = []  # their goals are still the numbers of beams

        self._beams = Beams(puzzle, placements, crowding, probe, meter)
        self._switch_on_lasers(puzzle, probe)
        self._beams.spread()
        first_nodes = {number: self._lay(beam) for number, beam in self._beams.found.items()}
        self.edges += [
            edge._replace(goal=first_nodes[edge.goal]) for edge in self._to_beams if edge.goal in first_nodes
        ]

    def _switch_on_lasers(self, puzzle: Puzzle, probe: Probe) -> None:
        fixed = [(index, index, NOTHING) for index, piece in enumerate(puzzle.pieces) if not piece.allow]
        placed = [(each.piece, probe.first_placement + number, number) for number, each in enumerate(self._placements)]
        for piece, body, placement in (*fixed, *placed):
            for color in set(self.colors).intersection(colors.members(puzzle.bodies[piece].emits)):
                charge(self._meter, _BEAM_WORK)
                beam = probe.beam_of_laser(body, color)
                self._beams.shine(beam, placement)
                self._to_beams.append(_through(LASERS, beam, set() if placement == NOTHING else {placement}))

    def _lay(self, beam: Beam) -> int:
        """The beam's first node. It is laid from its end, so that it can join a beam that ends alike."""
        flight = beam.flight
        if flight is None:
            return UNKNOWN
        charge(self._meter, _BEAM_WORK + _MEETING_WORK * len(beam.meetings))
        node = self._lay_end(flight)
        for stop in reversed(list(self._stops(beam, flight))):
            key = (stop, node)
            if key not in self._nodes:
                self._nodes[key] = self._lay_stop(stop, flight.color, node)
            node = self._nodes[key]
        return node

    def _lay_end(self, flight: Flight) -> int:
        outcome = flight.outcome._replace(distance=0)
        key = (flight.color, flight.medium, outcome)
        if key not in self._nodes:
            self._nodes[key] = self._new_node(flight.color)
            stand = FIXED if flight.medium == NOTHING else self._placements[flight.medium].stand
            self._lay_outcome(self._nodes[key], outcome, set(), stand)
        return self._nodes[key]

    def _lay_stop(self, stop: _Stop, color: int, onward: int) -> int:
        node = self._new_node(color)
        blocking: frozenset[int] = frozenset()
        if isinstance(stop, _Station):
            blocking = frozenset(placement for placement, _ in stop.results)
            for outcome, results in groupby(sorted(stop.results, key=lambda each: each[1]), lambda each: each[1]):
                self._lay_outcome(node, outcome, {placement for placement, _ in results}, stop.stand)
        elif isinstance(stop, _Pass):
            self.edges.append(Edge(node, self._arrival(stop.body, color)))
        else:
            self._lay_snag(node, stop.placements)
        self.edges.append(Edge(node, onward, blocking))
        return node

    def _lay_snag(self, node: int, placements: tuple[int, ...]) -> None:
        for placement in placements:
            step = UNKNOWN if placement == placements[-1] else self._new_node(self.color_of[node])
            self.edges.append(_through(node, step, {placement}))
            node = step

    def _lay_outcome(self, node: int, outcome: Outcome, placements: set[int], stand: Hashable) -> None:
        if outcome.receiver != NOTHING:
            self.edges.append(_through(node, self._arrival(outcome.receiver, self.color_of[node]), placements))
        for child in outcome.children:
            deepens_at = stand if child.is_deeper else None
            edge = _through(node, child.beam, placements)
            self._to_beams.append(edge._replace(halves=child.gain < 1, deepens_at=deepens_at))

    def _stops(self, beam: Beam, flight: Flight) -> Iterator[_Stop]:
        """In the order in which the light comes to them."""
        events: list[tuple[float, Meeting | _Stop]] = [*self._snags(beam, flight)]
        events += [(meeting.outcome.distance, meeting) for meeting in beam.meetings]
        events += [(distance, _Pass(body)) for distance, body in flight.passes]
        events.sort(key=lambda event: event[0])
        for stand, run in groupby((event for _, event in events), self._stand_of):
            results = set()
            for event in run:
                if isinstance(event, Meeting):
                    results.add((event.placement, Outcome(0, event.outcome.receiver, event.outcome.children)))
                else:
                    yield event
            if results:
                yield _Station(stand, frozenset(results))

    def _stand_of(self, event: Meeting | _Stop) -> Hashable:
        return self._placements[event.placement].stand if isinstance(event, Meeting) else None

    def _snags(self, beam: Beam, flight: Flight) -> Iterator[tuple[float, _Snag]]:
        """Each comes no later than the light could first feel it."""
        possible = flight.near & ~beam.origin.absent & ~self._beams.clear
        for placement in members(possible & self._beams.pulling):
            yield -1.0, _Snag((placement,))
        for outcome, placement in beam.meetings:
            if outcome.distance > flight.outcome.distance:  # a joint with a fixed plate lets the light slip past that
                yield -1.0, _Snag((placement,))
        for first in members(possible):
            for second in self._crowding.touches[first]:
                if first < second and possible >> second & 1:
                    charge(self._meter, _SEAM_WORK)
                    crossing = shapely.intersection(self._crowding.seam(first, second), _path_of(flight))
                    if not crossing.is_empty:
                        yield crossing.distance(shapely.Point(flight.start)) - 1e-9, _Snag((first, second))

    def _arrival(self, body: int, color: int) -> int:
        if (body, color) not in self.arrivals:
            self.arrivals[body, color] = self._new_node(color)
        return self.arrivals[body, color]

    def _new_node(self, color: int) -> int:
        self.color_of.append(color)
        return len(self.color_of) - 1


def _through(source: int, goal: int, placements: set[int]) -> Edge:
    """With no placements, it is always open."""
    return Edge(source, goal, frozenset(placements), bypasses=not placements)


def _path_of(flight: Flight) -> shapely.Geometry:
    return shapely.multipoints([flight.start, flight.end]).convex_hull


def _telling_colors(puzzle: Puzzle) -> list[int]:
    """One colour of each set that nothing in the room tells apart."""
    if any(body.material.dispersion for body in puzzle.bodies):
        return list(range(colors.COUNT))
    masks = {mask for body in puzzle.bodies for mask in (body.emits, body.material.passes, body.material.reflects)}
    masks |= {piece.needs for piece in puzzle.pieces if isinstance(piece, Target)}
    return sorted({tuple(mask >> color & 1 for mask in masks): color for color in range(colors.COUNT)}.values())
