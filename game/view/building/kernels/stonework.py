"""The colour and height of a room's floor and masonry, pixel by pixel."""

import math
from typing import NamedTuple

from game.geometry.jit.compiling import helper, pasted
from game.geometry.jit.records import Row, Table, record
from game.view.building.kernels.distances import Plot
from game.view.building.kernels.patterns import Stone, chance, lot, stone_at
from game.view.paint.compiling import picture_kernel

COLOR_NAMES = ("dark", "light", "accent", "mortar", "vein", "stain")
# docs/looks.md says what each means. A colour is three fields.
MATERIAL = record(
    "length width stagger jitter wave cos sin joint rounding wear tilt grain stretch roughness veins stains rivets"
    " specks shelves accents near far " + " ".join(f"{name}_{channel}" for name in COLOR_NAMES for channel in "rgb"),
    "pattern motif",
)
# The rows of a table of materials.
PARTS = ("floor", "border", "coping", "wall", "kerb", "pit")
_FLOOR, _BORDER, _COPING, _WALL, _KERB, _PIT = range(len(PARTS))

NOISE_SIDE = 256
# No wall or pit changes the picture further than this many units from it.
REACH = 1.5

_GRAINS_A_UNIT = 46
_CLOUDS_A_UNIT = 9
_VEINS_A_UNIT = 13
_BEVEL = 0.15
_PIT_SIDE = 0.75
_DUSK_ON_FLOOR = 0.8
_BOLD_FROM = 16  # pixels
_RIVET = 0.05
_INLAY_OPACITY = 0.66
_SPECKS_A_UNIT = 3.1


class Survey(NamedTuple):
    """For each pixel. Distances are in units, positive on the open floor and in a pit."""

    to_wall: Table
    along_wall: Table
    into_coping: Table  # from the wall behind it
    to_shadow: Table
    to_outer_wall: Table
    along_outer_wall: Table
    into_pit: Table
    along_pit: Table


class Paint(NamedTuple):
    red: float
    green: float
    blue: float
    height: float


@picture_kernel
def lay_stones(
    materials: Table, noise: Table, plot: Plot, survey: Survey, inlay: Table, gloom: float, painted: Table
) -> None:
    """`painted` gets a plane for each field of a Paint. `inlay` is rows of 0xAARRGGBB."""
    rows, columns = inlay.shape
    for row in range(rows):
        y = (plot.top - row) * plot.pixel
        for column in range(columns):
            x = (plot.left + column) * plot.pixel
            to_wall = float(survey.to_wall[row, column]) - plot.pixel / 2
            into_pit = float(survey.into_pit[row, column])
            to_outer_wall = float(survey.to_outer_wall[row, column])
            into_coping = float(survey.into_coping[row, column])
            part = _part_at(materials, to_wall, into_coping, to_outer_wall, into_pit)
            material = materials[part]

            # A band follows an outline, so its stones are laid along that.
            along, across = x, y
            if part == _COPING:
                along, across = survey.along_wall[row, column], -to_wall
            elif part == _BORDER:
                along, across = survey.along_outer_wall[row, column], to_outer_wall - material.near
            elif part == _KERB:
                along, across = survey.along_pit[row, column], into_pit
            to_band = min(across, material.far - material.near - across) if material.far else REACH
            if part == _COPING:
                across = min(across, 0.75 * material.width)  # one course, however wide
                to_band = min(-to_wall, into_coping)
            cloud = _noise_at(noise, 1, x * _CLOUDS_A_UNIT, y * _CLOUDS_A_UNIT)
            inlaid = inlay[row, column] if part == _FLOOR else 0
            paint = _paint(material, stone_at(material, along, across), to_band, cloud, inlaid, noise, plot.pixel)

            if to_wall < 0:
                shade, rise = _on_masonry(materials[_COPING], -to_wall, into_coping, plot.pixel)
            else:
                shade, rise = _on_floor(to_wall, survey.to_shadow[row, column], into_pit, materials[_KERB].far)
            shade = 1 + (shade * (1 + 0.09 * cloud) - 1) * gloom
            painted[0, row, column] = paint.red * shade
            painted[1, row, column] = paint.green * shade
            painted[2, row, column] = paint.blue * shade
            painted[3, row, column] = paint.height + rise


