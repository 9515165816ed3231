"""The run of the light from the lasers to the targets: when it gets where, and which notes sound."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from game.audio.bells import NOTE_COUNT
from game.geometry.jit.records import Table
from game.optics import colors
from game.ui.play.traced_light import TracedLight

_SHORTEST_SECONDS = 1.7
_LONGEST_SECONDS = 3.0
_UNITS_FOR_A_SECOND_MORE = 70
_NOTE_GAP_SECONDS = 0.12
_LATEST_NOTE_SECONDS = 0.5  # after its flare
_MOST_ROWS = 600


class Strike(NamedTuple):
    """The front has brought a target the last of its colours."""

    seconds: float
    target: int
    colors: int


class Peal(NamedTuple):
    seconds: float
    notes: tuple[int, ...]


class LightRun:
    """Times count from when the light sets out. `ways` are the rays it runs along: of many, those to a target."""

    def __init__(self, light: TracedLight, pace: float) -> None:
        table = light.tree.table
        reached = _reached(light)
        # Where every target is a dark one, the light runs to its end.
        distances = [distance for distance, _, _ in reached] or table["travelled"].tolist()
        length = max([1.0, *distances])
        self.seconds = min(_SHORTEST_SECONDS + length / _UNITS_FOR_A_SECOND_MORE, _LONGEST_SECONDS) / pace
        self.speed = length / self.seconds
        self.strikes = [Strike(distance / self.speed, target, mask) for distance, target, mask in reached]
        self.peals = _peals(self.strikes)
        rows = np.array([arrival.node.row for arrival in light.arrivals], np.int64)
        ways = table[light.tree.rows_through(rows)] if reached and len(table) > _MOST_ROWS else table
        self.ways: Table = ways[:_MOST_ROWS]


def _reached(light: TracedLight) -> list[tuple[float, int, int]]:
    """The distance, index and colours of each lit target, the nearest first."""
    gets: defaultdict[int, int] = defaultdict(int)
    distances = {}
    for arrival in sorted(light.arrivals, key=lambda each: each.travelled):
        if arrival.node.colors & ~gets[arrival.target]:
            gets[arrival.target] |= arrival.node.colors
            distances[arrival.target] = arrival.travelled
    return sorted((distance, target, gets[target]) for target, distance in distances.items())


def _peals(strikes: list[Strike]) -> list[Peal]:
    """Targets that are struck together ring one after another, and of a crowd only some ring."""
    peals: list[Peal] = []
    rung: set[int] = set()
    for strike in strikes:
        seconds = max(strike.seconds, peals[-1].seconds + _NOTE_GAP_SECONDS) if peals else strike.seconds
        if seconds - strike.seconds <= _LATEST_NOTE_SECONDS:
            notes = tuple(_take_note(color, rung) for color in colors.members(strike.colors))
            peals.append(Peal(seconds, notes))
    return peals


def _take_note(color: int, rung: set[int]) -> int:
    """A colour that has rung already takes a higher note, so that targets of one colour still make a chord."""
    in_thirds = range(color, NOTE_COUNT, 2)
    if rung.issuperset(in_thirds):
        rung.difference_update(in_thirds)
    note = next(note for note in in_thirds if note not in rung)
    rung.add(note)
    return note
