"""Where a wall would stop one shortcut, and spare the answer in all its stages."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice

import shapely

from game.puzzle.model.moves import Step
from game.puzzle.pieces.walls import Wall
from game.rules.time.simulator import Simulator
from game.solver.remedies.changes import with_remedies
from game.solver.remedies.light_lines import LightLines, Spot
from game.solver.remedies.sites import Sites, moments_of, shape_of

_PITCH = 0.5
_LENGTHS = (3.0, 2.0, 1.2, 0.6)
_LEAST_APART = 1.4
_MOST_TRIED = 40
_MOST_FOUND = 12


def walls_against(simulator: Simulator, shortcut: Sequence[Step], answer: Sequence[Step]) -> list[Wall]:
    """Each does it alone, as both were played with it by the real rules. The hardest to get round come first."""
    moments = moments_of(simulator, shortcut)
    sites = Sites(simulator, answer, also_clear_of=moments)
    spots = list(LightLines.useful_in(simulator, moments).spots(_PITCH))

    def does_it(wall: Wall) -> bool:
        walled = Simulator(with_remedies(simulator.puzzle, [wall]), simulator.meter)
        return not walled.wins(walled.start, shortcut) and walled.wins(walled.start, answer)

    def walls_at(spots: list[Spot]) -> list[Wall]:
        walls = sorted(sites.walls_across(spots, _LENGTHS), key=lambda wall: _strength(sites, wall), reverse=True)
        return list(islice(filter(does_it, islice(_spread_out(walls), _MOST_TRIED)), _MOST_FOUND))

    # Where the shortcut only strays a little from the answer, a nudge would take it round a wall.
    return walls_at([spot for spot in spots if not sites.light.runs_beside(spot)]) or walls_at(spots)


def _strength(sites: Sites, wall: Wall) -> tuple[int, float]:
    """A wall that reaches masonry at both ends closes a gap. Failing that, a long one is best."""
    left, bottom, right, top = shape_of(wall).outline.bounds
    ends = [(left, wall.y), (right, wall.y)] if wall.width > wall.height else [(wall.x, bottom), (wall.x, top)]
    joined = sum(bool(sites.masonry.pieces_on(wall.room, shapely.Point(end))) for end in ends)
    return joined, max(wall.width, wall.height)


def _spread_out(walls: Sequence[Wall]) -> Iterator[Wall]:
    kept: list[Wall] = []
    for wall in walls:
        neighbours = (other for other in kept if other.room == wall.room)
        if all(math.dist((wall.x, wall.y), (other.x, other.y)) >= _LEAST_APART for other in neighbours):
            kept.append(wall)
            yield wall
