"""Finding which of a cell's surfaces a stretch of light may come near, by trying many at once.

Each surface is wrapped in a capsule: all that is within some radius of a line. The test is rough, but it errs only
toward yes, so neither its rounding nor the processor has any say in where light goes.
"""

from typing import NamedTuple

from game.geometry.jit.compiling import helper, kernel
from game.geometry.jit.lanes import LANES, bits_where_at_least, bits_where_at_most, lanes_at
from game.geometry.jit.records import Row, Table
from game.optics.kernels.surfaces import JOINT_REACH

# The rows of a table of capsules. An arm goes from the middle of the line to one of its ends.
CAPSULE_ROWS = 5
_X, _Y, _ARM_X, _ARM_Y, _RADIUS = range(CAPSULE_ROWS)
# The answers for this many fit in the bits of one number.
MOST_SIFTED = 48

# A surface further than this from a ray has no say in it.
MARGIN = 3 * JOINT_REACH
# Where a line is near a capsule, single floats are out by far less than this share of the capsule's numbers.
_BLUR = 2e-6


class Line(NamedTuple):
    """A copy from a ray's row. Unlike the row, it need not be read again after each write to a table."""

    x0: float
    y0: float
    dx: float
    dy: float


@kernel
def wrap_in_capsules(surfaces: Table, members: Table, capsules: Table) -> None:
    """Fill a column for each member."""
    for column, at in enumerate(members):
        surface = surfaces[at]
        out, arm, radius = _capsule_round(surface)
        x = surface.x + out * surface.nx
        y = surface.y + out * surface.ny
        capsules[_X, column] = x
        capsules[_Y, column] = y
        capsules[_ARM_X, column] = -arm * surface.ny
        capsules[_ARM_Y, column] = arm * surface.nx
        capsules[_RADIUS, column] = radius + MARGIN + _BLUR * (abs(x) + abs(y) + arm + radius)


@helper
def _capsule_round(surface: Row) -> tuple[float, float, float]:
    """How far its middle is out from the surface's x,y, the length of its arm, and its radius."""
    if surface.radius == 0:
        return 0.0, surface.half, 0.0
    if surface.cos_half < 0:  # more than half a circle
        return 0.0, 0.0, surface.radius
    half_bulge = surface.radius * (1 - surface.cos_half) / 2
    return surface.radius - half_bulge, surface.radius * surface.sin_half, half_bulge


@helper
def sift(capsules: Table, first: int, last: int, line: Line, length: float) -> int:
    """A bit for each column from `first`, set if the line may meet that capsule within its first `length`.

    It stops at `last`, or after MOST_SIFTED.
    """
    count = min(last - first, MOST_SIFTED)
    start_aside = line.x0 * line.dy - line.y0 * line.dx
    start_ahead = line.x0 * line.dx + line.y0 * line.dy
    found = 0
    done = 0
    while done < count:
        start = first + done
        x = lanes_at(capsules, _X, start)
        y = lanes_at(capsules, _Y, start)
        arm_x = lanes_at(capsules, _ARM_X, start)
        arm_y = lanes_at(capsules, _ARM_Y, start)
        radius = lanes_at(capsules, _RADIUS, start)
        aside = x * line.dy - y * line.dx - start_aside
        ahead = x * line.dx + y * line.dy
        half_width = abs(arm_x * line.dy - arm_y * line.dx) + radius
        half_depth = abs(arm_x * line.dx + arm_y * line.dy) + radius
        near = bits_where_at_most(abs(aside), half_width)
        near &= bits_where_at_least(ahead + half_depth, start_ahead)
        near &= bits_where_at_most(ahead - half_depth, start_ahead + length)
        found |= near << done
        done += LANES
    return found & ((1 << count) - 1)
