"""Which pieces can leave a mark on a view, so that a close view of a large room costs only what it shows."""

import math
from collections.abc import Iterator

import pygame

from game.puzzle.model.footprints import reach_of
from game.view.backdrop.links import has_route, sources_of
from game.view.frame import Frame
from game.view.pieces.painter import painter_of

# Beyond a piece's body lie its mount, halo and gauge, and beyond those its caption.
_MARGIN = 4  # units
CAPTION_MARGIN = 200  # pixels
_MOST_LOOKED_AT = 200  # in one batch
# A batch has about this many pixels of pieces, side by side.
_BATCH_WIDTH = 120
_LEAST_WIDTH = 20  # a smaller piece takes as long
_SILHOUETTES_A_BATCH = 50


def batches_in_sight(frame: Frame) -> Iterator[list[int]]:
    """The indices of those pieces, a few at a time. A batch may be empty."""
    margin = 2 * (_MARGIN * frame.camera.scale + CAPTION_MARGIN)
    near = pygame.FRect(frame.rect).inflate(margin, margin)
    most = _SILHOUETTES_A_BATCH if frame.is_distant else math.ceil(_BATCH_WIDTH / max(frame.camera.scale, _LEAST_WIDTH))
    batch = []
    for index in range(len(frame.game.puzzle.pieces)):
        if _may_show(frame, index, near):
            batch.append(index)
        if len(batch) == most or (index + 1) % _MOST_LOOKED_AT == 0:
            yield batch
            batch = []
    yield batch


def _may_show(frame: Frame, index: int, near: pygame.FRect) -> bool:
    game = frame.game
    piece = game.puzzle.pieces[index]
    if sources_of(piece) or has_route(game, index):
        return True
    if piece.room != frame.room:
        return False
    painter = painter_of(piece, frame.theme)
    if piece.rail or piece.drive:
        return True
    pose = game.board.poses[index]
    extent = reach_of(game.puzzle.bodies[index], max(pose.size, 1))
    reach = max(extent * painter.face_reach, painter.field_reach)
    across = 2 * reach * frame.camera.scale
    return bool(near.inflate(across, across).collidepoint(frame.camera.to_screen(pose.x, pose.y)))
