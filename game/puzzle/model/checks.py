"""Load errors that lie in how pieces are arranged."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator

from game.geometry.solids import Part, Solids, shuffled
from game.problems import Problem, unworded
from game.puzzle.model.footprints import parts_of
from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.black_holes import BlackHole
from game.puzzle.pieces.chambers import DOWN, TERMINAL, TERMINAL_RADIUS, UP, Chamber, Ring
from game.puzzle.pieces.glass import Glass
from game.puzzle.pieces.lasers import Laser
from game.text import quote

MOST_OF_A_KIND: dict[type[Piece], int] = {BlackHole: 100, Chamber: 200}


def arrangement_problems(puzzle: Puzzle, complete: bool) -> Iterator[Problem]:
    """Routes are checked only in a `complete` puzzle, where a gap in one is not just another error's echo."""
    counts = Counter(map(type, puzzle.pieces))
    for kind, most in MOST_OF_A_KIND.items():
        if counts[kind] > most:
            yield unworded(puzzle.line, f"the puzzle has more than {most} of <{kind.tag}>; remove some")
            return
    yield from _placement_problems(puzzle)
    yield from _glass_problems(puzzle)
    if complete:
        yield from _route_problems(puzzle)


def _placement_problems(puzzle: Puzzle) -> Iterator[Problem]:
    zone_rooms = {area.id: area.room for area in puzzle.areas}
    for piece in puzzle.pieces:
        width, height = puzzle.size_of(piece.room)
        if not (0 <= piece.x <= width and 0 <= piece.y <= height):
            bounds = f"x from 0 to {width:g} and y from 0 to {height:g}"
            yield unworded(piece.line, f"<{piece.tag}> is outside the room; use {bounds}")
        if zone_rooms.get(piece.zone, piece.room) != piece.room:
            yield unworded(piece.line, f"<{piece.tag}> names a zone in another chamber; put them together")


def _glass_problems(puzzle: Puzzle) -> Iterator[Problem]:
    pieces = puzzle.pieces

    def placed(kind: type[Piece]) -> list[int]:
        return [index for index, piece in enumerate(pieces) if isinstance(piece, kind) and not piece.in_tray]

    rooms: dict[str, Solids[int]] = defaultdict(Solids)
    for index in shuffled(placed(Glass)) + placed(Laser):
        glass, parts = rooms[pieces[index].room], parts_of(pieces[index].body(), False, pieces[index].start)
        if (other := next(glass.overlapping(parts), None)) is not None:
            first, second = pieces[min(index, other)], pieces[max(index, other)]
            clash = f"<{second.tag}> {quote(second.id)} overlaps <{first.tag}> {quote(first.id)} on line {first.line}"
            yield unworded(second.line, f"{clash}; glass may touch glass or a laser, so move them apart")
        elif isinstance(pieces[index], Glass):
            glass.put(index, parts)
    for name, room in puzzle.rooms.items():
        if room.terminal and any(True for _ in rooms[name].overlapping([Part((room.terminal,), TERMINAL_RADIUS)])):
            yield unworded(room.line, f"<{room.tag}> has its terminal in glass; move it into the open")


def _route_problems(puzzle: Puzzle) -> Iterator[Problem]:
    rooms = puzzle.rooms
    rings = [piece for piece in puzzle.pieces if isinstance(piece, Ring)]
    for name, room in rooms.items():
        child = rooms.get(room.down)
        if room.ring == DOWN and isinstance(child, Chamber):
            if child.room != name:
                yield unworded(
                    room.line, f"{quote(room.down)} does not stand directly in here; name a chamber that does"
                )
            elif child.ring == UP:
                yield unworded(
                    room.line, f"the route descends into {quote(room.down)}, whose ring type is up; change one"
                )
        if room.ring == TERMINAL and room.terminal:
            (x, y), (width, height) = room.terminal, puzzle.size_of(name)
            if not (0 <= x <= width and 0 <= y <= height):
                yield unworded(room.line, f"the terminal is outside its room; use 0,0 to {width:g},{height:g}")
            for ring in rings:
                if ring.room == name and not ring.in_tray and math.dist((x, y), ring.start[:2]) <= ring.radius:
                    yield unworded(
                        room.line, f"the terminal is on top of the ring on line {ring.line}; move them apart"
                    )
    for ring in rings:
        if rooms[puzzle.route_from(ring.room)[-1]].ring == UP:
            yield unworded(
                ring.line, "this ring's route reaches no terminal; give <puzzle> the ring type down or terminal"
            )
