"""How long to go on looking for a shortcut that may not exist."""

import math
from collections.abc import Iterable

from game.solver.budget import Budget

# With this many kinds of light a search has all its work. With a quarter as many it has half.
_KINDS_FOR_THE_MOST = 600
# There is no end of places at which to stop a mover, whatever the light shows. They count as this many kinds.
_KINDS_FOR_STOPS = 150


class Patience:
    """Gives a search more work the more kinds of light it turns up. Where there are few, it ends early.

    The searches for one shortcut share this, so what one has seen counts for the next.
    """

    def __init__(self, budget: Budget) -> None:
        self._whole = budget
        self._share = budget.share(0)
        self._most = 0.0
        self._kinds_seen: set[int] = set()
        self._can_stop_a_mover = False

    def next_share(self, least: float, most: float) -> Budget:
        """The budget of the next search. Each note may extend it."""
        self._share = self._whole.share(least)
        self._most = most
        self._extend()
        return self._share

    def note(self, kinds_of_light: Iterable[int]) -> None:
        if len(self._kinds_seen) < _KINDS_FOR_THE_MOST:
            self._kinds_seen.update(kinds_of_light)
            self._extend()

    def note_a_stop(self) -> None:
        self._can_stop_a_mover = True
        self._extend()

    def _extend(self) -> None:
        kinds = len(self._kinds_seen) + (_KINDS_FOR_STOPS if self._can_stop_a_mover else 0)
        earned = self._most * math.sqrt(min(kinds / _KINDS_FOR_THE_MOST, 1))
        self._share.work = max(self._share.work, earned)
