"""Game time. It passes in whole ticks, so results do not depend on the frame rate."""

TICKS_PER_SECOND = 60


def ticks_in(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


def place_in_cycle(ticks: int, period: int) -> int:
    """Where a clock stands that has run so long. It is negative until it starts, and without a period stops at 0."""
    if ticks < 0:
        return ticks
    return ticks % period if period else 0


class Ticker:
    """Turns frames of any length into whole ticks, and keeps the change."""

    def __init__(self) -> None:
        self._change = 0.0

    def ticks_in(self, seconds: float) -> int:
        ticks, self._change = divmod(self._change + seconds * TICKS_PER_SECOND, 1)
        return int(ticks)
