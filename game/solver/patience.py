"""How long to go on looking for a shortcut that may not exist."""

from collections.abc import Iterable

from game.solver.budget import Budget

# With this many kinds of light a search has all its work. At twice as many, narrow shortcuts begin to be missed.
_KINDS_FOR_THE_MOST = 40


class Patience:
    """Gives a search work in proportion to the kinds of light that it turns up. Where there are few, it ends early.

    The searches for one shortcut share this, so what one has seen counts for the next.
    """

    def __init__(self, budget: Budget) -> None:
        self._whole = budget
        self._share = budget.share(0)
        self._most = 0.0
        self._kinds_seen: set[int] = set()

    def next_share(self, least: float, most: float) -> Budget:
        """The budget of the next search, which `note` extends."""
        self._share = self._whole.share(least)
        self._most = most
        self._extend()
        return self._share

    def note(self, kinds_of_light: Iterable[int]) -> None:
        if len(self._kinds_seen) < _KINDS_FOR_THE_MOST:
            self._kinds_seen.update(kinds_of_light)
            self._extend()

    def grant_the_most(self) -> None:
        """For a search that can stop a mover part way. There is no end of places for that, whatever the light shows."""
        self._share.work = self._most

    def _extend(self) -> None:
        earned = self._most * min(len(self._kinds_seen) / _KINDS_FOR_THE_MOST, 1)
        self._share.work = max(self._share.work, earned)
