"""The passes of a frame, in order."""

from collections.abc import Iterator
from dataclasses import replace

import pygame

from game.view.backdrop.scenery import Scenery
from game.view.changes import Changes
from game.view.frame import Frame, Pass
from game.view.passes.backdrop import BackdropPass
from game.view.passes.captioning import CaptionPass
from game.view.passes.chambers import ChamberPass
from game.view.passes.faces import FacePass
from game.view.passes.light import BeamPass, HaloPass, MotePass, PatternPass, SparkPass
from game.view.sight import batches_in_sight


class Chain:
    """Draws one room under one camera. A pass that needs what an earlier one worked out is handed that pass."""

    def __init__(self, first: Frame, scenery: Scenery | None = None) -> None:
        """Given scenery that is up to date, it makes none."""
        self.scenery = scenery or Scenery(first.at_origin())
        faces = FacePass()
        beams = BeamPass()
        backdrop = BackdropPass(self.scenery, beams, faces)
        chambers = ChamberPass(start_drawing=Chain)
        self.captions = CaptionPass(backdrop, beams, chambers)
        self.passes: list[Pass] = [
            backdrop,
            chambers,
            beams,
            SparkPass(beams),
            MotePass(beams),
            PatternPass(beams, backdrop.obstacles),
            HaloPass(faces),
            faces,  # over the light, which would burn them out
            self.captions,
        ]

    def prepare(self, first: Frame) -> Iterator[None]:
        """The work of the first frame, in short steps. Frames after it need only say what has changed since."""
        for batch in batches_in_sight(first):
            yield
            if batch:
                frame = replace(first, changes=Changes.of_new(batch))
                for each in self.passes:
                    each.take_in(frame)
        for each in self.passes:
            yield
            yield from each.prepare(first)

    def put_away(self) -> None:
        for each in self.passes:
            each.put_away()

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        outer_clip = surface.get_clip()
        for each in self.passes:
            surface.set_clip(each.bounds(frame).clip(outer_clip))
            each.draw(surface, frame)
        surface.set_clip(outer_clip)
