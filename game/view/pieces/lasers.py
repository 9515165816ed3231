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

_CRADLE = box(-0.8, -0.43, -0.46, 0.43, 0.1)
# Half of its outline, from the end cap to the nozzle.
_PROFILE = [
    (-1.02, 0.18),
    (-0.92, 0.21),
    (-0.92, 0.27),
    (-0.37, 0.27),
    (-0.37, 0.31),
    (-0.2, 0.31),
    (-0.2, 0.2),
    (-0.08, 0.14),
    (0, 0.19),
]
_TUBE = polygon(_PROFILE + [(x, -y) for x, y in reversed(_PROFILE)])
_RIVETS = circle(0.04, (-0.63, 0.36)) + circle(0.04, (-0.63, -0.36))
_SHADOW = box(-1.08, -0.4, -0.02, 0.4, 0.25)
_BAND = box(-0.315, -0.3, -0.245, 0.3)
_LENS = box(-0.03, -0.12, 0.04, 0.12, 0.04)
_BADGE_CENTRE = (-0.63, 0)
_DIAL_SETBACK = 0.55
_DIAL_RADIUS = 0.66


class LaserPainter(Painter[Laser]):
    paints = Laser

    def paint_body(self, sketch: Sketch, pose: Pose) -> None:
        """A telescope in a cradle."""
        light = self.theme.light(self.piece.color)
        work = self.metalwork(sketch, pose)
        with sketch.moved(work.toward_light(-0.1)):
            sketch.fill(_SHADOW, self.theme.shadow, 0.4)
        work.plate(_CRADLE, 0.6, _BADGE_CENTRE)
        sketch.fill(_RIVETS, self.theme.hole, 0.8)
        work.tube(_TUBE, 0.31)
        sketch.fill(_BAND + _LENS, light)
        sketch.fill(circle(0.2, _BADGE_CENTRE), self.theme.hole)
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
        sketch.stroke(circle(_DIAL_RADIUS, centre), theme.hole, 0.17, 0.8)
        sketch.stroke(circle(_DIAL_RADIUS, centre), theme.steel, 0.07)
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
            share = arc(0.155, 90 - at * 360 / len(members), -360 / len(members))
            sketch.fill(share + "L0 0Z", self.theme.light(1 << color))
