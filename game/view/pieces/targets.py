"""Targets: what one needs, what it gets, and why that is wrong."""

import math

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.optics import colors
from game.optics.needs import ANY, DARK
from game.puzzle.pieces.targets import Target
from game.rules.game import Game
from game.rules.targets import TargetState
from game.view.paint.glyphs import glyph
from game.view.paint.sketch import Sketch, arc, circle, polar, polygon, polyline
from game.view.pieces.painter import Painter, Words
from game.view.pieces.parts.metalwork import LIGHT_BEARING, OUTLINE, Metalwork
from game.view.pieces.parts.shapes import paint_bullseye, paint_dark_lens
from game.view.theme import Theme, mix

# The radius of each glyph, for one needed colour, for two, and so on.
_GLYPH_SIZES = (0.44, 0.27, 0.23, 0.2, 0.17, 0.15, 0.14)
_MOST_COLORS_LISTED = 3
# In radii. Nothing solid lies beyond 1, where light is caught.
_LENS = 0.82
_COLOR_BAND = 0.74
_CLEAR_GLOW = 2.2
_GEM_TABLE = 0.62
_GEM_GIRDLE = 0.93
_GEM_FACETS = 8


class TargetPainter(Painter[Target]):
    paints = Target
    says_it_melts = False

    def __init__(self, piece: Target, theme: Theme) -> None:
        super().__init__(piece, theme)
        if piece.clear:
            self.face_reach = _CLEAR_GLOW

    @property
    def silhouette_color(self) -> str:
        return self.theme.muted if self.piece.needs in (ANY, DARK) else self.theme.light(self.piece.needs)

    def paint_body(self, sketch: Sketch, pose: Pose) -> None:
        work = self.metalwork(sketch, pose)
        radius = pose.size - OUTLINE
        if self.piece.clear:
            sketch.fill(circle(radius), self.theme.shadow, 0.75)
            sketch.stroke(circle(radius), self.theme.glass, 0.02, 0.6)
            width = 0.2 * radius
            clips = "".join(arc(radius - width / 2, bearing - 9, 18) for bearing in (45, 135, 225, 315))
            work.rod(clips, width)
        elif self.piece.needs == DARK:
            self._paint_hood(sketch, work, radius)
        else:
            work.shadow(circle(radius))
            work.plate(circle(radius), 1.2 * radius)
            paint_dark_lens(work, sketch, _LENS * pose.size, self.theme)

    def paint_icon(self, sketch: Sketch, pose: Pose) -> None:
        self.paint_body(sketch, pose)
        paint_bullseye(sketch, pose.size, self.theme.text)

    def halo(self, game: Game, index: int) -> int:
        state = game.targets[index]
        # Clear ones come by the dozen, so their glow is only painted.
        return state.gets if state.satisfied and not self.piece.clear else 0

    def paint_face(self, sketch: Sketch, game: Game, index: int) -> None:
        gets = game.targets[index].gets
        is_filled = bool(gets) and game.targets[index].satisfied
        if is_filled:
            self._paint_gem(sketch, gets)
        elif gets:
            # Dark enough for its glyphs to be read, even where a beam crosses it.
            sketch.fill(circle(_LENS), mix(self.theme.hole, self.theme.light(gets), 0.16), 0.75)
        if self.piece.needs == DARK:
            self._paint_no_entry(sketch, gets)
            return
        if self.piece.needs == ANY:
            self._paint_asterisk(sketch, is_filled)
        else:
            self._paint_needed_colors(sketch, gets, is_filled)
        if game.hold and not game.solved:
            sketch.stroke(arc(1.3, 90, -360 * game.hold), self.theme.text, 0.11)

    def caption(self, game: Game, index: int) -> Words:
        state = game.targets[index]
        theme = self.theme
        if self.piece.needs == DARK:
            return Words("must stay dark", theme.bad) if state.gets else Words("keep dark", theme.muted)
        if not state.gets:
            return Words(self._wanted() + (" · clear" if _is_first_clear(game, self.piece) else ""), theme.muted)
        if state.satisfied:
            return Words(self._wanted(), theme.good)
        return Words(self._complaint(state), theme.bad)

    def _wanted(self) -> str:
        needs = self.piece.needs
        light = "any light" if needs == ANY else " + ".join(colors.words_for(needs))
        if self.piece.min_intensity:
            return f"{light} ×{self.piece.min_intensity:g}"
        return light

    def _complaint(self, state: TargetState) -> str:
        """For a target that gets some light, but is not satisfied."""
        needs = self.piece.needs
        wanted = self._wanted()
        if not state.unwanted:
            too_faint = needs == ANY or state.missing & state.gets
            if too_faint:
                return f"needs {wanted}, gets ×{state.faintest:.2g}"
            return f"lacks {_listed(state.missing)}"
        if state.missing == needs:
            return f"needs {wanted}, not {_listed(state.gets)}"
        if state.missing:
            return f"needs {wanted}, not {_listed(state.unwanted)}"
        return f"needs {wanted} only, not {_listed(state.unwanted)}"

    def _paint_hood(self, sketch: Sketch, work: Metalwork, radius: float) -> None:
        """Black and eight-sided, like a stop sign, so that it is never taken for a lamp."""
        hood = polygon(polar(0.96 * radius, 22.5 + bearing) for bearing in range(0, 360, 45))
        work.shadow(hood)
        sketch.fill(circle(radius), self.theme.hole)
        work.rod(hood, 0.08 * radius)

    def _paint_gem(self, sketch: Sketch, gets: int) -> None:
        """A cut stone with a fire in it. Its outer facets part mixed light into its colours."""
        theme = self.theme
        light = theme.light(gets)
        members = colors.members(gets)
        hot = mix(light, theme.highlight, 0.8)
        reach = self.face_reach
        rim = 1 / reach
        glow = sketch.radial(
            (0, 0), reach, (rim, mix(light, hot, 0.3), 0.8), ((1 + 2 * rim) / 3, light, 0.3), (1, light, 0)
        )
        sketch.fill(circle(reach), glow)
        if self.piece.clear:
            sketch.fill(_sparkle(reach, 0.4), hot, 0.9)
        sketch.fill(circle(1), mix(light, theme.hole, 0.75))
        sketch.fill(circle(_GEM_GIRDLE), mix(light, theme.hole, 0.35))
        step = 360 / _GEM_FACETS
        for at in range(_GEM_FACETS):
            bearing = at * step
            before = polar(_GEM_TABLE, bearing - step / 2)
            after = polar(_GEM_TABLE, bearing + step / 2)
            tip = polar(_GEM_GIRDLE, bearing)
            facing = (1 + math.cos(math.radians(bearing - LIGHT_BEARING))) / 2
            parted = theme.light(1 << members[at % len(members)])
            sketch.fill(polygon([tip, after, polar(_GEM_GIRDLE, bearing + step)]), parted, 1 - 0.5 * facing)
            sketch.fill(polygon([before, tip, after]), mix(mix(light, parted, 0.45), hot, facing**3))
        table = polygon(polar(_GEM_TABLE, (at + 0.5) * step) for at in range(_GEM_FACETS))
        sketch.fill(table, sketch.radial((0, 0), _GEM_TABLE, (0.25, hot, 1), (0.8, light, 1)))
        sketch.stroke(table, hot, 0.03, 0.8)
        sketch.fill(_sparkle(0.45, 0.07, polar(0.74, LIGHT_BEARING)), theme.highlight)

    def _paint_no_entry(self, sketch: Sketch, gets: int) -> None:
        color = self.theme.bad if gets else self.theme.muted
        sketch.stroke(circle(0.6), color, 0.13)
        sketch.stroke(polyline([polar(0.6, 45), polar(0.6, 225)]), color, 0.13)

    def _paint_asterisk(self, sketch: Sketch, is_filled: bool) -> None:
        if not is_filled:
            sketch.stroke(circle(_COLOR_BAND), self.theme.text, 0.11, 0.85, dash=(0.01, 0.28))
        color = self.theme.backdrop if is_filled else self.theme.text
        for bearing in (30, 90, 150):
            sketch.stroke(polyline([polar(0.42, bearing), polar(-0.42, bearing)]), color, 0.13)

    def _paint_needed_colors(self, sketch: Sketch, gets: int, is_filled: bool) -> None:
        """Each has a share of the rim, and its glyph inside that. Those that arrive are brighter."""
        theme = self.theme
        needed = colors.members(self.piece.needs)
        several = len(needed) > 1
        share = 360 / len(needed)
        first_bearing = 180 if len(needed) == 2 else 90
        gap = 8 if several else 0
        size = _GLYPH_SIZES[len(needed) - 1]
        for at, color in enumerate(needed):
            bearing = first_bearing - at * share
            spot = polar(0.66 - size * 1.15, bearing) if several else (0.0, 0.0)
            light = theme.light(1 << color)
            if is_filled:
                sketch.fill(glyph(color, 0.9 * size, spot), mix(theme.hole, light, 0.25))
                continue
            arrives = gets >> color & 1
            band = arc(_COLOR_BAND, bearing - share / 2 + gap, share - 2 * gap)
            shade = mix(light, theme.highlight, 0.4) if arrives else light
            sketch.stroke(band, shade, 0.17 if arrives else 0.1)
            sketch.fill(glyph(color, size, spot), shade)


def _sparkle(reach: float, waist: float, centre: Point = (0, 0)) -> str:
    """A star of four points."""
    return polygon(polar(waist if at % 2 else reach, 45 * at, centre) for at in range(8))


def _is_first_clear(game: Game, target: Target) -> bool:
    """Only one says what it is, or the captions would crowd a board of them."""
    clear = (piece for piece in game.puzzle.pieces if isinstance(piece, Target) and piece.clear)
    return target.clear and target == next(clear)


def _listed(mask: int) -> str:
    words = colors.words_for(mask)
    if len(words) > _MOST_COLORS_LISTED:
        return f"{len(words)} colours"
    return " + ".join(words)
