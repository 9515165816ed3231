"""The floor as it is seen through glass."""

from typing import NamedTuple

from game.geometry.jit.compiling import helper
from game.geometry.jit.records import Table
from game.view.building.kernels.relief import DUSK_X, DUSK_Y, sloping
from game.view.paint.compiling import picture_kernel

# The floor is brighter under glass, and a bevel parts the colours a little.
_GATHERED = 1.3
_FIRE = 0.45


class Optic(NamedTuple):
    """Lengths are in pixels."""

    x: float
    y: float
    radius: float
    bevel: float
    bend: float  # the refractive index, less one
    milkiness: float
    red: float
    green: float
    blue: float


@picture_kernel
def refract(pixels: Table, ground: Table, left: int, top: int, depths: Table, optic: Optic) -> None:
    """`depths` says how far inside the glass each pixel is, from the one before `left` and `top` on."""
    rows, columns = depths.shape
    for row in range(1, rows - 1):
        y = top + row - 1
        for column in range(1, columns - 1):
            depth = depths[row, column]
            if depth <= 0:
                continue
            x = left + column - 1
            # The bevel is steepest at the edge.
            steepness = 1 - 0.6 * depth / optic.bevel
            right = (depths[row, column - 1] - depths[row, column + 1]) * 0.5 * steepness
            down = (depths[row - 1, column] - depths[row + 1, column]) * 0.5 * steepness

            across = (x - optic.x) / optic.radius
            below = (y - optic.y) / optic.radius
            magnifying = optic.bend * optic.radius * 0.55 * (1 - 0.6 * (across * across + below * below))
            shift = optic.bend * optic.bevel * 4
            seen = _between(ground, x - across * magnifying - right * shift, y - below * magnifying - down * shift)

            # Two streaks of reflected window.
            slant = across * 0.6 + below * 0.8
            streaks = min(max(3 - abs(slant + 0.3) * 24, 0.0), 1.0) + min(max(2 - abs(slant + 0.08) * 70, 0.0), 1.0)
            tint = optic.milkiness * (1 - 0.6 * slant) + 0.05 * streaks
            fire = 0.0
            if depth < 0.999 * optic.bevel:  # depths stop at the bevel's width, give or take rounding
                # The side toward the dusk mirrors it, and the far side gathers it. A line marks the bevel's inner edge.
                facing = right * DUSK_X + down * DUSK_Y
                coverage = min(optic.bevel - depth, 1.0)
                tint += coverage * (0.1 + 0.6 * facing * facing * (1 if facing > 0 else 0.5))
                tint += 0.24 * max(1 - abs(optic.bevel - 1.4 - depth) / 1.4, 0.0)
                fire = coverage * _FIRE * optic.bend * (2 * depth / optic.bevel - 1)
                # Its inner half slopes the other way, to catch the light of a beam inside.
                turn = min(max((optic.bevel / 2 - depth) / 1.5, -1.0), 1.0)
                right *= turn
                down *= turn
            clear = _GATHERED * max(1 - tint, 0.0)
            red = (seen >> 16 & 255) * clear + optic.red * tint * (1 + max(fire, 0.0))
            green = (seen >> 8 & 255) * clear + optic.green * tint * (1 + 0.3 * max(-fire, 0.0))
            blue = (seen & 255) * clear + optic.blue * tint
            pixels[y, x] = sloping(red, green, blue, right, down)


@helper
def _between(picture: Table, x: float, y: float) -> int:
    """The colour at a point among the pixels."""
    rows, columns = picture.shape
    across = int(min(max(x, 0.0), columns - 1) * 256)
    down = int(min(max(y, 0.0), rows - 1) * 256)
    left = across >> 8
    right = (across + 255) >> 8
    above = picture[down >> 8]
    below = picture[(down + 255) >> 8]
    return _mixed(
        _mixed(above[left], above[right], across & 255), _mixed(below[left], below[right], across & 255), down & 255
    )


@helper
def _mixed(first: int, second: int, share: int) -> int:
    """`share` is in 256ths. Red and blue are mixed in one step."""
    red_and_blue = (first & 0xFF00FF) * (256 - share) + (second & 0xFF00FF) * share
    green = (first & 0xFF00) * (256 - share) + (second & 0xFF00) * share
    return (red_and_blue & 0xFF00FF00 | green & 0xFF0000) >> 8
