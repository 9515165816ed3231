"""Finding every beam that some arrangement might light, and what each placement on its path does to it.

A set of placements is a bit mask here.
"""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from game.geometry.jit.records import NOTHING
from game.optics.fate import MAX_INTENSITY, Caps
from game.problems import Place, Problem, ProblemError
from game.puzzle.model.puzzle import Puzzle
from game.rules.time.metering import Meter, charge
from game.solver.proof.light.probe import Child, Flight, Outcome, Probe
from game.solver.proof.placing.crowding import Crowding
from game.solver.proof.placing.placements import Placements
from game.solver.proof.ways import Inexact

# Beams past this many are left unfollowed. Arrangements that light them must then be traced one by one, so a room with
# more than a few arrangements is refused.
MOST_BEAMS = 50_000
_FEW_ARRANGEMENTS = 100_000
_BEAMS_AT_ONCE = 256
# What things cost, in rays.
_BEAM_WORK = 300
_PROBING_WORK = 60
_CHILD_WORK = 20


class Origin(NamedTuple):
    """What holds however the light gets to a beam. It keeps the search from beams that no arrangement has."""

    present: int
    absent: int
    least_depth: int
    most_intensity: float

    def widened(self, other: "Origin") -> "Origin":
        return Origin(
            self.present & other.present,
            self.absent & other.absent,
            min(self.least_depth, other.least_depth),
            max(self.most_intensity, other.most_intensity),
        )


class Meeting(NamedTuple):
    outcome: Outcome
    placement: int


@dataclass(slots=True)
class Beam:
    origin: Origin
    flight: Flight | None = None  # None until it has been followed
    tried: int = 0
    meetings: list[Meeting] = field(default_factory=list)  # with the placements that change it, nearest first


