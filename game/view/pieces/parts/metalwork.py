"""The parts that instruments are made of: plates, rings, rods and screws, in brass or in steel."""

from collections.abc import Iterable
from typing import NamedTuple

from game.geometry.points import Point
from game.view.paint.sketch import Sketch, circle, polar, polyline
from game.view.theme import Theme

# Every instrument is lit from the top left of the room, however it is turned.
LIGHT_BEARING = 125

OUTLINE = 0.028  # the dark line that parts metal from a bright floor
_BEVEL = 0.035
_SHADOW_DROP = 0.1
# Finer work than this would be a blur, so it is left out. In pixels.
_LEAST_SLOTTED_SCREW = 2.2
_LEAST_TICK_GAP = 3.2


class Metal(NamedTuple):
    bright: str
    plain: str
    dark: str


def brass(theme: Theme) -> Metal:
    return Metal(theme.brass_bright, theme.brass, theme.brass_dark)


def steel(theme: Theme) -> Metal:
    return Metal(theme.steel_bright, theme.steel, theme.steel_dark)


class Metalwork:
    """Draws parts of one metal on a sketch, in units. `turn` is the angle at which the sketch will be shown."""

    def __init__(self, sketch: Sketch, theme: Theme, metal: Metal, turn: float = 0) -> None:
        self.metal = metal
        self._sketch = sketch
        self._theme = theme
        self._light = LIGHT_BEARING - turn

    def toward_light(self, distance: float, start: Point = (0, 0)) -> Point:
        return polar(distance, self._light, start)

    def shadow(self, path: str, width: float = 0) -> None:
        """Of a line of this width, or of the edge of a plate."""
        with self._sketch.moved(self.toward_light(-_SHADOW_DROP)):
            self._sketch.stroke(path, self._theme.shadow, width + 0.26, 0.17)
            self._sketch.stroke(path, self._theme.shadow, width + 0.1, 0.33)

    def sheen(self, reach: float, centre: Point = (0, 0)) -> str:
        """The paint of a face that reaches so far from its centre."""
        bright, plain, dark = self.metal
        stops = (0, bright, 1), (0.35, plain, 1), (1, dark, 1)
        return self._sketch.linear(self.toward_light(reach, centre), self.toward_light(-reach, centre), *stops)

    def plate(self, path: str, reach: float, centre: Point = (0, 0)) -> None:
        self._sketch.stroke(path, self._theme.hole, 2 * OUTLINE)
        self._sketch.fill(path, self.sheen(reach, centre))

    def well(self, path: str, paint: str) -> None:
        """A hollow in a plate. Its far lip catches the light."""
        with self._sketch.moved(self.toward_light(-_BEVEL)):
            self._sketch.fill(path, self.metal.bright, 0.8)
        with self._sketch.moved(self.toward_light(_BEVEL)):
            self._sketch.fill(path, self.metal.dark)
        self._sketch.fill(path, paint)

    def band(self, path: str, width: float, reach: float) -> None:
        """A flat strip, such as a ring."""
        self._sketch.stroke(path, self._theme.hole, width + 2 * OUTLINE)
        self._sketch.stroke(path, self.sheen(reach), width)

    def rod(self, path: str, width: float) -> None:
        self._sketch.stroke(path, self._theme.hole, width + 2 * OUTLINE)
        self._sketch.stroke(path, self.metal.plain, width)
        with self._sketch.moved(self.toward_light(width / 4)):
            self._sketch.stroke(path, self.metal.bright, width / 3, 0.8)

    def tube(self, path: str, radius: float) -> None:
        """A turned part that lies along x."""
        bright, plain, dark = self.metal
        gleam = 0.5 + 0.22 * self.toward_light(1)[1]
        stops = (0, dark, 1), (gleam - 0.16, plain, 1), (gleam, bright, 1), (gleam + 0.16, plain, 1), (1, dark, 1)
        self._sketch.stroke(path, self._theme.hole, 2 * OUTLINE)
        self._sketch.fill(path, self._sketch.linear((0, -radius), (0, radius), *stops))

    def screws(self, spots: Iterable[Point], radius: float) -> None:
        sketch = self._sketch
        for spot in spots:
            sketch.fill(circle(radius, spot), self._theme.hole, 0.85)
            if radius >= _LEAST_SLOTTED_SCREW * sketch.pixel:
                sketch.fill(circle(0.72 * radius, spot), self.metal.bright)
                slot = polyline([polar(0.6 * radius, 40, spot), polar(0.6 * radius, 220, spot)])
                sketch.stroke(slot, self.metal.dark, 0.26 * radius)

    def scale(self, radius: float, length: float, count: int) -> None:
        """Ticks that are engraved inward from a circle. Every third is longer."""
        stride = 1 if polar(radius, 360 / count)[1] >= _LEAST_TICK_GAP * self._sketch.pixel else 3
        ticks = ""
        for at in range(0, count, stride):
            bearing = 360 * at / count
            inner = radius - (0.5 * length if at % 3 else length)
            ticks += polyline([polar(radius, bearing), polar(inner, bearing)])
        self._sketch.stroke(ticks, self._theme.hole, 0.018, 0.6)
