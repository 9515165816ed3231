"""Small changes that leave a room of sockets with only its answer's way."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.puzzle.model.moves import Slide, Step
from game.puzzle.pieces.targets import Target
from game.rules.time.simulator import Simulator, with_poses
from game.solver.proof.placing.looks import Look, Looks
from game.solver.proof.prover import Prover
from game.solver.proof.ways import Way
from game.solver.remedies.beams import Beams
from game.solver.remedies.changes import Remedy, SocketLess, with_remedies
from game.solver.remedies.sites import Sites, shape_of

MOST_WAYS = 100
_MOST_REMEDIES = 10
_MOST_ROUNDS = 4
_PITCH = 0.5
_WALL_LENGTHS = (1.2, 0.6)

# For each remedy, the numbers of the rivals that it looks set to stop.
_Effects = dict[Remedy, set[int]]


class Census(NamedTuple):
    rivals: list[Way]  # the ways other than the answer's
    is_exact: bool  # or else there may be more

    @property
    def count(self) -> int:
        return len(self.rivals) + 1


class Offer(NamedTuple):
    remedies: tuple[Remedy, ...]
    ways_left: int  # proved, with the answer's among them


def take_census(simulator: Simulator, prover: Prover, answer: Sequence[Step]) -> Census | None:
    """None if the answer does not win, or the prover cannot take the room on."""
    outcome = simulator.replay(simulator.start, answer)
    own = prover.ways(simulator.meter, most=1, keeping=outcome.moment.poses).ways if outcome.won else ()
    if outcome.objection or not own:
        return None
    puzzle = simulator.puzzle
    looks = {index: Looks(puzzle.pieces[index], puzzle.bodies[index]) for index in puzzle.movable}

    def look_of(way: Way) -> set[Look]:
        return {looks[index].at(way.poses[index]) for index in way.lit}

    found = prover.ways(simulator.meter, most=MOST_WAYS)
    return Census([way for way in found.ways if look_of(way) != look_of(own[0])], found.exact)


def find_offers(simulator: Simulator, answer: Sequence[Step], census: Census) -> list[Offer]:
    """One for each sort of change that is enough by itself, the smallest first. Failing those, the best there is."""
    sorts = (_walls, _targets, _sockets)
    offers = [offer for sort in sorts if (offer := _narrow(simulator, answer, census, [sort]))]
    if not any(offer.ways_left == 1 for offer in offers) and (mixed := _narrow(simulator, answer, census, sorts)):
        offers.append(mixed)
    offers.sort(key=lambda offer: (offer.ways_left, len(offer.remedies)))
    return [offer for offer in offers if offer.ways_left == 1] or offers[:1]


_Sort = Callable[[Simulator, Sequence[Step], list[Way]], _Effects]


def _narrow(simulator: Simulator, answer: Sequence[Step], census: Census, sorts: Sequence[_Sort]) -> Offer | None:
    """Remedies are chosen by where the light lies, and then the room is proved again: they may open new ways."""
    offer = None
    chosen: list[Remedy] = []
    for _ in range(_MOST_ROUNDS):
        effects: _Effects = {}
        for sort in sorts:
            effects |= sort(simulator, answer, census.rivals)
        more = _cover(effects, _MOST_REMEDIES - len(chosen))
        if not more:
            break
        simulator = Simulator(with_remedies(simulator.puzzle, more), simulator.meter)
        after = take_census(simulator, Prover(simulator), answer)
        if after is None:
            break
        chosen += more
        if after.is_exact and (after.count < census.count or not census.is_exact):
            offer = Offer(tuple(chosen), after.count)
        census = after
        if not census.rivals:
            break
    return offer


def _cover(effects: _Effects, most: int) -> list[Remedy]:
    """Each time, the remedy that stops most of the rivals that are left."""
    chosen: list[Remedy] = []
    while len(chosen) < most and any(effects.values()):
        best = max(effects, key=lambda remedy: len(effects[remedy]))
        chosen.append(best)
        stopped = effects[best]
        effects = {remedy: rivals - stopped for remedy, rivals in effects.items() if not _collide(remedy, best)}
    return chosen


def _collide(first: Remedy, second: Remedy) -> bool:
    if isinstance(first, SocketLess) or isinstance(second, SocketLess):
        return first == second
    return first.room == second.room and shape_of(first).outline.intersects(shape_of(second).outline)


def _walls(simulator: Simulator, answer: Sequence[Step], rivals: list[Way]) -> _Effects:
    lights = [Beams.useful_in(simulator, [with_poses(simulator.start, way.poses)]) for way in rivals]
    spots = dict.fromkeys(spot for light in lights for spot in light.spots(_PITCH))
    walls = Sites(simulator, answer).walls_across(spots, _WALL_LENGTHS)
    shapes = [shape_of(wall) for wall in walls]
    colors = [light.colors_on(shapes) for light in lights]
    return {wall: {rival for rival, on in enumerate(colors) if on[at]} for at, wall in enumerate(walls)}


def _targets(simulator: Simulator, answer: Sequence[Step], rivals: list[Way]) -> _Effects:
    sites = Sites(simulator, answer)
    lights = [Beams.all_in(simulator, [with_poses(simulator.start, way.poses)]) for way in rivals]
    targets: list[Target] = sites.targets_at(spot for light in (sites.light, *lights) for spot in light.spots(_PITCH))
    shapes = [shape_of(target) for target in targets]
    own = sites.light.colors_on(shapes)
    differs = [light.colors_on(shapes) != own for light in lights]
    return {target: {rival for rival, on in enumerate(differs) if on[at]} for at, target in enumerate(targets)}


def _sockets(simulator: Simulator, answer: Sequence[Step], rivals: list[Way]) -> _Effects:
    puzzle = simulator.puzzle
    starts = [(piece, (piece.x, piece.y)) for piece in puzzle.pieces if not piece.in_tray]
    slides = [step for step in answer if isinstance(step, Slide)]
    visits = [(puzzle.pieces[puzzle.index_of[slide.piece]], (slide.x, slide.y)) for slide in slides]
    needed = {(piece.sockets, puzzle.socket_at(piece, point)) for piece, point in (*starts, *visits)}
    # The copies in a repeat share a line, and one of them cannot lose a socket alone.
    sets_on_line = Counter(each.line for each in puzzle.socket_sets)
    effects: _Effects = {}
    for rival, way in enumerate(rivals):
        for index in sorted(way.lit):
            piece = puzzle.pieces[index]
            socket = puzzle.socket_at(piece, (way.poses[index].x, way.poses[index].y))
            if socket is None or (piece.sockets, socket) in needed:
                continue
            socket_set = puzzle.socket_set_named[piece.sockets]
            if sets_on_line[socket_set.line] == 1:
                effects.setdefault(SocketLess(socket_set.id, socket, piece.room), set()).add(rival)
    return effects
