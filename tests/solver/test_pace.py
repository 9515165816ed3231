"""An answer must leave a person the time to make its moves."""

import pytest
from helpers import FIRST_ANSWER, FIRST_LIGHT, room

from game.rules.time.metering import Stopped
from game.rules.time.simulator import Simulator
from game.solver.analysis.pace import find_hurry
from game.solver.budget import Budget

RAIL = '<laser x="2" y="4" color="red"/><mirror id="m" x="17" y="4" angle="45" allow="move" rail="8,4 28,4"/>'
TARGET = '<target x="25" y="15"/>'
IDLER = '<mirror id="idle" x="4" y="12" allow="rotate"/>'
TO_THE_CELL = '<move piece="m" x="10" y="4"/>'
TO_THE_TARGET = '<move piece="m" x="25" y="4"/>'


def hurry_in(body, steps):
    simulator = Simulator(room(f"{body}\n<solution>{steps}</solution>"))
    assert simulator.wins(simulator.start, simulator.puzzle.solution)
    return find_hurry(simulator, simulator.puzzle.solution)


def leaking_door(drain):
    cell = f'<cell id="c" x="10" y="15" seconds="1" drain="{drain}"/>'
    return f'{RAIL}{TARGET}{cell}<door x="25" y="11" seconds="0.05" wire="c"/>'


@pytest.mark.parametrize("drain", [0.65, 1.0, 1.8])
def test_a_hurried_move_is_named_with_the_time_that_it_has(drain):
    hurry = hurry_in(leaking_door(drain), f'{TO_THE_CELL}<wait seconds="2"/>\n{TO_THE_TARGET}')
    assert (hurry.number, hurry.move.piece, hurry.move.line) == (3, "m", 3)
    assert hurry.seconds == pytest.approx(drain - 0.6, abs=0.12)


def test_a_door_that_stays_open_long_enough_is_fair():
    assert hurry_in(leaking_door(2.2), f'{TO_THE_CELL}<wait seconds="2"/>{TO_THE_TARGET}') is None


def test_moves_in_a_row_share_the_time():
    aside = '<move piece="m" x="17" y="4"/><rotate piece="idle" angle="30"/>'
    hurry = hurry_in(leaking_door(4.6) + IDLER, f'{TO_THE_CELL}<wait seconds="2"/>{aside}{TO_THE_TARGET}')
    assert hurry.number == 5
    assert hurry.seconds == pytest.approx(1, abs=0.12)


def test_a_wait_may_be_cut_short_by_the_time_that_moves_take():
    dawdling = f'{TO_THE_CELL}<wait seconds="2"/><move piece="m" x="17" y="4"/><wait seconds="3.3"/>{TO_THE_TARGET}'
    assert hurry_in(leaking_door(4), dawdling) is None


def test_a_person_may_wait_for_a_later_cycle():
    """The stop fits only while the ram is away, and 1.5 s after the start it is there."""
    ram = '<wall x="20" y="12" width="1" height="2"><motor by="0,-8" seconds="0.2" period="4"/></wall>'
    body = f'{RAIL}{TARGET}{ram}<tray><wall id="w" width="1" height="1"/></tray>'
    assert hurry_in(body, f'<move piece="w" x="20" y="5"/>{TO_THE_TARGET}') is None


def test_a_spring_that_must_be_caught_as_the_room_opens_is_unfair():
    ram = '<wall x="20" y="12" width="1" height="2"><spring by="0,-8"/></wall>'
    body = f'{RAIL}{TARGET}{ram}<tray><wall id="w" width="1" height="1"/></tray>'
    hurry = hurry_in(body, f'<move piece="w" x="20" y="7"/>{TO_THE_TARGET}')
    assert hurry.number == 1
    assert hurry.seconds < 0.3


def test_a_person_need_not_linger_over_a_trap():
    trap = '<switch id="trap" x="21" y="15" radius="2" latch="true"/><door x="25" y="11" wire="trap" invert="true"/>'
    assert hurry_in(RAIL + TARGET + trap, TO_THE_TARGET) is None


def test_it_is_free_without_machinery_and_charged_with_it():
    simulator = Simulator(room(FIRST_LIGHT + FIRST_ANSWER))
    assert find_hurry(simulator.metered_by(Budget(0)), simulator.puzzle.solution) is None
    puzzle = room(f'{leaking_door(1)}<solution>{TO_THE_CELL}<wait seconds="2"/>{TO_THE_TARGET}</solution>')
    with pytest.raises(Stopped):
        find_hurry(Simulator(puzzle, Budget(1_000_000)), puzzle.solution)
