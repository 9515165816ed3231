"""The wheel, for what goes only by whole steps."""


class WholeNotches:
    """A trackpad scrolls by small fractions of a notch, which add up."""

    def __init__(self) -> None:
        self._part = 0.0

    def after(self, notches: float) -> int:
        """How many whole ones this much more completes. Turning back starts afresh."""
        if notches * self._part < 0:
            self._part = 0.0
        total = round(self._part + notches, 6)
        self._part = total - int(total)
        return int(total)
