"""Running the search on two cores, with a result that does not depend on their timing."""

import random
from concurrent.futures import Executor, ThreadPoolExecutor, wait
from functools import cached_property

import numpy as np

from game.geometry.jit.records import Table
from game.rules.time.metering import stop_if_spent
from game.solver.budget import Budget
from game.solver.patience import Patience
from game.solver.search.kernels import tables
from game.solver.search.kernels.exploring import explore
from game.solver.search.search_problem import LONGEST_ROUND, SearchProblem
from game.solver.search.space import NO_LIMIT, copy_of, work_done
from game.solver.search.veiling import unveil, veil
from game.solver.sightlines.shares import Share, share_for
from game.solver.sightlines.threader import TABLE_BYTES, Threader

CORES = 2
# The work of each core in a round: at least, and as a share of what has been done in vain.
_SHORTEST_ROUND = 10_000
_SHARE_FOR_A_ROUND = 0.15
_SECONDS_BETWEEN_LOOKS = 0.02


class _Line:
    """One line of search, with tables of its own."""

    def __init__(self, space: tables.Space) -> None:
        self.space = space

    @property
    def work(self) -> int:
        return work_done(self.space)

    @property
    def bytes(self) -> int:
        scene, *others = self.space
        return sum(table.nbytes for table in (*scene, *others))

    def allow(self, work: float) -> None:
        self.space.status["limit"] = int(min(self.work + work, NO_LIMIT))

    def interrupt(self) -> None:
        self.space.status["limit"] = 0

    def run(self, seed: int, work: int) -> bool:
        """Search for about this much work. If it returns true, the trial meets the goal."""
        raise NotImplementedError


class _Explorer(_Line):
    def __init__(self, problem: SearchProblem) -> None:
        super().__init__(copy_of(problem.space))
        self.lead: Table | None = None  # an arrangement to go on from
        self._real_space = problem.space
        self._is_veiled = veil(self.space)
        self._archive = tables.Archive(
            niches=np.empty(tables.MOST_NICHES, tables.NICHE),
            arrangements=np.empty((tables.MOST_NICHES, len(problem.freedoms))),
            slots=np.zeros(4 * tables.MOST_NICHES + 1, np.int32),
            members=np.empty((tables.LEVELS, tables.MOST_NICHES), np.int32),
            sizes=np.zeros(tables.LEVELS, np.int64),
        )

    @property
    def bytes(self) -> int:
        return super().bytes + sum(table.nbytes for table in self._archive)

    @property
    def kinds_of_light(self) -> list[int]:
        kinds: list[int] = self._archive.niches["key"][: self.space.status["niches"][0]].tolist()
        return kinds

    def run(self, seed: int, work: int) -> bool:
        has_lead = self.lead is not None
        if has_lead:
            self.space.vectors[tables.TRIAL] = self.lead
            self.lead = None
        until = self.work + work
        is_met = explore(self.space, self._archive, seed, until, has_lead)
        if is_met and self._is_veiled:
            # The real light says whether it is an answer. If not, the search goes on from it in that light.
            self._is_veiled = False
            unveil(self.space, self._real_space)
            return explore(self.space, self._archive, seed, max(until, self.work + 1), True)
        return is_met


class _Threading(_Line):
    def __init__(self, problem: SearchProblem, seed: int, share: Share) -> None:
        super().__init__(copy_of(problem.space))
        self.share = share
        self._problem = problem
        self._seed = seed
        self._earned = 0

    @cached_property
    def threader(self) -> Threader:
        return Threader(self._problem, self.space, self._seed)

    @property
    def bytes(self) -> int:
        return super().bytes + TABLE_BYTES

    def run(self, seed: int, work: int) -> bool:
        # Its steps are long, so what it overspends in one round is taken from the next.
        self._earned += work
        return self.threader.run(self._earned)


class Search:
    """Two explorers and a threader run in rounds of fixed work. If several succeed in one round, the first counts."""

    def __init__(self, problem: SearchProblem, seed: int, patience: Patience | None = None) -> None:
        self.problem = problem
        self._patience = patience
        self._random = random.Random(seed)
        self._work_at_last_answer = 0
        self._explorers = [_Explorer(problem) for _ in range(CORES)]
        share = share_for(problem.space)
        self._threading = _Threading(problem, seed, share) if share else None
        self._lines: list[_Line] = [line for line in (self._threading, *self._explorers) if line]

    @property
    def bytes(self) -> int:
        """The most memory that its lines of search take."""
        return sum(line.bytes for line in self._lines)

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
        with ThreadPoolExecutor(CORES) as cores:
            while budget.spent < until:
                stop_if_spent(budget)
                effort_left = min(until - budget.spent, budget.work_left)
                work = CORES * int(max(min(self._round_length(), effort_left / CORES), _SHORTEST_ROUND))
                if finder := self._run_round(cores, work, budget):
                    self._work_at_last_answer = self._work()
                    return np.array(finder.space.vectors[tables.TRIAL])
        return None

    def _round_length(self) -> float:
        """When one line succeeds, the others finish the round for nothing. So it is short beside the whole."""
        return min(_SHARE_FOR_A_ROUND * (self._work() - self._work_at_last_answer), LONGEST_ROUND)

    def _run_round(self, cores: Executor, work: int, budget: Budget) -> _Line | None:
        """Returns the line that met the goal."""
        before = self._work()
        shares = self._shares()
        runs = []
        try:
            for line, share in shares.items():
                line.allow(budget.work_left * share + 1)
                runs.append(cores.submit(line.run, self._random.getrandbits(31), int(work * share)))
            # In a huge room one change can outlast a round, so the clock, Esc and Ctrl-C are heeded meanwhile.
            while wait(runs, _SECONDS_BETWEEN_LOOKS).not_done:
                stop_if_spent(budget)
        finally:
            for line in shares:
                line.interrupt()
            wait(runs)
            budget.spend(self._work() - before)
        if self._patience:
            self._patience.note(kind for explorer in self._explorers for kind in explorer.kinds_of_light)
        if self._threading and self._threading in shares:
            self._explorers[-1].lead = self._threading.threader.take_lead()
        return next((line for line, run in zip(shares, runs, strict=True) if run.result()), None)

    def _shares(self) -> dict[_Line, float]:
        """Of the next round's work."""
        shares: dict[_Line, float] = {}
        if self._threading and self._work() >= self._threading.share.after:
            shares[self._threading] = self._threading.share.of_the_work
        rest = 1 - sum(shares.values())
        return shares | dict.fromkeys(self._explorers, rest / CORES)

    def _work(self) -> int:
        return sum(line.work for line in self._lines)
