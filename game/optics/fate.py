"""Why a ray ends, and the caps that keep every trace finite."""

from enum import IntEnum
from typing import NamedTuple

MAX_DEPTH = 256
MAX_RAYS = 50_000
MAX_INTENSITY = 64.0


class Caps(NamedTuple):
    max_reflections: int
    min_intensity: float = 1 / 256
    max_depth: int = MAX_DEPTH


class Fate(IntEnum):
    CONTINUED = 0
    ABSORBED = 1
    EDGE = 2
    CORNER = 3
    REFLECTION_CAP = 4
    INTENSITY_CAP = 5
    DEPTH_CAP = 6
    RAY_CAP = 7

    @property
    def word(self) -> str:
        return self.name.lower().replace("_", "-")


FIRST_CAP = Fate.REFLECTION_CAP.value
