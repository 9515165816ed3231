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

PIECES: tuple[type[Piece], ...] = (
    *(Laser, Target, Wall),
    *(Mirror, CurvedMirror, Splitter, Filter, Prism, Ball, Lens, Intensifier, BlackHole),
    *(Switch, Cell, Door, Ice),
    *(Ring, Chamber),
)
