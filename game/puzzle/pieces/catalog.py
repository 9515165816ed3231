"""Every kind of piece. A class in this package that has a tag can be read, written, validated and edited."""

from game.discovery import classes_in
from game.puzzle.model.piece import Piece


def _discovered() -> tuple[type[Piece], ...]:
    kinds = [kind for kind in classes_in("game.puzzle.pieces", Piece) if "tag" in vars(kind)]
    return tuple(sorted(kinds, key=_place_in_order))


def _place_in_order(kind: type[Piece]) -> tuple[int, bool]:
    """One that inherits its rank comes after the one that declares it."""
    inherits_rank = "rank" not in vars(kind)
    return kind.rank, inherits_rank


PIECES = _discovered()


def kinds_of(base: type[Piece]) -> list[type[Piece]]:
    return [kind for kind in PIECES if issubclass(kind, base)]


def sample_of(kind: type[Piece]) -> Piece:
    """A typical piece at the origin, as the palette and the guide show it."""
    return kind(x=0, y=0, **kind.sample)
