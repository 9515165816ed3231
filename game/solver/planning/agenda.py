"""Whose turn it is among the planner's tasks."""

import heapq
from dataclasses import dataclass
from itertools import count

from game.solver.budget import MILLION
from game.solver.planning.stages import Stage

_FIRST_ALLOWANCE = 2 * MILLION
# Plans with a stop get no work at first. Then they get this share of a plain task's, or as much if that is stuck.
_FIRST_DEBT = 100_000
_SHARE_FOR_STOPS = 0.1


@dataclass
class Task:
    stage: Stage
    joined_at: float = 0  # its first place in the queue
    spent: int = 0
    # The most that one turn may simulate. It grows when it is not enough, so a slow room holds up nothing else.
    allowance: float = _FIRST_ALLOWANCE

    @property
    def is_about_stops(self) -> bool:
        return bool(self.stage.stops)

    @property
    def is_stuck(self) -> bool:
        """Whether it has long found nothing, and nothing else has led on from its stage."""
        return False


class Agenda:
    """Two queues, in each of which the task with the lowest place goes next.

    There is no end of places to try a stop, and most rooms need none. So plans with a stop have a queue of their own,
    which gets little work until the plain plans are stuck.
    """

    def __init__(self) -> None:
        self._plain: list[tuple[float, int, Task]] = []
        self._with_stops: list[tuple[float, int, Task]] = []
        self._arrivals = count()
        self._due_to_stops: float = -_FIRST_DEBT

    def __bool__(self) -> bool:
        return bool(self._plain or self._with_stops)

    def rivals_of(self, task: Task) -> int:
        return len(self._queue_for(task))

    def add(self, task: Task, place: float) -> None:
        heapq.heappush(self._queue_for(task), (place, next(self._arrivals), task))

    def take(self) -> Task:
        stops_are_due = self._with_stops and self._due_to_stops > 0
        queue = self._with_stops if stops_are_due or not self._plain else self._plain
        return heapq.heappop(queue)[-1]

    def note_turn(self, task: Task, spent: int) -> None:
        if task.is_about_stops:
            self._due_to_stops -= spent
        else:
            self._due_to_stops += spent if task.is_stuck else spent * _SHARE_FOR_STOPS

    def _queue_for(self, task: Task) -> list[tuple[float, int, Task]]:
        return self._with_stops if task.is_about_stops else self._plain
