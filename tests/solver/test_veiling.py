import numpy as np
import pytest
from helpers import ROOT, room

from game.puzzle.xml.reader import load
from game.rules.time.simulator import Simulator
from game.solver.budget import MILLION, Budget
from game.solver.search.search import Search
from game.solver.search.search_problem import SearchProblem
from game.solver.search.veiling import unveil, veil
from game.solver.search.wants import Want, lights_what_is_shunned, lit, winning_light

# While the fixed mirror is black, the start wins. Its real light falls on the dark target until the filter is moved.
FALSE_START = """
<laser x="2" y="4" color="red"/>
<target x="20" y="4" radius="0.6" needs="red"/>
<laser x="2" y="10" color="green"/>
<mirror id="bank" x="10" y="10" angle="45" length="2"/>
<target x="10" y="16" radius="0.6" needs="dark"/>
<filter id="screen" x="25" y="13" length="2" passes="red" allow="move"/>
"""


def problem_for(puzzle, shun, wants=None):
    simulator = Simulator(puzzle)
    return SearchProblem(simulator, simulator.start, puzzle.movable, wants or winning_light(simulator), shun)


@pytest.mark.parametrize(
    ("name", "shun"),
    [
        ("give-and-take", "hub"),
        ("give-and-take", "bank"),
        ("pecking-order", "reflection"),
        ("breaking-ranks", "refraction"),
        ("odds-and-evens", "total-internal-reflection"),
    ],
)
def test_no_answer_is_lost_under_the_veil(name, shun):
    puzzle = load(next(ROOT.glob(f"puzzles/*/*-{name}.xml")))
    # A goal that random light often meets, and that the shunned light could spoil.
    dark = dict.fromkeys(Simulator(puzzle).targets, Want())
    real = problem_for(puzzle, shun, dark)
    veiled = problem_for(puzzle, shun, dark)
    assert veil(veiled.space)
    low, high = np.array([(freedom.low, freedom.high) for freedom in real.freedoms]).T
    arrangements = np.random.default_rng(0).uniform(low, high, (3000, len(low)))
    answers = real.wins(arrangements)
    assert answers.any()
    assert veiled.wins(arrangements)[answers].all()
    unveil(veiled.space, real.space)
    assert np.array_equal(veiled.wins(arrangements), answers)


def test_a_search_goes_on_from_an_answer_that_the_real_light_spoils():
    puzzle = room(FALSE_START)
    real = problem_for(puzzle, "bank")
    veiled = problem_for(puzzle, "bank")
    veil(veiled.space)
    assert veiled.is_answer(veiled.start, Budget())
    assert not real.is_answer(real.start, Budget())
    assert real.is_answer(Search(real, seed=0).next_answer(Budget(), MILLION), Budget())


def test_what_is_used_by_a_pattern_of_light_cannot_be_veiled():
    assert not veil(problem_for(room(FALSE_START), "double-duty").space)


def test_a_shunned_door_s_switch_is_not_worth_lighting():
    door = '<switch id="key" x="5" y="16"/><door id="gate" x="28" y="9" width="1" height="2" wire="key"/>'
    simulator = Simulator(room(FALSE_START + door))
    key = simulator.puzzle.index_of["key"]
    opening = {key: lit(simulator.reactions[key])}
    assert lights_what_is_shunned(simulator, opening, "gate")
    assert not lights_what_is_shunned(simulator, opening, "bank")
    assert not lights_what_is_shunned(simulator, {key: Want()}, "gate")
