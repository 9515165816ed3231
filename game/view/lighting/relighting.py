"""When the light on a room's floor is worked out afresh."""

import pygame

from game.geometry.jit.records import Table
from game.view.backdrop.scenery import Scenery
from game.view.frame import Frame
from game.view.light.beams import Beams
from game.view.lighting.light_map import LightMap, Lights
from game.view.lighting.lit_picture import LitPicture
from game.view.lighting.sources import light_sources

# In a hurry, the light trails a little. It is begun at most once in so many frames, and made exact after so many
# in which nothing has changed.
_FRAMES_A_RELIGHTING = 2
_FRAMES_UNTIL_EXACT = 6


class Relighting:
    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        self._light_maps: dict[int, LightMap] = {}  # by coarseness
        self._picture: LitPicture | None = None
        self._causes: object = None  # of the latest light
        self._is_begun = False
        self._is_exact = False
        self._frames_still = 0
        self._frames_since_begun = 0

    def image(self, frame: Frame, changed: list[pygame.Rect], beams: Beams, lamps: Table) -> pygame.Surface:
        """The scenery, which has `changed` since the last call, in the light of these beams and lamps."""
        self._note_causes(frame, beams, lamps)
        if not self._picture:
            self._picture = LitPicture(self._scenery.pixels, *self._lights(frame, beams, lamps))
            self._is_exact = True
            return self._picture.image

        picture = self._picture
        picture.follow(changed)
        self._frames_since_begun += 1
        if self._is_exact:
            return picture.image
        if not frame.style.in_a_hurry or self._frames_still >= _FRAMES_UNTIL_EXACT:
            picture.relight(*self._lights(frame, beams, lamps))
            self._is_exact = True
        elif not (self._is_begun or picture.is_busy) and self._frames_since_begun >= _FRAMES_A_RELIGHTING:
            picture.begin_relighting(*self._lights(frame, beams, lamps))
            self._is_begun = True
            self._frames_since_begun = 0
        return picture.image

    def _note_causes(self, frame: Frame, beams: Beams, lamps: Table) -> None:
        style = frame.style
        causes = beams, lamps.tobytes(), self._scenery.ground.version, style.front, style.alight, style.coarseness
        if causes == self._causes and not frame.changes.moved:
            self._frames_still += 1
            return
        self._causes = causes
        self._is_begun = False
        self._is_exact = False
        self._frames_still = 0

    def _lights(self, frame: Frame, beams: Beams, lamps: Table) -> tuple[LightMap, Lights]:
        coarseness = frame.style.coarseness
        if coarseness not in self._light_maps:
            self._light_maps[coarseness] = LightMap(frame)
        light_map = self._light_maps[coarseness]
        sources = light_sources(frame, beams, lamps)
        return light_map, light_map.lights_in(frame, sources, self._scenery.ground.is_masonry)
