"""A target's face and caption: what it needs, what it gets, and why that is wrong."""

from game.geometry.points import Point
from game.optics import colors
from game.optics.needs import ANY, DARK
from game.rules.targets import TargetState
from game.view.paint.glyphs import glyph
from game.view.paint.sketch import Sketch, Sprite, arc, circle, polar, polyline
from game.view.theme import LIGHT, ink, mix


def target_face(needs: int, gets: int, satisfied: bool, hold: float, centre: Point, radius: float) -> Sprite:
    """`centre` and `radius` are in pixels."""
    sketch = Sketch(1 / radius)
    if satisfied and gets:
        hot = mix(LIGHT[gets], "#ffffff", 0.55)
        sketch.fill(
            circle(0.97), sketch.radial((0, 0), 1, (0, hot, 1), (0.7, LIGHT[gets], 0.85), (1, LIGHT[gets], 0.5))
        )
    elif gets:
        sketch.fill(circle(0.97), LIGHT[gets], 0.2)
    symbol = ink.backdrop if satisfied and gets else None

    if needs == DARK:
        tone = ink.bad if gets else ink.muted
        sketch.stroke(circle(0.8), tone, 0.13)
        sketch.stroke(polyline([polar(0.8, 45), polar(0.8, 225)]), tone, 0.13)
    elif needs == ANY:
        sketch.stroke(circle(0.84), ink.text, 0.11, 0.85, dash=(0.01, 0.32))
        for spoke in (30, 90, 150):
            sketch.stroke(polyline([polar(0.42, spoke), polar(-0.42, spoke)]), symbol or ink.text, 0.13)
    else:
        needed = colors.members(needs)
        share = 360 / len(needed)
        for at, color in enumerate(needed):
            bearing, tone = (180 if len(needed) == 2 else 90) - at * share, LIGHT[1 << color]
            lit = gets >> color & 1
            gap = 8 if len(needed) > 1 else 0
            band = arc(0.86, bearing - share / 2 + gap, share - 2 * gap)
            sketch.stroke(band, mix(tone, "#ffffff", 0.4) if lit else tone, 0.2 if lit else 0.11)
            size = (0.44, 0.27, 0.23, 0.2, 0.17, 0.15, 0.14)[len(needed) - 1]
            spot = polar(0.66 - size * 1.15, bearing) if len(needed) > 1 else (0.0, 0.0)
            sketch.fill(glyph(color, size, spot), symbol or (mix(tone, "#ffffff", 0.35) if lit else tone))
    if hold and needs != DARK:
        sketch.stroke(arc(1.3, 90, -360 * hold), ink.text, 0.11)
    return sketch.around(centre, 1.4)


def caption_text(target: TargetState) -> tuple[str, str]:
    """The words under a target, and their colour."""
    needs, gets, missing, unwanted = target.needs, target.gets, target.missing, target.unwanted

    def listed(mask: int) -> str:
        words = colors.words_for(mask)
        return " + ".join(words) if len(words) <= 3 else f"{len(words)} colours"

    if needs == DARK:
        return ("must stay dark", ink.bad) if gets else ("keep dark", ink.muted)
    wanted = "any light" if needs == ANY else " + ".join(colors.words_for(needs))
    wanted += f" ×{target.least:g}" if target.least else ""
    if gets and not unwanted and missing and (needs == ANY or missing & gets):
        return f"needs {wanted}, gets ×{target.faintest:.2g}", ink.bad
    if not gets:
        return wanted, ink.muted
    if unwanted and missing == needs:
        return f"needs {wanted}, not {listed(gets)}", ink.bad
    if unwanted:
        return f"needs {wanted}{'' if missing else ' only'}, not {listed(unwanted)}", ink.bad
    if missing:
        return f"lacks {listed(missing)}", ink.bad
    return wanted, ink.good
