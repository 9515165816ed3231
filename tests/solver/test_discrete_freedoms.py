import random
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from helpers import CASES, room
from planted_boards import planted_board

from game.puzzle.model.moves import Resize, Rotate, Slide, Swap
from game.puzzle.xml.reader import load
from game.rules.moves.choices import choices_of
from game.rules.time.metering import UNMETERED
from game.rules.time.simulator import Simulator, with_poses
from game.rules.verification import verify
from game.solver.analysis.luck import draw
from game.solver.budget import MILLION, Budget
from game.solver.hints.hints import find_hint
from game.solver.planning.planner import solve
from game.solver.search.freedoms import freedoms_of
from game.solver.search.search_problem import SearchProblem
from game.solver.search.wants import staying_won
from game.solver.search.windows import least_window, window

FULL_BOARD = """
<sockets id="s" points="8,4 8,10 20,4 20,10"/>
<laser x="2" y="4" color="red"/><target x="8" y="7" needs="red" clear="true"/>
<filter id="pinned" x="20" y="10" length="1" passes="red" sockets="s"/>
<mirror id="m" x="20" y="4" angle="135" length="2" allow="move rotate" angle-step="90" sockets="s"/>
<wall id="v" x="8" y="4" width="1" allow="move" sockets="s"/>
<wall id="w" x="8" y="10" width="1" allow="move" sockets="s"/>
"""
MIXED = """
<sockets id="s" points="8,4 12,4 12,12"/>
<laser x="2" y="4" color="red"/><target x="12" y="6" radius="0.3" needs="red" clear="true"/><target x="27" y="15"/>
<mirror id="free" x="12" y="9" length="2" allow="rotate"/>
<tray><mirror id="m" length="1.4" angle="135" allow="rotate" angle-step="90" sockets="s"/></tray>
"""


def solved(puzzle):
    steps = solve(puzzle, Budget(100 * MILLION), 0)
    assert steps is not None
    assert verify(replace(puzzle, solution=tuple(steps))) == []
    return steps


def problem_of(puzzle):
    simulator = Simulator(puzzle)
    return SearchProblem(simulator, simulator.start, puzzle.movable, staying_won(simulator, simulator.start))


@pytest.mark.parametrize("seed", range(8))
def test_planted_rooms_are_solved_exactly_on_their_sockets_and_steps(seed):
    puzzle = planted_board(seed, 3 + seed % 3)
    for step in solved(puzzle):
        choices = choices_of(puzzle, puzzle.pieces[puzzle.index_of[step.piece]])
        if isinstance(step, Slide) and choices.spots:
            assert (step.x, step.y) in choices.spots
        if isinstance(step, Rotate) and choices.angles:
            assert step.angle in choices.angles
        if isinstance(step, Resize) and choices.sizes:
            assert step.size in choices.sizes


@pytest.mark.parametrize("seed", range(6))
def test_the_search_and_the_rules_agree_on_what_fits(seed):
    rng = random.Random(seed)
    puzzle = planted_board(seed, 3 + seed % 3)
    simulator = Simulator(puzzle)
    free = rng.sample(puzzle.movable, len(puzzle.movable) - 1)
    problem = SearchProblem(simulator, simulator.start, free, {})
    for _ in range(100):
        arrangement = np.array([rng.uniform(each.low, each.high) for each in problem.freedoms])
        moment = with_poses(simulator.start, problem.changes_for(arrangement, simulator.start))
        fits = not any(simulator.pose_objection(moment, index, moment.poses[index]) for index in free)
        assert problem.is_answer(arrangement, UNMETERED) == fits


def test_two_pieces_that_would_fit_do_not_share_a_socket():
    problem = problem_of(
        room(
            """<sockets id="s" points="9,9 20,9 25,9"/><sockets id="t" points="25,9 9,9 20,9"/>
            <laser x="25" y="9" angle="90" sockets="s"/>
            <laser x="9" y="9" allow="move" sockets="s"/><laser x="20" y="9" angle="180" allow="move" sockets="t"/>"""
        )
    )
    pairs = list(product(range(3), repeat=2))
    assert [pair for pair, fits in zip(pairs, problem.wins(np.array(pairs)), strict=True) if fits] == [(0, 2), (1, 1)]


def test_a_full_board_is_solved_by_a_swap():
    assert Swap in map(type, solved(room(FULL_BOARD)))


def test_a_board_of_spares_is_solved():
    assert solved(load(CASES / "boards" / "board-04-a.xml"))


def test_a_mixed_room_is_solved_and_hinted():
    puzzle = room(MIXED)
    assert {step.piece for step in solved(puzzle)} == {"m", "free"}
    simulator = Simulator(puzzle)
    assert simulator.wins(simulator.start, find_hint(puzzle, simulator.start, Budget(100 * MILLION)).steps)


def test_lots_are_drawn_evenly_from_the_legal_arrangements():
    # The mirror is in the right one of three sockets, at the right one of two slants.
    share, _ = draw(problem_of(room(FULL_BOARD)), 20_000, UNMETERED)
    assert share == pytest.approx(1 / 6, abs=0.015)


def test_lots_are_drawn_when_there_are_more_spares_than_sockets():
    spares = '<wall width="1" sockets="s"/>' * 3 + '<mirror angle="45" sockets="s"/>'
    puzzle = room(f'<sockets id="s" points="8,4 20,9"/><laser x="2" y="4"/><target x="8" y="9"/><tray>{spares}</tray>')
    share, _ = draw(problem_of(puzzle), 20_000, UNMETERED)
    assert share == pytest.approx(1 / 4, abs=0.015)


@pytest.mark.parametrize(
    ("limits", "value", "winners", "width"),
    [
        ('angle-step="90"', 90, {90}, 90),
        ('angle-step="0.25"', 10, {10}, 0.25),
        ('angle-step="5"', 10, {0, 5, 10, 15, 30}, 20),
        ('angle-step="5" min-angle="0" max-angle="20"', 20, {15, 20, 25}, 10),
    ],
)
def test_a_window_is_made_of_whole_steps_and_one_is_fair(limits, value, winners, width):
    (freedom,) = freedoms_of(room(f'<mirror x="9" y="9" allow="rotate" {limits}/>'), 0)
    assert window(freedom, value, winners.__contains__).width == width >= least_window(freedom)
