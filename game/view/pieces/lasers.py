"""Lasers."""

from game.geometry.pose import Pose
from game.optics import colors
from game.puzzle.pieces.lasers import Laser
from game.rules.game import Game
from game.rules.machinery.shutters import Shutter
from game.view.changes import dial_reading
from game.view.paint.glyphs import glyph
from game.view.paint.sketch import Sketch, arc, arrowhead, box, circle, polar, polygon
from game.view.pieces.painter import Painter
from game.view.theme import mix

# Half of its outline, from the end cap to the nozzle. It keeps within the housing, which stops light.
_PROFILE = [(-0.95, 0.2), (-0.9, 0.28), (-0.2, 0.28), (-0.16, 0.19), (-0.08, 0.19), (0, 0.26)]
_TUBE = polygon(_PROFILE + [(x, -y) for x, y in reversed(_PROFILE)])
_SHADOW = box(-1.02, -0.36, -0.02, 0.36, 0.25)
_BARREL = box(-0.78, -0.26, -0.3, 0.26, 0.04)
_LENS = box(-0.03, -0.16, 0.04, 0.16, 0.04)
_MIDDLE = (-0.54, 0)
_GLOW_RADIUS = 0.75
_DIAL_RADIUS = 0.68


class LaserPainter(Painter[Laser]):
    paints = Laser
    face_reach = 1.5

    @property
    def silhouette_color(self) -> str:
        return self.theme.light(self.piece.color)

    def paint_body(self, sketch: Sketch, pose: Pose) -> None:
        """A telescope, whose barrel is glass of its own colour."""
        work = self.metalwork(sketch, pose)
        with sketch.moved(work.toward_light(-0.1)):
            sketch.fill(_SHADOW, self.theme.shadow, 0.4)
        work.tube(_TUBE, 0.28)
        self._paint_barrel(sketch, pose)

    def paint_face(self, sketch: Sketch, game: Game, index: int) -> None:
        """The barrel glows, so that its colour shows in a dark corner and while it is off."""
        pose = game.board.poses[index]
        light = self.theme.light(self.piece.color)
        with sketch.moved(turn=pose.angle):
            stops = (0.3, light, 0.25 if pose.shining else 0.12), (1, light, 0)
            sketch.fill(circle(_GLOW_RADIUS, _MIDDLE), sketch.radial(_MIDDLE, _GLOW_RADIUS, *stops))
            self._paint_barrel(sketch, pose)
        self._paint_dial(sketch, game, index)

    def _paint_barrel(self, sketch: Sketch, pose: Pose) -> None:
        theme = self.theme
        light = theme.light(self.piece.color)
        deep = mix(light, theme.hole, 0.4)
        stops = (0, deep, 1), (0.3, light, 1), (0.5, mix(light, theme.highlight, 0.5), 1), (0.7, light, 1), (1, deep, 1)
        sketch.stroke(_BARREL, theme.hole, 0.04)
        sketch.fill(_BARREL + _LENS, sketch.linear((0, -0.26), (0, 0.26), *stops))
        with sketch.moved(_MIDDLE, -pose.angle):
            self._paint_badge(sketch)

    def _paint_dial(self, sketch: Sketch, game: Game, index: int) -> None:
        """A pulsing laser wears one. A pointer goes round it once a period, and it shines along the coloured arc."""
        shutter = next((mover for mover in game.machinery.movers_of(index) if isinstance(mover, Shutter)), None)
        if not shutter or not shutter.period:
            return
        theme = self.theme
        pose = game.board.poses[index]
        light = theme.light(self.piece.color)
        centre = polar(_MIDDLE[0], pose.angle)
        bearing = 90 - 360 * dial_reading(shutter)
        pointer = arrowhead(polar(_DIAL_RADIUS - 0.26, bearing, centre), bearing + 180, 0.52)
        pulse = arc(_DIAL_RADIUS, 90, -360 * shutter.pulse / shutter.period, centre)
        sketch.stroke(circle(_DIAL_RADIUS, centre), theme.hole, 0.24, 0.8)
        sketch.stroke(circle(_DIAL_RADIUS, centre), theme.steel, 0.05)
        sketch.stroke(pulse, light, 0.18)
        sketch.stroke(pointer, theme.hole, 0.08)
        sketch.fill(pointer, theme.highlight if pose.shining else theme.steel_bright)

    def _paint_badge(self, sketch: Sketch) -> None:
        """One colour's glyph, or a wheel of several."""
        members = colors.members(self.piece.color)
        if len(members) == 1:
            sketch.fill(glyph(members[0], 0.19), self.theme.hole)
            return
        sketch.fill(circle(0.23), self.theme.hole)
        for at, color in enumerate(members):
            share = arc(0.19, 90 - at * 360 / len(members), -360 / len(members))
            sketch.fill(share + "L0 0Z", self.theme.light(1 << color))
