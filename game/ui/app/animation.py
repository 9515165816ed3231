"""Animations are generators that read top to bottom. They change what is shown, never the game."""

from collections.abc import Iterator

# It yields once a frame, and reads the time from the animator that runs it.
Animation = Iterator[None]


class Animator:
    """Runs one animation at a time, on a clock of its own."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self._running: Animation | None = None

    @property
    def busy(self) -> bool:
        return self._running is not None

    def start(self, animation: Animation) -> None:
        self._running = animation
        self.update(0)

    def stop(self) -> None:
        self._running = None

    def update(self, seconds: float) -> None:
        self.seconds += seconds
        animation = self._running
        if animation is None:
            return
        try:
            next(animation)
        except StopIteration:
            has_started_another = self._running is not animation
            if not has_started_another:
                self.stop()

    def over(self, seconds: float) -> Iterator[float]:
        """For each frame of a stretch of time, how far through it is, eased at both ends. It ends on 1."""
        start = self.seconds
        while self.seconds - start < seconds:
            share = (self.seconds - start) / seconds
            yield share * share * (3 - 2 * share)
        yield 1.0

    def pause(self, seconds: float) -> Animation:
        for _ in self.over(seconds):
            yield
