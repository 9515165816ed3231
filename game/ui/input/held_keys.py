"""Keys that are held speed up."""

from game.ui.input.controls import Action

_REPEAT_DELAY = 0.3


class HeldKeys:
    def __init__(self) -> None:
        self._seconds_held: dict[Action, float] = {}

    @property
    def held(self) -> list[Action]:
        return list(self._seconds_held)

    def press(self, action: Action) -> None:
        self._seconds_held[action] = 0.0

    def release(self, action: Action) -> None:
        self._seconds_held.pop(action, None)

    def release_all(self) -> None:
        self._seconds_held.clear()

    def repeats_in(self, seconds: float, action: Action) -> int:
        """Hold a key for this much longer, and count its repeats."""
        before = self._seconds_held[action]
        self._seconds_held[action] = before + seconds
        return _repeats_after(before + seconds) - _repeats_after(before)


def _repeats_after(seconds_held: float) -> int:
    """How many repeats a key has made after this long: 8 a second at first, rising to 80."""
    repeating = max(seconds_held - _REPEAT_DELAY, 0.0)
    if repeating < 2:
        return int(8 * repeating + 18 * repeating**2)
    return int(88 + 80 * (repeating - 2))
