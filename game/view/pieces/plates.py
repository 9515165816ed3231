"""Thin pieces, held by a clamp at each end."""

import math

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.optics import colors
from game.puzzle.pieces.plates import CurvedMirror, Filter, Intensifier, Mirror, Splitter
from game.view.paint.glyphs import glyph
from game.view.paint.sketch import Sketch, box, polygon, polyline
from game.view.pieces.painter import Kind, Painter
from game.view.pieces.shapes import local_outline, outline_path
from game.view.theme import mix

_BACK_DEPTH = 0.36
_MOST_RIBS = 80
_LONGEST_ICON = 1.5
_MOST_GLYPH_REPEATS = 20
_MOST_COIL_TURNS = 80


class ClampedPainter(Painter[Kind]):
    """What the thin pieces share."""

    @property
    def thickness(self) -> float:
        """Of what the clamps hold."""
        return 0.2

    def paint_body(self, sketch: Sketch, pose: Pose) -> None:
        work = self.metalwork(sketch, pose)
        work.shadow(outline_path(self.piece, pose), self.thickness)
        self.paint_plate(sketch, pose)
        outline = local_outline(self.piece, pose)
        jaw = self.thickness / 2 + 0.085
        clamp = polygon(
            [(0.15, 0.08 - jaw), (0.15, jaw - 0.08), (0.06, jaw), (-0.15, jaw), (-0.15, -jaw), (0.06, -jaw)]
        )
        for end, within in ((outline[0], outline[1]), (outline[-1], outline[-2])):
            outward = math.degrees(math.atan2(end[1] - within[1], end[0] - within[0]))
            with sketch.moved(end, outward):
                clamp_work = self.metalwork(sketch, pose._replace(angle=pose.angle + outward))
                clamp_work.plate(clamp, 1.3 * jaw)
                clamp_work.screws([(0, 0)], 0.07)

    def icon_pose(self, pose: Pose) -> Pose:
        """A long plate would be a bare line."""
        return pose._replace(size=min(pose.size, _LONGEST_ICON)) if self.piece.body().stretches else pose

    def paint_plate(self, sketch: Sketch, pose: Pose) -> None:
        """What lies between the clamps."""
        raise NotImplementedError

    def paint_silvering(self, sketch: Sketch, pose: Pose, sheen_from: Point, sheen_to: Point) -> None:
        theme = self.theme
        path = outline_path(self.piece, pose)
        dull = mix(theme.silver, theme.glass_depth, 0.3)
        stops = (
            (0, dull, 1),
            (0.3, theme.highlight, 1),
            (0.42, theme.silver, 1),
            (0.6, dull, 1),
            (1, theme.highlight, 1),
        )
        sketch.stroke(path, theme.hole, 0.25)
        sketch.stroke(path, sketch.linear(sheen_from, sheen_to, *stops), 0.19)
        # The sheet that both faces are laid on.
        sketch.stroke(path, self.metalwork(sketch, pose).metal.dark, 0.035, 0.75)

    def paint_tinted_pane(self, sketch: Sketch, pose: Pose, tint: int) -> None:
        """A pane with a row of its colours' glyphs, which stay upright."""
        theme = self.theme
        pane = box(-pose.size / 2, -0.19, pose.size / 2, 0.19)
        light = theme.light(tint)
        depths = (
            (0, mix(theme.hole, light, 0.6), 1),
            (0.4, mix(theme.hole, light, 0.24), 1),
            (1, mix(theme.hole, light, 0.42), 1),
        )
        sketch.fill(pane, sketch.linear((0, 0.19), (0, -0.19), *depths), 0.94)
        sketch.stroke(pane, light, 0.035)
        members = colors.members(tint)
        repeats = max(1, min(int(pose.size / 0.75) // len(members), _MOST_GLYPH_REPEATS))
        row = members * repeats
        for at, color in enumerate(row):
            x = (pose.size - 0.3) * ((at + 0.5) / len(row) - 0.5)
            with sketch.moved((x, 0), -pose.angle):
                sketch.fill(glyph(color, 0.115), mix(theme.light(1 << color), theme.highlight, 0.45))


def _shortened(pose: Pose, tint: int) -> Pose:
    """A tinted plate's icon is short, so that its glyphs can be read."""
    return pose._replace(size=min(pose.size, 0.95 + 0.3 * tint.bit_count()))


class MirrorPainter(ClampedPainter[Mirror]):
    paints = Mirror

    def paint_plate(self, sketch: Sketch, pose: Pose) -> None:
        outline = local_outline(self.piece, pose)
        self.paint_silvering(sketch, pose, outline[0], outline[-1])
        if self.piece.one_sided:
            self._paint_back(sketch, pose)

    def _paint_back(self, sketch: Sketch, pose: Pose) -> None:
        """A thick black casting, ribbed as the back of a mirror is in a diagram."""
        theme = self.theme
        half = pose.size / 2
        taper = min(0.25, half / 2)
        casting = polygon([(-half, 0), (taper - half, -_BACK_DEPTH), (half - taper, -_BACK_DEPTH), (half, 0)])
        count = max(1, min(int(pose.size / 0.24), _MOST_RIBS))
        roots = [(pose.size - 2 * taper) * ((at + 0.5) / count - 0.5) for at in range(count)]
        ribs = "".join(polyline([(x + 0.07, -0.07), (x - 0.07, -_BACK_DEPTH)]) for x in roots)
        metal = self.metalwork(sketch, pose).metal
        sketch.fill(casting, theme.hole)
        sketch.stroke(ribs, mix(theme.steel, theme.steel_dark, 0.3), 0.05)
        sketch.stroke(casting, mix(metal.plain, metal.dark, 0.4), 0.035)
        sketch.stroke(polyline([(-half, 0.035), (half, 0.035)]), theme.highlight, 0.09)


class CurvedMirrorPainter(ClampedPainter[CurvedMirror]):
    paints = CurvedMirror

    def paint_plate(self, sketch: Sketch, pose: Pose) -> None:
        outline = local_outline(self.piece, pose)
        # The ends of a nearly closed arc are too close together to spread a sheen between.
        far = outline[len(outline) // 2] if self.piece.span > 300 else outline[-1]
        self.paint_silvering(sketch, pose, outline[0], far)


class SplitterPainter(ClampedPainter[Splitter]):
    paints = Splitter

    @property
    def thickness(self) -> float:
        return 0.46 if self.piece.reflects else 0.26

    @property
    def tint(self) -> int:
        return self.piece.reflects

    def paint_plate(self, sketch: Sketch, pose: Pose) -> None:
        theme = self.theme
        half = pose.size / 2
        if self.piece.reflects:
            sketch.fill(box(-half, -0.3, half, 0.3), theme.hole)
            sketch.fill(box(-half, -0.275, half, 0.275), theme.silver)
            self.paint_tinted_pane(sketch, pose, self.piece.reflects)
        else:
            pane = box(-half, -0.13, half, 0.13)
            sketch.fill(pane, mix(theme.steel_dark, theme.hole, 0.45), 0.6)
            sketch.stroke(pane, theme.silver, 0.03, 0.9)
            sketch.stroke(outline_path(self.piece, pose), theme.silver, 0.1, dash=(0.09, 0.23))

    def icon_pose(self, pose: Pose) -> Pose:
        return _shortened(pose, self.piece.reflects) if self.piece.reflects else super().icon_pose(pose)


class FilterPainter(ClampedPainter[Filter]):
    paints = Filter

    @property
    def thickness(self) -> float:
        return 0.36

    @property
    def tint(self) -> int:
        return self.piece.passes

    def paint_plate(self, sketch: Sketch, pose: Pose) -> None:
        self.paint_tinted_pane(sketch, pose, self.piece.passes)

    def icon_pose(self, pose: Pose) -> Pose:
        return _shortened(pose, self.piece.passes)


class IntensifierPainter(ClampedPainter[Intensifier]):
    paints = Intensifier

    @property
    def thickness(self) -> float:
        return 0.36

    def paint_plate(self, sketch: Sketch, pose: Pose) -> None:
        """A glowing filament in a glass tube."""
        theme = self.theme
        tube = box(-pose.size / 2, -0.2, pose.size / 2, 0.2)
        wall = mix(theme.hole, theme.heat, 0.16)
        glow = (0, wall, 1), (0.5, mix(theme.hole, theme.heat, 0.62), 1), (1, wall, 1)
        sketch.fill(tube, sketch.linear((0, 0.2), (0, -0.2), *glow))
        sketch.stroke(tube, theme.heat, 0.035)
        turns = max(2, min(round(pose.size / 0.14), _MOST_COIL_TURNS))
        coil = [((pose.size - 0.3) * (at / turns - 0.5), 0.11 if at % 2 else -0.11) for at in range(turns + 1)]
        sketch.stroke(polyline(coil), mix(theme.heat, theme.highlight, 0.7), 0.04)
