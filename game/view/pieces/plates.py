"""Thin pieces, held by a clamp at each end."""

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.optics import colors
from game.puzzle.pieces.plates import CurvedMirror, Filter, Intensifier, Mirror, Splitter
from game.view.paint.glyphs import glyph
from game.view.paint.sketch import Sketch, box, circle, polyline
from game.view.pieces.painter import Kind, Painter
from game.view.pieces.shapes import local_outline, outline_path
from game.view.theme import mix

_MOST_GLYPH_REPEATS = 20
_MOST_COIL_TURNS = 80


class ClampedPainter(Painter[Kind]):
    """What the thin pieces share."""

    def paint_body(self, sketch: Sketch, pose: Pose) -> None:
        self.paint_plate(sketch, pose)
        theme = self.theme
        outline = local_outline(self.piece, pose)
        for end in (outline[0], outline[-1]):
            sketch.fill(circle(0.17, end), theme.backdrop)
            sketch.fill(circle(0.135, end), self.trim())
            sketch.fill(circle(0.05, end), theme.brass_dark if self.piece.allow else theme.steel_dark)

    def paint_plate(self, sketch: Sketch, pose: Pose) -> None:
        """What lies between the clamps."""
        raise NotImplementedError

    def paint_silvering(self, sketch: Sketch, pose: Pose, sheen_from: Point, sheen_to: Point) -> None:
        theme = self.theme
        path = outline_path(self.piece, pose)
        dull = mix(theme.silver, theme.steel, 0.75)
        stops = (0, dull, 1), (0.3, theme.highlight, 1), (0.55, dull, 1), (1, theme.silver, 1)
        sketch.stroke(path, theme.shadow, 0.36, 0.35)
        sketch.stroke(path, theme.steel_dark, 0.23)
        sketch.stroke(path, sketch.linear(sheen_from, sheen_to, *stops), 0.14)

    def paint_tinted_pane(self, sketch: Sketch, pose: Pose, tint: int) -> None:
        """A pane with a row of its colours' glyphs, which stay upright."""
        theme = self.theme
        pane = box(-pose.size / 2, -0.19, pose.size / 2, 0.19, 0.08)
        sketch.fill(pane, mix(theme.backdrop, theme.light(tint), 0.34), 0.92)
        sketch.stroke(pane, theme.light(tint), 0.035)
        members = colors.members(tint)
        repeats = max(1, min(int(pose.size / 0.75) // len(members), _MOST_GLYPH_REPEATS))
        row = members * repeats
        for at, color in enumerate(row):
            x = (pose.size - 0.3) * ((at + 0.5) / len(row) - 0.5)
            with sketch.moved((x, 0), -pose.angle):
                sketch.fill(glyph(color, 0.115), mix(theme.light(1 << color), theme.highlight, 0.45))


def _shortened(pose: Pose, tint: int) -> Pose:
    """A tinted plate's icon is short, so that its glyphs can be read."""
    return pose._replace(size=min(pose.size, 0.6 + 0.35 * tint.bit_count()))


class MirrorPainter(ClampedPainter[Mirror]):
    paints = Mirror

    def paint_plate(self, sketch: Sketch, pose: Pose) -> None:
        outline = local_outline(self.piece, pose)
        self.paint_silvering(sketch, pose, outline[0], outline[-1])
        if self.piece.one_sided:
            backing = box(-pose.size / 2, -0.24, pose.size / 2, -0.02, 0.05)
            sketch.fill(backing, self.theme.steel_dark)
            sketch.stroke(backing, self.theme.steel, 0.025)


class CurvedMirrorPainter(ClampedPainter[CurvedMirror]):
    paints = CurvedMirror

    def paint_plate(self, sketch: Sketch, pose: Pose) -> None:
        outline = local_outline(self.piece, pose)
        # The ends of a nearly closed arc are too close together to spread a sheen between.
        far = outline[len(outline) // 2] if self.piece.span > 300 else outline[-1]
        self.paint_silvering(sketch, pose, outline[0], far)


class SplitterPainter(ClampedPainter[Splitter]):
    paints = Splitter

    def paint_plate(self, sketch: Sketch, pose: Pose) -> None:
        theme = self.theme
        half = pose.size / 2
        if self.piece.reflects:
            sketch.stroke(box(-half, -0.25, half, 0.25, 0.08), theme.silver, 0.09)
            self.paint_tinted_pane(sketch, pose, self.piece.reflects)
        else:
            pane = box(-half, -0.11, half, 0.11, 0.05)
            sketch.fill(pane, theme.glass, 0.2)
            sketch.stroke(pane, theme.glass, 0.022, 0.7)
            sketch.stroke(outline_path(self.piece, pose), theme.silver, 0.09, dash=(0.1, 0.22))

    def icon_pose(self, pose: Pose) -> Pose:
        return _shortened(pose, self.piece.reflects) if self.piece.reflects else pose


class FilterPainter(ClampedPainter[Filter]):
    paints = Filter

    def paint_plate(self, sketch: Sketch, pose: Pose) -> None:
        self.paint_tinted_pane(sketch, pose, self.piece.passes)

    def icon_pose(self, pose: Pose) -> Pose:
        return _shortened(pose, self.piece.passes)


class IntensifierPainter(ClampedPainter[Intensifier]):
    paints = Intensifier

    def paint_plate(self, sketch: Sketch, pose: Pose) -> None:
        theme = self.theme
        pane = box(-pose.size / 2, -0.2, pose.size / 2, 0.2, 0.2)
        sketch.stroke(pane, theme.heat, 0.25, 0.14)
        sketch.fill(pane, mix(theme.backdrop, theme.heat, 0.25))
        sketch.stroke(pane, theme.heat, 0.04)
        turns = max(2, min(round(pose.size / 0.18), _MOST_COIL_TURNS))
        coil = [((pose.size - 0.45) * (at / turns - 0.5), 0.12 if at % 2 else -0.12) for at in range(turns + 1)]
        sketch.stroke(polyline(coil), mix(theme.heat, theme.highlight, 0.6), 0.045)
