"""The building under a camera."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import pairwise, product

import numpy as np
import pygame

from game.geometry.points import Point
from game.puzzle.packs.pack import MapRoom, MapSpot
from game.rules.game import Game
from game.view.camera import Camera
from game.view.light.beams import STILL_MOMENT
from game.view.light.glow import draw_glow, strokes
from game.view.paint.pills import pill
from game.view.paint.sketch import Sketch
from game.view.paint.text import put
from game.view.room import RoomView
from game.view.style import Style
from game.view.theme import Theme
from game.view.world import grounds, marks
from game.view.world.blocks import block_picture, path_of, size_of, stand_in
from game.view.world.layers import LayeredPicture, MapLayer, Viewpoint
from game.view.world.marks import Standing
from game.view.world.outlines import FLOOR, PITCH, floor_of_room
from game.view.world.picture_queue import Making, PictureQueue
from game.view.world.plan import Plan

# Widths of a room's floor, at an interface scale of 1.
_NARROWEST = 30
_WHEN_TOO_LARGE = 72  # for a building that cannot be seen whole
_WIDEST_WHOLE = 200
_NARROWEST_NAMED = 120
_LAWN = 0.4  # spots, in sight beside a building that is framed, on both sides together
_LEAST_DRAWN = 150  # pixels: a room looks better drawn this wide and shrunk than drawn smaller


class WorldView:
    """Rooms are known by their indices in `rooms`. The screen that shows the map sets the public fields."""

    def __init__(
        self, rooms: Sequence[MapRoom], names: Sequence[str], game_of: Callable[[int], Game | None], theme: Theme
    ) -> None:
        self.plan = Plan(rooms)
        self.area = pygame.Rect()
        self.centre = pygame.Vector2()  # the column and row that lie in the middle of the area
        self.width = 200.0  # of a room's floor, in pixels
        self.unit = 1.0  # the scale of the interface
        self.is_zooming = False
        self.high_contrast = False
        self.standings = [Standing.OPEN] * len(rooms)
        self.lights = [1.0] * len(rooms)  # how brightly each is lit just now
        self._names = names
        self._game_of = game_of
        self._theme = theme
        self._queue = PictureQueue()
        self._signs: dict[tuple[str, int, int, bool], pygame.Surface] = {}
        self._picture = LayeredPicture(theme)

    @property
    def rooms(self) -> Sequence[MapRoom]:
        return self.plan.rooms

    @property
    def is_busy(self) -> bool:
        """Whether some of what it last drew was missing or blurred."""
        return self._queue.is_busy

    @property
    def is_behind(self) -> bool:
        """Whether some of it was missing altogether."""
        return self._queue.is_behind

    def show(self, standings: Sequence[Standing]) -> None:
        for at, standing in enumerate(standings):
            if standing != self.standings[at]:
                self.forget_picture(at)
        self.standings = list(standings)
        self.lights = [standing.value for standing in standings]

    def rearrange(self, rooms: Sequence[MapRoom]) -> None:
        """The same rooms, on other spots."""
        self.plan = Plan(rooms)

    def forget_picture(self, at: int) -> None:
        for high_contrast in (False, True):
            self._queue.forget((at, high_contrast))

    def middle_of(self, at: int) -> pygame.Vector2:
        return pygame.Vector2(self.rooms[at].spot) + pygame.Vector2(0.5)

    def whole(self, near: int) -> tuple[pygame.Vector2, float]:
        """The centre and width that show it all, or as much round one room as can still be made out."""
        return self._framing([self.plan.lowest, self.plan.highest], near)

    def framing(self, rooms: Sequence[int]) -> tuple[pygame.Vector2, float]:
        """The same for only some rooms."""
        dome = self.plan.under_dome if self.plan.finale in rooms else ()
        return self._framing([*(self.rooms[at].spot for at in rooms), *dome], near=rooms[0])

    def pan(self, pixels: Point) -> None:
        """Drag the map, but no further than one spot past its outermost rooms."""
        column, row = self.place_at((self.area.centerx - pixels[0], self.area.centery - pixels[1]))
        self.centre.x = pygame.math.clamp(column, self.plan.lowest[0] - 1, self.plan.highest[0] + 2)
        self.centre.y = pygame.math.clamp(row, self.plan.lowest[1] - 1, self.plan.highest[1] + 2)

    def place_at(self, pixel: Point) -> Point:
        column = self.centre.x + (pixel[0] - self.area.centerx) / self._scale / PITCH[0]
        row = self.centre.y - (pixel[1] - self.area.centery) / self._scale / PITCH[1]
        return column, row

    def spot_at(self, pixel: Point) -> MapSpot:
        column, row = self.place_at(pixel)
        return math.floor(column), math.floor(row)

    def rect_of(self, spot: MapSpot) -> pygame.Rect:
        return pygame.Rect(0, 0, self.width, FLOOR[1] * self._scale).move_to(center=self._pixel_at(spot))

    def draw(self, surface: pygame.Surface, seconds: float) -> None:
        """It covers the whole surface."""
        spots = self._spots_in_sight(surface.get_rect())
        built = [spot for spot in spots if spot in self.plan.lit_by]
        passages: list[MapLayer] = []
        walls: list[MapLayer] = []
        floors: list[MapLayer] = []
        for spot in built:
            if spot in self.plan.room_at:
                walls += self._block_layers(spot)
                floors += self._room_layers(self.plan.room_at[spot])
            else:
                passages += self._block_layers(spot)
        # A dome is larger than its spot, and lies over its neighbours.
        walls.sort(key=lambda layer: layer.image.height)
        viewpoint = Viewpoint(self._pixel_of(0, 0), self.width, surface.size, self.high_contrast)
        self._picture.draw(surface, viewpoint, self._grove_layers(spots) + passages + walls + floors)
        self._draw_light(surface, built, seconds)
        self._queue.work(is_resting=self.is_zooming)

    def draw_labels(self, surface: pygame.Surface, with_badges: bool) -> None:
        rooms = self._rooms_on(self._spots_in_sight(surface.get_rect()))
        is_close = self.width >= _NARROWEST_NAMED * min(self.unit, surface.height / 720)
        radius = round(pygame.math.clamp(self.width * 0.075, 6.5 * self.unit, 14 * self.unit))
        for at in rooms:
            rect = self.rect_of(self.rooms[at].spot)
            standing = self.standings[at]
            if with_badges and (is_close or standing != Standing.LOCKED):
                badge = marks.badge(standing, self.rooms[at].chapter.is_optional, radius, self._theme)
                put(surface, badge, center=rect.center if standing == Standing.LOCKED else rect.topright)
            if is_close and standing != Standing.LOCKED and not self.is_zooming:
                self.draw_name(surface, at)
        if not self.is_zooming:
            self._draw_signs(surface, rooms)

    def draw_name(self, surface: pygame.Surface, at: int) -> None:
        name = self._names[at]
        name = name if len(name) <= 26 else f"{name[:25]}…"
        words = pill(name, self._theme.text, round(max(self.width * 0.06, 12 * self.unit)), self._theme)
        rect = self.rect_of(self.rooms[at].spot)
        put(surface, words, midtop=(rect.centerx, rect.bottom + 2 * self.unit))

    def draw_frame(self, surface: pygame.Surface, spot: MapSpot, color: str, weight: float) -> None:
        rect = self.rect_of(spot).inflate(16 * self.unit, 16 * self.unit)
        surface.blit(marks.frame(rect.size, color, weight * self.unit, self._theme), rect)

    @property
    def _scale(self) -> float:
        return self.width / FLOOR[0]

    def _framing(self, spots: Iterable[MapSpot], near: int) -> tuple[pygame.Vector2, float]:
        columns, rows = zip(*spots, strict=True)
        lowest = pygame.Vector2(min(columns), min(rows))
        span = (max(columns) + 1, max(rows) + 1) - lowest
        room_for = pygame.Vector2(self.area.width / PITCH[0], self.area.height / PITCH[1]) * FLOOR[0]
        fitting = min(room_for.x / (span.x + _LAWN), room_for.y / (span.y + _LAWN))
        can_be_made_out = fitting >= _NARROWEST * min(self.unit, self.area.height / 500)
        width = math.floor(min(fitting, _WIDEST_WHOLE * self.unit) if can_be_made_out else _WHEN_TOO_LARGE * self.unit)
        centre = lowest + span / 2
        for axis in (0, 1):
            if span[axis] * width > room_for[axis]:
                # Near an edge, the view stops there and shows no more lawn.
                leeway = (span[axis] + _LAWN - room_for[axis] / width) / 2
                centre[axis] += pygame.math.clamp(self.middle_of(near)[axis] - centre[axis], -leeway, leeway)
        return centre, width

    def _pixel_of(self, column: float, row: float) -> tuple[int, int]:
        """Places are rounded apart from the camera, so that no block shifts against its neighbour in a pan."""
        across, up = (pitch * self._scale for pitch in PITCH)
        x = self.area.centerx + round(column * across) - round(self.centre.x * across)
        y = self.area.centery - round(row * up) + round(self.centre.y * up)
        return x, y

    def _pixel_at(self, spot: MapSpot) -> tuple[int, int]:
        return self._pixel_of(spot[0] + 0.5, spot[1] + 0.5)

    def _spots_in_sight(self, screen: pygame.Rect) -> list[MapSpot]:
        """From the middle outward."""
        bounds = screen.inflate(3 * self._scale, 3 * self._scale)
        left, low = self.spot_at(bounds.bottomleft)
        right, high = self.spot_at(bounds.topright)
        spots = set(product(range(left, right + 1), range(low, high + 1)))
        if self.plan.finale is not None and spots & self.plan.under_dome:
            spots.add(self.rooms[self.plan.finale].spot)
        return sorted(spots, key=partial(math.dist, self.spot_at(self.area.center)))

    def _rooms_on(self, spots: Iterable[MapSpot]) -> list[int]:
        return [self.plan.room_at[spot] for spot in spots if spot in self.plan.room_at]

    def _layer(self, image: pygame.Surface | None, spot: MapSpot, opacity: float = 1) -> list[MapLayer]:
        if image is None or opacity <= 0:
            return []
        corner = image.get_rect(center=self._pixel_at(spot)).topleft
        return [MapLayer(image, corner, round(255 * min(opacity, 1)))]

    def _block_layers(self, spot: MapSpot) -> list[MapLayer]:
        block = self.plan.block_at(spot)
        at = self.plan.lit_by[spot]
        light = self.lights[at]

        def picture(is_lit: bool) -> pygame.Surface | None:
            make = partial(block_picture, block, self._scale, is_lit, self.high_contrast, self._theme)
            key = block, is_lit, self.high_contrast
            return self._queue.picture(key, size_of(block, self._scale), make, can_wait=is_lit and light == 0)

        dark = picture(is_lit=False) if light < 1 else None
        lit = picture(is_lit=True) if self.standings[at] != Standing.LOCKED else None
        if not dark and not (lit and light == 1) and spot in self.plan.room_at:
            dark = stand_in(self._scale, self._theme)
        return self._layer(dark, spot) + self._layer(lit, spot, light)

    def _room_layers(self, at: int) -> list[MapLayer]:
        if self.standings[at] == Standing.LOCKED:
            return []
        spot = self.rooms[at].spot
        size = self.rect_of(spot).size
        make = partial(self._miniature, at, size)
        image = self._queue.picture((at, self.high_contrast), size, make, can_wait=self.lights[at] == 0)
        return self._layer(image, spot, self.lights[at] / self.standings[at].value)

    def _grove_layers(self, spots: Iterable[MapSpot]) -> list[MapLayer]:
        layers = []
        for spot in () if self.high_contrast else spots:
            kind = hash(spot) // 5 % (2 * grounds.GROVES)
            if kind < grounds.GROVES and spot not in self.plan.lit_by and spot not in self.plan.under_dome:
                size = grounds.grove_size(self._scale)
                layers += self._layer(self._queue.picture(("grove", kind), size, partial(self._grove, kind)), spot)
        return layers

    def _grove(self, kind: int) -> Making:
        image = grounds.grove(kind, self._scale, self._theme)
        yield
        return image

    def _miniature(self, at: int, size: tuple[int, int]) -> Making:
        """The room, cut to the shape of its floor on the map."""
        large = pygame.Surface(pygame.Vector2(size) * max(_LEAST_DRAWN / size[0], 1), depth=32)
        if game := self._game_of(at):
            yield
            camera = Camera.fitting(game.puzzle.width, game.puzzle.height, large.get_rect())
            view = RoomView(game, camera, large.get_rect(), decor=self.rooms[at].chapter.decor, theme=self._theme)
            style = Style(text_scale=0, patterns=False, alight=float(game.solved), high_contrast=self.high_contrast)
            yield from view.prepare(style)
            yield
            view.draw(large, STILL_MOMENT, style=style)
        yield
        stencil = Sketch(FLOOR[0] / size[0])
        stencil.fill(path_of(floor_of_room(self.plan.block_at(self.rooms[at].spot).shape)), self._theme.highlight)
        image = stencil.sprite((size[0] / 2, size[1] / 2), pygame.Rect((0, 0), size)).image.copy()
        pygame.surfarray.pixels3d(image)[:] = pygame.surfarray.pixels3d(pygame.transform.smoothscale(large, size))
        return image

    def _draw_light(self, surface: pygame.Surface, spots: Iterable[MapSpot], seconds: float) -> None:
        """It runs down the corridors from each room that is won."""
        corridors = {each.later: each for spot in spots for each in self.plan.corridors_at(spot)}
        rows = []
        for corridor in corridors.values():
            gain = self.lights[corridor.earlier]
            if gain <= Standing.OPEN.value:
                continue
            points = [pygame.Vector2(self._pixel_at(spot)) for spot in corridor.spots]
            for end, inward in ((0, 1), (-1, -2)):
                half = FLOOR[corridor.spots[end][0] == corridor.spots[inward][0]] / 2
                points[end] = points[end].move_towards(points[inward], half * self._scale)
            rows += [(*start, *end, gain) for start, end in pairwise(points)]
        if not rows:
            return
        x0, y0, x1, y1, gains = np.array(rows).T
        beams = strokes(
            np.tile(pygame.Color(self._theme.brass)[:3], (len(rows), 1)).astype(float),
            x0=x0,
            y0=y0,
            x1=x1,
            y1=y1,
            halo=1.2 * self._scale,
            core=max(0.09 * self._scale, 1),
            gain0=0.75 * gains,
            pulse=0.8,
            period=4 * self._scale,
            phase=-seconds / 2 % 1,
        )
        draw_glow(surface, surface.get_rect(), beams)

    def _draw_signs(self, surface: pygame.Surface, rooms: Iterable[int]) -> None:
        """Lettering is slow, so only one sign is made in a frame."""
        earlier = self._signs
        self._signs = {}
        has_made_one = False
        size = round(pygame.math.clamp(self.width * 0.12, 13 * self.unit, 24 * self.unit))
        for at in rooms:
            title = self.rooms[at].chapter.title
            members, signed_room, place = self.plan.sign_of(at)
            if title and at == signed_room:
                is_reached = any(self.standings[each] != Standing.LOCKED for each in members)
                key = title, size, round(self.width * 3.6), is_reached
                if key not in earlier and not has_made_one:
                    earlier[key] = marks.sign(*key, self._theme)
                    has_made_one = True
                if key in earlier:
                    self._signs[key] = earlier[key]
                    put(surface, earlier[key], center=self._pixel_of(*place))
