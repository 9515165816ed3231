"""Light as the player sees it: flowing beams, sparks where they land, and embers where they fizzle."""

import numpy as np
import pygame

from game.geometry.jit.records import NOTHING, Table
from game.optics.fate import FIRST_CAP, Fate
from game.view.camera import Camera
from game.view.light.glow import draw_glow, strokes
from game.view.theme import LIGHT_RGB

PULSE_SPACING = 2.4
FLOW_SPEED = 3.2
# For still pictures: a moment at which the sparks are in flight.
STILL_MOMENT = 0.37
MOST_SPARKING = 96
SPARKS_EACH = 5
# Past this many times the room's area in glow, halos shrink and beams dim so that the room stays legible.
CROWDING = 1.2


class Beams:
    """The strokes for one trace under one camera."""

    def __init__(self, rays: Table, camera: Camera, clip: pygame.Rect) -> None:
        self._clip, self._unit = clip, min(max(camera.scale, 8.0), 110.0)
        x0, y0 = camera.left + rays["x0"] * camera.scale, camera.bottom - rays["y0"] * camera.scale
        x1, y1 = camera.left + rays["x1"] * camera.scale, camera.bottom - rays["y1"] * camera.scale
        length, capped = np.hypot(x1 - x0, y1 - y0), rays["fate"] >= FIRST_CAP
        crowding = max(1.0, length.sum() * self._unit * 1.2 / (CROWDING * max(clip.width * clip.height, 1)))
        gain = np.minimum(rays["intensity"], 1) ** 0.36 / crowding**0.25
        fierce = rays["intensified"] != 0
        girth = np.clip(rays["intensity"], 1, 8) ** 0.4 * (0.55 + 0.45 * gain) * np.where(fierce, 1.35, 1)
        self._period = self._unit * np.where(fierce, PULSE_SPACING / 4, PULSE_SPACING)
        rgb = LIGHT_RGB[rays["colors"]]
        self._beams = strokes(
            rgb,
            x0=x0,
            y0=y0,
            x1=x1,
            y1=y1,
            halo=np.maximum(self._unit * 0.6 * np.sqrt(girth) / crowding, 2.0),
            core=np.maximum(self._unit * 0.036 * girth, 0.6),
            gain0=gain * share_of_fan(rays, "x0", "y0"),
            gain1=gain * np.where(capped, 0.08, share_of_fan(rays, "x1", "y1")),
            pulse=1.0,
            period=self._period,
            cut0=rays["resumed"],
            cut1=(rays["hit"] == NOTHING) & (rays["fate"] == Fate.CONTINUED),
        )
        self._travelled = rays["travelled"] * camera.scale - length
        self._gains = self._beams["gain0"].copy(), self._beams["gain1"].copy()

        ends = np.flatnonzero(rays["fate"] != Fate.CONTINUED)[:MOST_SPARKING]
        self._flashes = strokes(
            rgb[ends],
            x0=x1[ends],
            y0=y1[ends],
            halo=self._unit * 0.55,
            core=self._unit * 0.085,
            gain0=np.where(capped[ends], 0.25, gain[ends]),
        )
        each = np.repeat(ends, SPARKS_EACH)
        self._sparks = strokes(rgb[each], x0=0, y0=0, halo=self._unit * 0.1 + 1, core=self._unit * 0.016 + 0.3, gain0=0)
        self._spark_x, self._spark_y, self._ember = x1[each], y1[each], capped[each]
        self._spark_gain = np.where(self._ember, 0.9, gain[each])
        self._backward = np.arctan2(rays["dy"][each], -rays["dx"][each])
        self._seed = np.arange(len(each)) * 0.618034

    def lines(self, most: int) -> list[list[float]]:
        ends = np.stack([self._beams[name][:most] for name in ("x0", "y0", "x1", "y1")], axis=1)
        return list(np.clip(ends, -1e6, 1e6).tolist())

    def draw(self, surface: pygame.Surface, seconds: float, flare: float = 0.0) -> None:
        self._beams["phase"] = (self._travelled - seconds * FLOW_SPEED * self._unit) / self._period % 1
        self._beams["gain0"], self._beams["gain1"] = (gain * (1 + flare) for gain in self._gains)
        self._move_sparks(seconds)
        draw_glow(surface, self._clip, self._beams, self._flashes, self._sparks)

    def _move_sparks(self, seconds: float) -> None:
        """Sparks hold no state: each one's flight is a function of the time."""
        flight, age = np.divmod(seconds * np.where(self._ember, 0.7, 1.9) + self._seed, 1)
        chance = np.sin(flight * 12.9898 + self._seed * 78.233) * 43758.5453 % 1
        heading = self._backward + (chance - 0.5) * np.where(self._ember, 6.28, 2.7)
        reach = self._unit * (0.35 + 0.45 * (chance * 7 % 1))
        head = reach * age * (2 - age)
        tail = np.where(self._ember, head, head * 0.7)
        sparks, cos, sin = self._sparks, np.cos(heading), np.sin(heading)
        sparks["x0"], sparks["y0"] = self._spark_x + tail * cos, self._spark_y + tail * sin
        sparks["x1"], sparks["y1"] = self._spark_x + head * cos, self._spark_y + head * sin
        sparks["gain1"] = self._spark_gain * (1 - age) * 1.2
        sparks["gain0"] = sparks["gain1"] * np.where(self._ember, 1, 0.3)


def share_of_fan(rays: Table, x: str, y: str) -> Table:
    """Dims colours that have barely parted, so that together they look like the beam that they came from."""
    apart = np.diff(rays[x]) ** 2 + np.diff(rays[y]) ** 2 + np.diff(rays["dx"]) ** 2 + np.diff(rays["dy"]) ** 2
    together = np.exp(-apart / 0.02) * (rays["colors"][1:] & rays["colors"][:-1] == 0)
    share = np.ones(len(rays))
    share[1:] += together
    share[:-1] += together
    return 1 / share
