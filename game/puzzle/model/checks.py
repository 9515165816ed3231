"""Load errors that lie in how pieces are arranged."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import shapely

from game.geometry.parts import Part
from game.geometry.pins import Pins
from game.geometry.points import Point
from game.geometry.solid_index import shuffled
from game.geometry.solids import Solids
from game.problems import Code, Problem
from game.puzzle.model.footprints import parts_of, reach_of
from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.model.values import SOCKET_SLACK
from game.puzzle.pieces.chambers import DOWN, TERMINAL, TERMINAL_RADIUS, UP, Ring
from game.puzzle.pieces.targets import MOST_CLEAR, Target

_WORTH_SIFTING = 50
_MOST_MEETINGS = 20


class ArrangementProblem(Code):
    TOO_MANY_OF_A_KIND = "too-many-of-a-kind"
    OUTSIDE_ROOM = "starts-outside-room"
    ZONE_ELSEWHERE = "zone-in-another-chamber"
    RAIL_ELSEWHERE = "rail-in-another-chamber"
    SOCKETS_ELSEWHERE = "sockets-in-another-chamber"
    SOCKET_OUTSIDE = "socket-outside-room"
    STARTS_OFF_SOCKETS = "starts-off-sockets"
    SOCKET_SHARED = "two-pieces-in-a-socket"
    TOO_MANY_CLEAR = "too-many-clear-targets"
    GLASS_OVERLAP = "glass-overlap"
    TERMINAL_IN_GLASS = "terminal-in-glass"
    TERMINAL_OUTSIDE = "terminal-outside-room"
    TERMINAL_ON_RING = "terminal-on-ring"
    DOWN_NOT_INSIDE = "down-names-distant-chamber"
    DOWN_THEN_UP = "route-descends-then-rises"
    NO_TERMINAL = "route-reaches-no-terminal"


def arrangement_problems(puzzle: Puzzle, complete: bool) -> Iterator[Problem]:
    """Routes are checked only in a `complete` puzzle, where a gap in one is not just another error's echo."""
    excess = excess_problem(puzzle, Counter(map(type, puzzle.pieces)))
    if excess:
        yield excess
        return
    if sum(isinstance(piece, Target) and piece.clear for piece in puzzle.pieces) > MOST_CLEAR:
        yield puzzle.problem(ArrangementProblem.TOO_MANY_CLEAR, most=MOST_CLEAR)
        return
    zone_rooms = {area.id: area.room for area in puzzle.areas}
    for piece in puzzle.pieces:
        yield from placement_problems(puzzle, piece, zone_rooms)
    yield from _socket_problems(puzzle)
    yield from _glass_problems(puzzle)
    if complete:
        yield from route_problems(puzzle, [piece for piece in puzzle.pieces if isinstance(piece, Ring)])


def excess_problem(puzzle: Puzzle, counts: Mapping[type[Piece], int]) -> Problem | None:
    for kind in counts:
        count = sum(number for other, number in counts.items() if issubclass(other, kind))
        if kind.most_in_a_puzzle is not None and count > kind.most_in_a_puzzle:
            return puzzle.problem(ArrangementProblem.TOO_MANY_OF_A_KIND, most=kind.most_in_a_puzzle, kind=kind.tag)
    return None


def placement_problems(puzzle: Puzzle, piece: Piece, zone_rooms: Mapping[str, str]) -> Iterator[Problem]:
    width, height = puzzle.size_of(piece.room)
    if not 0 <= piece.x <= width:
        yield piece.problem(ArrangementProblem.OUTSIDE_ROOM, "x", width=width, height=height)
    elif not 0 <= piece.y <= height:
        yield piece.problem(ArrangementProblem.OUTSIDE_ROOM, "y", width=width, height=height)
    if zone_rooms.get(piece.zone, piece.room) != piece.room:
        yield piece.problem(ArrangementProblem.ZONE_ELSEWHERE, "zone")


def _socket_problems(puzzle: Puzzle) -> Iterator[Problem]:
    for socket_set in puzzle.socket_sets:
        width, height = puzzle.size_of(socket_set.room)
        for x, y in socket_set.points:
            if not (0 <= x <= width and 0 <= y <= height):
                code = ArrangementProblem.SOCKET_OUTSIDE
                yield socket_set.problem(code, "points", x=x, y=y, width=width, height=height)
                break
    taken: dict[str, Pins[int]] = defaultdict(lambda: Pins(SOCKET_SLACK))
    for index, piece in enumerate(puzzle.pieces):
        named = puzzle.socket_set_named.get(piece.sockets)
        spot = (piece.x, piece.y)
        if named is None:
            continue
        if named.room != piece.room:
            yield piece.problem(ArrangementProblem.SOCKETS_ELSEWHERE, "sockets")
        elif piece.in_tray:
            continue
        elif named.socket_at(spot) is None:
            yield piece.problem(
                ArrangementProblem.STARTS_OFF_SOCKETS, "sockets", sockets=named.id, sockets_line=named.line
            )
        elif holders := taken[piece.room].at(spot):
            other = puzzle.pieces[holders[0]]
            yield piece.problem(ArrangementProblem.SOCKET_SHARED, "sockets", other_tag=other.tag, other_line=other.line)
        else:
            taken[piece.room].put(index, spot)


