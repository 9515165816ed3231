"""How much a job may do. Work is counted in rays traced, so it does not depend on the machine's speed."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Event
from typing import NamedTuple

MILLION = 1_000_000


class Grace(NamedTuple):
    """How far past a limit something may go."""

    work: float = 0
    seconds: float = 0


NO_GRACE = Grace()


@dataclass
class Budget:
    """A meter for `game.rules.time.metering.charge`, which every loop of a job calls."""

    work: float = math.inf
    deadline: float = math.inf  # by `time.monotonic`
    cancelled: Event = field(default_factory=Event)
    on_progress: Callable[[], None] = lambda: None
    parent: "Budget | None" = None
    grace: Grace = NO_GRACE  # past the parent's limits
    spent: int = 0

    @property
    def exhausted(self) -> bool:
        now = time.monotonic()
        extra_work = 0.0
        extra_seconds = 0.0
        budget: Budget | None = self
        while budget:
            is_over = budget.spent >= budget.work + extra_work or now >= budget.deadline + extra_seconds
            if is_over or budget.cancelled.is_set():
                return True
            extra_work += budget.grace.work
            extra_seconds += budget.grace.seconds
            budget = budget.parent
        return False

    @property
    def work_left(self) -> float:
        left = self.work - self.spent
        if self.parent is None:
            return left
        return min(left, self.parent.work_left + self.grace.work)

    @property
    def is_cancelled(self) -> bool:
        return self.cancelled.is_set() or (self.parent is not None and self.parent.is_cancelled)

    def spend(self, work: int) -> None:
        self.spent += work
        self.on_progress()
        if self.parent:
            self.parent.spend(work)

    def share(self, work: float = math.inf, grace: Grace = NO_GRACE) -> "Budget":
        """A budget whose spending counts here too. It ends with this one, or a `grace` later unless cancelled."""
        return Budget(work, parent=self, grace=grace)
