"""The verdict on each room of tests/cases/analysis, at the default effort."""

import time

from helpers import CASES
from timing import show

from game.puzzle.xml.reader import load
from game.solver.analysis.analysis import analyze
from game.solver.analysis.verdict import Verdict
from game.solver.budget import MILLION, Budget
from game.solver.warming import warm_up

MUST_FAIL = ("doorstop", "doorstop.shortcut", "frame-perfect", "loom-fewer", "slips")


def run(_):
    warm_up()
    for path in sorted((CASES / "analysis").glob("*.xml")):
        budget = Budget()
        start = time.process_time()
        analysis = analyze(load(path), budget)
        cost = f"{budget.spent / MILLION:.0f} million rays, {time.process_time() - start:.1f} s of CPU"
        faults = sorted({problem.code.value for problem in analysis.problems})
        show(path.stem, f"{analysis.verdict.value}; {cost}; {' '.join(faults)}")
        assert analysis.verdict is not Verdict.UNSURE
        assert analysis.verdict is Verdict.FAILED or path.stem not in MUST_FAIL
