"""A surface as kernels want it."""

import numpy as np
import pygame

from game.geometry.jit.records import Table


class _Memory:
    """A surface's pixels as numpy wants them. It keeps the surface alive, but not locked."""

    def __init__(self, surface: pygame.Surface) -> None:
        self._surface = surface
        self.__array_interface__ = surface.get_view("2").__array_interface__


def pixels_of(surface: pygame.Surface) -> Table:
    """Rows of 0xRRGGBB that share the surface's memory.

    An array from `surfarray` would forbid blitting for as long as it lived, and numba may keep a kernel's arguments
    after compiling it, until the next garbage collection.
    """
    return np.asarray(_Memory(surface)).T


def surface_over(pixels: Table) -> pygame.Surface:
    """The other way round."""
    height, width = pixels.shape
    surface = pygame.image.frombuffer(pixels.data, (width, height), "BGRA")
    surface.set_alpha(None)
    return surface


def slices_of(rect: pygame.Rect) -> tuple[slice, slice]:
    return slice(rect.top, rect.bottom), slice(rect.left, rect.right)
