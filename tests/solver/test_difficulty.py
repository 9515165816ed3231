from dataclasses import replace
from itertools import pairwise

import pytest
from helpers import CASES, ROOT, room

from game.puzzle.xml.reader import load
from game.rules.time.simulator import Simulator
from game.solver.analysis.difficulty import estimate_difficulty
from game.solver.budget import Budget
from game.solver.planning.planner import solve


def difficulty(puzzle):
    simulator = Simulator(puzzle)
    assert simulator.wins(simulator.start, puzzle.solution)
    return estimate_difficulty(simulator, puzzle.solution)


def chores(count, piece, step, shared=""):
    """The same little job in each of many columns, which are 3 apart."""
    pieces = "".join(piece.format(n=n, x=5 + 3 * n, before=f"s{n - 1}") for n in range(count))
    steps = "".join(step.format(n=n, x=5 + 3 * n) for n in range(count))
    return room(f"{shared}{pieces}<solution>{steps}</solution>", 'width="100"')


def own_mirrors(count):
    piece = """<laser x="{x}" y="2" angle="90"/><target x="{x}.9" y="9" radius="0.3"/>"""
    spare = '<tray><mirror id="m{n}" length="0.8" allow="rotate"/></tray>'
    return chores(count, piece + spare, '<move piece="m{n}" x="{x}" y="9"/><rotate piece="m{n}" angle="45"/>')


def lids_on_one_beam(count):
    lid = '<wall id="w{n}" x="{x}" y="9" width="1" allow="move"/>'
    return chores(count, lid, '<move piece="w{n}" x="{x}" y="12"/>', '<laser x="2" y="9"/><target x="98" y="9"/>')


def taps_off_one_beam(count):
    tap = """<splitter id="p{n}" x="{x}" y="4" angle="80" length="1" allow="rotate"/><target x="{x}" y="12"/>"""
    return chores(count, tap, '<rotate piece="p{n}" angle="45"/>', '<laser x="2" y="4"/>')


def latches_that_open_each_other(count):
    shared = """<laser x="2" y="4"/><mirror id="m" x="3.5" y="4" angle="45" length="1" allow="move" rail="3,4 99,4"/>
    <switch id="s-1" x="3.5" y="14" radius="0.3" latch="true"/>"""
    gate = '<door x="{x}" y="9" width="2" wire="{before}"/>'
    puzzle = chores(
        count,
        gate + '<switch id="s{n}" x="{x}" y="14" latch="true"/>',
        '<wait seconds="1"/><move piece="m" x="{x}" y="4"/>',
        shared + '<target x="97" y="14"/><door x="97" y="9" wire="s0"/>',
    )
    wait, move = puzzle.solution[:2]
    return replace(puzzle, solution=(*puzzle.solution, wait, replace(move, x=97)))


@pytest.fixture(scope="module")
def round_robin():
    return difficulty(load(ROOT / "puzzles" / "reflection" / "10-round-robin.xml"))


@pytest.mark.parametrize("name", ["eight-latches", "dull-eight-lids"])
def test_many_moves_are_not_hard(name, round_robin):
    assert difficulty(load(CASES / "analysis" / f"{name}.xml")) < round_robin / 2


@pytest.mark.parametrize("kind", [own_mirrors, lids_on_one_beam, taps_off_one_beam, latches_that_open_each_other])
def test_no_number_of_chores_adds_up_to_a_hard_room(kind, round_robin):
    most = 8 if kind is taps_off_one_beam else 24
    assert difficulty(kind(1)) <= difficulty(kind(most)) < round_robin


def test_an_order_that_matters_counts():
    assert difficulty(latches_that_open_each_other(8)) > difficulty(load(CASES / "analysis" / "eight-latches.xml"))


def test_a_longer_maze_is_harder():
    figures = [difficulty(load(CASES / "analysis" / f"maze-{number}.xml")) for number in (1, 2, 3)]
    assert all(shorter < longer for shorter, longer in pairwise(figures))


def test_a_larger_board_is_harder(round_robin):
    boards = [load(CASES / "boards" / f"board-{size:02}-a.xml") for size in (4, 6)]
    figures = [difficulty(replace(board, solution=tuple(solve(board, Budget())))) for board in boards]
    assert all(smaller < larger for smaller, larger in pairwise([round_robin, *figures]))
