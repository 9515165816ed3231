"""The passes of a frame, in order."""

import pygame

from game.view.frame import Frame, Pass
from game.view.passes.backdrop import BackdropPass
from game.view.passes.captioning import CaptionPass
from game.view.passes.chambers import ChamberPass
from game.view.passes.faces import FacePass
from game.view.passes.light import BeamPass, HaloPass, PatternPass, SparkPass


class Chain:
    """Draws one room under one camera. A pass that needs what an earlier one worked out is handed that pass."""

    def __init__(self, first: Frame) -> None:
        backdrop = BackdropPass(first)
        faces = FacePass()
        beams = BeamPass()
        self.passes: list[Pass] = [
            backdrop,
            ChamberPass(start_drawing=lambda inner: Chain(inner).draw),
            faces,
            beams,
            SparkPass(beams),
            PatternPass(beams),
            HaloPass(faces),
            CaptionPass(backdrop, beams),
        ]

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        outer_clip = surface.get_clip()
        for each in self.passes:
            surface.set_clip(each.bounds(frame).clip(outer_clip))
            each.draw(surface, frame)
        surface.set_clip(outer_clip)
