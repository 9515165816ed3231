"""Where beams end: a flash and sparks where they land, and embers where they fizzle out at a cap."""

import numpy as np
import pygame

from game.geometry.jit.records import Table
from game.optics.fate import FIRST_CAP, Fate
from game.view.light.beams import Beams
from game.view.light.glow import brightened, draw_glow, strokes
from game.view.theme import Theme

_MOST_ENDS = 96
_SPARKS_AN_END = 5
_GOLDEN_RATIO = 0.618034


class Sparks:
    """They hold no state: each one's flight is a function of the time."""

    def __init__(self, beams: Beams, theme: Theme) -> None:
        self._clip = beams.clip
        unit = beams.unit
        self._unit = unit
        ends = np.flatnonzero(beams.details["fate"] != Fate.CONTINUED.value)[:_MOST_ENDS]
        self._rows = beams.details["row"][ends]
        rays = beams.rays[self._rows]
        x = beams.strokes["x1"][ends]
        y = beams.strokes["y1"][ends]
        rgb = theme.light_rgb[rays["colors"]]
        gain = beams.details["gain"][ends]
        fizzles = rays["fate"] >= FIRST_CAP
        flash_gain = np.where(fizzles, 0.25, gain)
        self._flashes = strokes(rgb, x0=x, y0=y, halo=unit * 0.55, core=unit * 0.085, gain0=flash_gain)
        for name in ("clip1_x", "clip1_y"):
            self._flashes[name] = beams.strokes[name][ends]

        end = np.repeat(np.arange(len(ends)), _SPARKS_AN_END)  # for each spark
        self._sparks = strokes(rgb[end], x0=0, y0=0, halo=unit * 0.1 + 1, core=unit * 0.016 + 0.3, gain0=0)
        self._x = x[end]
        self._y = y[end]
        self._is_ember = fizzles[end]
        self._gain = np.where(self._is_ember, 0.9, gain[end])
        self._backward = np.arctan2(rays["dy"], -rays["dx"])[end]
        self._seed = np.arange(len(end)) * _GOLDEN_RATIO

    def draw(self, surface: pygame.Surface, seconds: float, brightness: Table | None) -> None:
        """`brightness` is for each row of the light's table."""
        self._fly(seconds)
        flashes = self._flashes
        sparks = self._sparks
        if brightness is not None:
            flashes = brightened(flashes, brightness[self._rows])
            sparks = brightened(sparks, brightness[self._rows].repeat(_SPARKS_AN_END))
        draw_glow(surface, self._clip, flashes, sparks)

    def _fly(self, seconds: float) -> None:
        """A spark is a quick streak back along its beam. An ember is a slow dot that goes any way."""
        is_ember = self._is_ember
        flight, age = np.divmod(seconds * np.where(is_ember, 0.7, 1.9) + self._seed, 1)
        chance = np.sin(flight * 12.9898 + self._seed * 78.233) * 43758.5453 % 1
        heading = self._backward + (chance - 0.5) * np.where(is_ember, 6.28, 2.7)
        reach = self._unit * (0.35 + 0.45 * (chance * 7 % 1))
        head = reach * age * (2 - age)
        tail = np.where(is_ember, head, head * 0.7)
        dx = np.cos(heading)
        dy = np.sin(heading)
        sparks = self._sparks
        sparks["x0"] = self._x + tail * dx
        sparks["y0"] = self._y + tail * dy
        sparks["x1"] = self._x + head * dx
        sparks["y1"] = self._y + head * dy
        sparks["gain1"] = self._gain * (1 - age) * 1.2
        sparks["gain0"] = sparks["gain1"] * np.where(is_ember, 1, 0.3)
