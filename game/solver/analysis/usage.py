"""Which ideas and pieces an answer uses, judged by its light as it is played."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.optics.needs import ANY
from game.optics.tree import RayNode, RayTree
from game.puzzle.model.moves import Step
from game.rules.game import HOLD_TICKS
from game.rules.history import Moment
from game.rules.moves.ordering import with_moves
from game.rules.time.clock import ticks_in
from game.rules.time.metering import charge
from game.rules.time.simulator import Simulator
from game.solver.search.search_problem import SearchProblem
from game.solver.search.wants import Wants, dark, winning_light
from game.solver.written_stages import stages_of

# Two lights that agree in these take the same routes.
_ROUTE_COLUMNS = ("parent", "hit", "bender", "colors", "intensified", "reflected")
# What it costs, in rays.
_FOLLOWING_A_RAY = 20


class _Light(NamedTuple):
    """Light that does some work."""

    stage: int
    moment: Moment
    served: Wants  # the receivers that it works on
    tree: RayTree


class Usage:
    """Light uses what it meets on its way to machinery at any time, or to a target while the win is held."""

    def __init__(self, simulator: Simulator, start: Moment, answer: Sequence[Step]) -> None:
        self._simulator = simulator
        self._lights = list(_working_lights(simulator, start, answer))

    def first_stage_using(self, idea: str) -> int | None:
        """Stages count from 0. None if the answer does without the idea."""
        for light in self._lights:
            if light_uses(self._simulator, light.moment, light.served, idea):
                return light.stage
        return None

    def uses(self, idea: str) -> bool:
        return self.first_stage_using(idea) is not None

    def fixed_pieces(self) -> Iterator[str]:
        """The ids of the pieces that it uses and that the player cannot handle, as the light comes to them."""
        puzzle = self._simulator.puzzle
        for index in dict.fromkeys(index for light in self._lights for index in light.tree.pieces_met()):
            piece = puzzle.pieces[index]
            if not piece.allow and self._acts_on_light(index) and self.uses(piece.id):
                yield piece.id

    def neighbours(self, pieces: Iterable[int]) -> set[int]:
        """The movable pieces that the light meets last before these, and first after them."""
        movable = set(self._simulator.puzzle.movable)
        found: set[int] = set()
        for piece in pieces:
            for light in self._lights:
                for ray in light.tree.ending_on(piece):
                    charge(self._simulator.meter, _FOLLOWING_A_RAY * (1 + ray.depth))
                    found.update(_last_before(ray, movable), _first_after(ray, movable))
        return found

    def _acts_on_light(self, index: int) -> bool:
        if index in self._simulator.targets:
            return False
        if index in self._simulator.reactions:
            return self._simulator.reactions[index].has_effect
        material = self._simulator.puzzle.bodies[index].material
        return bool(material.passes or material.reflects or material.pull)


def light_uses(simulator: Simulator, moment: Moment, served: Wants, idea: str) -> bool:
    """Whether the light meets an idea on its way to these receivers. They must be getting what they want."""
    without_it = SearchProblem(simulator, moment, (), served, idea)
    return not without_it.is_answer(without_it.start, simulator.meter)


def _last_before(ray: RayNode, pieces: set[int]) -> list[int]:
    met = [ray.source, *(earlier.hit for earlier in ray.way_from_laser()[:-1])]
    return [index for index in met if index in pieces][-1:]


def _first_after(ray: RayNode, pieces: set[int]) -> Iterator[int]:
    onward = ray.children
    while onward:
        later = onward.pop()
        if later.hit in pieces:
            yield later.hit
        else:
            onward += later.children


def _working_lights(simulator: Simulator, start: Moment, answer: Sequence[Step]) -> Iterator[_Light]:
    """One for each set of routes by which the answer works the machinery, and then for each by which it wins."""
    if simulator.reactions:
        for stage, moment, tree in _with_new_routes(simulator, _moments(simulator, start, answer)):
            if served := _reactors_lit(simulator, tree):
                yield _Light(stage, moment, served, tree)
    for stage, moment, tree in _with_new_routes(simulator, _winning_moments(simulator, start, answer)):
        yield _Light(stage, moment, _reactors_lit(simulator, tree) | winning_light(simulator), tree)


def _with_new_routes(
    simulator: Simulator, moments: Iterable[tuple[int, Moment]]
) -> Iterator[tuple[int, Moment, RayTree]]:
    routes_seen = set()
    for stage, moment in moments:
        tree = simulator.light(moment).tree
        routes = tuple(tree.table[column].tobytes() for column in _ROUTE_COLUMNS)
        if routes not in routes_seen:
            routes_seen.add(routes)
            yield stage, moment, tree


def _winning_moments(simulator: Simulator, start: Moment, answer: Sequence[Step]) -> Iterator[tuple[int, Moment]]:
    """From the win back through its hold, during which movers can change the light's routes."""
    last_stage = len(stages_of(answer)) - 1
    yield last_stage, simulator.replay(start, answer).moment
    if not simulator.driven:
        return
    for stage, moment in reversed(deque(_moments(simulator, start, answer), HOLD_TICKS - 1)):
        if stage != last_stage or not simulator.light(moment).satisfied.issuperset(simulator.targets):
            return
        yield stage, moment


def _moments(simulator: Simulator, start: Moment, answer: Sequence[Step]) -> Iterator[tuple[int, Moment]]:
    """The room at each tick, with its stage. Ticks in which it is at rest are left out."""
    stages = stages_of(answer)
    moment = start
    for number, stage in enumerate(stages):
        moment = with_moves(simulator, moment, stage.moves)
        is_last = number == len(stages) - 1
        ticks = simulator.wait(moment).ticks if is_last else ticks_in(stage.seconds)
        for _ in range(ticks):
            yield number, moment
            later = simulator.pass_time(moment, 1).moment
            if later == moment:
                break
            moment = later


def _reactors_lit(simulator: Simulator, tree: RayTree) -> Wants:
    """Those that matter, and that get some of the light that they answer to."""
    lit = {}
    for index in tree.pieces_met():
        reaction = simulator.reactions.get(index)
        if reaction is None or not reaction.has_effect:
            continue
        rays = tree.ending_on(index)
        if any(ray.colors & reaction.colors and ray.intensified >= reaction.intensified_only for ray in rays):
            lit[index] = dark(reaction)._replace(needs=ANY)
    return lit
