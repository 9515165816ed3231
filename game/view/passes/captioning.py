"""The pass that gathers the pieces' captions, and has them placed when they change."""

from typing import Any

import pygame

from game.geometry.pose import Pose
from game.view.frame import Frame, Pass
from game.view.passes.backdrop import BackdropPass
from game.view.passes.captions import Caption, place_captions
from game.view.passes.light import BeamPass
from game.view.pieces.painter import Painter

_SMALLEST_CAPTIONED = 12  # pixels in a unit
_MOST_BEAMS_AVOIDED = 200
# Captions keep away from pieces that are this many pixels out of sight, too.
_MARGIN = 200


class CaptionPass(Pass):
    """Captions look for a clear place only when they or the puzzle change, so that they do not jump about."""

    def __init__(self, backdrop_pass: BackdropPass, beam_pass: BeamPass) -> None:
        self._backdrop_pass = backdrop_pass
        self._beam_pass = beam_pass
        self._captions: dict[int, list[Caption]] = {}
        self._placed: list[tuple[pygame.Surface, pygame.Rect]] = []
        self._placed_at_size: int | None = None  # None once they are out of date

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        if frame.camera.scale < _SMALLEST_CAPTIONED:
            return
        self._update(frame)
        if not frame.style.text_scale:
            return
        size = round(min(max(frame.camera.scale * 0.36, 12), 30) * frame.style.text_scale)
        if size != self._placed_at_size:
            self._placed = self._place(frame, size)
            self._placed_at_size = size
        surface.blits(self._placed)

    def _update(self, frame: Frame) -> None:
        indices = frame.changes.restated
        if frame.a_chamber_changed:
            indices = indices.union(self._captions)
        before = {index: self._captions.pop(index) for index in indices if index in self._captions}
        near = frame.rect.inflate(2 * _MARGIN, 2 * _MARGIN)
        now = {}
        for index, painter, pose in frame.standing(indices):
            captions = [each for each in _captions_of(frame, index, painter, pose) if near.collidepoint(each.centre)]
            if captions:
                now[index] = captions
        self._captions.update(now)
        if now != before or frame.changes.replaced:
            self._placed_at_size = None

    def _place(self, frame: Frame, size: int) -> list[tuple[pygame.Surface, pygame.Rect]]:
        # The first in the list get the best places.
        targets_first = sorted(self._captions, key=lambda index: (index not in frame.game.targets, index))
        captions = [caption for index in targets_first for caption in self._captions[index]]
        beams = self._beam_pass.beams(frame).lines(_MOST_BEAMS_AVOIDED)
        return place_captions(captions, size, frame.rect, self._backdrop_pass.obstacles(frame), beams, frame.theme)


def _captions_of(frame: Frame, index: int, painter: Painter[Any], pose: Pose) -> list[Caption]:
    camera = frame.camera
    captions = []
    if words := painter.caption(frame.game, index):
        anchor = painter.caption_anchor(pose, camera)
        captions.append(Caption(words.text, words.color, anchor.centre, anchor.clearance, anchor.radius))
    if painter.piece.melts and painter.says_it_melts:
        captions.append(Caption("melts", frame.theme.heat, camera.to_screen(pose.x, pose.y), 0.7 * camera.scale))
    return captions
