"""A stage of a solution ends when something is set off, and the machinery has had time to follow."""

import math
from collections.abc import Callable

from game.puzzle.model.moves import Wait
from game.rules.game import Game
from game.rules.time.clock import TICKS_PER_SECOND, ticks_in
from game.rules.time.waiting import wait_for


def stage_of(game: Game) -> tuple[bool, ...]:
    machinery = game.machinery
    return *(sensor.on for sensor in machinery.sensors.values()), *(
        heat.level == 1 for heat in machinery.heats.values()
    )


def finish_stage(game: Game, set_off: Callable[[], bool]) -> tuple[Wait | None, int]:
    """Wait, in whole half seconds, and count the ticks. There is no wait to write if it wins or nothing happens."""
    ticks = wait_for(game, lambda: game.solved or set_off())
    if game.solved or not set_off():
        return None, ticks
    ticks += wait_for(game, lambda: game.solved, game.puzzle.patience / 5)
    if game.solved:
        return None, ticks
    seconds = math.ceil(2 * ticks / TICKS_PER_SECOND) / 2
    game.advance(ticks_in(seconds) - ticks)
    return Wait(seconds), ticks