class Beams:
    """`found` holds them by number."""

    def __init__(self, puzzle: Puzzle, placements: Placements, crowding: Crowding, probe: Probe, meter: Meter) -> None:
        self.found: dict[int, Beam] = {}
        self._probe = probe
        self._meter = meter
        self._caps = Caps(puzzle.max_internal_reflections)
        self._rivals = _rivals(placements, crowding)
        self._supplies = _supplies(placements)
        bodies = [puzzle.bodies[placement.piece] for placement in placements.all]
        # Those that act at a distance cannot be tried one at a time, and those that are clear need not be.
        self.pulling = mask_of(number for number, body in enumerate(bodies) if body.material.pull)
        self.clear = mask_of(number for number, body in enumerate(bodies) if body.clear)
        self._waiting: deque[int] = deque()
        self._is_waiting: set[int] = set()
        self._followed = 0
        self._has_few_arrangements = placements.arrangement_count <= _FEW_ARRANGEMENTS
        self._place = Place(puzzle.line)

    def shine(self, number: int, laser: int) -> None:
        """Start from a laser's beam. The `laser` is a placement, or NOTHING if it is fixed."""
        origin = Origin(present=0, absent=0, least_depth=0, most_intensity=1.0)
        self._reach(number, origin if laser == NOTHING else self._with(origin, laser))

    def spread(self) -> None:
        while self._waiting:
            batch = [self._waiting.popleft() for _ in range(min(len(self._waiting), _BEAMS_AT_ONCE))]
            self._follow([number for number in batch if self.found[number].flight is None])
            self._try_placements(batch)
            for number in batch:
                self._is_waiting.remove(number)
                self._pass_on(number)

    def _follow(self, numbers: list[int]) -> None:
        if len(self.found) > MOST_BEAMS and not self._has_few_arrangements:
            raise ProblemError(Problem(Inexact.TOO_MANY_BEAMS, self._place, {"most": MOST_BEAMS}))
        numbers = numbers[: MOST_BEAMS - self._followed]
        if not numbers:
            return
        self._followed += len(numbers)
        charge(self._meter, _BEAM_WORK * len(numbers))
        for number, flight in zip(numbers, self._probe.flights(numbers), strict=True):
            beam = self.found[number]
            beam.flight = flight
            beam.tried = self.pulling | self.clear | (0 if flight.medium == NOTHING else 1 << flight.medium)

    def _try_placements(self, batch: list[int]) -> None:
        numbers = []
        placements = []
        for number in batch:
            beam = self.found[number]
            for placement in members(self._untried(beam)):
                numbers.append(number)
                placements.append(placement)
                beam.tried |= 1 << placement
        if not numbers:
            return
        charge(self._meter, _PROBING_WORK * len(numbers))
        for number, placement, outcome in zip(
            numbers, placements, self._probe.outcomes(numbers, placements), strict=True
        ):
            beam = self.found[number]
            if beam.flight and outcome != beam.flight.outcome:
                beam.meetings.append(Meeting(outcome, placement))
        for number in batch:
            self.found[number].meetings.sort()

    def _untried(self, beam: Beam) -> int:
        return beam.flight.near & ~beam.origin.absent & ~beam.tried if beam.flight else 0

    def _pass_on(self, number: int) -> None:
        beam = self.found[number]
        if beam.flight is None:
            return
        if self._untried(beam):  # its origin has widened since it was tried
            self._wake(number)
            return
        charge(self._meter, _CHILD_WORK * (len(beam.meetings) + 1))
        present, absent, depth, intensity = beam.origin
        for outcome, placement in beam.meetings:
            if outcome.children:
                self._reach_all(outcome.children, self._with(Origin(present, absent, depth, intensity), placement))
            if present >> placement & 1:
                return
            absent |= 1 << placement
        self._reach_all(beam.flight.outcome.children, Origin(present, absent, depth, intensity))

    def _with(self, origin: Origin, placement: int) -> Origin:
        present = origin.present | 1 << placement
        absent = origin.absent | self._rivals[placement]
        family, supply = self._supplies[placement]
        if (present & family).bit_count() >= supply:
            absent |= family & ~present
        return Origin(present, absent, origin.least_depth, origin.most_intensity)

    def _reach_all(self, children: tuple[Child, ...], parent: Origin) -> None:
        for child in children:
            depth = parent.least_depth + child.is_deeper
            intensity = min(parent.most_intensity * child.gain, MAX_INTENSITY)
            if depth < self._caps.max_depth and intensity >= self._caps.min_intensity:
                self._reach(child.beam, Origin(parent.present, parent.absent, depth, intensity))

    def _reach(self, number: int, origin: Origin) -> None:
        beam = self.found.get(number)
        if beam is None:
            self.found[number] = Beam(origin)
            self._wake(number)
        elif (widened := beam.origin.widened(origin)) != beam.origin:
            beam.origin = widened
            self._wake(number)

    def _wake(self, number: int) -> None:
        if number not in self._is_waiting:
            self._is_waiting.add(number)
            self._waiting.append(number)


def mask_of(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in numbers)


def members(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def _rivals(placements: Placements, crowding: Crowding) -> list[int]:
    """For each placement, those that cannot stand with it."""
    on_stand: dict[Hashable, int] = defaultdict(int)
    for number, placement in enumerate(placements.all):
        on_stand[placement.stand] |= 1 << number
    return [
        (on_stand[placement.stand] ^ 1 << number) | mask_of(crowding.overlaps[number])
        for number, placement in enumerate(placements.all)
    ]


def _supplies(placements: Placements) -> dict[int, tuple[int, int]]:
    """For each placement, all those that need one of the same pieces, and how many such pieces there are."""
    takers: dict[int, tuple[int, ...]] = defaultdict(tuple)
    for team in placements.teams:
        for number in team.placements:
            takers[number] += tuple(team.pieces)
    families: dict[tuple[int, ...], int] = defaultdict(int)
    for number, pieces in takers.items():
        families[pieces] |= 1 << number
    return {number: (families[pieces], len(pieces)) for number, pieces in takers.items()}
