"""A surface as kernels want it."""

import pygame

from game.geometry.jit.records import Table


def pixels_of(surface: pygame.Surface) -> Table:
    """Rows of 0xRRGGBB that share the surface's memory. It cannot be blitted while they are held."""
    return pygame.surfarray.pixels2d(surface).T


def surface_over(pixels: Table) -> pygame.Surface:
    """The other way round, for pixels that another thread may read while they are drawn on."""
    height, width = pixels.shape
    surface = pygame.image.frombuffer(pixels.data, (width, height), "BGRA")
    surface.set_alpha(None)
    return surface


def slices_of(rect: pygame.Rect) -> tuple[slice, slice]:
    return slice(rect.top, rect.bottom), slice(rect.left, rect.right)
