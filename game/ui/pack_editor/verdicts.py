"""How a verdict looks and reads, on the pack's map and in a room's editor."""

from functools import lru_cache

import pygame

from game.checks.figures import Rating, Unjudged
from game.solver.analysis.verdict import Verdict
from game.view.paint.icons import ICONS
from game.view.paint.sketch import Sketch, circle
from game.view.theme import Theme

_SIGNS: dict[Rating, str] = {
    Verdict.PROVED: ICONS["tick"],
    Verdict.PASSED: ICONS["tick"],
    Verdict.UNSURE: "M0 0.7V-0.1M0 -0.65V-0.7",
    Verdict.FAILED: ICONS["close"],
    Unjudged.UNFINISHED: "M-0.7 0H-0.62M-0.04 0H0.04M0.62 0H0.7",
}


# The others are told by what is wrong.
PRAISE: dict[Rating | None, str] = {
    Verdict.PROVED: "Proved: there is no shortcut.",
    Verdict.PASSED: "Passed: the search won it unaided, and found no shortcut.",
}


def color_of(verdict: Rating | None, theme: Theme) -> str:
    if not isinstance(verdict, Verdict):
        return theme.muted
    return {Verdict.FAILED: theme.bad, Verdict.UNSURE: theme.brass}.get(verdict, theme.good)


@lru_cache(maxsize=32)
def seal(verdict: Rating | None, side: int, theme: Theme) -> pygame.Surface:
    """Each has a shape as well as a colour. A proof's is solid, and a room that waits has an empty ring."""
    color = color_of(verdict, theme)
    is_solid = verdict is Verdict.PROVED
    sketch = Sketch(3.4 / side)
    sketch.fill(circle(1.45), color if is_solid else theme.backdrop)
    sketch.stroke(circle(1.45), color if verdict else theme.faint, 0.2)
    if verdict:
        sketch.stroke(_SIGNS[verdict], theme.backdrop if is_solid else color, 0.32)
    return sketch.sprite((side / 2, side / 2), pygame.Rect(0, 0, side, side)).image
