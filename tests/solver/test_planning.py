"""Plans of many stages, and plans with a piece in a mover's way."""

from dataclasses import replace

import pytest
from helpers import room
from machine_rooms import BLOCK, DOOR, RAIL, SWITCH, TARGET, WITH_A_STOP, latches, tray

from game.puzzle.model.moves import Wait
from game.rules.game import Game
from game.rules.replay import replay
from game.rules.time.simulator import Simulator
from game.rules.verification import verify
from game.solver.analysis.pace import find_hurry
from game.solver.budget import MILLION, Budget
from game.solver.hints.hints import HINT_WORK, find_hint
from game.solver.planning.planner import Planner, solve
from game.solver.search.wants import can_be_supplied, winning_light

SPLITTER = '<splitter id="sp" angle="45" length="1.5"/>'


def calm_answer(puzzle, work, **options):
    steps = solve(puzzle, Budget(work), **options)
    assert steps is not None
    assert verify(replace(puzzle, solution=tuple(steps))) == []
    assert find_hurry(Simulator(puzzle), steps) is None
    return steps


@pytest.mark.parametrize("name", WITH_A_STOP)
def test_a_piece_is_used_as_a_stop(name):
    puzzle = room(WITH_A_STOP[name])
    game = Game(puzzle)
    replay(game, calm_answer(puzzle, 30 * MILLION))
    assert any(mover.blocked for mover in game.machinery.movers)


@pytest.mark.parametrize(("count", "in_sequence"), [(20, False), (9, True)])
def test_there_may_be_any_number_of_stages(count, in_sequence):
    steps = calm_answer(room(*latches(count, in_sequence)), 10 * MILLION)
    assert sum(isinstance(step, Wait) for step in steps) == count


def test_a_stop_is_a_way_round_what_the_piece_is_meant_for():
    assert calm_answer(room(RAIL + SWITCH + DOOR + TARGET + tray(SPLITTER)), 4 * MILLION, shun="splitter")


def test_a_piece_that_is_not_free_is_no_stop():
    puzzle = room(RAIL + SWITCH + DOOR + TARGET + tray(BLOCK))
    assert solve(puzzle, Budget(3 * MILLION), free=[puzzle.index_of["m"]]) is None


def test_a_hint_finds_a_stop():
    simulator = Simulator(room(WITH_A_STOP["sliding door"]))
    hint = find_hint(simulator.puzzle, simulator.start, Budget(HINT_WORK))
    assert simulator.wins(simulator.start, hint.steps)


def test_the_move_that_starts_a_race_comes_last():
    """Once the light has left the cell, there is time for only one move."""
    cell = '<cell id="s" x="10" y="15" seconds="1" drain="2.4"/><door x="25" y="7" seconds="0.05" wire="s"/>'
    second = '<mirror id="n" x="25" y="11" angle="10" allow="rotate"/><target x="30" y="11"/>'
    assert calm_answer(room(RAIL + cell + second), 10 * MILLION)


def test_socketed_pieces_trade_places_between_stages():
    """Red is wanted first on the latch and then on the target, and both sockets are full."""
    sockets = '<laser x="2" y="4" color="red blue"/><sockets id="b" points="10,4 25,4"/>'
    splitter = '<splitter id="{0}" x="{1}" y="4" angle="45" reflects="{0}" allow="move" sockets="b"/>'
    latch = '<switch id="s" x="10" y="15" color="red" latch="true"/>'
    target = '<target x="25" y="15" needs="red"/>'
    puzzle = room(sockets + splitter.format("blue", 10) + splitter.format("red", 25) + latch + DOOR + target)
    assert [step.tag for step in calm_answer(puzzle, 10 * MILLION)] == ["swap", "wait", "swap"]


@pytest.mark.parametrize(("needs", "is_supplied"), [("red", True), ("any", True), ("blue", False), ("red blue", False)])
def test_light_comes_only_from_lasers_that_are_on(needs, is_supplied):
    dark_laser = '<laser x="2" y="8" color="blue" wire="s"/>'
    simulator = Simulator(room(RAIL + SWITCH + dark_laser + TARGET.replace("/>", f' needs="{needs}"/>')))
    assert can_be_supplied(simulator, simulator.start, winning_light(simulator)) == is_supplied


def test_a_win_that_is_not_accepted_counts_as_none():
    simulator = Simulator(room(RAIL + TARGET))
    refused = []
    steps = Planner(simulator, simulator.start, Budget(MILLION), accepts=lambda steps: refused.append(steps)).run()
    assert steps is None
    assert simulator.wins(simulator.start, refused[0])
