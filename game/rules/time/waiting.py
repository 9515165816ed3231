"""The one rule for waiting: until it happens, or the room settles or repeats, or the limit is reached."""

from collections.abc import Callable, Iterator, Mapping

from game.puzzle.model.moves import MAX_WAIT
from game.rules.game import Game
from game.rules.machinery.machinery import Machinery
from game.rules.time.clock import ticks_in
from game.rules.time.cycles import CycleFinder
from game.rules.time.metering import UNMETERED, Meter, Tab


def wait_for(game: Game, done: Callable[[], bool], seconds: float = MAX_WAIT, meter: Meter = UNMETERED) -> int:
    """Let time pass until something has happened or nothing will, and count the ticks."""
    game.advance(0, meter)
    cycles = CycleFinder(game.machinery)
    limit = ticks_in(seconds)
    ticks = 0
    with Tab(meter) as tab:
        while ticks < limit and not game.settled and not done():
            game.tick(tab)
            ticks += 1
            if cycles.cycle_length(game.hold):
                break
    return ticks


def run_movers(machinery: Machinery, held: Mapping[int, bool], meter: Meter = UNMETERED) -> Iterator[None]:
    """Suppose that these sensors are on or off and that the light changes nothing, and let the movers follow.

    It yields after each tick in which one of them ran. Restore the game afterwards.
    """
    machinery.suppose(held)
    cycles = CycleFinder(machinery)
    for _ in range(ticks_in(MAX_WAIT)):
        machinery.tick(meter)
        if machinery.settled or cycles.cycle_length():
            return
        yield
