"""The pass that draws all that does not shine, in the light of all that does."""

from collections.abc import Iterator

import pygame

from game.view.backdrop.scenery import Scenery
from game.view.frame import Frame, Pass
from game.view.lighting.relighting import Relighting
from game.view.paint.pixels import surface_over
from game.view.paint.strips import strips_round
from game.view.passes.chambers import frames_inside
from game.view.passes.faces import FacePass
from game.view.passes.light import BeamPass


class BackdropPass(Pass):
    def __init__(self, scenery: Scenery, beam_pass: BeamPass, face_pass: FacePass) -> None:
        self._scenery = scenery
        self._beam_pass = beam_pass
        self._face_pass = face_pass
        self._relighting = Relighting(scenery)

    def bounds(self, frame: Frame) -> pygame.Rect:
        return frame.area

    def take_in(self, frame: Frame) -> None:
        self._scenery.take_in(frame.at_origin())

    def prepare(self, frame: Frame) -> Iterator[None]:
        yield from self._scenery.prepare(frame.style.in_a_hurry)
        self._lit(frame, [])

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        """It leaves out what the largest chamber will hide, or nested ones would fill the screen several times."""
        self.take_in(frame)
        self._face_pass.take_in(frame)
        picture = self._lit(frame, self._scenery.repaint(frame.style.in_a_hurry))
        boxes = [inner.area.clip(frame.rect) for inner in frames_inside(frame)]
        hidden = max(boxes, key=lambda box: box.width * box.height, default=pygame.Rect())
        for strip in strips_round(hidden, frame.area):
            surface.blit(picture, strip, strip.move(-frame.area.left, -frame.area.top))

    def put_away(self) -> None:
        self._relighting = Relighting(self._scenery)

    def obstacles(self, frame: Frame) -> list[pygame.Rect]:
        """What captions should keep off."""
        return [rect.move(frame.area.topleft) for rect in self._scenery.obstacles]

    def _lit(self, frame: Frame, changed: list[pygame.Rect]) -> pygame.Surface:
        if frame.style.high_contrast:
            return surface_over(self._scenery.pixels)
        return self._relighting.image(frame, changed, self._beam_pass.beams(frame), self._face_pass.lamps)
