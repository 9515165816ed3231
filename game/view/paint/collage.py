"""A picture made of many parts, in which changing a part repaints only the pixels round it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum, auto
from typing import NamedTuple, Protocol

import pygame

_BUCKET = 64  # pixels a side
# What a repainted rectangle costs, apart from its pixels, in the pixels that could be painted in that time.
_OVERHEAD = 4000


class Layer(IntEnum):
    """From the floor up. What the player or machinery can move is raised above all that is fixed."""

    ZONES = auto()
    PITS = auto()
    FLOOR_MARKS = auto()
    SOCKETS = auto()
    TERMINAL = auto()
    FIELDS = auto()
    TILES = auto()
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


class Patch(Protocol):
    @property
    def rect(self) -> pygame.Rect:
        """All that it draws on."""

    def draw(self, surface: pygame.Surface) -> None:
        """It need draw only what lies in the surface's clip."""

    def differences(self, earlier: "Patch") -> list[pygame.Rect]:
        """Where the picture may change if this takes the other's place."""


class Collage:
    """Patches over a ground. They show only inside `clip`."""

    def __init__(self, ground: pygame.Surface, clip: pygame.Rect) -> None:
        self._ground = ground
        self._clip = clip
        self._image = ground.copy()
        self._patches: dict[Slot, Patch] = {}
        self._buckets: defaultdict[tuple[int, int], set[Slot]] = defaultdict(set)
        self._dirty: list[pygame.Rect] = []

    def swap(self, old: Sequence[Slot], new: Mapping[Slot, Patch]) -> None:
        """Empty some slots, and fill those or others."""
        for slot in old:
            if slot not in new:
                self._dirty.append(self._take(slot).rect)
        for slot, patch in new.items():
            if slot not in self._patches:
                self._dirty.append(patch.rect)
            elif self._patches[slot] is patch:
                continue
            else:
                self._dirty += patch.differences(self._take(slot))
            self._patches[slot] = patch
            for bucket in self._buckets_under(patch.rect):
                bucket.add(slot)

    def image(self) -> pygame.Surface:
        """The picture, brought up to date."""
        for rect in self._to_repaint():
            self._repaint(rect)
        self._dirty.clear()
        return self._image

    def _take(self, slot: Slot) -> Patch:
        patch = self._patches.pop(slot)
        for bucket in self._buckets_under(patch.rect):
            bucket.remove(slot)
        return patch

    def _to_repaint(self) -> list[pygame.Rect]:
        """The dirty rectangles, or one round them all if that is less work."""
        rects = [seen for seen in map(self._clip.clip, self._dirty) if seen]
        if not rects:
            return []
        whole = rects[0].unionall(rects)
        cost_apart = sum(rect.width * rect.height + _OVERHEAD for rect in rects)
        return [whole] if whole.width * whole.height <= cost_apart else rects

    def _repaint(self, rect: pygame.Rect) -> None:
        self._image.set_clip(rect)
        self._image.blit(self._ground, rect, rect)
        for slot in sorted(set().union(*self._buckets_under(rect))):
            patch = self._patches[slot]
            if rect.colliderect(patch.rect):
                patch.draw(self._image)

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

    def show(self, owner: int, patches: Mapping[Slot, Patch]) -> None:
        """These take the place of all that the owner had."""
        self._collage.swap(self._slots.pop(owner, ()), patches)
        if patches:
            self._slots[owner] = list(patches)
