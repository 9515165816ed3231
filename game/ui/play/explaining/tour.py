"""Going through a room's things by keys or gamepad."""

import shapely

from game.geometry.points import Point
from game.ui.input.directions import nearest_toward
from game.ui.play.explaining.things import Thing
from game.ui.viewing.room_display import RoomDisplay


class Tour:
    def __init__(self, things: list[Thing], first: Thing | None, display: RoomDisplay) -> None:
        self._things = things
        self._display = display
        self._at = things.index(first) if first and first in things else 0

    @property
    def thing(self) -> Thing:
        return self._things[self._at]

    def step(self, count: int) -> None:
        self._at = (self._at + count) % len(self._things)

    def go_toward(self, direction: Point) -> None:
        """To the nearest that lies that way, if any does. `direction` has y up."""
        start = self.spot_of(self.thing) or self._display.area.center
        spots = {at: spot for at, spot in enumerate(map(self.spot_of, self._things)) if spot}
        right, up = direction
        nearest = nearest_toward((right, -up), start, spots)
        if nearest is not None:
            self._at = nearest

    def spot_of(self, thing: Thing) -> Point | None:
        camera = self._display.cameras.get(thing.room)
        shape = thing.shape
        if camera is None or shape.is_empty:
            return None
        middle = shapely.centroid(shape)
        return camera.to_screen(middle.x, middle.y)
