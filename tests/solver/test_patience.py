import pytest
from helpers import CASES, FIRST_ANSWER, FIRST_LIGHT, room

from game.puzzle.xml.reader import load
from game.rules.time.simulator import Simulator
from game.solver.analysis.analysis import USUAL_EFFORT
from game.solver.analysis.seeking import Effort, Errand, Omission, seek
from game.solver.analysis.shortcuts import ShortcutFinder
from game.solver.analysis.solvers import Solvers
from game.solver.budget import MILLION, Budget
from game.solver.patience import Patience

# No light comes near the second mirror.
HOPELESS = f'{FIRST_LIGHT}<mirror id="far" x="30" y="1" allow="rotate"/>{FIRST_ANSWER}'


def test_each_kind_of_light_extends_a_search_up_to_the_most():
    patience = Patience(Budget())
    share = patience.next_share(least=100, most=800)
    patience.note(range(2))
    assert share.work == 100
    patience.note(range(150))
    assert share.work == 400
    patience.note(range(5000))
    assert share.work == 800


def test_what_an_earlier_search_saw_counts_for_the_next():
    patience = Patience(Budget())
    patience.next_share(least=10, most=80)
    patience.note(range(150))
    assert patience.next_share(least=100, most=800).work == 400


def test_a_mover_that_can_be_stopped_counts_as_many_kinds_of_light():
    patience = Patience(Budget())
    share = patience.next_share(least=100, most=800)
    patience.note_a_stop()
    assert share.work == 400


@pytest.mark.parametrize("effort", [Effort(MILLION, 8 * MILLION), Effort.exactly(MILLION)])
def test_a_search_that_has_seen_all_there_is_spends_just_the_least(effort):
    puzzle = room(HOPELESS)
    needed = puzzle.solution[0].piece
    budget = Budget()
    assert seek(puzzle, Errand(Omission(untouched=needed), puzzle.solution, [], effort, seed=0), budget) is None
    assert effort.least <= budget.spent < 1.1 * effort.least


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("name", ["doorstop", "loom-fewer"])
def test_the_usual_effort_finds_the_known_shortcuts(name, seed):
    puzzle = load(CASES / "analysis" / f"{name}.xml")
    finder = ShortcutFinder(Solvers(puzzle, Budget(), USUAL_EFFORT, seed), puzzle.solution)
    simulator = Simulator(puzzle)
    assert simulator.wins(simulator.start, next(finder.shortcuts()).steps)


@pytest.mark.parametrize("seed", [0, 3])
@pytest.mark.parametrize(("name", "without"), [("one-wedge", "small-wedge"), ("round-the-spinner", "both-faces")])
def test_the_usual_effort_finds_a_rare_shortcut(name, without, seed):
    puzzle = load(CASES / "analysis" / f"{name}.xml")
    finder = ShortcutFinder(Solvers(puzzle, Budget(), USUAL_EFFORT, seed), puzzle.solution)
    assert without in (shortcut.without for shortcut in finder.shortcuts())
