import random
import tracemalloc
from dataclasses import dataclass
from unittest.mock import patch

import pytest
from helpers import FIRST_ANSWER, FIRST_LIGHT, game_of, room

from game.puzzle.model.moves import Rotate, Wait
from game.rules.machinery.sensors import SensorState
from game.rules.replay import is_won_by, play_steps, replay, replay_stored
from game.rules.time.metering import Stopped
from game.rules.time.waiting import run_movers, wait_for
from game.rules.verification import Unverified, verify

# Together these repeat only after hours.
CLOCKS = '<laser x="2" y="17" period="150"/><laser x="2" y="16" period="7.01"/>'
SWITCHES = '<repeat count="20" x="20" y="1" step="0,0.5"><repeat count="10" step="1,0">{}</repeat></repeat>'.format(
    '<switch x="0" y="0" radius="0.2"/>'
)
LONG_DRAIN = """<laser x="2" y="4"/><mirror id="m" x="10" y="4" angle="20" allow="rotate"/>
<cell id="c" x="10" y="12" seconds="0.5" drain="30"/><laser x="2" y="16" wire="c" invert="true"/>
<laser x="2" y="17.3" wire="c"/><switch id="k" x="8" y="17.3" latch="true"/><door x="16" y="16" angle="90" wire="k"/>
<target x="28" y="16"/>
<solution><rotate piece="m" angle="45"/><wait seconds="2"/><rotate piece="m" angle="20"/></solution>"""


@dataclass
class Counted:
    limit: float
    spent: int = 0

    @property
    def exhausted(self):
        return self.spent >= self.limit

    def spend(self, work):
        self.spent += work


def never():
    return False


def test_a_room_that_a_chain_of_cells_wins_by_itself_does_not_verify():
    chain = '<laser x="2" y="2" color="red"/>'
    for link in range(1, 5):
        chain += f'<cell id="c{link}" x="10" y="{2 * link}" seconds="5"/>'
        chain += f'<laser x="2" y="{2 * link + 2}" color="red" wire="c{link}"/>'
    (problem,) = verify(room(f'{chain}<target x="16" y="10"/><solution/>'))
    assert problem.code == Unverified.STARTS_SOLVED


def test_a_solution_may_end_in_a_long_drain():
    assert verify(room(LONG_DRAIN)) == []


@pytest.mark.parametrize(("delay", "won"), [(599, True), (600, False)])
def test_waiting_ends_at_the_limit(delay, won):
    assert is_won_by(game_of(f'<laser x="2" y="4" delay="{delay}"/><target x="16" y="4"/>'), ()) == won


def test_waiting_ends_soon_after_the_room_repeats():
    game = game_of('<laser x="2" y="4" period="2"/><mirror x="9" y="9"><motor turn="360" period="3"/></mirror>')
    assert wait_for(game, never) == 6 * 60 + 1


def test_a_hold_goes_on_while_the_machinery_repeats():
    assert is_won_by(game_of(f'{FIRST_LIGHT}<laser x="2" y="17" period="0.4"/>'), [Rotate("m", 45)])


@pytest.mark.parametrize("seed", range(10))
def test_a_wait_wins_exactly_when_ticking_on_would(seed):
    rng = random.Random(seed)
    body = f"""<laser x="2" y="4" color="red" period="{rng.choice([1.2, 1.5, 2])}" delay="{rng.uniform(-2, 2)}"/>
    <door x="8" y="4" angle="90" seconds="0.1" wire="c"/><target x="16" y="4"/>
    <laser x="2" y="9" color="red" period="{rng.choice([1, 1.6])}"/>
    <cell id="c" x="8" y="9" seconds="{rng.uniform(0.3, 1.2)}" drain="{rng.uniform(0.2, 1.5)}"/>"""
    ticking = game_of(body)
    for _ in range(60 * 60):
        if not ticking.solved:
            ticking.advance(1)
    assert is_won_by(game_of(body), ()) == ticking.solved


def test_memory_does_not_grow_with_the_ticks():
    def peak_over(seconds):
        game = game_of(CLOCKS + SWITCHES)
        tracemalloc.start()
        try:
            assert wait_for(game, never, seconds) == 60 * seconds
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak_over(100) < 2 * peak_over(10)


def test_idle_switches_cost_nothing_after_the_first_tick():
    game = game_of(CLOCKS + SWITCHES)
    game.advance(1)
    with patch.object(SensorState, "tick") as tick:
        game.advance(500)
    assert tick.call_count == 0


@pytest.mark.parametrize(
    "simulate",
    [
        lambda game, meter: game.advance(30_000, meter),
        lambda game, meter: wait_for(game, never, meter=meter),
        lambda game, meter: play_steps(game, [Wait(500)], meter),
        lambda game, meter: play_steps(game, [Rotate("m", 30)] * 1000, meter),
        lambda game, meter: replay(game, (), meter),
        lambda game, meter: is_won_by(game, (), meter),
        lambda game, meter: replay_stored(game, meter),
        lambda game, meter: verify(game.puzzle, meter),
        lambda game, meter: list(run_movers(game.machinery, {}, meter)),
    ],
)
def test_every_loop_stops_when_its_meter_runs_out(simulate):
    game = game_of(FIRST_LIGHT + CLOCKS + FIRST_ANSWER.replace("45", "30"))
    meter = Counted(limit=50_000)
    with pytest.raises(Stopped):
        simulate(game, meter)
    assert meter.spent < 52_000


def test_a_crowded_tick_stops_midway_and_the_game_can_be_restored():
    body = SWITCHES.replace(
        '<switch x="0" y="0" radius="0.2"/>', '<ball x="0" y="0" radius="0.1"><spring by="0.3,0"/></ball>'
    )
    game = game_of(body)
    with pytest.raises(Stopped):
        game.advance(1, Counted(limit=1))
    assert 0 < len(game.machinery.just_changed) < 100
    game.restore(game.start)
    fresh = game_of(body)
    game.advance(2)
    fresh.advance(2)
    assert game.snapshot() == fresh.snapshot()


def test_movers_follow_a_supposed_sensor_that_no_light_reaches():
    game = game_of('<switch id="s" x="10" y="9"/><door x="20" y="14" seconds="0.5" wire="s"/>')
    assert len(list(run_movers(game.machinery, {0: True}))) == 30
    assert game.machinery.settled
    assert game.board.poses[1].size == pytest.approx(0.2)
