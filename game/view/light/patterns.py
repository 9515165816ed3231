"""The colours' glyphs, set along their beams."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.geometry.jit.records import NOTHING, Table
from game.optics import colors
from game.view.camera import Camera
from game.view.light.beams import Beams
from game.view.paint.glyphs import glyph
from game.view.paint.sketch import Sketch, circle
from game.view.theme import Theme, mix

# In units.
_SPACING = 4.5
_CLEAR_OF_ENDS = 0.45
_SAME_COLOR_APART = 1.5
_SAME_PLACE = 0.1
_FAN_GAP = 0.9  # the most between the middles of neighbours
_SHORTEST_IN_A_FAN = 3.5
_LARGEST_OBSTACLE = 2.6  # the box round a larger piece is mostly floor

_PITCH = 2.7  # from one glyph of a set to the next, in radii
_SIDESTEPS = (0, 1, -1, 2, -2, 3, -3)  # in pitches, for a set whose place is taken
_ALONG_A_FAN = 0.7
_LEAST_CROSSING_SINE = 0.3
_FAINTEST = 1 / 32
_DIMMEST = 0.6
_MOST_STRETCHES = 90
_MOST_SETS_A_STRETCH = 12


class Mark(NamedTuple):
    color: int
    row: int  # of the light's table
    rect: pygame.Rect


@dataclass
class _Stretch:
    """All the light that goes between two spots, either way. Spots on the screen are complex numbers."""

    start: complex
    end: complex
    is_in_a_curve: bool
    is_in_a_fan: bool = False
    rows: dict[int, int] = field(default_factory=dict)  # a ray of each colour

    @property
    def length(self) -> float:
        return abs(self.end - self.start)


class Patterns:
    """White light has none. Other light has sets of its colours' glyphs, clear of pieces, crossings and each other."""

    def __init__(self, beams: Beams, obstacles: Sequence[pygame.Rect], camera: Camera, theme: Theme) -> None:
        self._scale = camera.scale
        self._radius = min(max(round(camera.scale * 0.18), 6), 13)
        self._pitch = _PITCH * self._radius
        self._images = _glyph_images(self._radius, theme)
        self.marks: list[Mark] = []
        stretches = _stretches(beams, camera.scale)
        self._taken = [rect for rect in obstacles if max(rect.size) < _LARGEST_OBSTACLE * camera.scale]
        pairs = _Pairs(stretches)
        self._taken += [_square(spot, self._radius) for spot in pairs.crossings()]
        for stretch, has_a_neighbour in zip(stretches, pairs.run_beside_another(_FAN_GAP * camera.scale), strict=True):
            stretch.is_in_a_fan = has_a_neighbour
        self._near_a_glyph: list[list[pygame.Rect]] = [[] for _ in range(colors.COUNT)]
        for stretch in stretches:
            if len(stretch.rows) < colors.COUNT:
                for places in self._places_for_sets(stretch):
                    self._mark_first_free(stretch, places)

    def draw(self, surface: pygame.Surface, brightness: Table | None) -> None:
        """`brightness` is for each row of the light's table. Dimmed light has no glyphs."""
        shown = (mark for mark in self.marks if brightness is None or brightness[mark.row] >= _DIMMEST)
        reach = 2 * self._radius
        surface.fblits((self._images[color], (rect.centerx - reach, rect.centery - reach)) for color, _, rect in shown)

    def _places_for_sets(self, stretch: _Stretch) -> Iterator[list[float]]:
        """For each set, how far along its middle may lie, best first."""
        length = stretch.length
        if stretch.is_in_a_curve:
            yield [length / 2]
            return
        if stretch.is_in_a_fan and length < _SHORTEST_IN_A_FAN * self._scale:
            return
        margin = _CLEAR_OF_ENDS * self._scale + len(stretch.rows) * self._pitch / 2
        spacing = _SPACING * self._scale + (len(stretch.rows) - 1) * 2 * self._pitch
        count = min(max(round(length / spacing), 1), _MOST_SETS_A_STRETCH)
        shares = [_ALONG_A_FAN] if stretch.is_in_a_fan else [(at + 0.5) / count for at in range(count)]
        for share in shares:
            places = (share * length + step * self._pitch for step in _SIDESTEPS)
            yield [along for along in places if margin <= along <= length - margin]

    def _mark_first_free(self, stretch: _Stretch, places: list[float]) -> None:
        heading = (stretch.end - stretch.start) / stretch.length
        is_sparse = stretch.is_in_a_curve or stretch.is_in_a_fan
        apart = 2 * (_SPACING if is_sparse else _SAME_COLOR_APART) * self._scale - 4 * self._radius
        for along in places:
            if marks := self._set_at(stretch.start + along * heading, heading, stretch.rows):
                self.marks += marks
                for mark in marks:
                    self._taken.append(mark.rect)
                    self._near_a_glyph[mark.color].append(mark.rect.inflate(apart, apart))
                return

    def _set_at(self, middle: complex, heading: complex, rows: dict[int, int]) -> list[Mark]:
        """Empty if any of its places is taken."""
        step = self._pitch * heading
        spot = middle - step * (len(rows) - 1) / 2
        marks = []
        for color in sorted(rows):
            rect = _square(spot, 2.4 * self._radius)
            if rect.collidelist(self._near_a_glyph[color]) >= 0 or rect.collidelist(self._taken) >= 0:
                return []
            marks.append(Mark(color, rows[color], rect))
            spot += step
        return marks


