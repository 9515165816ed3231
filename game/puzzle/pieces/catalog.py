"""Every kind of piece. A class that is listed here can be read, written, validated and edited."""

from game.puzzle.model.piece import Piece
from game.puzzle.pieces.black_holes import BlackHole
from game.puzzle.pieces.chambers import Chamber, Ring
from game.puzzle.pieces.doors import Door
from game.puzzle.pieces.glass import Ball, Lens, Prism
from game.puzzle.pieces.lasers import Laser
from game.puzzle.pieces.plates import CurvedMirror, Filter, Intensifier, Mirror, Splitter
from game.puzzle.pieces.sensors import Cell, Switch
from game.puzzle.pieces.targets import Target
from game.puzzle.pieces.tiles import Tiles
from game.puzzle.pieces.walls import Ice, Wall

PIECES: tuple[type[Piece], ...] = (
    *(Laser, Target, Wall, Tiles),
    *(Mirror, CurvedMirror, Splitter, Filter, Prism, Ball, Lens, Intensifier, BlackHole),
    *(Switch, Cell, Door, Ice),
    *(Ring, Chamber),
)


def kinds_of(base: type[Piece]) -> list[type[Piece]]:
    return [kind for kind in PIECES if issubclass(kind, base)]


def sample_of(kind: type[Piece]) -> Piece:
    """A typical piece at the origin, as the palette and the guide show it."""
    return kind(x=0, y=0, **kind.sample)
