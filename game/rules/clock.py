"""Game time. It passes in whole ticks, so results do not depend on the frame rate."""

TICKS_PER_SECOND = 60


def ticks_in(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)
