from dataclasses import dataclass, replace

import pytest
from helpers import room

from game.puzzle.model.moves import Rotate
from game.puzzle.pieces.sensors import Sensor
from game.rules.game import Game
from game.rules.machinery import machinery, sensors


@dataclass(frozen=True, kw_only=True)
class Toggle(Sensor):
    tag = "toggle"


class ToggleState(sensors.SensorState):
    serves = Toggle
    remembers = True
    light_reverses = True
    memory = (False,)

    def sense(self):
        (was_lit,) = self.memory
        if self.power and not was_lit:
            self.level = 1 - self.level
        self.memory = (self.power > 0,)


@pytest.fixture
def declared(monkeypatch):
    """As if the class were written in sensors.py."""
    monkeypatch.setattr(ToggleState, "__module__", sensors.__name__)
    monkeypatch.setattr(sensors, "ToggleState", ToggleState, raising=False)
    machinery._kind_serving.cache_clear()
    yield
    machinery._kind_serving.cache_clear()


def toggle_game():
    puzzle = room(
        '<switch id="s" x="10" y="9"/><laser id="l" x="2" y="9" allow="rotate"/><door x="20" y="14" wire="s"/>'
    )
    return Game(replace(puzzle, pieces=(Toggle(id="s", x=10, y=9), *puzzle.pieces[1:])))


def door_is_open_after(game, angle):
    game.play(Rotate("l", angle))
    game.advance(60)
    return game.board.poses[2].size < 1


@pytest.mark.usefixtures("declared")
def test_a_new_sensor_is_found_wired_and_undone():
    game = toggle_game()
    assert [door_is_open_after(game, angle) for angle in (0, 90, 0, 90, 0)] == [True, True, False, False, True]
    game.play(Rotate("l", 90))
    game.advance(60)
    game.history.undo()
    game.advance(60)
    assert game.machinery.states[0] == (1, True, 0, True)


def test_a_sensor_without_a_class_of_its_own_is_a_plain_switch():
    game = toggle_game()
    assert [door_is_open_after(game, angle) for angle in (0, 90)] == [True, False]
