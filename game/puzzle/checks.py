"""Load errors that lie in how pieces are arranged."""

from collections.abc import Iterator, Sequence

from game.puzzle.errors import Problem
from game.puzzle.model import Puzzle
from game.puzzle.piece import Piece
from game.puzzle.pieces import Glass, Laser
from game.puzzle.solids import Part, Solids, parts_of, shuffled
from game.text import quote


def placement_problems(puzzle: Puzzle) -> Iterator[Problem]:
    for piece in puzzle.pieces:
        if not (0 <= piece.x <= puzzle.width and 0 <= piece.y <= puzzle.height):
            bounds = f"x from 0 to {puzzle.width:g} and y from 0 to {puzzle.height:g}"
            yield Problem(piece.line, f"<{piece.tag}> is outside the room; use {bounds}")


def glass_problems(pieces: Sequence[Piece]) -> Iterator[Problem]:
    def parts(index: int) -> list[Part]:
        return parts_of(pieces[index].body(), pieces[index].thin, pieces[index].start)

    def placed(kind: type[Piece]) -> list[int]:
        return [index for index, piece in enumerate(pieces) if isinstance(piece, kind) and not piece.in_tray]

    glass: Solids[int] = Solids()
    for index in shuffled(placed(Glass)) + placed(Laser):
        own_parts = parts(index)
        if (other := glass.overlapping(own_parts)) is not None:
            first, second = pieces[min(index, other)], pieces[max(index, other)]
            clash = f"<{second.tag}> {quote(second.id)} overlaps <{first.tag}> {quote(first.id)} on line {first.line}"
            yield Problem(second.line, f"{clash}; glass may touch glass or a laser, so move them apart")
        elif isinstance(pieces[index], Glass):
            glass.put(index, own_parts)
