"""Light-enter and light-exit events: the difference between two traces."""

from collections.abc import Callable, Iterator, Sequence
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


def send_changes(before: Table, after: Table, receivers_at: Callable[[int], Sequence[Receiver]]) -> bool:
    """Send every exit, then every entry, and say whether there were any. The tables have a row for each slot."""
    if before.tobytes() == after.tobytes():
        return False
    slots, channels = np.nonzero(before != after)
    changed = list(zip(slots.tolist(), channels.tolist(), strict=True))
    for slot, light in _lights(before, changed):
        for receiver in receivers_at(slot):
            receiver.on_light_exit(light)
    for slot, light in _lights(after, changed):
        for receiver in receivers_at(slot):
            receiver.on_light_enter(light)
    return True


def _lights(received: Table, places: list[tuple[int, int]]) -> Iterator[tuple[int, Light]]:
    for slot, channel in places:
        intensity = float(received[slot, channel])
        if intensity:
            yield slot, Light(channel % COUNT, intensity, intensified=channel >= COUNT)
