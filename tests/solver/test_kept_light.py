"""The search keeps the rays that a change leaves alone. They must be just what a whole trace gives."""

import numpy as np
import pytest
from helpers import room

from game.optics.kernels.tracer import trace
from game.rules.time.simulator import Simulator
from game.solver.search.search import _Explorer
from game.solver.search.search_problem import SearchProblem
from game.solver.search.space import copy_of
from game.solver.search.wants import winning_light

# No room can be won, so the search goes on for as long as it is let.
TARGETS = """<target x="25" y="5" needs="green"/><target x="26" y="16" needs="red"/>"""
ROOMS = {
    "mirrors": """<laser x="2" y="9" color="green"/><mirror x="12" y="9" angle="45" length="4" allow="rotate"/>
        <mirror x="12" y="15" angle="40" length="4" allow="move rotate"/><mirror x="20" y="1" length="12"/>""",
    "glass and two lasers": """<laser x="2" y="4" color="green blue"/><laser x="2" y="14" color="green" allow="rotate"/>
        <prism x="8" y="4" angle="10" allow="move rotate"/><tray><splitter length="3" allow="rotate"/></tray>""",
    "bent light": """<laser x="2" y="8" color="green"/><black-hole x="12" y="10"/>
        <mirror x="13" y="7" angle="60" allow="move rotate"/><tray><mirror length="3" allow="rotate"/></tray>""",
    "a black hole that moves": """<laser x="2" y="8" color="green"/><black-hole x="12" y="10" allow="move"/>
        <mirror x="20" y="8" angle="60" allow="rotate"/>""",
}


@pytest.mark.parametrize("name", ROOMS)
def test_the_light_that_a_search_keeps_is_that_of_a_whole_trace(name):
    simulator = Simulator(room(ROOMS[name] + TARGETS))
    explorer = _Explorer(SearchProblem(simulator, simulator.start, simulator.puzzle.movable, winning_light(simulator)))
    compared = 0
    for seed in range(400):
        explorer.run(seed, work=100)
        kept = explorer.space.status["undisturbed"][0]
        fresh = copy_of(explorer.space).scene
        assert kept <= trace(fresh)
        assert np.array_equal(explorer.space.scene.rays[:kept], fresh.rays[:kept])
        compared += kept
    assert compared > 400
