"""All that does not shine: the floor and masonry, the pieces, and what joins them."""

from collections.abc import Iterator

import pygame

from game.view.backdrop.bodies import Bodies
from game.view.backdrop.floor import Floor
from game.view.backdrop.links import Routes, Wires
from game.view.backdrop.panes import Panes
from game.view.backdrop.socket_plates import SocketPlates
from game.view.building.ground import Ground
from game.view.frame import Frame
from game.view.paint.collage import Collage


class Scenery:
    """One picture of the area, in which a change repaints only the pixels round it.

    It is for frames whose area is at the origin, so a chamber that moves can take it along.
    """

    def __init__(self, first: Frame) -> None:
        self.ground = Ground(first)
        self._collage = Collage(self.ground.pixels, first.rect)
        self.pixels = self._collage.pixels
        self._bodies = Bodies(self._collage)
        self._sockets = SocketPlates(self._collage)
        floor = Floor(self._collage, first)
        panes = Panes(self._collage, self.ground.pixels)
        self._parts = (panes, floor, self._sockets, Wires(self._collage), Routes(self._collage), self._bodies)

    @property
    def obstacles(self) -> list[pygame.Rect]:
        """What captions should keep off."""
        return [*self._bodies.obstacles.values(), *self._sockets.obstacles]

    def take_in(self, frame: Frame) -> None:
        self.ground.take_in(frame)
        for part in self._parts:
            part.update(frame)

    def prepare(self, in_a_hurry: bool) -> Iterator[None]:
        """Make the first picture in short steps."""
        self._collage.forget_changes()  # all of the ground is yet to come
        for rects in self.ground.make_in_steps(in_a_hurry):
            self._collage.follow_ground(rects)
            self._collage.repaint()
            yield

    def repaint(self, in_a_hurry: bool) -> list[pygame.Rect]:
        """Bring `pixels` up to date. Returns where they may have changed."""
        self._collage.follow_ground(self.ground.bring_up_to_date(in_a_hurry))
        return self._collage.repaint()
