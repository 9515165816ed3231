"""The planner knows a sensor only by what its class declares."""

from dataclasses import dataclass, replace

import pytest
from helpers import room

from game.puzzle.model.moves import Wait
from game.puzzle.model.values import COLOR_MASKS
from game.puzzle.pieces.sensors import Sensor
from game.rules.game import Game
from game.rules.machinery import machinery
from game.rules.machinery.sensors import SensorState
from game.rules.replay import is_won_by
from game.solver.budget import MILLION, Budget
from game.solver.planning.planner import solve


@dataclass(frozen=True, kw_only=True)
class Flipper(Sensor):
    tag = "flipper"


class FlipperState(SensorState):
    """It changes each time that light arrives."""

    serves = Flipper
    remembers = True
    light_reverses = True
    memory = (False,)

    def sense(self):
        (was_lit,) = self.memory
        if self.power and not was_lit:
            self.level = 1 - self.level
        self.memory = (self.power > 0,)


@dataclass(frozen=True, kw_only=True)
class Blender(Sensor):
    tag = "blender"


class BlenderState(SensorState):
    """It comes on for good once all of its colours arrive together."""

    serves = Blender
    remembers = True

    @property
    def needs(self):
        return self.colors

    def sense(self):
        if sum({1 << light.color for light in self.lights}) & self.colors == self.colors:
            self.level = 1.0


@dataclass(frozen=True, kw_only=True)
class Counter(Sensor):
    tag = "counter"


class CounterState(SensorState):
    """It comes on for good when light arrives for the third time."""

    serves = Counter
    remembers = True
    memory = (False,)

    def sense(self):
        (was_lit,) = self.memory
        if self.power and not was_lit:
            self.level += 1 / 3
        self.memory = (self.power > 0,)


@pytest.fixture(autouse=True)
def declared(monkeypatch):
    """As if the classes were written in the package."""
    kinds = {Flipper: FlipperState, Blender: BlenderState, Counter: CounterState}
    found = machinery._kind_serving
    monkeypatch.setattr(machinery, "_kind_serving", lambda element: kinds.get(element) or found(element))


GATE = """<laser x="8" y="16" angle="-90" color="red"/><mirror x="8" y="9" angle="10" allow="rotate"/>
<wall x="22" y="3.75" width="1" height="7.5"/><wall x="22" y="14.25" width="1" height="7.5"/><target x="28" y="9"/>"""


def waits_in_the_answer(sensor, body):
    """The room's first piece stands in for the sensor."""
    puzzle = room(f'<switch id="s" x="1" y="1"/>{body}')
    puzzle = replace(puzzle, pieces=(sensor, *puzzle.pieces[1:]))
    steps = solve(puzzle, Budget(100 * MILLION))
    assert is_won_by(Game(puzzle), steps)
    return sum(isinstance(step, Wait) for step in steps)


def test_a_sensor_that_flips_is_turned_on():
    assert waits_in_the_answer(Flipper(id="s", x=16, y=3), GATE + '<door x="22" y="9" angle="90" wire="s"/>') == 1


def test_a_sensor_that_flips_is_turned_off_again():
    """It opens the way to a latch, and shuts the way to the target."""
    doors = '<door x="22" y="9" angle="90" wire="s" invert="true"/><door x="24" y="9" angle="90" wire="latch"/>'
    behind = '<door x="4" y="9" angle="90" wire="s"/><switch id="latch" x="2" y="9" latch="true"/>'
    assert waits_in_the_answer(Flipper(id="s", x=16, y=3), GATE + doors + behind) == 3


def test_a_sensor_that_needs_two_colours_gets_both():
    blue = '<laser x="18" y="16" color="blue" allow="rotate"/><door x="22" y="9" angle="90" wire="s"/>'
    assert (
        waits_in_the_answer(Blender(id="s", x=16, y=3, color=COLOR_MASKS["red"] | COLOR_MASKS["blue"]), GATE + blue)
        == 1
    )


def test_a_sensor_that_counts_is_lit_three_times_with_darkness_between():
    assert waits_in_the_answer(Counter(id="s", x=16, y=3), GATE + '<door x="22" y="9" angle="90" wire="s"/>') == 5
