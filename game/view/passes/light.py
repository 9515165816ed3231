"""The passes that shine: beams, their sparks, dust and glyphs, and the haloes of lit targets."""

import math
from collections.abc import Callable

import numpy as np
import pygame

from game.geometry.jit.records import Table
from game.view.frame import Frame, Pass
from game.view.light.beams import Beams
from game.view.light.ghosts import draw_ghost
from game.view.light.glow import draw_glow, strokes
from game.view.light.kernels.motes import lay_dust, lay_glints
from game.view.light.kernels.strokes import STROKE
from game.view.light.patterns import Patterns
from game.view.light.sparks import Sparks
from game.view.light.still_light import StillLight
from game.view.memo import Memo
from game.view.passes.faces import FacePass

_SMALLEST_DETAILED = 14  # pixels in a unit
_MOST_DETAILED_RAYS = 600
_MOST_MOTES = 500
_MOST_GLINT_RAYS = 160


def _has_room_for_detail(beams: Beams, frame: Frame) -> bool:
    return frame.camera.scale >= _SMALLEST_DETAILED and beams.ray_count <= _MOST_DETAILED_RAYS


class BeamPass(Pass):
    def __init__(self) -> None:
        self._beams = Memo(Beams)
        self._still_light = Memo(StillLight)

    def beams(self, frame: Frame) -> Beams:
        room = frame.game.puzzle.room_numbers[frame.room]
        lighting = frame.game.lighting
        return self._beams(lighting.tree, lighting.scene, room, frame.camera, frame.rect, frame.theme)

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        beams = self.beams(frame)
        emphasis = frame.style.emphasis
        for rays, strength in emphasis.ghosts:
            here = rays[rays["room"] == frame.game.puzzle.room_numbers[frame.room]]
            draw_ghost(surface, frame.rect, here, strength, frame.camera, frame.theme)
        if beams.is_dense and not frame.flare:
            still_light = self._still_light(frame.rect)
            still_light.show(beams.dimmed(emphasis.brightness))
            still_light.draw(surface)
        else:
            beams.draw(surface, frame.seconds, frame.flare, emphasis.brightness)
        if frame.style.front is not None:
            draw_glow(surface, frame.rect, beams.front(frame.style.front * frame.camera.scale))


class SparkPass(Pass):
    def __init__(self, beam_pass: BeamPass) -> None:
        self._beam_pass = beam_pass
        self._sparks = Memo(Sparks)

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        sparks = self._sparks(self._beam_pass.beams(frame), frame.theme)
        sparks.draw(surface, frame.seconds, frame.style.emphasis.brightness)


class MotePass(Pass):
    def __init__(self, beam_pass: BeamPass) -> None:
        self._beam_pass = beam_pass

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        beams = self._beam_pass.beams(frame)
        style = frame.style
        if style.high_contrast or style.coarseness or not _has_room_for_detail(beams, frame):
            return
        shown = beams.dimmed(style.emphasis.brightness)
        unit = beams.unit
        seconds = float(frame.seconds)
        motes: Table = np.zeros(_MOST_MOTES, STROKE)
        mote_count = lay_dust(shown, unit, float(frame.camera.left), float(frame.camera.bottom), seconds, motes)
        glints: Table = np.zeros(_MOST_GLINT_RAYS, STROKE)
        glint_count = lay_glints(shown, beams.details, unit, seconds, glints)
        draw_glow(surface, frame.rect, motes[:mote_count], glints[:glint_count])


class PatternPass(Pass):
    def __init__(self, beam_pass: BeamPass, obstacles: Callable[[Frame], list[pygame.Rect]]) -> None:
        self._beam_pass = beam_pass
        self._obstacles = obstacles
        self._patterns = Memo(Patterns)

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        beams = self._beam_pass.beams(frame)
        if frame.style.patterns and _has_room_for_detail(beams, frame):
            patterns = self._patterns(beams, self._obstacles(frame), frame.camera, frame.theme)
            patterns.draw(surface, frame.style.emphasis.brightness)


class HaloPass(Pass):
    def __init__(self, face_pass: FacePass) -> None:
        self._face_pass = face_pass

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        lamps = self._face_pass.lamps
        if not len(lamps):
            return
        x, y, radius, light = lamps.T
        haloes = strokes(
            frame.theme.light_rgb[light.astype(np.intp)],
            x0=x,
            y0=y,
            halo=radius + (0.9 + frame.flare) * frame.camera.scale,
            core=radius * 1.1,
            gain0=0.17 + 0.03 * math.sin(frame.seconds * 3) + 0.3 * frame.flare,
        )
        draw_glow(surface, frame.rect, haloes)
