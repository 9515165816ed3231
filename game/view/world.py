"""A pack as a world of connected rooms."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pygame

from game.geometry.points import Point
from game.puzzle.packs.pack import MapRoom, MapSpot
from game.rules.game import Game
from game.view.light.glow import draw_glow, strokes
from game.view.paint.sketch import Sketch, arrowhead, box
from game.view.paint.text import label, put
from game.view.pictures import miniature
from game.view.theme import Theme, tinted

# In widths of a miniature.
_COLUMN_PITCH = 1.24
_ROW_PITCH = 0.92
_MINIATURE_HEIGHT = 9 / 16
_WIDEST_NAME = 1.15

_MOST_MINIATURES_KEPT = 120
_PATH_OVERHANG = 100  # pixels beyond the area, so that no path is seen to end at its edge


class _Path(NamedTuple):
    """The part in sight of the line from one room to the next."""

    earlier: int
    later: int
    start: Point
    end: Point


class WorldView:
    """Rooms are known by their indices in `rooms`. The screen that shows the map sets the public fields."""

    def __init__(
        self,
        rooms: Sequence[MapRoom],
        names: Sequence[str],
        game_of: Callable[[int], Game | None],
        theme: Theme,
    ) -> None:
        self.rooms = list(rooms)
        self.area = pygame.Rect()
        self.centre = pygame.Vector2()  # the column and row that lie in the middle of the area
        self.width = 200.0  # of a miniature, in pixels
        self.unit = 1.0  # the scale of the interface
        self._names = names
        self._game_of = game_of
        self._theme = theme
        self._miniatures: dict[int, pygame.Surface] = {}

    def look_at(self, index: int) -> None:
        self.centre = pygame.Vector2(self.rooms[index].spot) + pygame.Vector2(0.5)

    def pan(self, pixels: Point) -> None:
        """Drag the map, but no further than one spot past its outermost rooms."""
        columns, rows = zip(*(room.spot for room in self.rooms), strict=True)
        column = self.centre.x - pixels[0] / self.width / _COLUMN_PITCH
        row = self.centre.y + pixels[1] / self.width / _ROW_PITCH
        self.centre.x = pygame.math.clamp(column, min(columns) - 1, max(columns) + 2)
        self.centre.y = pygame.math.clamp(row, min(rows) - 1, max(rows) + 2)

    def spot_at(self, pixel: Point) -> MapSpot:
        column = self.centre.x + (pixel[0] - self.area.centerx) / self.width / _COLUMN_PITCH
        row = self.centre.y - (pixel[1] - self.area.centery) / self.width / _ROW_PITCH
        return math.floor(column), math.floor(row)

    def rect_of(self, spot: MapSpot) -> pygame.Rect:
        column, row = spot
        x = self.area.centerx + (column + 0.5 - self.centre.x) * self.width * _COLUMN_PITCH
        y = self.area.centery - (row + 0.5 - self.centre.y) * self.width * _ROW_PITCH
        return pygame.Rect(0, 0, self.width, self.width * _MINIATURE_HEIGHT).move_to(center=(round(x), round(y)))

    def draw(
        self, surface: pygame.Surface, shown: Mapping[int, float], won: Callable[[int], bool], seconds: float
    ) -> None:
        """`shown` gives how far each visible room has faded in."""
        rects = [self.rect_of(room.spot) for room in self.rooms]
        paths = self._paths_in_sight(rects, shown)
        surroundings = self.area.inflate(self.width, self.width)
        in_sight = {index: rects[index] for index in shown if surroundings.colliderect(rects[index])}
        self._make_one_miniature(in_sight)

        surface.fill(self._theme.backdrop)
        for path in paths:
            pygame.draw.line(surface, self._theme.line, path.start, path.end, max(round(2 * self.unit), 1))
            for hidden in {path.earlier, path.later} - shown.keys():
                self._draw_hidden_room(surface, rects[hidden])
        self._draw_light(surface, [path for path in paths if won(path.earlier)], seconds)
        for index, rect in in_sight.items():
            self._draw_miniature(surface, index, rect, shown[index])
            if shown[index] > 0.5:
                self._draw_name(surface, index, rect, won(index))
            self._draw_chapter_title(surface, index, rect)
        self._draw_arrows(surface, [rects[index].center for index in shown])

    def draw_frame(self, surface: pygame.Surface, spot: MapSpot, color: str, weight: float) -> None:
        rect = self.rect_of(spot).inflate(8 * self.unit, 8 * self.unit)
        surface.blit(_frame(rect.size, color, weight * self.unit, dashed=False), rect)

    def _paths_in_sight(self, rects: Sequence[pygame.Rect], shown: Mapping[int, float]) -> list[_Path]:
        bounds = self.area.inflate(2 * _PATH_OVERHANG, 2 * _PATH_OVERHANG)
        paths = []
        for earlier, later in pairwise(range(len(rects))):
            ends = bounds.clipline(rects[earlier].center, rects[later].center)
            if ends and (earlier in shown or later in shown):
                paths.append(_Path(earlier, later, *ends))
        return paths

    def _make_one_miniature(self, in_sight: Mapping[int, pygame.Rect]) -> None:
        """One a frame, from the middle outward, so that the map never stalls."""
        wanted = [index for index, rect in in_sight.items() if not self._has_miniature(index, rect.size)]
        if not wanted:
            return
        index = min(wanted, key=lambda each: math.dist(in_sight[each].center, self.area.center))
        size = in_sight[index].size
        game = self._game_of(index)
        if game:
            self._miniatures[index] = miniature(game, size, decor=self.rooms[index].chapter.decor, theme=self._theme)
        else:
            self._miniatures[index] = pygame.Surface(size)
        if len(self._miniatures) > _MOST_MINIATURES_KEPT:
            self._miniatures = {each: image for each, image in self._miniatures.items() if each in in_sight}

    def _has_miniature(self, index: int, size: tuple[int, int]) -> bool:
        return index in self._miniatures and self._miniatures[index].size == size

    def _draw_hidden_room(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        surface.fill(self._theme.backdrop, rect.clip(surface.get_rect()))
        surface.blit(_frame(rect.size, self._theme.faint, 1.5 * self.unit, dashed=True), rect)
        put(surface, label("?", self.width * 0.16, self._theme.faint, bold=True), center=rect.center)

    def _draw_light(self, surface: pygame.Surface, paths: Sequence[_Path], seconds: float) -> None:
        """Light runs on from each room that is won."""
        if not paths:
            return
        hues = [self.rooms[path.earlier].chapter.hue for path in paths]
        rgb = np.array([pygame.Color(tinted(self._theme.map_path, hue))[:3] for hue in hues], float)
        x0, y0, x1, y1 = np.array([(*path.start, *path.end) for path in paths], float).T
        beams = strokes(
            rgb,
            x0=x0,
            y0=y0,
            x1=x1,
            y1=y1,
            halo=16 * self.unit,
            core=1.5 * self.unit,
            gain0=1,
            pulse=1,
            period=70 * self.unit,
            phase=-seconds % 1,
        )
        draw_glow(surface, self.area, beams)

    def _draw_miniature(self, surface: pygame.Surface, index: int, rect: pygame.Rect, opacity: float) -> None:
        surface.fill(tinted(self._theme.bench_edge, self.rooms[index].chapter.hue), rect.clip(surface.get_rect()))
        image = self._miniatures.get(index)
        if image is None:
            return
        image.set_alpha(round(255 * opacity) if opacity < 1 else None)
        if image.size != rect.size:  # the map has been zoomed, and its turn to be drawn again has not come
            image = pygame.transform.scale(image, rect.size)
        surface.blit(image, rect)

    def _draw_name(self, surface: pygame.Surface, index: int, rect: pygame.Rect, is_won: bool) -> None:
        color = self._theme.good if is_won else self._theme.text
        name = label(self._names[index], self._text_size(), color, width=round(rect.width * _WIDEST_NAME))
        self._put_over_paths(surface, name, midtop=(rect.centerx, rect.bottom + 5 * self.unit))

    def _draw_chapter_title(self, surface: pygame.Surface, index: int, rect: pygame.Rect) -> None:
        chapter = self.rooms[index].chapter
        opens_chapter = index == 0 or self.rooms[index - 1].chapter is not chapter
        if chapter.title and opens_chapter:
            color = tinted(self._theme.chapter_title, chapter.hue)
            width = round(rect.width * _WIDEST_NAME)
            title = label(chapter.title.upper(), self._text_size(), color, bold=True, width=width)
            self._put_over_paths(surface, title, bottomleft=(rect.left, rect.top - 5 * self.unit))

    def _text_size(self) -> float:
        return max(self.width * 0.062, 12 * self.unit)

    def _put_over_paths(self, surface: pygame.Surface, image: pygame.Surface, **anchor: Point) -> None:
        plate = image.get_rect(**anchor).inflate(8, 0)
        surface.fill(self._theme.backdrop, plate.clip(surface.get_rect()))
        put(surface, image, **anchor)

    def _draw_arrows(self, surface: pygame.Surface, room_centres: Iterable[Point]) -> None:
        """One on each side of the screen beyond which there are more rooms."""
        inner = self.area.inflate(-36 * self.unit, -36 * self.unit)
        bounds = inner.unionall([pygame.Rect(centre, (0, 0)) for centre in room_centres])
        if bounds.right > inner.right:
            self._draw_arrow(surface, inner.midright, heading=0)
        if bounds.top < inner.top:
            self._draw_arrow(surface, inner.midtop, heading=90)
        if bounds.left < inner.left:
            self._draw_arrow(surface, inner.midleft, heading=180)
        if bounds.bottom > inner.bottom:
            self._draw_arrow(surface, inner.midbottom, heading=270)

    def _draw_arrow(self, surface: pygame.Surface, pixel: Point, heading: float) -> None:
        length = 14 * self.unit
        shape = arrowhead((0, 0), heading, length)
        sketch = Sketch()
        sketch.stroke(shape, self._theme.backdrop, length * 0.7)
        sketch.fill(shape, self._theme.brass)
        surface.blit(*sketch.around(pixel, length * 1.5))


@lru_cache(maxsize=16)
def _frame(size: tuple[int, int], color: str, weight: float, dashed: bool) -> pygame.Surface:
    width, height = size
    sketch = Sketch()
    shape = box(weight, weight, width - weight, height - weight, 3 * weight)
    sketch.stroke(shape, color, weight, dash=(4 * weight, 5 * weight) if dashed else ())
    return sketch.sprite((0, height), pygame.Rect((0, 0), size)).image
