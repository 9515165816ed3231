"""Ids for new things."""

from bisect import bisect_left

from game.editing.upkeep.contents import Contents
from game.editing.upkeep.meanings import family_of

_DIGITS = "0123456789"
_LONGEST_STEM = 40


class FreshIds:
    """Short ids that nothing has, and that no piece without an id or in a repeat can come to have."""

    def __init__(self, *used_in: Contents) -> None:
        self._used_in = used_in
        self._given: set[str] = set()

    def like(self, model: str) -> str:
        stem = model.replace("-", "")[:_LONGEST_STEM].rstrip(_DIGITS)

        def is_free(number: int) -> bool:
            family = family_of(f"{stem}{number}")
            return family not in self._given and not any(each.written_families[family] for each in self._used_in)

        # Doubling and halving finds the end of a run of used numbers without trying each.
        free = 1
        while not is_free(free):
            free *= 2
        number = bisect_left(range(free + 1), True, lo=free // 2 + 1, hi=free, key=is_free)
        name = f"{stem}{number}"
        self._given.add(family_of(name))
        return name
