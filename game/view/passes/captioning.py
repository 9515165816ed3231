"""The pass that gathers the pieces' captions, and has them placed when they change."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import pygame

from game.geometry.pose import Pose
from game.optics.needs import ANY, DARK
from game.view.frame import Frame, Pass
from game.view.passes.backdrop import BackdropPass
from game.view.passes.captions import Caption, Surroundings, arrange_captions
from game.view.passes.chambers import ChamberPass
from game.view.passes.light import BeamPass
from game.view.pieces.painter import Painter
from game.view.sight import CAPTION_MARGIN

_SMALLEST_CAPTIONED = 12  # pixels in a unit; in a chamber, targets have captions at any scale
# On the face of a target of fewer pixels in radius, the glyphs cannot be made out.
_SMALLEST_LEGIBLE_FACE = 14
_MOST_BEAMS_AVOIDED = 200
_LARGEST_SIZE = 30  # of the text, in pixels


class _Layout(NamedTuple):
    """What the places of the captions depend on."""

    size: int
    versions: list[object]


class CaptionPass(Pass):
    """Captions look for a clear place only when they or the puzzle change, so that they do not jump about.

    The pass of the outermost room that is drawn places those of the chambers too.
    """

    def __init__(self, backdrop_pass: BackdropPass, beam_pass: BeamPass, chamber_pass: ChamberPass) -> None:
        self._backdrop_pass = backdrop_pass
        self._beam_pass = beam_pass
        self._chamber_pass = chamber_pass
        self._captions: dict[int, list[Caption]] = {}
        self._version = object()  # a new one whenever they change
        self._frame: Frame | None = None  # the last
        self._placed: list[tuple[pygame.Surface, pygame.Rect]] = []
        self._placed_for: _Layout | None = None

    def take_in(self, frame: Frame) -> None:
        if not _is_captioned(frame):
            return
        self._frame = frame
        indices = frame.changes.restated
        if frame.a_chamber_changed:
            indices = indices.union(self._captions)
        before = {index: self._captions.pop(index) for index in indices if index in self._captions}
        near = frame.rect.inflate(2 * CAPTION_MARGIN, 2 * CAPTION_MARGIN)
        now = {}
        for index, painter, pose in frame.standing(indices):
            captions = [each for each in _captions_of(frame, index, painter, pose) if near.collidepoint(each.centre)]
            if captions:
                now[index] = captions
        self._captions.update(now)
        if now != before or frame.changes.replaced:
            self._version = object()

    def prepare(self, frame: Frame) -> Iterator[None]:
        if not frame.style.text_scale or not _is_captioned(frame):
            return
        size = round(min(max(frame.camera.scale * 0.36, 12), _LARGEST_SIZE) * frame.style.text_scale)
        layout = _Layout(size, [each._version for each in self._with_those_inside()])
        if layout == self._placed_for:
            return
        self._placed = []
        for placed in arrange_captions(self._surroundings(frame), size, frame.rect, frame.theme):
            self._placed.append((placed.image, placed.rect))
            yield
        self._placed_for = layout

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        self.take_in(frame)
        for _ in self.prepare(frame):
            pass
        if frame.style.text_scale:
            surface.blits(self._placed)

    def _with_those_inside(self) -> Iterator["CaptionPass"]:
        yield self
        for chain in self._chamber_pass.chains:
            yield from chain.captions._with_those_inside()

    def _surroundings(self, frame: Frame) -> Surroundings:
        by_piece: dict[int, list[Caption]] = {}
        obstacles = []
        beams = []
        for each in self._with_those_inside():
            if each._frame:
                by_piece.update(each._captions)
                obstacles += each._backdrop_pass.obstacles(each._frame)
                beams += each._beam_pass.beams(each._frame).lines(_MOST_BEAMS_AVOIDED)
        # The first in the list get the best places.
        targets_first = sorted(by_piece, key=lambda index: (index not in frame.game.targets, index))
        captions = [caption for index in targets_first for caption in by_piece[index]]
        return Surroundings.of(captions, obstacles, beams[:_MOST_BEAMS_AVOIDED])


def _is_captioned(frame: Frame) -> bool:
    return not frame.is_distant and (frame.is_inside or frame.camera.scale >= _SMALLEST_CAPTIONED)


def _captions_of(frame: Frame, index: int, painter: Painter[Any], pose: Pose) -> list[Caption]:
    camera = frame.camera
    is_target = index in frame.game.targets
    if camera.scale < _SMALLEST_CAPTIONED and not is_target:
        return []
    captions = []
    if words := painter.caption(frame.game, index):
        anchor = painter.caption_anchor(pose, camera)
        needs_glyphs = is_target and frame.is_inside and anchor.radius < _SMALLEST_LEGIBLE_FACE
        glyphs = _colors_needed(painter.piece.needs) if needs_glyphs else 0
        captions.append(Caption(words.text, words.color, anchor.centre, anchor.clearance, anchor.radius, glyphs))
    if painter.piece.melts and painter.says_it_melts:
        captions.append(Caption("melts", frame.theme.heat, camera.to_screen(pose.x, pose.y), 0.7 * camera.scale))
    return captions


def _colors_needed(needs: int) -> int:
    return 0 if needs in (ANY, DARK) else needs
