"""Pictures that take a while to make, made a little in each frame."""

import time
from collections.abc import Callable, Generator, Hashable
from typing import NamedTuple

import pygame

Making = Generator[None, None, pygame.Surface]
Size = tuple[int, int]

# No new step is begun after this share of a frame, so that pictures come as soon where frames are slow.
_SHARE_OF_A_FRAME = 0.3
_LONGEST_FRAME = 0.05  # seconds
_MOST_SPARE_PIXELS = 4_000_000  # in pictures that are out of sight


class _Order(NamedTuple):
    key: Hashable
    size: Size
    make: Callable[[], Making]
    can_wait: bool


class PictureQueue:
    """Each frame asks for what it shows, the most urgent first, and then lets it `work`."""

    def __init__(self) -> None:
        self.is_busy = False
        self.is_behind = False  # whether something that cannot wait is missing altogether
        self._last_worked = time.perf_counter()
        self._made: dict[Hashable, pygame.Surface] = {}  # each at the largest size that it was asked for
        self._sharp: dict[Hashable, pygame.Surface] = {}
        self._stretched: dict[Hashable, pygame.Surface] = {}
        self._orders: dict[Hashable, _Order] = {}
        self._in_hand: tuple[_Order, Making] | None = None

    def picture(
        self, key: Hashable, size: Size, make: Callable[[], Making], can_wait: bool = False
    ) -> pygame.Surface | None:
        """Until it is made at this size, the last one stretched, if there is one."""
        self._orders.setdefault(key, _Order(key, size, make, can_wait))
        made = self._made.get(key)
        if made is None or made.size == size:
            return made
        if self._has(self._orders[key]):
            return self._sharp[key]
        if key not in self._stretched or self._stretched[key].size != size:
            self._stretched[key] = pygame.transform.scale(made, size)
        return self._stretched[key]

    def forget(self, key: Hashable) -> None:
        self._made.pop(key, None)
        self._sharp.pop(key, None)
        self._stretched.pop(key, None)
        self._in_hand = None

    def work(self, is_resting: bool) -> None:
        """It rests while the sizes are changing."""
        waiting = [order for order in self._orders.values() if not self._has(order)]
        waiting.sort(key=lambda order: order.can_wait)
        self.is_busy = bool(waiting)
        self.is_behind = any(not order.can_wait and order.key not in self._made for order in waiting)
        if self._in_hand and self._in_hand[0][:2] not in [order[:2] for order in waiting]:
            self._in_hand = None
        now = time.perf_counter()
        end = now + _SHARE_OF_A_FRAME * min(now - self._last_worked, _LONGEST_FRAME)
        self._last_worked = now
        while waiting and not is_resting and time.perf_counter() < end:
            order, making = self._in_hand = self._in_hand or (waiting[0], self._making_of(waiting[0]))
            try:
                next(making)
            except StopIteration as done:
                self._keep(order.key, done.value)
                waiting = [each for each in waiting if each.key != order.key]
        self._clear_out()
        self._orders = {}

    def _keep(self, key: Hashable, image: pygame.Surface) -> None:
        earlier = self._made.get(key, image)
        self.forget(key)
        self._made[key] = earlier if earlier.width > image.width else image
        self._sharp[key] = image

    def _has(self, order: _Order) -> bool:
        return any(order.key in kept and kept[order.key].size == order.size for kept in (self._made, self._sharp))

    def _making_of(self, order: _Order) -> Making:
        made = self._made.get(order.key)
        if made and made.width > order.size[0]:
            return pygame.transform.smoothscale(made, order.size)
        return (yield from order.make())

    def _clear_out(self) -> None:
        """The newest are kept."""
        self._stretched = {key: image for key, image in self._stretched.items() if key in self._orders}
        self._sharp = {key: image for key, image in self._sharp.items() if key in self._orders}
        spare = 0
        for key, image in reversed(list(self._made.items())):
            if key not in self._orders:
                spare += image.width * image.height
                if spare > _MOST_SPARE_PIXELS:
                    del self._made[key]