@helper
def _part_at(materials: Table, to_wall: float, into_coping: float, to_outer_wall: float, into_pit: float) -> int:
    if to_wall < 0:
        return _COPING if into_coping > 0 else _WALL
    if into_pit > 0:
        return _KERB if into_pit < materials[_KERB].far else _PIT
    return _BORDER if materials[_BORDER].near <= to_outer_wall < materials[_BORDER].far else _FLOOR


@helper
def _on_masonry(coping: Row, depth: float, into_coping: float, pixel: float) -> tuple[float, float]:
    """The shade and the height. The edge slopes up to the coping, behind which the wall falls into the dark."""
    rise = 0.8 * min(depth, _BEVEL)
    if into_coping > 0:
        arris = max(1 - abs(depth - _BEVEL) / max(0.025, pixel), 0.0)
        return min(0.3 + 0.7 * depth / pixel, 1.0) * (1 + 0.22 * arris), rise
    behind = depth - coping.far
    return (0.8 + 0.3 * _eased(-into_coping / 0.12)) * (1 - 0.42 * _eased(behind / (REACH - coping.far - 0.1))), rise


@helper
def _on_floor(to_wall: float, to_shadow: float, into_pit: float, kerb: float) -> tuple[float, float]:
    """The shade and the height."""
    shade = 0.5 + 0.36 * _eased(to_wall / 0.07) + 0.14 * _eased(to_wall / 1.1)
    shade *= _DUSK_ON_FLOOR * (0.7 + 0.3 * _eased(0.5 + to_shadow / 0.36))
    if into_pit <= 0:
        return shade * (0.5 + 0.5 * _eased(-into_pit / 0.05)), 0.0
    if into_pit < kerb:
        lip = 0.12
        drop = max(into_pit - lip, 0.0)
        return shade * (1 if into_pit < lip else 0.34 * (1 - drop / (kerb - lip)) ** 2), -0.5 * drop
    return _eased((into_pit - kerb) / _PIT_SIDE), -0.5 * (kerb - 0.12)


