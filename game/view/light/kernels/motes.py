"""The dust that drifts through beams, and the glints where they meet mirrors and glass."""

import math

from game.geometry.jit.compiling import helper, kernel
from game.geometry.jit.records import Row, Table
from game.view.building.kernels.patterns import chance, lot

# In units. Each square of this side has one mote, which wanders about in it whether or not it is lit.
_SQUARE = 0.5
_LIT_WITHIN = 0.42
_MOST_SQUARES = 200  # along one beam
_GLINT = 0.62


@kernel
def lay_dust(beams: Table, unit: float, origin_x: float, origin_y: float, seconds: float, motes: Table) -> int:
    """Fill in a dot for each mote that one of these strokes lights, as far as there is room. Returns how many."""
    square = _SQUARE * unit
    count = 0
    for beam in beams:
        run = beam.x1 - beam.x0
        fall = beam.y1 - beam.y0
        length = math.sqrt(run * run + fall * fall) + 1e-9
        steps = min(int(max(abs(run), abs(fall)) / square) + 1, _MOST_SQUARES)
        for step in range(2 * steps):
            # The two squares that the beam runs between.
            share = (step // 2 + 0.5) / steps
            aside = step % 2 - 0.5
            is_level = abs(run) > abs(fall)
            column = math.floor((beam.x0 + run * share - origin_x) / square + (0 if is_level else aside))
            row = math.floor((beam.y0 + fall * share - origin_y) / square + (aside if is_level else 0))
            bits = lot(column, row)
            turn = seconds * (0.25 + 0.4 * chance(bits, 0)) + 40 * chance(bits, 1)
            x = origin_x + (column + 0.5 + 0.5 * math.sin(turn)) * square
            y = origin_y + (row + 0.5 + 0.5 * math.sin(turn * 0.73 + 9 * chance(bits, 2))) * square
            along = ((x - beam.x0) * run + (y - beam.y0) * fall) / length
            nearness = 1 - abs((x - beam.x0) * fall - (y - beam.y0) * run) / length / (_LIT_WITHIN * unit)
            size = chance(bits, 3) ** 3
            if nearness > 0 and size > 0.04 and square < along < length - square and count < len(motes):
                gain = beam.gain0 * nearness * (0.5 + size) * (0.75 + 0.25 * math.sin(turn * 7))
                _set_ray(motes[count], beam, x, y, 0.0, 0.0, unit * (0.012 + 0.014 * size), gain)
                count += 1
    return count


@kernel
def lay_glints(beams: Table, details: Table, unit: float, seconds: float, glints: Table) -> int:
    """Fill in the rays of a star at the end of each stroke that glints, as far as there is room. Returns how many."""
    count = 0
    for at in range(len(beams)):
        beam = beams[at]
        if not details[at].glints or count + 4 > len(glints):
            continue
        reach = _GLINT * unit * (0.85 + 0.15 * math.sin(seconds * 2.3 + at * 2.4))
        # On a mirror, the star lies along its face.
        is_mirror = beam.clip1_x != 0 or beam.clip1_y != 0
        dx, dy = (beam.clip1_y, -beam.clip1_x) if is_mirror else (0.94, 0.34)
        for _ in range(4):
            if dx * beam.clip1_x + dy * beam.clip1_y > -0.5:
                arm = reach if is_mirror else 0.7 * reach
                _set_ray(glints[count], beam, beam.x1, beam.y1, dx * arm, dy * arm, unit * 0.016, beam.gain1 * 0.8)
                count += 1
            dx, dy = -dy, dx
    return count


@helper
def _set_ray(stroke: Row, beam: Row, x: float, y: float, run: float, fall: float, core: float, gain: float) -> None:
    """A stroke in a beam's colour, but paler, that fades toward its end."""
    stroke.x0 = x
    stroke.y0 = y
    stroke.x1 = x + run
    stroke.y1 = y + fall
    stroke.core = max(core, 0.6)
    stroke.halo = 4 * stroke.core
    stroke.red = 0.55 * beam.red + 115
    stroke.green = 0.55 * beam.green + 115
    stroke.blue = 0.55 * beam.blue + 115
    stroke.gain0 = gain
    stroke.period = 1.0
