"""What an analysis comes to."""

from enum import Enum


class Verdict(Enum):
    PROVED = "proved"  # no shortcut exists
    PASSED = "passed"  # a search that can win the room found no shortcut
    UNSURE = "unsure"  # nothing was found wrong, but that shows little
    FAILED = "failed"
