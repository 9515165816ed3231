"""The arrays that the kernels read and write."""

from typing import NamedTuple

from game.geometry.jit.bundles import bundle
from game.geometry.jit.records import Table, record

# A segment has radius 0, its midpoint at x,y and its outward normal in nx,ny.
# An arc has its centre at x,y, and nx,ny points from there to its midpoint.
# `half` is half the length in both cases; `cos_half` and `sin_half` are of half an arc's span.
# `facing` is -1 for a hollow arc, whose outer side is toward its centre.
SURFACE = record("x y nx ny half radius cos_half sin_half facing", "body")
# A whole circle gets this impossible `cos_half`, so that rounding cannot open it at the back.
FULL_CIRCLE = -2.0

# `scale` is the pose's size; a field called `size` would read as numpy's own.
# `reach` bounds the body round x,y. Where bodies coincide, the lowest `rank` counts as the one hit.
BODY = record(
    "x y angle scale cos sin reach unit_reach pull field refractive_index dispersion gain",
    "glass passes reflects one_sided portal receiver rank placed shining room first last stretches emits clear",
)

# `medium` is the glass that the ray is in, and `reflections` counts its total reflections there.
# A ray is `reflected` if it began so, and `frontal` if it ends on the outer side of a surface.
# Curved light is a chain of short rows: `bender` pulls on it, and each row but the first is `resumed`.
# Bending changes dx,dy, so `first_dx` and `first_dy` keep the heading that the ray was given.
RAY = record(
    "x0 y0 x1 y1 dx dy intensity travelled first_dx first_dy",
    "parent depth colors hit fate medium reflections source reflected frontal room intensified bender resumed",
)

ROOM = record(
    "width height exit_x exit_y min_intensity cell cells_per_unit",
    "exit_room max_reflections max_depth columns rows first_cell",
)


@bundle
class Tables(NamedTuple):
    rooms: Table
    bodies: Table
    unit_surfaces: Table  # at the origin, unturned, of size 1
    surfaces: Table
    cell_starts: Table  # a grid over the bodies at rest: where each cell's run in `cell_surfaces` starts
    cell_surfaces: Table
    capsules: Table  # a column for each of `cell_surfaces`, and some to spare
    loose: Table  # the bodies that are left out of the grid because they are moving
    sources: Table
    benders: Table
    clears: Table  # the bodies that have no surfaces, and only measure the light
    nearby: Table  # scratch
    rays: Table
    received: Table  # intensity by receiver and colour, plain light first and then intensified
