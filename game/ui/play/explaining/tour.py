"""Going through a room's things by keys or gamepad."""

import math

import shapely

from game.geometry.points import Point
from game.ui.play.explaining.things import Thing
from game.ui.viewing.room_display import RoomDisplay

# A thing that lies off to the side counts as this much further away.
_SIDEWAYS_COST = 2.5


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
        costs = {}
        for at, spot in enumerate(map(self.spot_of, self._things)):
            if spot is None:
                continue
            right = spot[0] - start[0]
            up = start[1] - spot[1]
            ahead = right * direction[0] + up * direction[1]
            aside = right * direction[1] - up * direction[0]
            if ahead > 1:
                costs[at] = math.hypot(ahead, _SIDEWAYS_COST * aside)
        self._at = min(costs, key=costs.__getitem__, default=self._at)

    def spot_of(self, thing: Thing) -> Point | None:
        camera = self._display.cameras.get(thing.room)
        shape = thing.shape
        if camera is None or shape.is_empty:
            return None
        middle = shapely.centroid(shape)
        return camera.to_screen(middle.x, middle.y)
