"""How a verdict looks."""

from functools import lru_cache

import pygame

from game.solver.analysis.verdict import Verdict
from game.view.paint.icons import ICONS
from game.view.paint.sketch import Sketch, circle
from game.view.theme import Theme

_SIGNS = {
    Verdict.PROVED: ICONS["tick"],
    Verdict.PASSED: ICONS["tick"],
    Verdict.UNSURE: "M0 0.7V-0.1M0 -0.65V-0.7",
    Verdict.FAILED: ICONS["close"],
}


def color_of(verdict: Verdict | None, theme: Theme) -> str:
    if verdict is None:
        return theme.muted
    return {Verdict.FAILED: theme.bad, Verdict.UNSURE: theme.brass}.get(verdict, theme.good)


@lru_cache(maxsize=32)
def seal(verdict: Verdict | None, side: int, theme: Theme) -> pygame.Surface:
    """Each has a shape as well as a colour. A proof's is solid, and a room that waits has an empty ring."""
    color = color_of(verdict, theme)
    is_solid = verdict is Verdict.PROVED
    sketch = Sketch(3.4 / side)
    sketch.fill(circle(1.45), color if is_solid else theme.backdrop)
    sketch.stroke(circle(1.45), color if verdict else theme.faint, 0.2)
    if verdict:
        sketch.stroke(_SIGNS[verdict], theme.backdrop if is_solid else color, 0.32)
    return sketch.sprite((side / 2, side / 2), pygame.Rect(0, 0, side, side)).image
