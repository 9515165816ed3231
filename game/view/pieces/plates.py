"""Thin pieces, held by a clamp at each end.

Each comes to a point just where its surface ends, so that a beam which misses it is seen to miss it.
"""

import math

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.optics import colors
from game.puzzle.pieces.plates import CurvedMirror, Filter, Intensifier, Mirror, Splitter
from game.rules.game import Game
from game.view.paint.glyphs import glyph
from game.view.paint.sketch import Sketch, polygon, polyline
from game.view.pieces.painter import Kind, Painter
from game.view.pieces.parts.shapes import local_outline, outline_path
from game.view.theme import mix

_BACK_DEPTH = 0.36
_MOST_RIBS = 80
_LONGEST_ICON = 1.5
_MOST_GLYPH_REPEATS = 20
_MOST_COIL_TURNS = 80
# About a plate's end, with x outward. Its dark outline takes up the rest of the way to the end.
_CLAMP = polygon([(-0.04, 0), (-0.2, 0.16), (-0.33, 0.16), (-0.33, -0.16), (-0.2, -0.16)])
_UNDER_CLAMP = 0.2
_SHORTEST_FULLY_CLAMPED = 1.4
# A beam's glare would hide much of a plate up to this long. With fewer pixels, there is nothing to make out anyway.
_LONGEST_OUTSHONE = 2.5
_FEWEST_PIXELS_OUTSHONE = 16