def _square(centre: complex, side: float) -> pygame.Rect:
    return pygame.Rect(centre.real - side / 2 + 0.5, centre.imag - side / 2 + 0.5, side, side)


def _stretches(beams: Beams, scale: float) -> list[_Stretch]:
    """The longest first."""
    rows = beams.details["row"]
    rays = beams.rays[rows]
    starts = beams.strokes["x0"] + 1j * beams.strokes["y0"]
    ends = beams.strokes["x1"] + 1j * beams.strokes["y1"]
    lengths = np.abs(ends - starts)
    is_short = lengths < 2 * _CLEAR_OF_ENDS * scale
    # A curve is many short rays. Those that pass a milestone stand for it.
    passes_a_milestone = rays["travelled"] % _SPACING < lengths / scale
    in_a_curve = is_short & (rays["hit"] == NOTHING) & passes_a_milestone
    wanted = np.flatnonzero((rays["intensity"] >= _FAINTEST) & (in_a_curve | ~is_short))
    wanted = wanted[np.argsort(-lengths[wanted], kind="stable")][:_MOST_STRETCHES]

    found: dict[frozenset[complex], _Stretch] = {}
    places = (np.stack([starts, ends], axis=1)[wanted] / (_SAME_PLACE * scale)).round().tolist()
    columns = (column[wanted].tolist() for column in (starts, ends, in_a_curve, rays["colors"], rows))
    for place, start, end, is_in_a_curve, mask, row in zip(places, *columns, strict=True):
        stretch = found.setdefault(frozenset(place), _Stretch(start, end, is_in_a_curve))
        for color in colors.members(mask):
            stretch.rows.setdefault(color, row)
    return list(found.values())


class _Pairs:
    """How each stretch lies to each other."""

    def __init__(self, stretches: list[_Stretch]) -> None:
        self._starts = np.array([stretch.start for stretch in stretches], complex)
        self._spans = np.array([stretch.end for stretch in stretches], complex) - self._starts
        self._turns = _cross(self._spans[:, None], self._spans)
        lengths = np.abs(self._spans)
        self._sines = self._turns / (lengths[:, None] * lengths)

    def run_beside_another(self, gap: float) -> list[bool]:
        middles = self._starts + self._spans / 2
        is_beside = (np.abs(self._sines) <= _LEAST_CROSSING_SINE) & (np.abs(middles[:, None] - middles) < gap)
        np.fill_diagonal(is_beside, False)
        return [bool(each) for each in is_beside.any(axis=1)]

    def crossings(self) -> list[complex]:
        """A glyph on one could belong to either beam."""
        first, second = np.nonzero(self._sines > _LEAST_CROSSING_SINE)
        offsets = self._starts[second] - self._starts[first]
        along_first = _cross(offsets, self._spans[second]) / self._turns[first, second]
        along_second = _cross(offsets, self._spans[first]) / self._turns[first, second]
        meet = (np.abs(along_first - 0.5) < 0.49) & (np.abs(along_second - 0.5) < 0.49)
        return list((self._starts[first] + along_first * self._spans[first])[meet].tolist())


def _cross(first: Table, second: Table) -> Table:
    return np.asarray((first.conj() * second).imag)


@lru_cache(maxsize=16)
def _glyph_images(radius: int, theme: Theme) -> list[pygame.Surface]:
    """By colour, each four radii wide. The beam fades softly round a glyph, which shines in its place."""
    images = []
    for color in range(colors.COUNT):
        light = theme.light(1 << color)
        shade = mix(theme.hole, light, 0.25)
        sketch = Sketch(1 / radius)
        sketch.fill(circle(2), sketch.radial((0, 0), 2, (0.45, shade, 0.85), (0.9, shade, 0)))
        sketch.stroke(glyph(color, 0.95), light, 0.3, 0.55)
        sketch.fill(glyph(color, 0.95), mix(light, theme.highlight, 0.6))
        images.append(sketch.sprite((2 * radius, 2 * radius), pygame.Rect(0, 0, 4 * radius, 4 * radius)).image)
    return images
