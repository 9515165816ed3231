"""A pack as a world of connected rooms."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
import pygame

from game.geometry.points import Point
from game.puzzle.packs.pack import MapRoom, MapSpot
from game.rules.game import Game
from game.view.light.glow import draw_glow, strokes
from game.view.paint.sketch import Sketch, arrowhead, box
from game.view.paint.text import label, put
from game.view.pictures import miniature
from game.view.theme import STANDARD_THEME, Theme, tinted

# A cell's width and height, and those of the miniature in it, in widths of a miniature.
PITCH = (1.24, 0.92)
TILE = (1.0, 9 / 16)
_MOST_KEPT = 120


class WorldView:
    """`centre` is the point of the map, in cells, that lies in the middle of the area."""

    def __init__(
        self,
        places: Sequence[MapRoom],
        names: Sequence[str],
        game_of: Callable[[int], Game | None],
        theme: Theme = STANDARD_THEME,
    ) -> None:
        self._theme = theme
        self.places, self._names, self._game_of = list(places), names, game_of
        self.centre = pygame.Vector2()
        self.area, self.width, self.unit = pygame.Rect(), 200.0, 1.0
        self._miniatures: dict[int, pygame.Surface] = {}

    def look_at(self, at: int) -> None:
        self.centre = pygame.Vector2(self.places[at].cell) + pygame.Vector2(0.5)

    def pan(self, pixels: Point) -> None:
        xs, ys = zip(*(place.cell for place in self.places), strict=True)
        self.centre.x = min(max(self.centre.x - pixels[0] / self.width / PITCH[0], min(xs) - 1), max(xs) + 2)
        self.centre.y = min(max(self.centre.y + pixels[1] / self.width / PITCH[1], min(ys) - 1), max(ys) + 2)

    def cell_at(self, spot: Point) -> MapSpot:
        x = self.centre.x + (spot[0] - self.area.centerx) / self.width / PITCH[0]
        return math.floor(x), math.floor(self.centre.y - (spot[1] - self.area.centery) / self.width / PITCH[1])

    def rect_of(self, cell: MapSpot) -> pygame.Rect:
        x = self.area.centerx + (cell[0] + 0.5 - self.centre.x) * self.width * PITCH[0]
        y = self.area.centery - (cell[1] + 0.5 - self.centre.y) * self.width * PITCH[1]
        return pygame.Rect(0, 0, self.width * TILE[0], self.width * TILE[1]).move_to(center=(round(x), round(y)))

    def draw(
        self, surface: pygame.Surface, shown: Mapping[int, float], won: Callable[[int], bool], seconds: float
    ) -> None:
        """`shown` gives how far each visible room has faded in."""
        surface.fill(self._theme.backdrop)
        rects = [self.rect_of(place.cell) for place in self.places]
        self._draw_paths(surface, rects, shown, won, seconds)
        in_sight = [at for at in shown if rects[at].inflate(self.width, self.width).colliderect(self.area)]
        self._make_one_miniature(sorted(in_sight, key=lambda at: math.dist(rects[at].center, self.area.center)), rects)
        size = max(self.width * 0.062, 12 * self.unit)
        for at in in_sight:
            rect, chapter = rects[at], self.places[at].chapter
            surface.fill(tinted(self._theme.bench_edge, chapter.hue), rect)
            if picture := self._miniatures.get(at):
                picture.set_alpha(round(255 * shown[at]) if shown[at] < 1 else None)
                surface.blit(picture if picture.size == rect.size else pygame.transform.scale(picture, rect.size), rect)
            if shown[at] > 0.5:
                name = label(
                    self._names[at],
                    size,
                    self._theme.good if won(at) else self._theme.text,
                    False,
                    round(rect.width * 1.15),
                )
                self._plated(surface, name, midtop=(rect.centerx, rect.bottom + 5 * self.unit))
            if chapter.title and (at == 0 or self.places[at - 1].chapter is not chapter):
                title = label(
                    chapter.title.upper(), size, tinted("#9db9ea", chapter.hue), True, round(rect.width * 1.15)
                )
                self._plated(surface, title, bottomleft=(rect.left, rect.top - 5 * self.unit))
        self._draw_edges(surface, [rects[at] for at in shown])

    def draw_frame(self, surface: pygame.Surface, cell: MapSpot, color: str, weight: float) -> None:
        rect = self.rect_of(cell).inflate(8 * self.unit, 8 * self.unit)
        surface.blit(_frame(rect.size, color, weight * self.unit, False), rect)

    def _plated(self, surface: pygame.Surface, image: pygame.Surface, **anchor: Point) -> None:
        surface.fill(self._theme.backdrop, image.get_rect(**anchor).inflate(8, 0).clip(surface.get_rect()))
        put(surface, image, **anchor)

    def _make_one_miniature(self, wanted: list[int], rects: list[pygame.Rect]) -> None:
        """One a frame, so that the map never stalls."""
        stale = (at for at in wanted if at not in self._miniatures or self._miniatures[at].size != rects[at].size)
        if (at := next(stale, None)) is not None:
            game, size = self._game_of(at), rects[at].size
            self._miniatures[at] = miniature(game, size, self.places[at].chapter.hue) if game else pygame.Surface(size)
            if len(self._miniatures) > _MOST_KEPT:
                self._miniatures = {at: image for at, image in self._miniatures.items() if at in wanted}

    def _draw_paths(
        self,
        surface: pygame.Surface,
        rects: list[pygame.Rect],
        shown: Mapping[int, float],
        won: Callable[[int], bool],
        seconds: float,
    ) -> None:
        """Light runs on from each room that is won. A room that is still hidden gets only an outline."""
        lit = []
        for earlier, later in pairwise(range(len(rects))):
            ends = self.area.inflate(200, 200).clipline(rects[earlier].center, rects[later].center)
            if not ends or (earlier not in shown and later not in shown):
                continue
            pygame.draw.line(surface, self._theme.line, *ends, max(round(2 * self.unit), 1))
            if won(earlier):
                lit.append((*ends[0], *ends[1], *pygame.Color(tinted("#5f9bff", self.places[earlier].chapter.hue))[:3]))
            for hidden in {earlier, later} - shown.keys():
                surface.fill(self._theme.backdrop, rects[hidden].clip(surface.get_rect()))
                surface.blit(_frame(rects[hidden].size, self._theme.faint, 1.5 * self.unit, True), rects[hidden])
                put(surface, label("?", self.width * 0.16, self._theme.faint, True), center=rects[hidden].center)
        if lit:
            x0, y0, x1, y1, *rgb = np.array(lit, float).T
            look = {"halo": 16 * self.unit, "core": 1.5 * self.unit, "gain0": 1, "pulse": 1, "period": 70 * self.unit}
            draw_glow(
                surface, self.area, strokes(np.array(rgb).T, x0=x0, y0=y0, x1=x1, y1=y1, phase=-seconds % 1, **look)
            )

    def _draw_edges(self, surface: pygame.Surface, rects: list[pygame.Rect]) -> None:
        """An arrow on each side of the screen beyond which there are more rooms."""
        area, reach = self.area.inflate(-36 * self.unit, -36 * self.unit), 14 * self.unit
        bounds = area.unionall([pygame.Rect(rect.center, (0, 0)) for rect in rects])
        sides = (
            (bounds.right > area.right, area.midright, 0),
            (bounds.top < area.top, area.midtop, 90),
            (bounds.left < area.left, area.midleft, 180),
            (bounds.bottom > area.bottom, area.midbottom, 270),
        )
        for beyond, spot, heading in sides:
            if beyond:
                sketch = Sketch()
                sketch.stroke(arrowhead((0, 0), heading, reach), self._theme.backdrop, reach * 0.7)
                sketch.fill(arrowhead((0, 0), heading, reach), self._theme.brass)
                surface.blit(*sketch.around(spot, reach * 1.5))


@lru_cache(maxsize=16)
def _frame(size: tuple[int, int], color: str, weight: float, dashed: bool) -> pygame.Surface:
    sketch = Sketch()
    shape = box(weight, weight, size[0] - weight, size[1] - weight, 3 * weight)
    sketch.stroke(shape, color, weight, dash=(4 * weight, 5 * weight) if dashed else ())
    return sketch.sprite((0, size[1]), pygame.Rect((0, 0), size)).image