class ClampedPainter(Painter[Kind]):
    """What the thin pieces share."""

    @property
    def thickness(self) -> float:
        """Of what the clamps hold."""
        return 0.2

    def paint_body(self, sketch: Sketch, pose: Pose) -> None:
        work = self.metalwork(sketch, pose)
        work.shadow(self.held_path(pose), self.thickness)
        self.paint_plate(sketch, pose)
        self.paint_clamps(sketch, pose)

    def held_path(self, pose: Pose) -> str:
        """Its surface, less the ends that lie in the clamps."""
        return outline_path(self.piece, pose, _UNDER_CLAMP)

    def paint_clamps(self, sketch: Sketch, pose: Pose) -> None:
        outline = local_outline(self.piece, pose)
        shrinking = min(pose.size / _SHORTEST_FULLY_CLAMPED, 1) if self.piece.body().stretches else 1
        for end, within in ((outline[0], outline[1]), (outline[-1], outline[-2])):
            outward = math.degrees(math.atan2(end[1] - within[1], end[0] - within[0]))
            with sketch.moved(end, outward), sketch.scaled(shrinking):
                work = self.metalwork(sketch, pose._replace(angle=pose.angle + outward))
                work.plate(_CLAMP, 0.26, (-0.2, 0))
                work.screws([(-0.22, 0)], 0.06)

    def icon_pose(self, pose: Pose) -> Pose:
        """A long plate would be a bare line."""
        return pose._replace(size=min(pose.size, _LONGEST_ICON)) if self.piece.body().stretches else pose

    def paint_plate(self, sketch: Sketch, pose: Pose) -> None:
        """What lies between the clamps."""
        raise NotImplementedError

    def paint_silvering(self, sketch: Sketch, pose: Pose, sheen_from: Point, sheen_to: Point) -> None:
        theme = self.theme
        path = self.held_path(pose)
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
        pane = _pointed(pose, 0.19, inset=0.12)
        light = theme.light(tint)
        depths = (
            (0, mix(theme.hole, light, 0.8), 1),
            (0.4, mix(theme.hole, light, 0.34), 1),
            (1, mix(theme.hole, light, 0.55), 1),
        )
        sketch.fill(pane, sketch.linear((0, 0.19), (0, -0.19), *depths), 0.94)
        sketch.stroke(pane, light, 0.035)
        members = colors.members(tint)
        repeats = max(1, min(int(pose.size / 0.75) // len(members), _MOST_GLYPH_REPEATS))
        row = members * repeats
        for at, color in enumerate(row):
            x = 0.75 * pose.size * ((at + 0.5) / len(row) - 0.5)
            with sketch.moved((x, 0), -pose.angle):
                sketch.fill(glyph(color, 0.13), mix(theme.light(1 << color), theme.highlight, 0.6))


class PanePainter(ClampedPainter[Kind]):
    """For a plate that light goes through. A short one is painted again over the light, as its face."""

    face_reach = 0.6

    def paint_face(self, sketch: Sketch, game: Game, index: int) -> None:
        pose = game.board.poses[index]
        if pose.size <= _LONGEST_OUTSHONE and sketch.pixel * _FEWEST_PIXELS_OUTSHONE <= 1:
            with sketch.scaled(1 / pose.size), sketch.moved(turn=pose.angle):
                self.paint_plate(sketch, pose)
                self.paint_clamps(sketch, pose)


def _pointed(pose: Pose, half_width: float, inset: float = 0.04) -> str:
    """A pane whose tips are `inset` short of the plate's ends."""
    tip = max(pose.size / 2 - inset, 0)
    side = min(half_width, tip)
    shoulder = tip - side
    return polygon([(tip, 0), (shoulder, side), (-shoulder, side), (-tip, 0), (-shoulder, -side), (shoulder, -side)])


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
        half = max(pose.size / 2 - 0.04, 0)
        depth = min(_BACK_DEPTH, half)
        casting = polygon([(-half, 0), (depth - half, -depth), (half - depth, -depth), (half, 0)])
        count = max(1, min(int(pose.size / 0.24), _MOST_RIBS))
        roots = [2 * (half - depth) * ((at + 0.5) / count - 0.5) for at in range(count)]
        ribs = "".join(polyline([(x + 0.07, -0.07), (x - 0.07, 0.05 - depth)]) for x in roots)
        metal = self.metalwork(sketch, pose).metal
        sketch.fill(casting, theme.hole)
        sketch.stroke(ribs, mix(theme.steel, theme.steel_dark, 0.3), 0.05)
        sketch.stroke(casting, mix(metal.plain, metal.dark, 0.4), 0.035)
        with sketch.moved((0, 0.035)):
            sketch.stroke(self.held_path(pose), theme.highlight, 0.09)


class CurvedMirrorPainter(ClampedPainter[CurvedMirror]):
    paints = CurvedMirror

    def paint_plate(self, sketch: Sketch, pose: Pose) -> None:
        outline = local_outline(self.piece, pose)
        # The ends of a nearly closed arc are too close together to spread a sheen between.
        far = outline[len(outline) // 2] if self.piece.span > 300 else outline[-1]
        self.paint_silvering(sketch, pose, outline[0], far)


class SplitterPainter(PanePainter[Splitter]):
    paints = Splitter

    @property
    def thickness(self) -> float:
        return 0.46 if self.piece.reflects else 0.26

    @property
    def tint(self) -> int:
        return self.piece.reflects or 0

    def paint_plate(self, sketch: Sketch, pose: Pose) -> None:
        theme = self.theme
        if self.piece.reflects:
            sketch.fill(_pointed(pose, 0.3, inset=0), theme.hole)
            sketch.fill(_pointed(pose, 0.26), theme.silver)
            self.paint_tinted_pane(sketch, pose, self.piece.reflects)
        else:
            pane = _pointed(pose, 0.13)
            sketch.fill(pane, mix(theme.steel_dark, theme.hole, 0.45), 0.6)
            sketch.stroke(pane, theme.silver, 0.03, 0.9)
            sketch.stroke(self.held_path(pose), theme.silver, 0.1, dash=(0.09, 0.23))

    def icon_pose(self, pose: Pose) -> Pose:
        return _shortened(pose, self.piece.reflects) if self.piece.reflects else super().icon_pose(pose)


class FilterPainter(PanePainter[Filter]):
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


class IntensifierPainter(PanePainter[Intensifier]):
    paints = Intensifier

    @property
    def silhouette_color(self) -> str:
        return self.theme.heat

    @property
    def thickness(self) -> float:
        return 0.36

    def paint_plate(self, sketch: Sketch, pose: Pose) -> None:
        """A glowing filament in a glass tube."""
        theme = self.theme
        tube = _pointed(pose, 0.2)
        wall = mix(theme.hole, theme.heat, 0.16)
        glow = (0, wall, 1), (0.5, mix(theme.hole, theme.heat, 0.62), 1), (1, wall, 1)
        sketch.fill(tube, sketch.linear((0, 0.2), (0, -0.2), *glow))
        sketch.stroke(tube, theme.heat, 0.035)
        turns = max(2, min(round(pose.size / 0.14), _MOST_COIL_TURNS))
        coil = [(max(pose.size - 0.5, 0) * (at / turns - 0.5), 0.11 if at % 2 else -0.11) for at in range(turns + 1)]
        sketch.stroke(polyline(coil), mix(theme.heat, theme.highlight, 0.7), 0.04)
