"""How much a search may do. Work is counted in rays traced, so it does not depend on the machine."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Event

MILLION = 1_000_000


@dataclass
class Budget:
    work: float = math.inf
    deadline: float = math.inf
    cancelled: Event = field(default_factory=Event)
    on_progress: Callable[[], None] = lambda: None
    parent: "Budget | None" = None
    spent: int = 0

    @property
    def exhausted(self) -> bool:
        out = self.spent >= self.work or self.cancelled.is_set() or time.monotonic() >= self.deadline
        return out or (self.parent is not None and self.parent.exhausted)

    def spend(self, work: int) -> None:
        self.spent += work
        self.on_progress()
        if self.parent:
            self.parent.spend(work)

    def share(self, work: float) -> "Budget":
        """A smaller budget, whose spending counts here too."""
        return Budget(work, parent=self)
