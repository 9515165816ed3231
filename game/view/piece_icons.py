"""Pieces alone, for the tray and the palette."""

from functools import lru_cache

import pygame

from game.geometry.pose import Pose
from game.puzzle.model.piece import Piece
from game.puzzle.pieces.catalog import sample_of
from game.view.paint.sketch import Sketch
from game.view.pieces.painter import painter_of
from game.view.pieces.parts.shapes import world_outline
from game.view.theme import Theme

_MARGIN = 0.27  # units


@lru_cache(maxsize=128)
def piece_icon(piece: Piece, pose: Pose, side: int, theme: Theme) -> pygame.Surface:
    """The piece, fitted to a square."""
    painter = painter_of(piece, theme)
    pose = painter.icon_pose(pose)
    xs, ys = zip(*world_outline(piece, pose._replace(x=0, y=0)), strict=True)
    extent = max(max(xs) - min(xs), max(ys) - min(ys))
    to_middle = -(max(xs) + min(xs)) / 2, -(max(ys) + min(ys)) / 2
    sketch = Sketch((extent + 2 * _MARGIN) / side)
    with sketch.moved(to_middle, pose.angle):
        painter.paint_icon(sketch, pose)
    return _centred(sketch, side)


def kind_icon(kind: type[Piece], side: int, theme: Theme) -> pygame.Surface:
    piece = sample_of(kind)
    return piece_icon(piece, piece.start._replace(angle=45 if piece.thin else 0), side, theme)


def _centred(sketch: Sketch, side: int) -> pygame.Surface:
    return sketch.sprite((side / 2, side / 2), pygame.Rect(0, 0, side, side)).image
