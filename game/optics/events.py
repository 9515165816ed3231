"""Light-enter and light-exit events: the difference between two traces."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from game.geometry.jit.records import Table
from game.optics.colors import COUNT


class Light(NamedTuple):
    """All the plain or intensified light of one colour on a receiver. A change of intensity is an exit and an entry."""

    color: int
    intensity: float
    intensified: bool = False


class Receiver(Protocol):
    def on_light_enter(self, light: Light) -> None: ...

    def on_light_exit(self, light: Light) -> None: ...


def send_changes(before: Table, after: Table, receivers: Sequence[Sequence[Receiver]]) -> bool:
    """Send every exit, then every entry, and say whether there were any."""
    changed = list(zip(*(axis.tolist() for axis in np.nonzero(before != after)), strict=True))
    for table in (before, after):
        for slot, channel in changed:
            light = Light(channel % COUNT, float(table[slot, channel]), channel >= COUNT)
            for receiver in receivers[slot] if light.intensity else ():
                (receiver.on_light_exit if table is before else receiver.on_light_enter)(light)
    return bool(changed)
