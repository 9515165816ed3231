"""Lasers."""

from game.geometry.pose import Pose
from game.optics import colors
from game.puzzle.pieces.lasers import Laser
from game.rules.game import Game
from game.rules.machinery.shutters import Shutter
from game.view.changes import dial_reading
from game.view.paint.glyphs import glyph
from game.view.paint.sketch import Sketch, arc, box, circle, polar, polygon
from game.view.pieces.painter import Painter
from game.view.theme import mix

_BARREL = box(-0.95, -0.28, -0.16, 0.28, 0.09)
_NOZZLE = polygon([(-0.2, -0.22), (0, -0.13), (0, 0.13), (-0.2, 0.22)])
_BAND = box(-0.33, -0.28, -0.24, 0.28)
_BADGE_CENTRE = (-0.63, 0)
_DIAL_SETBACK = 0.55
_DIAL_RADIUS = 0.66


class LaserPainter(Painter[Laser]):
    paints = Laser

    def paint_body(self, sketch: Sketch, pose: Pose) -> None:
        theme = self.theme
        gleam = mix(theme.steel, theme.steel_dark, 0.25)
        metal = (0, theme.steel_dark, 1), (0.62, gleam, 1), (1, theme.steel_dark, 1)
        sketch.stroke(_BARREL, theme.shadow, 0.2, 0.35)
        sketch.fill(_NOZZLE, self.trim())
        sketch.fill(_BARREL, sketch.linear((0, -0.28), (0, 0.28), *metal))
        sketch.stroke(_BARREL, self.trim(), 0.035)
        sketch.fill(_BAND, theme.light(self.piece.color))
        sketch.fill(circle(0.21, _BADGE_CENTRE), theme.backdrop)
        with sketch.moved(_BADGE_CENTRE, -pose.angle):
            self._paint_badge(sketch)

    def paint_face(self, sketch: Sketch, game: Game, index: int) -> None:
        """A pulsing laser wears a dial. A bead goes round it once a period, and it shines along the coloured arc."""
        shutter = next((mover for mover in game.machinery.movers_of(index) if isinstance(mover, Shutter)), None)
        if not shutter or not shutter.period:
            return
        theme = self.theme
        pose = game.board.poses[index]
        light = theme.light(self.piece.color)
        centre = polar(-_DIAL_SETBACK, pose.angle)
        bead = polar(_DIAL_RADIUS, 90 - 360 * dial_reading(shutter), centre)
        pulse = arc(_DIAL_RADIUS, 90, -360 * shutter.pulse / shutter.period, centre)
        sketch.stroke(circle(_DIAL_RADIUS, centre), theme.faint, 0.06, 0.9)
        sketch.stroke(pulse, light, 0.12, 1 if pose.shining else 0.6)
        sketch.fill(circle(0.16, bead), theme.backdrop)
        sketch.fill(circle(0.115, bead), theme.highlight if pose.shining else theme.muted)

    def _paint_badge(self, sketch: Sketch) -> None:
        """One colour's glyph, or a wheel of several."""
        members = colors.members(self.piece.color)
        if len(members) == 1:
            sketch.fill(glyph(members[0], 0.135), self.theme.light(self.piece.color))
            return
        for at, color in enumerate(members):
            share = arc(0.12, 90 - at * 360 / len(members), -360 / len(members))
            sketch.stroke(share, self.theme.light(1 << color), 0.09)
