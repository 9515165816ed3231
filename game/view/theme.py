"""The palette."""

import colorsys
import tomllib
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from game.optics import colors
from game.puzzle.packs.pack import Chapter
from game.resources import ASSETS

_THEME = tomllib.loads((ASSETS / "theme.toml").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Theme:
    """Colours by their roles, each as "#rrggbb"."""

    backdrop: str
    bench: str
    bench_edge: str
    hole: str
    frame: str
    panel: str
    panel_hot: str
    line: str
    text: str
    muted: str
    faint: str
    brass: str
    brass_dark: str
    steel: str
    steel_dark: str
    silver: str
    glass: str
    power: str
    portal: str
    heat: str
    good: str
    bad: str


STANDARD_THEME = Theme(**_THEME["colors"])
ink = STANDARD_THEME


def _rgb(color: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(color[1:]))


def _hex(rgb: np.ndarray) -> str:
    return "#" + bytes(round(channel) for channel in rgb).hex()


def _light_of(mask: int) -> np.ndarray:
    if mask in (0, colors.WHITE):
        return np.full(3, 255.0)
    total = np.sum([_rgb(_THEME["light"][name]) for name in colors.names_of(mask)], axis=0)
    return np.asarray(total * 255 / total.max())


# The look of every set of colours, by its mask.
LIGHT_RGB = np.array([_light_of(mask) for mask in range(colors.WHITE + 1)])
LIGHT = [_hex(rgb) for rgb in LIGHT_RGB]


@lru_cache(maxsize=1024)
def mix(first: str, second: str, share: float) -> str:
    return _hex(np.array(_rgb(first)) * (1 - share) + np.array(_rgb(second)) * share)


HUE = Chapter().hue


@lru_cache(maxsize=256)
def tinted(color: str, hue: float) -> str:
    """The colour in a chapter's hue."""
    _, lightness, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in _rgb(color)))
    return _hex(np.array(colorsys.hls_to_rgb(hue / 360, lightness, saturation)) * 255)
