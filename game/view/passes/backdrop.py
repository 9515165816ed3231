"""The pass that draws all that does not shine: the floor, the pieces, and what joins them."""

import pygame

from game.view.backdrop.bench import bench_image
from game.view.backdrop.bodies import Bodies
from game.view.backdrop.floor import Floor
from game.view.backdrop.links import Routes, Wires
from game.view.backdrop.socket_plates import SocketPlates
from game.view.frame import Frame, Pass
from game.view.paint.collage import Collage
from game.view.paint.strips import strips_round
from game.view.passes.chambers import frames_inside


class BackdropPass(Pass):
    """It is kept as one picture of the area, in which a change repaints only the pixels round it."""

    def __init__(self, first: Frame) -> None:
        local = first.at_origin()
        self._collage = Collage(bench_image(local), local.rect)
        self._bodies = Bodies(self._collage)
        self._sockets = SocketPlates(self._collage)
        floor = Floor(self._collage, local)
        self._parts = (floor, self._sockets, Wires(self._collage), Routes(self._collage), self._bodies)

    def bounds(self, frame: Frame) -> pygame.Rect:
        return frame.area

    def take_in(self, frame: Frame) -> None:
        self._picture_of(frame)

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        """It leaves out what the largest chamber will hide, or nested ones would fill the screen several times."""
        picture = self._picture_of(frame)
        boxes = [inner.area.clip(frame.rect) for inner in frames_inside(frame)]
        hidden = max(boxes, key=lambda box: box.width * box.height, default=pygame.Rect())
        for strip in strips_round(hidden, frame.area):
            surface.blit(picture, strip, strip.move(-frame.area.left, -frame.area.top))

    def _picture_of(self, frame: Frame) -> pygame.Surface:
        local = frame.at_origin()
        for part in self._parts:
            part.update(local)
        return self._collage.image()

    def obstacles(self, frame: Frame) -> list[pygame.Rect]:
        """What captions should keep off."""
        return [rect.move(frame.area.topleft) for rect in (*self._bodies.obstacles.values(), *self._sockets.obstacles)]
