"""Steering traces only the light that it aims, and must leave no sign of that."""

import numpy as np
import pytest
from helpers import room

from game.rules.time.simulator import Simulator
from game.solver.budget import MILLION, Budget
from game.solver.search.search import Search
from game.solver.search.search_problem import SearchProblem
from game.solver.search.wants import winning_light

# The targets are too small to hit without steering. One laser is dark, and the last target must stay so.
ROOM = """<laser x="2" y="4" color="white"/><laser x="2" y="14" color="green"/>
<laser x="2" y="9" color="red" wire="s"/><switch id="s" x="1" y="1" radius="0.3"/>
<prism x="8" y="4" angle="10" allow="rotate"/><mirror x="12" y="14" angle="10" allow="rotate"/>
<target x="25" y="5" radius="0.1" needs="green"/><target x="26" y="16" radius="0.1" needs="violet"/>
<target x="5" y="9" needs="dark"/><tray><mirror length="3" allow="rotate"/></tray>"""


@pytest.mark.parametrize("seed", range(3))
def test_all_that_a_search_finds_is_right_in_full_light(seed):
    simulator = Simulator(room(ROOM))
    problem = SearchProblem(simulator, simulator.start, simulator.puzzle.movable, winning_light(simulator))
    search = Search(problem, seed)
    found = [search.next_answer(Budget(), 5 * MILLION) for _ in range(10)]
    assert all(arrangement is not None for arrangement in found)
    assert problem.wins(np.array(found)).all()