@pasted
def _paint(material: Row, stone: Stone, to_band: float, cloud: float, inlaid: int, noise: Table, pixel: float) -> Paint:
    bits = lot(stone.column, stone.row)
    # Stones of only a few pixels would shimmer, so they blend together.
    boldness = min(material.width / pixel / _BOLD_FROM, 1.0)
    tone = 0.5 + (chance(bits, 0) - 0.5) * boldness
    paint = Paint(material.dark_r, material.dark_g, material.dark_b, 0.0)
    paint = _blend(paint, material.light_r, material.light_g, material.light_b, tone)
    if stone.is_accent or chance(bits, 3) < material.accents:
        paint = _blend(paint, material.accent_r, material.accent_g, material.accent_b, 0.75 + 0.25 * tone)

    # Each stone is cut from another part of the noise. What is finer than a pixel fades.
    along = stone.along / material.stretch + 40 * chance(bits, 1)
    across = stone.across + 40 * chance(bits, 2)
    sharpness = min(0.03 / pixel, 1.0)
    grain = _noise_at(noise, 0, along * _GRAINS_A_UNIT, across * _GRAINS_A_UNIT) * sharpness
    figure = _noise_at(noise, 1, along * _VEINS_A_UNIT, across * _VEINS_A_UNIT)
    vein = material.veins * sharpness / (1 + 160 * (figure + 0.04 * grain) ** 2)
    paint = _blend(paint, material.vein_r, material.vein_g, material.vein_b, vein)
    inlay = (inlaid >> 24) / 255 * _INLAY_OPACITY
    if inlaid:
        paint = _blend(paint, float(inlaid >> 16 & 255), float(inlaid >> 8 & 255), float(inlaid & 255), inlay)

    to_joint = min(stone.to_joint, to_band) + material.wear * (0.5 * grain + figure - 0.5)
    stain = material.stains * _eased(0.6 * cloud + 0.16 * grain - 0.1 - 1.5 * min(to_joint, 0.2))
    paint = _blend(paint, material.stain_r, material.stain_g, material.stain_b, stain)
    # A joint that is thinner than a pixel is faint instead.
    joint = min(max(0.5 + (material.joint / 2 - to_joint) / pixel, 0.0), material.joint / pixel, 1.0)
    if joint:
        paint = _blend(
            paint, material.mortar_r, material.mortar_g, material.mortar_b, joint * boldness * (1 - 0.7 * inlay)
        )

    slope = stone.along * (chance(bits, 1) - 0.5) + stone.across * (chance(bits, 2) - 0.5)
    face = 0.3 * material.rounding + material.tilt * slope + material.roughness * (0.003 * grain + 0.03 * figure)
    height = boldness * face * _eased(to_joint / material.rounding) * (1 - 0.7 * inlay) + 0.008 * inlay
    rivet = _rivet(material, stone)
    shine = 1 + material.grain * (grain + 0.8 * figure) + 0.5 * rivet + _speck(material, stone, pixel)
    return Paint(paint.red * shine, paint.green * shine, paint.blue * shine, height + _RIVET * 0.7 * rivet)


@helper
def _rivet(material: Row, stone: Stone) -> float:
    """How far up the head of a rivet a point is. They stand in a row inside the stone's edge."""
    if not material.rivets:
        return 0.0
    is_by_an_end = material.length / 2 - abs(stone.along) < material.width / 2 - abs(stone.across)
    place = (stone.across if is_by_an_end else stone.along) / material.rivets
    aside = (place - math.floor(place) - 0.5) * material.rivets
    return max(1 - (aside**2 + (stone.to_joint - 2.6 * _RIVET) ** 2) / _RIVET**2, 0.0)


@helper
def _speck(material: Row, stone: Stone, pixel: float) -> float:
    """Stars, embers and mica."""
    if not material.specks:
        return 0.0
    x = stone.along * _SPECKS_A_UNIT
    y = stone.across * _SPECKS_A_UNIT
    bits = lot(math.floor(x) + 31 * stone.column, math.floor(y) + 57 * stone.row)
    right = x - math.floor(x) - 0.15 - 0.7 * chance(bits, 0)
    up = y - math.floor(y) - 0.15 - 0.7 * chance(bits, 1)
    return float(
        material.specks * chance(bits, 2) ** 6 * max(1 - (right**2 + up**2) / 0.008, 0.0) * min(0.03 / pixel, 1.0)
    )


@helper
def _noise_at(noise: Table, sheet: int, x: float, y: float) -> float:
    """`noise` repeats its first row and column at the end."""
    left = math.floor(x)
    low = math.floor(y)
    column = left & NOISE_SIDE - 1
    row = low & NOISE_SIDE - 1
    right = x - left
    below = noise[sheet, row, column] * (1 - right) + noise[sheet, row, column + 1] * right
    above = noise[sheet, row + 1, column] * (1 - right) + noise[sheet, row + 1, column + 1] * right
    return float(below + (above - below) * (y - low))


@helper
def _blend(paint: Paint, red: float, green: float, blue: float, share: float) -> Paint:
    return Paint(
        paint.red + (red - paint.red) * share,
        paint.green + (green - paint.green) * share,
        paint.blue + (blue - paint.blue) * share,
        paint.height,
    )


@helper
def _eased(share: float) -> float:
    share = min(max(share, 0.0), 1.0)
    return share * share * (3 - 2 * share)
