"""Targets: what one needs, what it gets, and why that is wrong."""

from game.geometry.pose import Pose
from game.optics import colors
from game.optics.needs import ANY, DARK
from game.puzzle.pieces.targets import Target
from game.rules.game import Game
from game.rules.targets import TargetState
from game.view.paint.glyphs import glyph
from game.view.paint.sketch import Sketch, arc, box, circle, polar, polygon, polyline
from game.view.pieces.metalwork import Metalwork
from game.view.pieces.painter import Painter, Words
from game.view.pieces.shapes import paint_bullseye, paint_dark_lens
from game.view.theme import mix

# The radius of each glyph, for one needed colour, for two, and so on.
_GLYPH_SIZES = (0.44, 0.27, 0.23, 0.2, 0.17, 0.15, 0.14)
_MOST_COLORS_LISTED = 3
_OPEN_RIM = (0.1, 0.35)  # the dashes of a clear target
_WIDEST_BEZEL = 0.22
_COLLAR = 1.5  # of a clear target, in radii


class TargetPainter(Painter[Target]):
    paints = Target
    face_reach = 1.75
    says_it_melts = False

    def paint_body(self, sketch: Sketch, pose: Pose) -> None:
        work = self.metalwork(sketch, pose)
        bezel = min(0.3 * pose.size, _WIDEST_BEZEL)
        if self.piece.clear:
            self._paint_open_frame(sketch, work, pose.size, bezel)
        elif self.piece.needs == DARK:
            self._paint_hood(sketch, work, pose.size, bezel)
        else:
            rim = circle(pose.size + bezel)
            work.shadow(rim)
            work.plate(rim, 1.2 * (pose.size + bezel))
            work.scale(pose.size + bezel, 0.65 * bezel, 36)
            paint_dark_lens(work, sketch, pose.size, self.theme)

    def paint_icon(self, sketch: Sketch, pose: Pose) -> None:
        self.paint_body(sketch, pose)
        paint_bullseye(sketch, pose.size, self.theme.text)

    def halo(self, game: Game, index: int) -> int:
        state = game.targets[index]
        # A clear one has a beam across it already, and more glow would wash it out.
        return state.gets if state.satisfied and not self.piece.clear else 0

    def paint_face(self, sketch: Sketch, game: Game, index: int) -> None:
        gets = game.targets[index].gets
        is_filled = bool(self.halo(game, index))
        if self.piece.clear:
            self._paint_collar(sketch, game.targets[index])
        else:
            self._paint_received_light(sketch, gets, is_filled)
        if self.piece.needs == DARK:
            self._paint_no_entry(sketch, gets)
            return
        if self.piece.needs == ANY:
            self._paint_asterisk(sketch, is_filled)
        else:
            self._paint_needed_colors(sketch, gets, is_filled)
        if game.hold and not game.solved:
            sketch.stroke(arc(1.5, 90, -360 * game.hold), self.theme.text, 0.11)

    def caption(self, game: Game, index: int) -> Words:
        state = game.targets[index]
        theme = self.theme
        if self.piece.needs == DARK:
            return Words("must stay dark", theme.bad) if state.gets else Words("keep dark", theme.muted)
        if not state.gets:
            return Words(self._wanted() + (" · see-through" if _is_first_clear(game, self.piece) else ""), theme.muted)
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

    def _paint_open_frame(self, sketch: Sketch, work: Metalwork, radius: float, bezel: float) -> None:
        """A dark pane in four clips, against which a beam and its glyph stand out."""
        seat = min(_COLLAR * radius, radius + 1.4 * _WIDEST_BEZEL)
        work.shadow(circle(seat))
        sketch.fill(circle(seat), self.theme.shadow, 0.92)
        sketch.stroke(circle(radius), self.theme.glass, 0.02, 0.5)
        clips = "".join(arc(seat, bearing - 11, 22) for bearing in (45, 135, 225, 315))
        work.rod(clips, max(0.85 * bezel, 0.1))

    def _paint_collar(self, sketch: Sketch, state: TargetState) -> None:
        """It lies beyond the beam's glare. It has gaps until the target is lit, and is then a whole bright ring."""
        if self.piece.needs == DARK:
            return
        theme = self.theme
        color = theme.text if self.piece.needs == ANY else theme.light(self.piece.needs)
        width = min(0.24, 0.11 / self.piece.size)
        if state.satisfied:
            sketch.stroke(circle(1 + width / 2), mix(theme.light(state.gets), theme.highlight, 0.3), width)
        else:
            arcs = "".join(arc(1 + width / 2, bearing - 22, 44) for bearing in range(0, 360, 90))
            sketch.stroke(arcs, color, 0.6 * width)

    def _paint_hood(self, sketch: Sketch, work: Metalwork, radius: float, bezel: float) -> None:
        """A black lozenge, like a warning sign, so that it is never taken for a lamp."""
        hood = box(-radius, -radius, radius, radius, 0.4 * radius)
        corners = [polar(1.07 * radius, bearing) for bearing in range(45, 360, 90)]
        with sketch.moved(turn=45):
            work.shadow(hood)
            sketch.fill(hood, self.theme.hole)
            work.rod(hood, 0.45 * bezel)
            work.screws(corners, 0.3 * bezel)

    def _paint_received_light(self, sketch: Sketch, gets: int, is_filled: bool) -> None:
        light = self.theme.light(gets)
        if is_filled:
            self._paint_burning_lamp(sketch, light)
        elif gets:
            sketch.fill(circle(0.97), light, 0.2)

    def _paint_burning_lamp(self, sketch: Sketch, light: str) -> None:
        """A white-hot lens, from which fine rays run out over the bezel."""
        hot = mix(light, self.theme.highlight, 0.85)
        deep = mix(light, self.theme.hole, 0.45)
        rays = ""
        for bearing in range(0, 360, 15):
            reach = self.face_reach if bearing % 45 == 0 else 1.32
            rays += polygon([polar(1, bearing - 3), polar(reach, bearing), polar(1, bearing + 3)])
        sketch.fill(rays, mix(light, hot, 0.5), 0.85)
        sketch.fill(circle(1), sketch.radial((0, 0), 1, (0.3, hot, 1), (0.72, light, 0.9), (1, deep, 1)))

    def _paint_no_entry(self, sketch: Sketch, gets: int) -> None:
        color = self.theme.bad if gets else self.theme.muted
        sketch.stroke(circle(0.8), color, 0.13)
        sketch.stroke(polyline([polar(0.8, 45), polar(0.8, 225)]), color, 0.13)

    def _paint_asterisk(self, sketch: Sketch, is_filled: bool) -> None:
        sketch.stroke(circle(0.84), self.theme.text, 0.11, 0.85, dash=(0.01, 0.32))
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
        dash = _OPEN_RIM if self.piece.clear else ()
        for at, color in enumerate(needed):
            bearing = first_bearing - at * share
            band = arc(0.86, bearing - share / 2 + gap, share - 2 * gap)
            light = theme.light(1 << color)
            if gets >> color & 1:
                sketch.stroke(band, mix(light, theme.highlight, 0.4), 0.2, dash=dash)
                glyph_color = mix(light, theme.highlight, 0.35)
            else:
                sketch.stroke(band, light, 0.11, dash=dash)
                glyph_color = light
            spot = polar(0.66 - size * 1.15, bearing) if several else (0.0, 0.0)
            if self.piece.clear:
                sketch.stroke(glyph(color, size, spot), theme.hole, 0.14)  # the floor behind it may be bright
            sketch.fill(glyph(color, size, spot), theme.backdrop if is_filled else glyph_color)


def _is_first_clear(game: Game, target: Target) -> bool:
    """Only one says what it is, or the captions would crowd a board of them."""
    clear = (piece for piece in game.puzzle.pieces if isinstance(piece, Target) and piece.clear)
    return target.clear and target == next(clear)


def _listed(mask: int) -> str:
    words = colors.words_for(mask)
    if len(words) > _MOST_COLORS_LISTED:
        return f"{len(words)} colours"
    return " + ".join(words)
