"""Black holes."""

from game.geometry.pose import Pose
from game.puzzle.pieces.black_holes import BlackHole
from game.view.paint.sketch import Sketch, arc, circle, polar, polyline
from game.view.pieces.painter import Painter
from game.view.theme import mix

_SPIRAL_STEPS = 24
_ORBITS = 5


class BlackHolePainter(Painter[BlackHole]):
    paints = BlackHole

    def paint_body(self, sketch: Sketch, pose: Pose) -> None:
        theme = self.theme
        radius = self.piece.radius
        corona = radius + 0.45
        edge = radius / corona
        white_hot = mix(theme.heat, theme.highlight, 0.7)
        stops = (
            (edge, white_hot, 1),
            (0.75 * edge + 0.25, theme.heat, 0.7),
            (0.45 * edge + 0.55, theme.portal, 0.4),
            (1, theme.portal, 0),
        )
        sketch.fill(circle(corona), sketch.radial((0, 0), corona, *stops))
        for orbit in range(_ORBITS):
            streak = arc(radius + 0.1 + 0.05 * orbit, 144 * orbit, 110)
            sketch.stroke(streak, white_hot, 0.02, 0.7 - 0.11 * orbit)
        sketch.fill(circle(radius), theme.shadow)
        sketch.stroke(circle(radius), self.trim(theme.highlight), 0.04)

    @property
    def field_reach(self) -> float:
        return self.piece.reach

    def paint_field(self, sketch: Sketch) -> None:
        """A whirl that shows how far light is bent."""
        theme = self.theme
        radius = self.piece.radius
        reach = self.piece.reach
        stops = (0, theme.shadow, 0.75), (0.5, theme.whirl, 0.4), (1, theme.portal, 0.05)
        sketch.fill(circle(reach), sketch.radial((0, 0), reach, *stops))
        sketch.stroke(circle(reach), theme.portal, 0.03, 0.45, dash=(0.12, 0.2))
        for bearing in range(0, 360, 45):
            spiral = [
                polar(radius + (reach - radius) * (step / _SPIRAL_STEPS) ** 1.6, bearing + step * 6)
                for step in range(_SPIRAL_STEPS + 1)
            ]
            sketch.stroke(polyline(spiral), theme.portal, 0.025, 0.14)
