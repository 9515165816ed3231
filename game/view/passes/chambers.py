"""The rooms inside chambers."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

import pygame

from game.view.backdrop.scenery import Scenery
from game.view.camera import Camera
from game.view.changes import Changes
from game.view.frame import Frame, Pass
from game.view.nesting import SMALLEST_OPEN_BOX, camera_inside
from game.view.pieces.chambers import chamber_rect

if TYPE_CHECKING:
    from game.view.passes.chain import Chain


class _Inside(NamedTuple):
    camera: Camera
    area: pygame.Rect
    chain: "Chain"

    def scenery_for(self, moved: Frame) -> Scenery | None:
        """Its own, if as much of the room is in sight now."""
        local = moved.at_origin()
        is_alike = local.camera == self.camera.panned(-self.area.left, -self.area.top)
        return self.chain.scenery if is_alike and local.area.size == self.area.size else None


class ChamberPass(Pass):
    """Each is drawn by passes of its own, which `start_drawing` makes from its first frame."""

    def __init__(self, start_drawing: Callable[[Frame, Scenery | None], "Chain"]) -> None:
        self._start_drawing = start_drawing
        self._insides: dict[str, _Inside] = {}

    @property
    def chains(self) -> list["Chain"]:
        """Of the chambers in sight."""
        return [inside.chain for inside in self._insides.values()]

    def prepare(self, frame: Frame) -> Iterator[None]:
        for inner in frames_inside(frame):
            chain = self._start_drawing(inner, None)
            yield from chain.prepare(inner)
            self._insides[inner.room] = _Inside(inner.camera, inner.area, chain)

    def put_away(self) -> None:
        for chain in self.chains:
            chain.put_away()

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        # One that misses a frame is forgotten, since it would have missed that frame's changes.
        before = self._insides
        self._insides = {}
        for inner in frames_inside(frame):
            inside = before.get(inner.room)
            if inside and inside.camera == inner.camera:
                inside.chain.draw(surface, inner)
            else:
                first = replace(inner, changes=Changes.of_everything(frame.game))
                inside = _Inside(
                    inner.camera, inner.area, self._start_drawing(first, inside and inside.scenery_for(inner))
                )
                inside.chain.draw(surface, first)
            self._insides[inner.room] = inside


def frames_inside(frame: Frame) -> Iterator[Frame]:
    """Their captions are left to the outermost room, which places them all together."""
    puzzle = frame.game.puzzle
    for name, chamber in puzzle.chambers.items():
        if chamber.room != frame.room:
            continue
        pose = frame.game.board.poses[puzzle.index_of[name]]
        box = chamber_rect(chamber, pose, frame.camera)
        if box.width >= SMALLEST_OPEN_BOX and box.colliderect(frame.rect):
            camera = camera_inside(chamber, pose, frame.camera)
            style = frame.style._replace(text_scale=0)
            yield replace(frame, room=name, camera=camera, area=box.clip(frame.area), style=style, is_inside=True)
