"""Prisms, balls and lenses."""

from typing import NamedTuple

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.pieces.glass import Glass
from game.rules.game import Game
from game.view.paint.sketch import Sketch, circle, polar
from game.view.pieces.painter import Kind, Painter
from game.view.pieces.parts.metalwork import LIGHT_BEARING
from game.view.pieces.parts.shapes import local_outline, outline_path, world_outline
from game.view.theme import mix

_MOST_STUDS = 12


class Pane(NamedTuple):
    """What the floor is seen through."""

    outline: tuple[Point, ...]  # in the room, ending where it began
    bend: float  # the refractive index, less one
    milkiness: float
    color: str


class ClearPainter(Painter[Kind]):
    """For a kind that shows the floor through it. In a room its body is only what lies on its pane."""

    def pane(self, pose: Pose, game: Game, index: int) -> Pane:
        raise NotImplementedError


class GlassPainter(ClearPainter[Glass]):
    paints = Glass

    @property
    def silhouette_color(self) -> str:
        return self.theme.glass

    def pane(self, pose: Pose, game: Game, index: int) -> Pane:
        color = mix(self.theme.glass, self.theme.glass_depth, 0.35)
        return Pane(world_outline(self.piece, pose), self.piece.index - 1, 0.3 * self._density, color)

    def paint_body(self, sketch: Sketch, pose: Pose) -> None:
        theme = self.theme
        stops = (0, theme.highlight, 1), (0.6, theme.glass, 0.75), (1, theme.glass, 0.95)
        sketch.stroke(outline_path(self.piece, pose), sketch.linear(*self._lit_and_shaded(pose), *stops), 0.04)
        corners = local_outline(self.piece, pose)[:-1]
        if self.piece.allow and len(corners) <= _MOST_STUDS:
            for corner in corners:
                sketch.fill(circle(0.12, corner), theme.hole)
                sketch.fill(circle(0.09, corner), theme.brass)

    def paint_icon(self, sketch: Sketch, pose: Pose) -> None:
        theme = self.theme
        density = self._density
        inside = sketch.linear(
            *self._lit_and_shaded(pose),
            (0, theme.glass_sheen, density + 0.16),
            (0.36, theme.glass, density),
            (0.4, theme.glass, density * 0.55),
            (1, theme.glass_depth, density),
        )
        sketch.fill(outline_path(self.piece, pose), inside)
        self.paint_body(sketch, pose)

    @property
    def _density(self) -> float:
        """The more it bends, the denser it looks."""
        return min(0.06 + (self.piece.index - 1) * 0.36, 0.45)

    def _lit_and_shaded(self, pose: Pose) -> tuple[Point, Point]:
        """Its ends toward the room's light and away from it, however it is turned."""
        toward_x, toward_y = polar(1, LIGHT_BEARING - pose.angle)
        depths = [x * toward_x + y * toward_y for x, y in local_outline(self.piece, pose)]
        return (max(depths) * toward_x, max(depths) * toward_y), (min(depths) * toward_x, min(depths) * toward_y)
