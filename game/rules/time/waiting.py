"""Letting time pass until something happens, or nothing will."""

from collections.abc import Callable

from game.rules.game import Game
from game.rules.time.clock import ticks_in


def wait_for(game: Game, done: Callable[[], bool], seconds: float | None = None) -> int:
    """Let time pass until something has happened or nothing will, and count the ticks."""
    game.advance(0)
    seen: set[object] = set()
    while len(seen) < ticks_in(seconds or game.puzzle.patience) and not game.settled and not done():
        # A room that is back in a state that it has been in will only go round again.
        if (state := (game.machinery.states, game.hold, game.lighting.scene.tables.received.tobytes())) in seen:
            break
        seen.add(state)
        game.advance(1)
    return len(seen)
