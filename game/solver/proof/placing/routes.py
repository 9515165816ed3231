"""Whether legal moves lead to an arrangement. Pieces with steps can lock each other in.

A spare can wait in the tray and be turned there, so only the other pieces are in question.
"""

import heapq
from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import combinations, count
from typing import NamedTuple

from game.puzzle.model.moves import Move, Resize, Rotate, Slide, Stow, Swap
from game.rules.board import Poses
from game.rules.history import Moment
from game.rules.moves.ordering import order_moves, with_moves
from game.rules.time.simulator import Simulator
from game.solver.proof.placing.appearances import Appearance
from game.solver.proof.placing.crowding import Crowding
from game.solver.proof.placing.placements import Placements

# How many arrangements of one knot are looked at, before the search for moves is given up.
_MOST_ARRANGEMENTS = 2000

# Pieces that may be in each other's way, and in that of no others but spares.
Knot = tuple[int, ...]
_Sight = tuple[Appearance, ...]  # of a knot's pieces


class Reach(NamedTuple):
    pieces: tuple[int, ...] = ()  # those that were not brought to their poses
    is_unsure: bool = False  # they might be, by moves that were not tried

    @property
    def is_reached(self) -> bool:
        return not self.pieces


class _Search(NamedTuple):
    moves: list[Move] | None
    is_unsure: bool = False


class _Fitted(NamedTuple):
    moved: set[Appearance]
    unmoved: set[int]  # the pieces that stood in the room as they start


class Routes:
    def __init__(self, placements: Placements, crowding: Crowding) -> None:
        self._placements = placements
        self._knots = _knots(placements, crowding)
        self._fitted = _Fitted(set(), set())
        self._from_start: dict[Hashable, _Search] = {}
        # Of the start, for knots that were searched out.
        self._all_in_reach: dict[Knot, set[_Sight]] = {}

    def reach(self, simulator: Simulator, goal: Poses) -> Reach:
        """On reaching these poses from the start."""
        start = simulator.start
        if not self._fits(simulator, goal):
            return Reach(tuple(goal))
        for knot in self._knots:
            key = (knot, *(goal[index] for index in knot))
            if key not in self._from_start:
                self._from_start[key] = self._untangle(simulator, start, {index: goal[index] for index in knot})
            if self._from_start[key].moves is None:
                return Reach(knot, self._from_start[key].is_unsure)
        return Reach()

    def moves(self, simulator: Simulator, moment: Moment, goal: Poses) -> list[Move] | None:
        direct = order_moves(simulator, moment, goal)
        if direct is not None:
            return direct
        pieces = simulator.puzzle.pieces
        spares = {index: pose for index, pose in goal.items() if pieces[index].in_tray}
        moves: list[Move] = [Stow(pieces[index].id) for index in spares if moment.poses[index].placed]
        for knot in self._knots:
            found = self._untangle(simulator, with_moves(simulator, moment, moves), {each: goal[each] for each in knot})
            if found.moves is None:
                return None
            moves += found.moves
        last = order_moves(simulator, with_moves(simulator, moment, moves), spares)
        return None if last is None else moves + last

    def _fits(self, simulator: Simulator, goal: Poses) -> bool:
        """Two pieces that stood together in the last goal that fitted still do, so the referee sees only the rest."""
        start = simulator.start
        arranged = Moment(start.poses | goal, start.states)
        moved = {index: pose for index, pose in goal.items() if pose != start.poses[index]}
        appearances = {index: self._placements.appearance_of(index, pose) for index, pose in moved.items()}
        unmoved = {index for index, pose in goal.items() if pose.placed and index not in moved}
        known = self._fitted.moved if unmoved <= self._fitted.unmoved else set()
        for index, pose in moved.items():
            if appearances[index] not in known and simulator.pose_objection(arranged, index, pose):
                return False
        self._fitted = _Fitted(set(appearances.values()), unmoved)
        return True

    def _untangle(self, simulator: Simulator, moment: Moment, goal: Poses) -> _Search:
        """Moves for one knot. Those arrangements are looked at first that have most pieces as they should be."""
        knot = tuple(goal)
        wanted = self._appearances(knot, goal)
        is_start = moment == simulator.start
        known = self._all_in_reach.get(knot) if is_start else None
        if known is not None and wanted not in known:
            return _out_of_reach(wanted, known)
        direct = order_moves(simulator, moment, goal)
        if direct is not None:
            return _Search(direct)

        seen = {self._appearances(knot, moment.poses)}
        tickets = count()
        waiting: list[tuple[int, int, Moment, list[Move]]] = [(0, next(tickets), moment, [])]
        while waiting:
            if len(seen) > _MOST_ARRANGEMENTS:
                return _Search(None, is_unsure=True)
            _, _, before, moves = heapq.heappop(waiting)
            if self._appearances(knot, before.poses) == wanted:
                return _Search(moves)
            for move in self._moves_of(simulator, knot):
                after = with_moves(simulator, before, [move])
                appearances = self._appearances(knot, after.poses)
                if appearances not in seen and not simulator.objection(before, move):
                    seen.add(appearances)
                    heapq.heappush(waiting, (_difference(appearances, wanted), next(tickets), after, [*moves, move]))
        if is_start:
            self._all_in_reach[knot] = seen
        return _out_of_reach(wanted, seen)

    def _appearances(self, knot: Knot, poses: Poses) -> _Sight:
        return tuple(self._placements.appearance_of(index, poses[index]) for index in knot)

    def _moves_of(self, simulator: Simulator, knot: Knot) -> Iterator[Move]:
        """The referee turns down those that a piece may not make."""
        names = [simulator.puzzle.pieces[index].id for index in knot]
        for index, name in zip(knot, names, strict=True):
            poses = self._placements.poses[index].values()
            yield from dict.fromkeys(Slide(name, pose.x, pose.y) for pose in poses)
            yield from dict.fromkeys(Rotate(name, pose.angle) for pose in poses)
            yield from dict.fromkeys(Resize(name, pose.size) for pose in poses)
        for name, other in combinations(names, 2):
            yield Swap(name, other)


def _difference(appearances: _Sight, wanted: _Sight) -> int:
    pairs = zip(appearances, wanted, strict=True)
    return sum((now.spot != goal.spot) + (now.edges != goal.edges) for now, goal in pairs)


def _out_of_reach(wanted: _Sight, in_reach: set[_Sight]) -> _Search:
    """It may still be reached with identical pieces the other way round."""
    return _Search(None, is_unsure=Counter(wanted) in map(Counter, in_reach))


def _knots(placements: Placements, crowding: Crowding) -> list[Knot]:
    knots: list[tuple[list[int], set[Hashable]]] = []  # each with the stands that its pieces take or overlap
    for team in placements.teams:
        if team.in_tray:
            continue
        numbers = set(team.placements)
        for number in team.placements:
            numbers |= crowding.overlaps[number] | crowding.touches[number]
        pieces = list(team.pieces)
        stands = {placements.all[number].stand for number in numbers}
        for other in [knot for knot in knots if knot[1] & stands]:
            knots.remove(other)
            pieces += other[0]
            stands |= other[1]
        knots.append((pieces, stands))
    return [tuple(sorted(pieces)) for pieces, _ in knots]
