"""The palette. Drawing code is handed a theme, and names no colour of its own."""

import colorsys
import tomllib
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from game.optics import colors
from game.resources import ASSETS


# Compared by identity, because it is part of the key of most cached pictures.
@dataclass(frozen=True, eq=False)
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
    brass_bright: str
    brass_dark: str
    steel: str
    steel_bright: str
    steel_dark: str
    silver: str
    glass: str
    power: str
    portal: str
    heat: str
    good: str
    bad: str
    shadow: str
    highlight: str
    glass_sheen: str
    glass_depth: str
    ice_sheen: str
    ice: str
    ice_depth: str
    whirl: str
    portal_depth: str
    white_light: str
    spectrum: tuple[str, ...]  # the seven colours of light, from red to violet

    def light(self, mask: int) -> str:
        """The look of a set of colours of light."""
        return self._lights[mask]

    @cached_property
    def light_rgb(self) -> NDArray[np.float64]:
        """The look of every set of colours of light, as red, green and blue, by its mask."""
        return np.array([self._blend(mask) for mask in range(colors.WHITE + 1)])

    @cached_property
    def _lights(self) -> list[str]:
        return [_hex(rgb) for rgb in self.light_rgb]

    def _blend(self, mask: int) -> NDArray[np.float64]:
        if mask in (0, colors.WHITE):
            return _rgb(self.white_light)
        total = np.sum([_rgb(self.spectrum[color]) for color in colors.members(mask)], axis=0)
        return np.asarray(total * 255 / total.max())


def _rgb(color: str) -> NDArray[np.float64]:
    return np.array(list(bytes.fromhex(color[1:])), float)


def _hex(rgb: NDArray[np.float64]) -> str:
    return "#" + bytes(round(channel) for channel in rgb).hex()


@lru_cache(maxsize=1024)
def mix(first: str, second: str, share: float) -> str:
    """The colour that lies `share` of the way from the first to the second."""
    return _hex(_rgb(first) * (1 - share) + _rgb(second) * share)


@lru_cache(maxsize=256)
def tinted(color: str, hue: float) -> str:
    """The colour in a chapter's hue."""
    _, lightness, saturation = colorsys.rgb_to_hls(*_rgb(color) / 255)
    return _hex(np.array(colorsys.hls_to_rgb(hue / 360, lightness, saturation)) * 255)


def _read_standard_theme() -> Theme:
    tables = tomllib.loads((ASSETS / "theme.toml").read_text(encoding="utf-8"))
    spectrum = tuple(tables["light"][name] for name in colors.NAMES)
    return Theme(**tables["colors"], spectrum=spectrum)


STANDARD_THEME = _read_standard_theme()
