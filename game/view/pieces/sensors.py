"""Sensors: a plate, and on it a face that shows whether it is on, how full it is and which colours it takes."""

from typing import ClassVar, NamedTuple, TypeVar

from game.geometry.pose import Pose
from game.optics import colors
from game.puzzle.pieces.sensors import Cell, Sensor, Switch
from game.rules.game import Game
from game.view.paint.glyphs import glyph
from game.view.paint.sketch import Sketch, arc, box, circle, polar, polygon, polyline
from game.view.pieces.painter import Painter, Words
from game.view.pieces.parts.shapes import paint_bullseye, paint_dark_lens

SensorKind = TypeVar("SensorKind", bound=Sensor)


class Phrase(NamedTuple):
    """A caption, which may use {kind} and {percent}, in its two forms."""

    for_any_light: str
    for_some_colors: str


class SensorPainter(Painter[SensorKind]):
    """Serves any sensor as it is. A subclass gives a kind its own symbol and phrases."""

    paints = Sensor
    says_it_melts = False
    corners: ClassVar[int] = 6

    @property
    def silhouette_color(self) -> str:
        return self.theme.power

    def paint_body(self, sketch: Sketch, pose: Pose) -> None:
        work = self.metalwork(sketch, pose)
        reach = pose.size
        bearings = [(at + 0.5) * 360 / self.corners for at in range(self.corners)]
        plate = polygon(polar(reach, bearing) for bearing in bearings)
        work.shadow(plate)
        sketch.fill(circle(reach), work.metal.dark)
        work.plate(plate, 1.2 * reach)
        paint_dark_lens(work, sketch, 0.74 * reach, self.theme)

    def paint_icon(self, sketch: Sketch, pose: Pose) -> None:
        self.paint_body(sketch, pose)
        paint_bullseye(sketch, pose.size, self.theme.power)

    def paint_face(self, sketch: Sketch, game: Game, index: int) -> None:
        state = game.machinery.sensors[index]
        # A level that creeps is not worth a new picture on every tick.
        level = round(state.level, 2)
        if state.on:
            glow = sketch.radial((0, 0), 0.74, (0, self.theme.power, 0.15), (1, self.theme.power, 0.5))
            sketch.fill(circle(0.74), glow)
        self.paint_symbol(sketch, self._symbol_color(state.on), state.on, level)
        if 0 < level < 1:
            sketch.stroke(arc(0.8, 90, -360 * level), self.theme.power, 0.13)
        if self._is_choosy:
            self._paint_color_badges(sketch)

    def paint_symbol(self, sketch: Sketch, color: str, on: bool, level: float) -> None:
        """A lamp, which is filled while it is on."""
        sketch.stroke(circle(0.48), color, 0.14)
        if on:
            sketch.fill(circle(0.3), color)

    def caption(self, game: Game, index: int) -> Words:
        state = game.machinery.sensors[index]
        phrase = self.phrase(state.on, state.level)
        template = phrase.for_some_colors if self._is_choosy else phrase.for_any_light
        text = template.format(
            kind=self.piece.spoken(),
            colors=" or ".join(colors.names_of(self.piece.color)),
            percent=round(state.level * 20) * 5,
        )
        return Words(text, self.theme.power if state.on else self.theme.muted)

    def phrase(self, on: bool, level: float) -> Phrase:
        if on:
            return Phrase("{kind} on", "{colors} {kind} on")
        return Phrase("{kind}", "{colors} {kind}")

    @property
    def _is_choosy(self) -> bool:
        return self.piece.color != colors.WHITE

    def _symbol_color(self, on: bool) -> str:
        if on:
            return self.theme.power
        if self._is_choosy:
            return self.theme.light(self.piece.color)
        return self.theme.muted

    def _paint_color_badges(self, sketch: Sketch) -> None:
        for at, color in enumerate(colors.members(self.piece.color)):
            spot = polar(0.98, 45 - 50 * at)
            sketch.fill(circle(0.38, spot), self.theme.backdrop)
            sketch.fill(glyph(color, 0.24, spot), self.theme.light(1 << color))


class SwitchPainter(SensorPainter[Switch]):
    paints = Switch
    corners = 8

    def paint_symbol(self, sketch: Sketch, color: str, on: bool, level: float) -> None:
        """A padlock for a latch, or else the sign for power."""
        if self.piece.latch:
            shackle = arc(0.25, 180, -180 if on else -120, (0, 0.25)) + polyline([(-0.25, 0.25), (-0.25, 0)])
            sketch.fill(box(-0.4, -0.5, 0.4, 0.08, 0.08), color)
            sketch.stroke(shackle, color, 0.12)
        else:
            sketch.stroke(arc(0.48, 125, 290) + polyline([(0, 0.08), (0, 0.6)]), color, 0.14)

    def phrase(self, on: bool, level: float) -> Phrase:
        if not self.piece.latch:
            return super().phrase(on, level)
        if on:
            return Phrase("latch on", "{colors} latch on")
        return Phrase("latch", "{colors} latch")


class CellPainter(SensorPainter[Cell]):
    paints = Cell

    def paint_symbol(self, sketch: Sketch, color: str, on: bool, level: float) -> None:
        """A battery, with a drip on each side if it drains."""
        sketch.stroke(box(-0.36, -0.58, 0.36, 0.5, 0.1) + polyline([(-0.12, 0.64), (0.12, 0.64)]), color, 0.1)
        if self.piece.drain:
            for x in (-0.6, 0.6):
                sketch.fill(polygon([(x, 0.05), (x + 0.11, -0.25), (x, -0.36), (x - 0.11, -0.25)]), color)
        if level:
            sketch.fill(box(-0.25, -0.47, 0.25, -0.47 + 0.86 * level), self.theme.power)

    def phrase(self, on: bool, level: float) -> Phrase:
        if self.piece.drain:
            return self._leaky_phrase(on, level)
        if level:
            return Phrase("{kind} {percent}%", "{colors} {kind} {percent}%")
        return super().phrase(on, level)

    @staticmethod
    def _leaky_phrase(on: bool, level: float) -> Phrase:
        if level:
            return Phrase("leaky cell {percent}%", "{colors} leaky cell {percent}%")
        if on:
            return Phrase("leaky cell on", "{colors} leaky cell on")
        return Phrase("leaky cell", "{colors} leaky cell")
