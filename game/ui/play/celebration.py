"""The moments after a win."""

from collections.abc import Callable

from game.ui.app.animation import Animation, Animator

_BRIGHTEST_FLARE = 0.9


class Celebration:
    """The light flares, and then play may go on to the next room by itself."""

    def __init__(self, begin: Callable[[], None], go_on: Callable[[], None]) -> None:
        self._begin = begin
        self._go_on = go_on
        self.animator = Animator()
        self.flare = 0.0
        self._will_go_on = False

    def start(self, goes_on: bool) -> None:
        self._will_go_on = goes_on
        self.animator.start(self._celebrate())

    def stay(self) -> None:
        """Any input during it means that the player wants to stay and look."""
        self._will_go_on = False

    def _celebrate(self) -> Animation:
        yield  # the game is still in the middle of its step
        self._begin()
        for share in self.animator.over(0.2):
            self.flare = _BRIGHTEST_FLARE * share
            yield
        for share in self.animator.over(1.3):
            self.flare = _BRIGHTEST_FLARE * (1 - share)
            yield
        yield from self.animator.pause(0.9)
        if self._will_go_on:
            self._go_on()
