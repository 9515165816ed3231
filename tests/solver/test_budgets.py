"""Limits hold in any room. These count work and looks at the budget, never seconds."""

import time
from collections import Counter
from dataclasses import replace
from itertools import islice, pairwise

import pytest
from heavy_rooms import costs, heavy_room
from helpers import FIRST_ANSWER, FIRST_LIGHT, room

from game.puzzle.model.moves import Rotate
from game.rules.game import Game
from game.rules.replay import is_won_by
from game.rules.time.simulator import Simulator
from game.solver.analysis.analysis import analyze
from game.solver.analysis.heatmap import heatmap
from game.solver.analysis.seeking import Effort
from game.solver.analysis.verdict import Verdict
from game.solver.budget import MILLION, Budget
from game.solver.hints.hints import HINT_WORK, find_hint, stored_hint
from game.solver.planning import answers
from game.solver.planning.planner import solve
from game.solver.planning.subgoals import Subgoals
from game.solver.problems import Doubt

COSTS = costs(scale=10)
# A round of search on both cores. It is about a twentieth of a second.
LONGEST_STEP = 500_000
each_cost = pytest.mark.parametrize("cost", COSTS)

JOBS = {
    "solve": lambda puzzle, budget: solve(puzzle, budget),
    "hint": lambda puzzle, budget: find_hint(puzzle, Game(puzzle).start, budget),
    "analyze": lambda puzzle, budget: analyze(puzzle, budget),
    "heat map": lambda puzzle, budget: heatmap(puzzle, puzzle.solution, puzzle.index_of["m"], budget),
}


def assert_wins_with_one_piece(puzzle, steps):
    assert len({step.piece for step in steps}) == 1
    assert is_won_by(Game(puzzle), steps)


@each_cost
def test_an_easy_room_is_solved_whatever_else_is_in_it(cost):
    puzzle = heavy_room(COSTS[cost])
    assert_wins_with_one_piece(puzzle, solve(puzzle, Budget(40 * MILLION)))


@pytest.mark.parametrize("cost", ["spinner and switches", "coprime motors", "movables"])
def test_an_easy_room_gets_a_searched_hint(cost):
    puzzle = replace(heavy_room(COSTS[cost]), solution=None)
    assert_wins_with_one_piece(puzzle, find_hint(puzzle, Game(puzzle).start, Budget(HINT_WORK)).steps)


@each_cost
def test_effort_is_kept_in_a_room_that_cannot_be_won(cost):
    budget = Budget(2 * MILLION)
    assert solve(heavy_room(COSTS[cost], winnable=False), budget) is None
    assert 2 * MILLION <= budget.spent <= 2.2 * MILLION


@each_cost
@pytest.mark.parametrize("job", JOBS)
def test_a_job_keeps_looking_at_its_budget_and_stops_when_cancelled(cost, job):
    looks = [0]

    def look():
        looks.append(budget.spent)
        if budget.spent > MILLION:
            budget.cancelled.set()

    budget = Budget(on_progress=look)
    JOBS[job](heavy_room(COSTS[cost], winnable=job == "analyze"), budget)
    assert max(after - before for before, after in pairwise(looks)) <= LONGEST_STEP
    assert len({spent for spent in looks if spent > MILLION}) <= 2


def test_one_piece_of_many_parts_is_placed_in_steps_that_can_be_left_off():
    puzzle = heavy_room(costs(scale=100)["tiles"])
    steps = sum(1 for _ in Game(puzzle).referee.occupancy.catch_up())
    assert steps >= 20

    whole = Counter(Game(puzzle).referee.occupancy.solids_in("").parts())
    for taken in (5, steps - 12):
        occupancy = Game(puzzle).referee.occupancy
        list(islice(occupancy.catch_up(), taken))
        assert Counter(occupancy.solids_in("").parts()) == whole


def test_a_piece_that_is_not_lit_at_first_is_found_among_many():
    lit = '<laser x="2" y="4" color="red"/><mirror id="low" x="10" y="4" angle="70" allow="rotate"/>'
    rest = '<wall x="16" y="5" width="2" height="10"/><mirror id="high" x="16" y="15" angle="150" allow="rotate"/>'
    puzzle = room(f'{lit}{rest}<target x="26" y="4"/>{COSTS["movables"]}', 'width="500" height="500"')
    assert is_won_by(Game(puzzle), solve(puzzle, Budget(40 * MILLION)))


def test_an_answer_that_wins_is_returned_if_time_runs_out_while_it_is_tidied(monkeypatch):
    budget = Budget()
    polish = answers.polish

    def polish_too_late(*arguments):
        budget.deadline = 0
        return polish(*arguments)

    monkeypatch.setattr(answers, "polish", polish_too_late)
    puzzle = room(FIRST_LIGHT)
    steps = solve(puzzle, budget)
    assert steps != [Rotate("m", 45)]
    assert is_won_by(Game(puzzle), steps)


def test_an_analysis_that_is_cut_short_anywhere_does_not_pass():
    puzzle = room(FIRST_LIGHT + FIRST_ANSWER, 'tutorial="true" requires="mirror"')
    whole = Budget()
    assert analyze(puzzle, whole, effort=Effort.exactly(100_000)).problems == []
    for share in (0, 0.001, 0.02, 0.1, 0.5, 0.9, 0.99):
        analysis = analyze(puzzle, Budget(whole.spent * share), effort=Effort.exactly(100_000))
        assert analysis.verdict is Verdict.UNSURE
        assert [problem.code for problem in analysis.problems] == [Doubt.CUT_SHORT]


def test_the_stored_solution_is_still_offered_when_there_is_no_time_to_check_it():
    puzzle = heavy_room(COSTS["motors"])
    budget = Budget(0)
    hint = find_hint(puzzle, Game(puzzle).start, budget)
    assert (hint.steps, hint.piece) == ([Rotate("m", 45)], puzzle.index_of["m"])
    assert budget.spent < 2.2 * MILLION
    budget.cancelled.set()
    assert find_hint(puzzle, Game(puzzle).start, budget) is None
    assert stored_hint(puzzle, Game(puzzle).start, budget) is None


def test_speed_changes_neither_the_answer_nor_the_work():
    gate = '<switch id="s" x="8" y="12" latch="true"/><door x="16" y="10" wire="s"/>'
    puzzle = room(FIRST_LIGHT + gate)
    quick = Budget(5 * MILLION)
    slow = Budget(5 * MILLION, on_progress=lambda: time.sleep(0.0001))
    assert solve(puzzle, quick, seed=5) == solve(puzzle, slow, seed=5) is not None
    assert quick.spent == slow.spent


def test_sensors_that_nothing_follows_make_no_subgoals():
    simulator = Simulator(heavy_room('<repeat count="50" x="40" y="9" step="2,0"><cell x="0" y="0"/></repeat>'))
    subgoals = Subgoals(simulator, simulator.start)
    assert subgoals.take(simulator).reactor is None
    assert subgoals.take(simulator) is None