def overlap_problem(earlier: Piece, later: Piece) -> Problem:
    return later.problem(
        ArrangementProblem.GLASS_OVERLAP, id=later.id, other_tag=earlier.tag, other=earlier.id, other_line=earlier.line
    )


def _glass_problems(puzzle: Puzzle) -> Iterator[Problem]:
    pieces = puzzle.pieces
    placed = [index for index, piece in enumerate(pieces) if piece.stays_out_of_glass and not piece.in_tray]
    placed = _near_something(puzzle, placed)
    glass = [index for index in placed if pieces[index].is_glass]
    others = [index for index in placed if not pieces[index].is_glass]

    glass_by_room: dict[str, Solids[int]] = defaultdict(Solids)
    for index in shuffled(glass) + others:
        piece = pieces[index]
        solids = glass_by_room[piece.room]
        parts = parts_of(puzzle.bodies[index], piece.thin, piece.start)
        overlapped = next(solids.overlapping(parts), None)
        if overlapped is not None:
            earlier, later = sorted((index, overlapped))
            yield overlap_problem(pieces[earlier], pieces[later])
        elif piece.is_glass:
            solids.put(index, parts)

    for name, room in puzzle.rooms.items():
        if room.terminal:
            disc = Part((room.terminal,), TERMINAL_RADIUS)
            if next(glass_by_room[name].overlapping([disc]), None) is not None:
                yield room.problem(ArrangementProblem.TERMINAL_IN_GLASS, "terminal")


def _near_something(puzzle: Puzzle, indices: list[int]) -> list[int]:
    """Of many pieces, those that may reach another of them or a terminal. It is quick to rule out the rest."""
    if len(indices) < _WORTH_SIFTING:
        return indices
    pieces = puzzle.pieces
    discs = [(pieces[at].x, pieces[at].y, reach_of(puzzle.bodies[at], pieces[at].size)) for at in indices]
    discs += [(*room.terminal, TERMINAL_RADIUS) for room in puzzle.rooms.values() if room.terminal]
    x, y, reach = np.array(discs).T
    boxes = np.asarray(shapely.box(x - reach, y - reach, x + reach, y + reach))
    tree = shapely.STRtree(boxes)
    meetings: list[int] = []
    for first in range(0, len(indices), _WORTH_SIFTING):
        batch = boxes[first : min(first + _WORTH_SIFTING, len(indices))]
        asked, _ = tree.query(batch)
        if len(asked) > _MOST_MEETINGS * len(batch):  # in a heap, listing them would take ever longer
            return indices
        meetings += np.bincount(asked).tolist()
    # Each box meets itself.
    return [index for index, count in zip(indices, meetings, strict=True) if count > 1]


def route_problems(puzzle: Puzzle, rings: Sequence[Ring]) -> Iterator[Problem]:
    for name, room in puzzle.rooms.items():
        if room.ring == DOWN:
            yield from _descent_problems(puzzle, name)
        elif room.ring == TERMINAL and room.terminal:
            yield from _terminal_problems(puzzle, name, room.terminal, rings)
    for ring in rings:
        end = puzzle.route_from(ring.room)[-1]
        if puzzle.rooms[end].ring == UP:
            yield ring.problem(ArrangementProblem.NO_TERMINAL)


def _descent_problems(puzzle: Puzzle, name: str) -> Iterator[Problem]:
    room = puzzle.rooms[name]
    below = puzzle.chambers.get(room.down)
    if below is None:
        return
    if below.room != name:
        yield room.problem(ArrangementProblem.DOWN_NOT_INSIDE, "down", chamber=below.shown_name)
    elif below.ring == UP:
        yield room.problem(ArrangementProblem.DOWN_THEN_UP, "down", chamber=below.shown_name)


def _terminal_problems(puzzle: Puzzle, name: str, terminal: Point, rings: Sequence[Ring]) -> Iterator[Problem]:
    room = puzzle.rooms[name]
    x, y = terminal
    width, height = puzzle.size_of(name)
    if not (0 <= x <= width and 0 <= y <= height):
        yield room.problem(ArrangementProblem.TERMINAL_OUTSIDE, "terminal", width=width, height=height)
    for ring in rings:
        if ring.room == name and not ring.in_tray and math.dist(terminal, (ring.x, ring.y)) <= ring.radius:
            yield room.problem(ArrangementProblem.TERMINAL_ON_RING, "terminal", ring_line=ring.line)
