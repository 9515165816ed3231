"""How long to go on looking for a shortcut that may not exist."""

from collections.abc import Iterable

from game.solver.budget import Budget

# Each time the kinds of light grow by this factor, the search may go on to so many times the work that it has had.
_GROWTH = 1.25
_EXTENSION = 3


class Patience:
    """Extends a search while it turns up new kinds of light. A win is one more kind, so it grows rare as they do.

    The searches for one shortcut share this, so what one has seen is no news from the next.
    """

    def __init__(self, budget: Budget) -> None:
        self._whole = budget
        self._share = budget.share(0)
        self._most = 0.0
        self._kinds_seen: set[int] = set()
        self._kinds_at_last_extension = 0

    def next_share(self, least: float, most: float) -> Budget:
        """The budget of the next search, which `note` extends."""
        self._share = self._whole.share(least)
        self._most = most
        return self._share

    def note(self, kinds_of_light: Iterable[int]) -> None:
        self._kinds_seen.update(kinds_of_light)
        if len(self._kinds_seen) > _GROWTH * self._kinds_at_last_extension:
            self._kinds_at_last_extension = len(self._kinds_seen)
            extended = min(_EXTENSION * self._share.spent, self._most)
            self._share.work = max(self._share.work, extended)

    def grant_the_most(self) -> None:
        """For a search that can stop a mover part way. There is no end of places for that, whatever the light shows."""
        self._share.work = self._most
