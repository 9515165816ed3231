"""Clauses and a SAT solver, whose work is charged to a meter. A literal is a variable's number, or its negative."""

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor

from pysat.card import CardEnc, EncType
from pysat.solvers import Solver

from game.rules.time.metering import Meter, charge

# The solver can neither be stopped nor let another thread run, so it gets this many conflicts at a time.
_CONFLICTS_A_TURN = 150
# What things cost, in rays.
_CLAUSE_WORK = 20
_TURN_WORK = 200
_PROPAGATION_WORK = 1
_CLAUSES_BETWEEN_CHARGES = 2000


class Formula:
    """`meter` may be changed between questions."""

    def __init__(self, meter: Meter) -> None:
        self.meter = meter
        self._solver = Solver(name="cadical153")
        # On the main thread, the library would take Ctrl-C for itself and leave the solver broken.
        self._aside = ThreadPoolExecutor(1, "proving")  # its thread ends when the formula is dropped
        self._variables = 0
        self._clauses = 0
        self._propagations = 0
        self._unions: dict[frozenset[int], int] = {}

    def variable(self) -> int:
        self._variables += 1
        return self._variables

    def require(self, *literals: int) -> None:
        """At least one of these holds."""
        self._solver.add_clause(literals)
        self._clauses += 1
        if self._clauses % _CLAUSES_BETWEEN_CHARGES == 0:
            charge(self.meter, _CLAUSE_WORK * _CLAUSES_BETWEEN_CHARGES)

    def any_of(self, literals: Iterable[int]) -> int:
        """A literal that holds just when one of these does."""
        members = frozenset(literals)
        if len(members) == 1:
            return min(members)
        if members not in self._unions:
            union = self.variable()
            self.require(-union, *members)
            for member in members:
                self.require(-member, union)
            self._unions[members] = union
        return self._unions[members]

    def both(self, first: int, second: int) -> int:
        return -self.any_of((-first, -second))

    def at_most(self, count: int, literals: Sequence[int]) -> None:
        if count < 0:
            self.require()
        elif count < len(literals):
            encoding = CardEnc.atmost(list(literals), count, top_id=self._variables, encoding=EncType.seqcounter)
            self._variables = max(self._variables, encoding.nv)
            for clause in encoding.clauses:
                self.require(*clause)

    def at_least(self, count: int, literals: Sequence[int]) -> None:
        self.at_most(len(literals) - count, [-literal for literal in literals])

    def solve(self, assumptions: Sequence[int]) -> set[int] | None:
        """The literals that hold in some solution, or None if there is no solution."""
        satisfiable = None
        while satisfiable is None:
            self._solver.conf_budget(_CONFLICTS_A_TURN)
            satisfiable = self._aside.submit(self._solver.solve_limited, assumptions).result()
            before = self._propagations
            self._propagations = self._solver.accum_stats()["propagations"]
            charge(self.meter, _TURN_WORK + _PROPAGATION_WORK * (self._propagations - before))
        return set(self._solver.get_model()) if satisfiable else None
