"""A look: the materials, ornament and light in one file of assets/looks."""

import math
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import numpy as np
import pygame

from game.geometry.jit.records import Table
from game.puzzle.packs.decor import Decor
from game.resources import ASSETS
from game.view.building.kernels.patterns import MOTIF_SIDE, PATTERNS
from game.view.building.kernels.stonework import COLOR_NAMES, MATERIAL, PARTS
from game.view.building.look_files import read_tables
from game.view.building.ornaments import Figure, Ornament
from game.view.theme import mix, tinted

HIGH_CONTRAST = Decor("plain")

_UNLESS_GIVEN = {"pattern": "courses", "length": 1.0, "width": 1.0, "rounding": 0.05, "stretch": 1.0}


# Compared by identity, because it holds arrays.
@dataclass(frozen=True, eq=False)
class RoomLook:
    materials: Table  # a row for each of PARTS
    ornaments: tuple[Ornament, ...]
    gloom: float  # how deep the shadows are, from 0 to 1
    lamplight: tuple[float, float, float]  # what a room that has come alight is lit by

    @property
    def coping(self) -> float:
        """How deep it is."""
        return float(self.materials[PARTS.index("coping")]["far"])


@lru_cache(maxsize=64)
def look_of(decor: Decor) -> RoomLook:
    return look_from(_tables_of(decor.look), decor.hue)


def look_from(tables: dict[str, Any], hue: float) -> RoomLook:
    materials = np.zeros(len(PARTS), MATERIAL)
    for material, part in zip(materials, PARTS, strict=True):
        _fill_in(material, _UNLESS_GIVEN | tables.get(part, {}), hue)
    ornaments = tuple(tuple(Figure(**figure) for figure in table["figures"]) for table in tables.get("ornament", ()))
    red, green, blue, _ = pygame.Color(tables["lamplight"]).normalized
    return RoomLook(materials, ornaments, tables.get("gloom", 1.0), (red, green, blue))


@cache
def _tables_of(name: str) -> dict[str, Any]:
    return read_tables((ASSETS / "looks" / f"{name}.toml").read_text(encoding="utf-8"))


def _fill_in(material: np.void, values: dict[str, Any], hue: float) -> None:
    hue_share = values.pop("hue", 0.0)
    for name in COLOR_NAMES:
        color = values.pop(name, "#000000")
        shown = pygame.Color(mix(color, tinted(color, hue), hue_share))
        for channel, amount in zip("rgb", shown, strict=False):
            material[f"{name}_{channel}"] = amount
    turn = math.radians(values.pop("turn", 0))
    material["cos"] = math.cos(turn)
    material["sin"] = math.sin(turn)
    material["pattern"] = PATTERNS.index(values.pop("pattern"))
    material["motif"] = _motif_bits(values.pop("motif", ["."]))
    for name, number in values.items():
        material[name] = number
    if PATTERNS[material["pattern"]] == "herringbone":
        material["length"] = max(material["length"], material["width"])  # its stones are whole widths long


def _motif_bits(rows: list[str]) -> np.int64:
    """The rows, repeated both ways to fill a square."""
    accents = np.array([[mark == "#" for mark in row] for row in rows])
    square = np.tile(accents, (MOTIF_SIDE, MOTIF_SIDE))[:MOTIF_SIDE, :MOTIF_SIDE]
    return np.int64(np.packbits(square, bitorder="little").view("<i8")[0])
