"""Threading light through doorways."""

import time
from copy import deepcopy
from dataclasses import replace
from itertools import pairwise

import pytest
from heavy_rooms import costs, heavy_room
from helpers import CASES, game_of, room
from mazes import TRAITS, maze

from game.puzzle.xml.reader import load
from game.rules.game import Game
from game.rules.replay import is_won_by, play_steps
from game.rules.time.simulator import Simulator
from game.solver.budget import MILLION, Budget
from game.solver.hints.hints import HINT_WORK, find_hint
from game.solver.planning.planner import solve
from game.solver.search.kernels.tables import TRIAL
from game.solver.search.search import Search
from game.solver.search.search_problem import SearchProblem
from game.solver.search.wants import winning_light
from game.solver.sightlines.probes import lengths_of
from game.solver.sightlines.threader import Threader

MAZES = CASES / "analysis"


def spares(count):
    return "<tray>{}</tray>".format('<mirror length="1.2" allow="rotate"/>' * count)


# The light can go over the wall by two mirrors, or through the window in it by one.
WINDOW = """
<laser x="2" y="2" color="red"/><target x="28" y="12" needs="red"/>
<wall x="16" y="3" width="1" height="6"/><wall x="16" y="10.5" width="1" height="7"/>
"""


def problem_of(puzzle, shun=""):
    simulator = Simulator(puzzle)
    return SearchProblem(simulator, simulator.start, puzzle.movable, winning_light(simulator), shun)


def threaded(puzzle, shun="", seed=0, work=2 * MILLION):
    """The poses that the threader finds with no help from the explorers."""
    problem = problem_of(puzzle, shun)
    space = deepcopy(problem.space)
    if not Threader(problem, space, seed).run(work):
        return None
    assert problem.wins(space.vectors[TRIAL][None])[0]
    return problem.changes_for(space.vectors[TRIAL], Simulator(puzzle).start)


def assert_solved(puzzle, **limits):
    steps = solve(puzzle, Budget(10 * MILLION), **limits)
    assert steps is not None
    assert is_won_by(Game(puzzle), steps)
    return steps


@pytest.mark.parametrize("name", ["maze-1", "maze-2", "maze-3", "four-mirrors", "loom-unsolved"])
def test_a_maze_falls_within_ten_million_rays(name):
    assert_solved(load(MAZES / f"{name}.xml"))


@pytest.mark.parametrize("trait", TRAITS)
def test_a_planted_maze_is_threaded(trait):
    assert threaded(maze(1, 8, [trait]), work=5 * MILLION) is not None


def test_a_piece_that_is_not_free_is_done_without():
    puzzle = load(MAZES / "loom-fewer.xml")
    steps = assert_solved(puzzle, free=set(puzzle.movable) - {puzzle.index_of["m6"]})
    assert "m6" not in {step.piece for step in steps}


@pytest.mark.parametrize("seed", range(5))
def test_the_route_with_the_fewest_mirrors_comes_first(seed):
    assert len(threaded(room(WINDOW + spares(6)), seed=seed)) == 1


@pytest.mark.parametrize(
    ("in_the_window", "shun"),
    [
        ('<filter id="pane" x="16" y="6.5" angle="90" length="1" passes="red"/>', "pane"),
        ('<prism x="16" y="6.5" points="-0.1,-0.5 0.1,-0.5 0.1,0.5 -0.1,0.5"/>', "refraction"),
        ('<target x="16" y="6.5" radius="0.5" needs="dark" clear="true"/>', ""),
    ],
)
def test_a_route_goes_round_what_it_must_avoid(in_the_window, shun):
    assert len(threaded(room(WINDOW + in_the_window + spares(6)), shun)) == 2


def test_light_goes_on_from_one_clear_target_to_the_next():
    clear = '<target x="8" y="12" needs="red" clear="true"/><target x="22" y="16" needs="red" clear="true"/>'
    assert threaded(room(WINDOW + clear + spares(4))) is not None


@pytest.mark.parametrize(("shun", "wins"), [("m", False), ("reflection", False), ("t", False), ("idle", True)])
def test_light_on_its_way_to_a_clear_target_uses_what_it_meets(shun, wins):
    puzzle = room(
        '<laser x="2" y="4"/><mirror id="m" x="16" y="4" angle="45"/><target id="t" x="16" y="10" clear="true"/>'
        '<mirror id="idle" x="25" y="14"/>'
    )
    problem = problem_of(puzzle, shun)
    assert problem.is_answer(problem.start, Budget()) == wins


def test_a_piece_that_light_meets_only_after_a_clear_target_is_not_used():
    puzzle = room('<laser x="2" y="4"/><target x="9" y="4" clear="true"/><mirror id="m" x="16" y="4" angle="45"/>')
    problem = problem_of(puzzle, "m")
    assert problem.is_answer(problem.start, Budget())


def test_the_explorers_finish_what_mirrors_alone_cannot():
    puzzle = load(MAZES / "maze-2.xml")
    laser, *others = puzzle.pieces
    spare = room('<tray><filter id="f" length="1.2" passes="green" allow="rotate"/></tray>').pieces
    assert_solved(replace(puzzle, pieces=(replace(laser, color=127), *others, *spare)))


def test_a_hint_keeps_the_part_of_a_route_that_is_right():
    puzzle = load(MAZES / "maze-3.xml")
    game = Game(puzzle)
    play_steps(game, puzzle.solution[:12])
    hint = find_hint(replace(puzzle, solution=None), game.snapshot(), Budget(HINT_WORK))
    # The last of the six may be aimed anew.
    assert not {step.piece for step in hint.steps} & {"m1", "m2", "m3", "m4", "m5"}
    assert is_won_by(game, hint.steps)


def test_speed_changes_neither_the_route_nor_the_work():
    problem = problem_of(load(MAZES / "loom-unsolved.xml"))
    quick = Budget(10 * MILLION)
    slow = Budget(10 * MILLION, on_progress=lambda: time.sleep(0.002))
    first, second = (Search(problem, 3).next_answer(budget, budget.work).tolist() for budget in (quick, slow))
    assert first == second
    assert quick.spent == slow.spent


@pytest.mark.parametrize("cost", ["movables", "tiles", "splitters"])
def test_threading_keeps_to_its_budget_in_a_heavy_room(cost):
    looks = [0]
    budget = Budget(2 * MILLION, on_progress=lambda: looks.append(budget.spent))
    assert solve(heavy_room(costs(scale=10)[cost] + spares(8), winnable=False), budget) is None
    assert budget.spent <= 2.2 * MILLION
    assert max(after - before for before, after in pairwise(looks)) <= 500_000


def test_a_ray_that_ends_behind_its_start_has_no_length():
    rays = game_of('<laser x="2.0001" y="4"/><prism x="4" y="4" points="-2,-1 2,-1 2,1 -2,1"/>').lighting.tree.table
    assert rays["x1"][0] < rays["x0"][0]
    assert lengths_of(rays)[:2].tolist() == [0, pytest.approx(4, abs=0.001)]
