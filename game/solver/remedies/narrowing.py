"""Small changes that leave a room of sockets with only its answer's way."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.geometry.pose import Pose
from game.puzzle.model.moves import Slide, Step, Swap
from game.puzzle.pieces.targets import Target
from game.rules.time.simulator import Simulator, with_poses
from game.solver.proof.placing.appearances import Appearance, Appearances
from game.solver.proof.prover import Prover
from game.solver.proof.ways import Way
from game.solver.remedies.changes import Fixing, Remedy, SocketLess, steps_left, with_remedies
from game.solver.remedies.light_lines import LightLines
from game.solver.remedies.sites import Sites, shape_of

MOST_WAYS = 100
_MOST_REMEDIES = 10
_MOST_ROUNDS = 4
_PITCH = 0.5
_WALL_LENGTHS = (1.2, 0.6)

# For each remedy, the numbers of the rivals that it looks set to stop.
_Effects = dict[Remedy, set[int]]


class Census(NamedTuple):
    own: Way  # the answer's
    rivals: list[Way]
    is_exact: bool  # or else there may be more

    @property
    def ways(self) -> int:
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
    found = prover.ways(simulator.meter, most=MOST_WAYS)
    own_appearances = _appearances_in(simulator, own[0])
    return Census(
        own[0], [way for way in found.ways if _appearances_in(simulator, way) != own_appearances], found.exact
    )


def find_offers(simulator: Simulator, answer: Sequence[Step], census: Census) -> list[Offer]:
    """One for each sort of change that is enough by itself, or else a mixture. The smallest comes first."""
    sorts = (_walls, _targets, _sockets, _fixings)
    offers = [offer for sort in sorts if (offer := _narrow(simulator, answer, census, [sort]))]
    is_solved = any(offer.ways_left == 1 and not isinstance(offer.remedies[0], Fixing) for offer in offers)
    if not is_solved and (mixed := _narrow(simulator, answer, census, sorts)):
        offers.append(mixed)
    offers = sorted(dict.fromkeys(offers), key=lambda offer: (offer.ways_left, len(offer.remedies)))
    return [offer for offer in offers if offer.ways_left == 1] or offers[:1]


_Sort = Callable[[Simulator, Sequence[Step], Census], _Effects]


def _narrow(simulator: Simulator, answer: Sequence[Step], census: Census, sorts: Sequence[_Sort]) -> Offer | None:
    """Remedies are chosen by where the light lies, and then the room is proved again: they may open new ways."""
    offer = None
    chosen: list[Remedy] = []
    for _ in range(_MOST_ROUNDS):
        effects: _Effects = {}
        for sort in sorts:
            effects |= sort(simulator, answer, census)
        more = _cover(effects, _MOST_REMEDIES - len(chosen))
        if not more:
            break
        simulator = Simulator(with_remedies(simulator.puzzle, more), simulator.meter)
        answer = steps_left(answer, more)
        after = take_census(simulator, Prover(simulator), answer)
        if after is None or simulator.wins(simulator.start):
            break
        chosen += more
        if after.is_exact and (after.ways < census.ways or not census.is_exact):
            offer = Offer(tuple(chosen), after.ways)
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
    if isinstance(first, SocketLess | Fixing) or isinstance(second, SocketLess | Fixing):
        return first == second
    return first.room == second.room and shape_of(first).outline.intersects(shape_of(second).outline)


def _walls(simulator: Simulator, answer: Sequence[Step], census: Census) -> _Effects:
    lights = [LightLines.useful_in(simulator, [with_poses(simulator.start, way.poses)]) for way in census.rivals]
    spots = dict.fromkeys(spot for light in lights for spot in light.spots(_PITCH))
    walls = Sites(simulator, answer).walls_across(spots, _WALL_LENGTHS)
    shapes = [shape_of(wall) for wall in walls]
    colors = [light.colors_on(shapes) for light in lights]
    return {wall: {rival for rival, on in enumerate(colors) if on[at]} for at, wall in enumerate(walls)}


def _targets(simulator: Simulator, answer: Sequence[Step], census: Census) -> _Effects:
    sites = Sites(simulator, answer)
    lights = [LightLines.all_in(simulator, [with_poses(simulator.start, way.poses)]) for way in census.rivals]
    targets: list[Target] = sites.targets_at(spot for light in (sites.light, *lights) for spot in light.spots(_PITCH))
    shapes = [shape_of(target) for target in targets]
    own = sites.light.colors_on(shapes)
    differs = [light.colors_on(shapes) != own for light in lights]
    return {target: {rival for rival, on in enumerate(differs) if on[at]} for at, target in enumerate(targets)}


def _sockets(simulator: Simulator, answer: Sequence[Step], census: Census) -> _Effects:
    puzzle = simulator.puzzle
    starts = [(piece, (piece.x, piece.y)) for piece in puzzle.pieces if not piece.in_tray]
    slides = [step for step in answer if isinstance(step, Slide)]
    visits = [(puzzle.pieces[puzzle.index_of[slide.piece]], (slide.x, slide.y)) for slide in slides]
    needed = {(piece.sockets, puzzle.socket_at(piece, point)) for piece, point in (*starts, *visits)}
    # The copies in a repeat share a line, and one of them cannot lose a socket alone.
    sets_on_line = Counter(each.line for each in puzzle.socket_sets)
    effects: _Effects = {}
    for rival, way in enumerate(census.rivals):
        for index in sorted(way.lit):
            piece = puzzle.pieces[index]
            socket = puzzle.socket_at(piece, (way.poses[index].x, way.poses[index].y))
            if socket is None or (piece.sockets, socket) in needed:
                continue
            socket_set = puzzle.socket_set_named[piece.sockets]
            if sets_on_line[socket_set.line] == 1:
                effects.setdefault(SocketLess(socket_set.id, socket, piece.room), set()).add(rival)
    return effects


def _fixings(simulator: Simulator, answer: Sequence[Step], census: Census) -> _Effects:
    puzzle = simulator.puzzle
    swapped = {name for step in answer if isinstance(step, Swap) for name in step.pieces}
    pieces_on_line = Counter(piece.line for piece in puzzle.pieces)
    rivals = [_appearances_in(simulator, way) for way in census.rivals]
    effects: _Effects = {}
    for index in sorted(census.own.lit):
        piece = puzzle.pieces[index]
        pose = census.own.poses[index]
        is_plain = piece.id not in swapped and pieces_on_line[piece.line] == 1 and pose.size == piece.size
        if is_plain and not simulator.pose_objection(simulator.start, index, pose):
            appearance = _appearance_of(simulator, index, pose)
            stopped = {rival for rival, appearances in enumerate(rivals) if appearance not in appearances}
            effects[Fixing(piece.id, pose, piece.room)] = stopped
    return effects


def _appearances_in(simulator: Simulator, way: Way) -> set[Appearance]:
    return {_appearance_of(simulator, index, way.poses[index]) for index in way.lit}


def _appearance_of(simulator: Simulator, index: int, pose: Pose) -> Appearance:
    return Appearances(simulator.puzzle.pieces[index], simulator.puzzle.bodies[index]).at(pose)
