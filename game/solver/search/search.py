"""Running the search on two cores, with a result that does not depend on their timing."""

import random
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import numpy as np

from game.geometry.jit.records import Table
from game.solver.budget import Budget
from game.solver.search.kernels import tables
from game.solver.search.kernels.exploring import explore
from game.solver.search.search_problem import SearchProblem

_FIRST_ROUND = 8_000
_LONGEST_ROUND = 200_000


class Search:
    """Two searches run in rounds of equal work. If both succeed in one round, the first counts."""

    def __init__(self, question: SearchProblem, seed: int) -> None:
        self.question = question
        self._random = random.Random(seed)
        self._round = _FIRST_ROUND
        self._workers = [(deepcopy(question.space), _archive(len(question.freedoms))) for _ in range(2)]

    def next_answer(self, budget: Budget) -> Table | None:
        """An arrangement that meets the goal. Calling again carries on."""
        question = self.question
        if not question.freedoms or not len(question.space.goals):
            budget.spend(_FIRST_ROUND)
            return question.start if question.wins(question.start[None])[0] else None
        while not budget.exhausted:
            before = self._work()
            work = int(min(self._round, max((budget.work - budget.spent) / 2, _FIRST_ROUND)))
            self._round = min(self._round * 2, _LONGEST_ROUND)
            first, second = (
                (space, archive, self._random.getrandbits(31), int(space.status[0].work) + work)
                for space, archive in self._workers
            )
            with ThreadPoolExecutor(1) as second_core:
                elsewhere = second_core.submit(explore, *second)
                found = [explore(*first), elsewhere.result()]
            budget.spend(self._work() - before)
            if any(found):
                self._round = _FIRST_ROUND
                return np.array(self._workers[found.index(True)][0].vectors[tables.TRIAL])
        return None

    def _work(self) -> int:
        return sum(int(space.status[0].work) for space, _ in self._workers)


def _archive(variables: int) -> tables.Archive:
    return tables.Archive(
        cells=np.empty(tables.MOST_CELLS, tables.CELL),
        arrangements=np.empty((tables.MOST_CELLS, variables)),
        slots=np.zeros(4 * tables.MOST_CELLS + 1, np.int32),
        members=np.empty((tables.LEVELS, tables.MOST_CELLS), np.int32),
        sizes=np.zeros(tables.LEVELS, np.int64),
    )
