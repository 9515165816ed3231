"""A picture made of many parts, in which changing a part repaints only the pixels round it."""

from collections import defaultdict
from collections.abc import Iterator, KeysView, Mapping, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

import numpy as np
import pygame

from game.geometry.jit.records import Table
from game.view.building.kernels.relief import restore_slopes
from game.view.paint.patch import Patch
from game.view.paint.pixels import slices_of, surface_over

_BUCKET = 64  # pixels a side
# What a repainted rectangle costs, apart from its pixels, in the pixels that could be painted in that time.
_OVERHEAD = 4000


class Layer(IntEnum):
    """From the floor up. What the player or machinery can move is raised above all that is fixed."""

    IN_RELIEF = auto()  # these give their pixels slopes, as the ground does
    ZONES = auto()
    FLOOR_MARKS = auto()
    SOCKETS = auto()
    TERMINAL = auto()
    FIELDS = auto()
    WIRES = auto()
    ROUTES = auto()
    BODIES = auto()
    RAISED_WIRES = auto()
    RAISED_ROUTES = auto()
    RAISED_BODIES = auto()


class Slot(NamedTuple):
    """A patch's place in a collage. Those that sort later are drawn later."""

    layer: Layer
    owner: int
    part: int = 0


def merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """The same rectangles, or one round them all if that is less work to paint."""
    if not rects:
        return []
    whole = rects[0].unionall(rects)
    cost_apart = sum(rect.width * rect.height + _OVERHEAD for rect in rects)
    return [whole] if whole.width * whole.height <= cost_apart else rects


class Collage:
    """Patches over a ground. They show only inside `clip`."""

    def __init__(self, ground: Table, clip: pygame.Rect) -> None:
        self._ground = ground
        self._clip = clip
        self.pixels = np.zeros(ground.shape, ground.dtype)  # unlike zeros_like, it touches no memory yet
        self._image = surface_over(self.pixels)
        self._patches: dict[Slot, Patch] = {}
        self._buckets: defaultdict[tuple[int, int], set[Slot]] = defaultdict(set)
        self._dirty: list[pygame.Rect] = []

    def swap(self, old: Sequence[Slot], new: Mapping[Slot, Patch]) -> None:
        """Empty some slots, and fill those or others."""
        for slot in old:
            if slot not in new:
                self._spoil(self._take(slot).rect)
        for slot, patch in new.items():
            if self._patches.get(slot) is patch:
                continue
            if slot in self._patches:
                self._spoil(self._take(slot).rect)
            self._spoil(patch.rect)
            self._patches[slot] = patch
            for bucket in self._buckets_under(patch.rect):
                bucket.add(slot)

    def follow_ground(self, changed: list[pygame.Rect]) -> None:
        """A patch in relief may show the ground from anywhere under it."""
        self._dirty += changed
        slots = {slot for rect in changed for slot in self._slots_under(rect) if slot.layer == Layer.IN_RELIEF}
        for slot in slots:
            self._spoil(self._patches[slot].rect)

    def forget_changes(self) -> None:
        self._dirty.clear()

    def repaint(self) -> list[pygame.Rect]:
        """Bring `pixels` up to date. Returns where they may have changed."""
        rects = merged(self._dirty)
        self._dirty = []
        for rect in rects:
            self._repaint(rect)
        return rects

    def _spoil(self, rect: pygame.Rect) -> None:
        if seen := rect.clip(self._clip):
            self._dirty.append(seen)

    def _take(self, slot: Slot) -> Patch:
        patch = self._patches.pop(slot)
        for bucket in self._buckets_under(patch.rect):
            bucket.remove(slot)
        return patch

    def _repaint(self, rect: pygame.Rect) -> None:
        self.pixels[slices_of(rect)] = self._ground[slices_of(rect)]
        slots = sorted(self._slots_under(rect))
        if not slots:
            return
        rect = rect.clip(self._clip)
        self._image.set_clip(rect)
        for slot in slots:
            if slot.layer == Layer.IN_RELIEF:
                self._patches[slot].draw(self._image)
        before = self.pixels[slices_of(rect)].copy()
        for slot in slots:
            if slot.layer != Layer.IN_RELIEF:
                self._patches[slot].draw(self._image)
        restore_slopes(self.pixels, rect.left, rect.top, before)

    def _slots_under(self, rect: pygame.Rect) -> list[Slot]:
        return [slot for slot in set().union(*self._buckets_under(rect)) if rect.colliderect(self._patches[slot].rect)]

    def _buckets_under(self, rect: pygame.Rect) -> Iterator[set[Slot]]:
        seen = rect.clip(self._clip)
        if not seen:
            return
        for row in range(seen.top // _BUCKET, (seen.bottom - 1) // _BUCKET + 1):
            for column in range(seen.left // _BUCKET, (seen.right - 1) // _BUCKET + 1):
                yield self._buckets[column, row]


class Contribution:
    """The patches that one source has in a collage, kept by what each belongs to."""

    def __init__(self, collage: Collage) -> None:
        self._collage = collage
        self._slots: dict[int, list[Slot]] = {}

    @property
    def owners(self) -> KeysView[int]:
        return self._slots.keys()

    def show(self, owner: int, patches: Mapping[Slot, Patch]) -> None:
        """These take the place of all that the owner had."""
        self._collage.swap(self._slots.pop(owner, ()), patches)
        if patches:
            self._slots[owner] = list(patches)
