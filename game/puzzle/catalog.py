"""Every kind of piece. A class that is listed here can be read, written, validated and edited."""

from game.puzzle.chambers import Chamber, Ring
from game.puzzle.devices import Cell, Door, Ice, Switch
from game.puzzle.piece import Piece
from game.puzzle.pieces import (
    Ball,
    BlackHole,
    CurvedMirror,
    Filter,
    Intensifier,
    Laser,
    Lens,
    Mirror,
    Prism,
    Splitter,
    Target,
    Wall,
)
from game.puzzle.tiles import Tiles

PIECES: tuple[type[Piece], ...] = (
    *(Laser, Target, Wall, Tiles),
    *(Mirror, CurvedMirror, Splitter, Filter, Prism, Ball, Lens, Intensifier, BlackHole),
    *(Switch, Cell, Door, Ice),
    *(Ring, Chamber),
)


def sample_of(kind: type[Piece]) -> Piece:
    """A typical piece at the origin, as the palette and the guide show it."""
    return kind(x=0, y=0, **kind.sample)
