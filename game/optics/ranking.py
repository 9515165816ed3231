"""The order that settles ties between bodies. It follows what and where they are, never their place in the file."""

from array import array
from bisect import bisect_left, insort
from collections.abc import Mapping
from typing import Any

import numpy as np

from game.geometry.jit.records import Table
from game.geometry.pose import Pose
from game.optics.bodies import ABSORBING, Body


class Ranking:
    def __init__(self) -> None:
        self._keys: dict[int, tuple[Any, ...]] = {}
        self._order = array("q")

    @property
    def order(self) -> Table:
        """The bodies' indices, first in rank first."""
        return np.array(self._order, np.int64)

    def add(self, bodies: Mapping[int, tuple[Body, Pose]]) -> None:
        for index, (body, pose) in bodies.items():
            self._keys[index] = _precedence(body, pose, index)
        if len(bodies) > len(self._order):
            self._order = array("q", sorted(self._keys, key=self._keys.__getitem__))
            return
        for index in bodies:
            insort(self._order, index, key=self._keys.__getitem__)

    def remove(self, index: int) -> None:
        del self._order[bisect_left(self._order, self._keys[index], key=self._keys.__getitem__)]
        del self._keys[index]


def _precedence(body: Body, pose: Pose, index: int) -> tuple[Any, ...]:
    """First what reflects, then what receives, then what absorbs. The index only parts identical twins."""
    material = body.material
    kind = -material.reflects, not body.receives, material != ABSORBING, material.glass
    return *kind, pose, body.emits, body.name, index
