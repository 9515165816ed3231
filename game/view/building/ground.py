"""The picture of a room's floor and masonry in the dusk, which everything else is put on."""

import math
from collections.abc import Iterator
from concurrent.futures import Future
from functools import partial

import numpy as np
import pygame

from game.geometry.jit.records import Table
from game.view.building.baking import Baking, influence
from game.view.building.floor_plan import Bounds, FloorPlan
from game.view.camera import Camera
from game.view.frame import Frame
from game.view.paint.pixels import pixels_of, slices_of
from game.view.paint.second_core import on_both_cores, on_second_core

_TILE = 192  # pixels a side
# A frame in a hurry bakes a change of up to so many pixels. A larger one is drafted, and baked over the next frames.
_MOST_AT_ONCE = 260_000
# A frame sets up one job. A second may wait behind the first, so that the other core is kept busy.
_TILES_A_JOB = 3
_MOST_JOBS = 2
_DRAFT_SHRINK = 4

Tile = tuple[int, int]


class Ground:
    """For frames whose area is at the origin. Methods that change `pixels` return where."""

    def __init__(self, first: Frame) -> None:
        self.pixels = np.zeros((first.area.height, first.area.width), np.uint32)
        self.is_masonry = np.zeros((first.area.height, first.area.width), bool)
        self.version = 0  # it goes up with each change
        self._area = first.area
        self._camera = first.camera
        self._look = first.look
        self._plan = FloorPlan(first)
        # The part of each tile that is out of date, and the part that has only a draft.
        self._stale: dict[Tile, pygame.Rect] = {}
        self._drafted: dict[Tile, pygame.Rect] = {}
        self._jobs: dict[Future[None], dict[Tile, Baking]] = {}
        self._ready: dict[Tile, Baking] = {}  # to replace drafts
        self._spoil(self._area)

    def take_in(self, frame: Frame) -> None:
        for bounds in self._plan.update(frame):
            self._spoil(self._rect_round(bounds))

    def make_in_steps(self, in_a_hurry: bool) -> Iterator[list[pygame.Rect]]:
        while self._stale:
            if in_a_hurry and self._area.width * self._area.height > _MOST_AT_ONCE:
                top_row = min(row for _, row in self._stale)
                yield self._draft([(column, row) for column, row in self._stale if row == top_row])
            else:
                yield self._bake(_taken_from(self._stale, 2 * _TILE**2))

    def bring_up_to_date(self, in_a_hurry: bool) -> list[pygame.Rect]:
        if not in_a_hurry:
            self._jobs.clear()
            self._ready.clear()
            return self._bake(_taken_from(self._stale, math.inf) + _taken_from(self._drafted, math.inf))
        if not self._stale:
            return self._sharpen()
        self._jobs.clear()  # they may be out of date
        for tile in self._stale:
            self._ready.pop(tile, None)
        if sum(rect.width * rect.height for rect in self._stale.values()) <= _MOST_AT_ONCE:
            return self._bake(_taken_from(self._stale, math.inf))
        return self._draft(list(self._stale))

    def _sharpen(self) -> list[pygame.Rect]:
        """Take what the second core has baked, and give it more. It shows all at once, never as a patchwork."""
        for job in [job for job in self._jobs if job.done()]:
            job.result()  # raises what went wrong in it
            self._ready |= self._jobs.pop(job)
        begun = set(self._ready).union(*self._jobs.values())
        tiles = [tile for tile in self._drafted if tile not in begun]
        if tiles and len(self._jobs) < _MOST_JOBS:
            bakings = {tile: self._baking_of(self._drafted[tile]) for tile in tiles[:_TILES_A_JOB]}
            self._jobs[on_second_core(partial(_run, bakings))] = bakings
        if self._jobs:
            return []
        for baking in self._ready.values():
            self._put(baking.rect, pixels_of(baking.image), baking.is_masonry)
        self._ready.clear()
        return _taken_from(self._drafted, math.inf)

    def _baking_of(self, rect: pygame.Rect) -> Baking:
        return Baking(self._plan, self._look, self._camera, rect)

    def _rect_round(self, bounds: Bounds) -> pygame.Rect:
        margin = influence(self._camera)
        left, top = self._camera.to_screen(bounds.left - margin, bounds.high + margin)
        right, bottom = self._camera.to_screen(bounds.right + margin, bounds.low - margin)
        left, right = (int(pygame.math.clamp(x, 0, self._area.width)) for x in (left, right))
        top, bottom = (int(pygame.math.clamp(y, 0, self._area.height)) for y in (top, bottom))
        return pygame.Rect(left, top, right - left, bottom - top)

    def _spoil(self, rect: pygame.Rect) -> None:
        for row in range(rect.top // _TILE, math.ceil(rect.bottom / _TILE)):
            for column in range(rect.left // _TILE, math.ceil(rect.right / _TILE)):
                if part := rect.clip(column * _TILE, row * _TILE, _TILE, _TILE):
                    _add_to(self._stale, (column, row), part)

    def _bake(self, rects: list[pygame.Rect]) -> list[pygame.Rect]:
        bakings = list(map(self._baking_of, rects))
        on_both_cores([baking.run for baking in bakings])
        for baking in bakings:
            self._put(baking.rect, pixels_of(baking.image), baking.is_masonry)
        return rects

    def _draft(self, tiles: list[Tile]) -> list[pygame.Rect]:
        """What is stale in these, made small and enlarged."""
        rects = [self._stale.pop(tile) for tile in tiles]
        whole = rects[0].unionall(rects).inflate(4 * _DRAFT_SHRINK, 4 * _DRAFT_SHRINK)
        camera = Camera(*(value / _DRAFT_SHRINK for value in self._camera.panned(-whole.left, -whole.top)))
        small = pygame.Rect(0, 0, math.ceil(whole.width / _DRAFT_SHRINK), math.ceil(whole.height / _DRAFT_SHRINK))
        baking = Baking(self._plan, self._look, camera, small)
        baking.run()
        pixels_of(baking.image)[:] &= 0xFFFFFF  # slopes cannot be blended
        draft = pygame.transform.smoothscale_by(baking.image, _DRAFT_SHRINK)
        is_masonry = baking.is_masonry.repeat(_DRAFT_SHRINK, axis=1).repeat(_DRAFT_SHRINK, axis=0)
        for tile, rect in zip(tiles, rects, strict=True):
            part = slices_of(rect.move(-whole.left, -whole.top))
            self._put(rect, pixels_of(draft)[part], is_masonry[part])
            _add_to(self._drafted, tile, rect)
        return rects

    def _put(self, rect: pygame.Rect, pixels: Table, is_masonry: Table) -> None:
        self.pixels[slices_of(rect)] = pixels
        self.is_masonry[slices_of(rect)] = is_masonry
        self.version += 1


def _run(bakings: dict[Tile, Baking]) -> None:
    for baking in bakings.values():
        baking.run()


def _add_to(parts: dict[Tile, pygame.Rect], tile: Tile, rect: pygame.Rect) -> None:
    parts[tile] = rect.union(parts.get(tile, rect))


def _taken_from(parts: dict[Tile, pygame.Rect], pixels: float) -> list[pygame.Rect]:
    """Until they come to so many pixels."""
    taken = []
    while parts and pixels > 0:
        rect = parts.pop(next(iter(parts)))
        pixels -= rect.width * rect.height
        taken.append(rect)
    return taken
