"""Light-enter and light-exit events: the difference between two traces."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from game.optics.tables import Table


class Light(NamedTuple):
    """All the light of one colour on a receiver. A change of intensity is an exit and an entry."""

    color: int
    intensity: float


class Receiver(Protocol):
    def on_light_enter(self, light: Light) -> None: ...

    def on_light_exit(self, light: Light) -> None: ...


def send_changes(before: Table, after: Table, receivers: Sequence[Receiver]) -> bool:
    """Send every exit, then every entry, and say whether there were any."""
    changed = list(zip(*(axis.tolist() for axis in np.nonzero(before != after)), strict=True))
    for slot, color in changed:
        if before[slot, color]:
            receivers[slot].on_light_exit(Light(color, float(before[slot, color])))
    for slot, color in changed:
        if after[slot, color]:
            receivers[slot].on_light_enter(Light(color, float(after[slot, color])))
    return bool(changed)
