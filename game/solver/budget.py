"""How much a job may do. Work is counted in rays traced, so it does not depend on the machine's speed."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Event

MILLION = 1_000_000


class OutOfBudgetError(Exception):
    """Unwinds a job from wherever it is. The function that was handed the budget catches it."""


@dataclass
class Budget:
    work: float = math.inf
    deadline: float = math.inf  # by `time.monotonic`
    cancelled: Event = field(default_factory=Event)
    on_progress: Callable[[], None] = lambda: None
    parent: "Budget | None" = None
    spent: int = 0

    @property
    def exhausted(self) -> bool:
        if self.spent >= self.work or self.cancelled.is_set() or time.monotonic() >= self.deadline:
            return True
        return self.parent is not None and self.parent.exhausted

    @property
    def work_left(self) -> float:
        left = self.work - self.spent
        return min(left, self.parent.work_left) if self.parent else left

    def charge(self, work: int) -> None:
        """Count some work, or stop the job if the budget has already run out. Every loop calls this."""
        if self.exhausted:
            raise OutOfBudgetError
        self.spend(work)

    def spend(self, work: int) -> None:
        """Count work that is already done."""
        self.spent += work
        self.on_progress()
        if self.parent:
            self.parent.spend(work)

    def share(self, work: float) -> "Budget":
        """A smaller budget, whose spending counts here too."""
        return Budget(work, parent=self)
