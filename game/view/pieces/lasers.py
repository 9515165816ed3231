"""Lasers."""

from game.geometry.pose import Pose
from game.optics import colors
from game.puzzle.pieces.lasers import Laser
from game.view.paint.glyphs import glyph
from game.view.paint.sketch import Sketch, arc, box, circle, polygon
from game.view.pieces.painter import Painter
from game.view.theme import mix

_BARREL = box(-0.95, -0.28, -0.16, 0.28, 0.09)
_NOZZLE = polygon([(-0.2, -0.22), (0, -0.13), (0, 0.13), (-0.2, 0.22)])
_BAND = box(-0.33, -0.28, -0.24, 0.28)
_BADGE_CENTRE = (-0.63, 0)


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

    def _paint_badge(self, sketch: Sketch) -> None:
        """One colour's glyph, or a wheel of several."""
        members = colors.members(self.piece.color)
        if len(members) == 1:
            sketch.fill(glyph(members[0], 0.135), self.theme.light(self.piece.color))
            return
        for at, color in enumerate(members):
            share = arc(0.12, 90 - at * 360 / len(members), -360 / len(members))
            sketch.stroke(share, self.theme.light(1 << color), 0.09)
