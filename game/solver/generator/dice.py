"""Chance that is the same everywhere."""

import random
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import TypeVar

Item = TypeVar("Item")


class Dice:
    """Python promises the same results in every version only for `random()`, so all is made of that."""

    def __init__(self, seed: str) -> None:
        self.fraction = random.Random(seed).random

    def chance(self, share: float) -> bool:
        return self.fraction() < share

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self.fraction() * len(items))]

    def pick_by_weight(self, items: Sequence[Item], weights: Iterable[int]) -> Item:
        totals = list(accumulate(weights))
        drawn = self.fraction() * totals[-1]
        return next(item for item, total in zip(items, totals, strict=True) if drawn < total)

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self.fraction())
