"""How coarse the light on the floor must be for frames to come on time."""

from game.view.lighting.light_map import COARSEST

_LATE = 1 / 45  # seconds from one frame to the next
_LATE_FRAMES_UNTIL_COARSER = 12
_TIMELY_FRAMES_UNTIL_FINER = 600
_STILL_FRAMES_UNTIL_FINEST = 30


class Coarsening:
    """Only frames in which the light moves count. Others are cheap, and an idle window has few on purpose."""

    def __init__(self) -> None:
        self._needed = 0
        self._late = 0
        self._timely = 0
        self._frames_still = _STILL_FRAMES_UNTIL_FINEST
        self._light: object = None
        self._last_time = 0.0

    @property
    def coarseness(self) -> int:
        return self._needed if self._frames_still < _STILL_FRAMES_UNTIL_FINEST else 0

    def note_frame(self, now: float, light: object) -> None:
        """`light` is another object whenever the light has moved."""
        has_moved = light is not self._light
        if has_moved and not self._frames_still:
            self._note_interval(now - self._last_time)
        self._frames_still = 0 if has_moved else self._frames_still + 1
        self._light = light
        self._last_time = now

    def _note_interval(self, seconds: float) -> None:
        if seconds > _LATE:
            self._late += 1
            self._timely = 0
        else:
            self._late = max(self._late - 1, 0)
            self._timely += 1
        if self._late >= _LATE_FRAMES_UNTIL_COARSER:
            self._needed = min(self._needed + 1, COARSEST)
            self._late = 0
        elif self._timely >= _TIMELY_FRAMES_UNTIL_FINER:
            self._needed = max(self._needed - 1, 0)
            self._timely = 0
