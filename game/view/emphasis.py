"""How the light is shown while the player looks at it, or handles a piece."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from game.geometry.jit.records import Table


class GhostLight(NamedTuple):
    """Rays that do not shine now."""

    rays: Table
    strength: float = 1.0


# Compared by identity, because it holds arrays.
@dataclass(frozen=True, eq=False)
class Emphasis:
    brightness: Table | None = None  # for each row of the light's table, from 0 to 1
    ghosts: tuple[GhostLight, ...] = ()

    def with_ghost(self, ghost: GhostLight | None) -> "Emphasis":
        return replace(self, ghosts=(*self.ghosts, ghost)) if ghost else self


NO_EMPHASIS = Emphasis()
