"""Running the search on two cores, with a result that does not depend on their timing."""

import random
from concurrent.futures import Executor, ThreadPoolExecutor, wait
from copy import deepcopy

import numpy as np

from game.geometry.jit.records import Table
from game.rules.time.metering import charge
from game.solver.budget import Budget
from game.solver.search.kernels import tables
from game.solver.search.kernels.exploring import explore
from game.solver.search.search_problem import LONGEST_ROUND, SearchProblem
from game.solver.search.space import NO_LIMIT

_EXPLORERS = 2
_FIRST_ROUND = 8_000
_SECONDS_BETWEEN_LOOKS = 0.02


class _Explorer:
    """One line of search, with tables of its own."""

    def __init__(self, problem: SearchProblem) -> None:
        self.space = deepcopy(problem.space)
        self.archive = tables.Archive(
            niches=np.empty(tables.MOST_NICHES, tables.NICHE),
            arrangements=np.empty((tables.MOST_NICHES, len(problem.freedoms))),
            slots=np.zeros(4 * tables.MOST_NICHES + 1, np.int32),
            members=np.empty((tables.LEVELS, tables.MOST_NICHES), np.int32),
            sizes=np.zeros(tables.LEVELS, np.int64),
        )

    @property
    def work(self) -> int:
        return int(self.space.status[0].work)

    @property
    def bytes(self) -> int:
        scene, *others = self.space
        return sum(table.nbytes for table in (*scene, *others, *self.archive))

    def allow(self, work: float) -> None:
        self.space.status["limit"] = int(min(self.work + work, NO_LIMIT))

    def interrupt(self) -> None:
        self.space.status["limit"] = 0


class Search:
    """Two explorers run in rounds of equal work. If both succeed in one round, the first counts."""

    def __init__(self, problem: SearchProblem, seed: int) -> None:
        self.problem = problem
        self._random = random.Random(seed)
        self._round = _FIRST_ROUND
        self._explorers = [_Explorer(problem) for _ in range(_EXPLORERS)]

    @property
    def bytes(self) -> int:
        """The most memory that its explorers take."""
        return sum(explorer.bytes for explorer in self._explorers)

    @property
    def has_choices(self) -> bool:
        return bool(self.problem.freedoms) and len(self.problem.space.goals) > 0

    def next_answer(self, budget: Budget, effort: float) -> Table | None:
        """An arrangement that meets the goal, or None after about that much work. Calling again carries on."""
        if not self.has_choices:
            start = self.problem.start
            return start if self.problem.is_answer(start, budget) else None
        until = budget.spent + effort
        # The threads last no longer than the call, so a process can fork between searches.
        with ThreadPoolExecutor(_EXPLORERS) as cores:
            while budget.spent < until:
                charge(budget, 0)
                effort_left = min(until - budget.spent, budget.work_left)
                work = int(min(self._round, max(effort_left / _EXPLORERS, _FIRST_ROUND)))
                self._round = min(self._round * 2, LONGEST_ROUND)
                if finder := self._run_round(cores, work, budget):
                    self._round = _FIRST_ROUND
                    return np.array(finder.space.vectors[tables.TRIAL])
        return None

    def _run_round(self, cores: Executor, work: int, budget: Budget) -> _Explorer | None:
        """Returns the explorer that met the goal."""
        before = self._work()
        runs = []
        try:
            for explorer in self._explorers:
                explorer.allow(budget.work_left / _EXPLORERS + 1)
                seed = self._random.getrandbits(31)
                runs.append(cores.submit(explore, explorer.space, explorer.archive, seed, explorer.work + work))
            # In a huge room one change can outlast a round, so the clock, Esc and Ctrl-C are heeded meanwhile.
            while wait(runs, _SECONDS_BETWEEN_LOOKS).not_done:
                charge(budget, 0)
        finally:
            for explorer in self._explorers:
                explorer.interrupt()
            wait(runs)
            budget.spend(self._work() - before)
        return next((explorer for explorer, run in zip(self._explorers, runs, strict=True) if run.result()), None)

    def _work(self) -> int:
        return sum(explorer.work for explorer in self._explorers)
