"""The pass that draws all that does not shine, in the light of all that does."""

from collections.abc import Iterator

import pygame

from game.view.backdrop.scenery import Scenery
from game.view.frame import Frame, Pass
from game.view.lighting.light_map import LightMap
from game.view.lighting.lit_picture import LitPicture
from game.view.lighting.sources import light_sources
from game.view.paint.pixels import copy_parts
from game.view.paint.strips import strips_round
from game.view.passes.chambers import frames_inside
from game.view.passes.faces import FacePass
from game.view.passes.light import BeamPass

# In a hurry, light on the floor trails a frame behind. It catches up once nothing has changed for so many.
_FRAMES_UNTIL_EXACT = 6


class BackdropPass(Pass):
    def __init__(self, scenery: Scenery, beam_pass: BeamPass, face_pass: FacePass) -> None:
        self._scenery = scenery
        self._beam_pass = beam_pass
        self._face_pass = face_pass
        self._light_maps: dict[int, LightMap] = {}  # by coarseness
        self._lit = LitPicture(scenery.pixels)
        self._causes: object = None  # of the latest light
        self._is_stale = True  # whether that has yet to be begun
        self._is_exact = False
        self._frames_still = 0

    def bounds(self, frame: Frame) -> pygame.Rect:
        return frame.area

    def take_in(self, frame: Frame) -> None:
        self._scenery.take_in(frame.at_origin())

    def prepare(self, frame: Frame) -> Iterator[None]:
        yield from self._scenery.prepare(frame.style.in_a_hurry)
        if not frame.style.high_contrast:
            self._follow_light(frame)

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        """It leaves out what the largest chamber will hide, or nested ones would fill the screen several times."""
        self.take_in(frame)
        self._face_pass.take_in(frame)
        changed = self._scenery.repaint(frame.style.in_a_hurry)
        boxes = [inner.area.clip(frame.rect) for inner in frames_inside(frame)]
        hidden = max(boxes, key=lambda box: box.width * box.height, default=pygame.Rect())
        strips = strips_round(hidden, frame.area)
        if frame.style.high_contrast:
            copy_parts(surface, self._scenery.pixels, frame.area.topleft, strips)
        else:
            self._lit.follow(changed)
            self._follow_light(frame)
            self._lit.draw(surface, frame.area.topleft, strips)

    def obstacles(self, frame: Frame) -> list[pygame.Rect]:
        """What captions should keep off."""
        return [rect.move(frame.area.topleft) for rect in self._scenery.obstacles]

    def _follow_light(self, frame: Frame) -> None:
        style = frame.style
        beams = self._beam_pass.beams(frame)
        lamps = self._face_pass.lamps
        causes = beams, lamps.tobytes(), self._scenery.ground.version, style.front, style.alight, style.coarseness
        if causes != self._causes or frame.changes.moved:
            self._is_stale = True
            self._is_exact = False
            self._frames_still = 0 if self._causes and style.in_a_hurry else _FRAMES_UNTIL_EXACT
            self._causes = causes
        else:
            self._frames_still += 1

        is_due = self._frames_still >= _FRAMES_UNTIL_EXACT or not style.in_a_hurry
        if self._is_exact or not (is_due or (self._is_stale and not self._lit.is_busy)):
            return
        if style.coarseness not in self._light_maps:
            self._light_maps[style.coarseness] = LightMap(frame)
        light_map = self._light_maps[style.coarseness]
        lights = light_map.lights_in(frame, light_sources(frame, beams, lamps), self._scenery.ground.is_masonry)
        self._is_stale = False
        if is_due:
            self._lit.relight(light_map, lights)
            self._is_exact = True
        else:
            self._lit.begin_relighting(light_map, lights)
