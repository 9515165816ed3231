"""Pieces alone, for the tray, the palette and the guide."""

from functools import lru_cache

import pygame

from game.geometry.pose import Pose
from game.optics.colors import WHITE
from game.puzzle.model.piece import Allow, Piece
from game.puzzle.pieces.catalog import sample_of
from game.puzzle.pieces.plates import Mirror
from game.puzzle.pieces.targets import Target
from game.view.paint.sketch import Sketch, polyline
from game.view.pieces.mounts import paint_mount
from game.view.pieces.painter import painter_of
from game.view.pieces.shapes import world_outline
from game.view.pieces.sockets import paint_socket
from game.view.theme import Theme

_MARGIN = 0.3  # units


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


def socket_icon(side: int, theme: Theme) -> pygame.Surface:
    sketch = Sketch(3 / side)
    paint_socket(sketch, 1, is_offered=True, theme=theme)
    return _centred(sketch, side)


def steps_icon(side: int, theme: Theme) -> pygame.Surface:
    mirror = Mirror(x=0, y=0, length=1.0, angle=45, allow=Allow.ROTATE, angle_step=45)
    sketch = Sketch(1.8 / side)
    paint_mount(sketch, mirror, mirror.start, theme)
    with sketch.moved(turn=mirror.angle):
        painter_of(mirror, theme).paint_icon(sketch, mirror.start)
    return _centred(sketch, side)


def clear_target_icon(side: int, theme: Theme) -> pygame.Surface:
    target = Target(x=0, y=0, clear=True)
    sketch = Sketch(1.8 / side)
    painter_of(target, theme).paint_icon(sketch, target.start)
    sketch.stroke(polyline([(-0.85, 0), (0.85, 0)]), theme.light(WHITE), 0.06)
    return _centred(sketch, side)


def _centred(sketch: Sketch, side: int) -> pygame.Surface:
    return sketch.sprite((side / 2, side / 2), pygame.Rect(0, 0, side, side)).image
