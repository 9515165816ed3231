"""Prisms, balls and lenses."""

from game.geometry.pose import Pose
from game.puzzle.pieces.glass import Glass
from game.view.paint.sketch import Sketch, circle, polar
from game.view.pieces.painter import Painter
from game.view.pieces.shapes import local_outline, outline_path

# The sheen comes from the top left of the room, however the glass is turned.
_SHEEN_BEARING = 125
_MOST_STUDS = 12


class GlassPainter(Painter[Glass]):
    paints = Glass

    def paint_body(self, sketch: Sketch, pose: Pose) -> None:
        theme = self.theme
        path = outline_path(self.piece, pose)
        outline = local_outline(self.piece, pose)
        toward_x, toward_y = polar(1, _SHEEN_BEARING - pose.angle)
        depths = [x * toward_x + y * toward_y for x, y in outline]
        lit = max(depths) * toward_x, max(depths) * toward_y
        shaded = min(depths) * toward_x, min(depths) * toward_y

        # The more it bends, the denser it looks.
        density = min(0.04 + (self.piece.index - 1) * 0.36, 0.45)
        inside = sketch.linear(
            lit,
            shaded,
            (0, theme.glass_sheen, density + 0.16),
            (0.36, theme.glass, density),
            (0.4, theme.glass, density * 0.55),
            (1, theme.glass_depth, density),
        )
        edge = sketch.linear(lit, shaded, (0, theme.highlight, 1), (0.6, theme.glass, 0.65), (1, theme.glass, 0.9))
        sketch.fill(path, inside)
        sketch.stroke(path, theme.glass, 0.2, 0.1)
        sketch.stroke(path, edge, 0.045)

        corners = outline[:-1]
        if self.piece.allow and len(corners) <= _MOST_STUDS:
            for corner in corners:
                sketch.fill(circle(0.075, corner), theme.brass)
