"""The light in one room, as strokes under one camera."""

import numpy as np
import pygame

from game.geometry.jit.records import Table
from game.optics.scene import Scene
from game.optics.tree import RayTree
from game.view.camera import Camera
from game.view.light.glow import brightened, draw_glow
from game.view.light.kernels.layout import BEAM, HALO, BeamLook, Projection, clip_at_mirrors, lay_strokes, survey_rays
from game.view.light.kernels.strokes import STROKE
from game.view.theme import Theme

FLOW_SPEED = 3.2  # units a second
# For still pictures: a moment at which the sparks are in flight.
STILL_MOMENT = 0.37

# Light is dense when a room has more rays than this, a good many are in sight, and they fill much of the picture.
_MOST_FLOWING = 5000
_MOST_FLOWING_IN_SIGHT = 1000
_MOST_FLOWING_LENGTH_A_PIXEL = 0.1
# The halo of a dense beam, in pixels. It is fixed, so that a change to one ray leaves the others' strokes alone.
_DENSE_HALO = 2.0
_FRONT_TAIL = 4  # units
_FRONT_GAIN = 1.5


class Beams:
    """`strokes` and `details` have a row for each ray that is in sight. Dense light has no pulses."""

    def __init__(self, tree: RayTree, scene: Scene, room: int, camera: Camera, clip: pygame.Rect, theme: Theme) -> None:
        self.rays = tree.table
        self.clip = clip
        # Widths follow the zoom only so far.
        self.unit = min(max(float(camera.scale), 8.0), 110.0)

        rows = np.flatnonzero(self.rays["room"] == room)
        projection = _projection(camera, clip.inflate(4 * self.unit, 4 * self.unit))
        in_sight, length = survey_rays(self.rays, rows, projection)
        length_a_pixel = length / max(clip.width * clip.height, 1)
        self.ray_count = len(rows)
        self.is_dense = (
            self.ray_count > _MOST_FLOWING
            and in_sight > _MOST_FLOWING_IN_SIGHT
            and length_a_pixel > _MOST_FLOWING_LENGTH_A_PIXEL
        )
        if self.is_dense:
            look = BeamLook(self.unit, crowding=HALO * self.unit / _DENSE_HALO, pulse=0.0)
        else:
            # Once the glow would cover the room, haloes shrink and beams dim so that it stays legible.
            look = BeamLook(self.unit, crowding=max(1.0, length_a_pixel * self.unit), pulse=1.0)

        self.strokes: Table = np.empty(in_sight, STROKE)
        self.details: Table = np.empty(in_sight, BEAM)
        lay_strokes(self.rays, rows, projection, look, theme.light_rgb, self.strokes, self.details)
        clip_at_mirrors(self.rays, scene.tables.bodies, scene.tables.surfaces, self.strokes, self.details)

    def lines(self, most: int) -> list[list[float]]:
        """The first strokes, each as x0, y0, x1, y1."""
        ends = np.stack([self.strokes[name][:most] for name in ("x0", "y0", "x1", "y1")], axis=1)
        return list(np.clip(ends, -1e6, 1e6).tolist())

    def draw(self, surface: pygame.Surface, seconds: float, flare: float, brightness: Table | None) -> None:
        """`brightness` is for each row of the light's table."""
        flowed = seconds * FLOW_SPEED * self.unit
        self.strokes["phase"] = (self.details["travelled"] - flowed) / self.strokes["period"] % 1
        strokes = self.dimmed(brightness)
        if flare:
            strokes = brightened(strokes, 1 + flare)
        draw_glow(surface, self.clip, strokes)

    def front(self, travelled: float) -> Table:
        """Strokes for a bright head on every beam, so many pixels from its laser, and the tail behind it."""
        beams = self.strokes
        length = np.hypot(beams["x1"] - beams["x0"], beams["y1"] - beams["y0"]) + 1e-9
        tail_length = _FRONT_TAIL * self.unit
        head = travelled - self.details["travelled"]
        start = np.clip(head - tail_length, 0, length)
        end = np.clip(head, 0, length)
        tails = beams.copy()
        for along, at in ((start, "0"), (end, "1")):
            for axis in "xy":
                tails[axis + at] = beams[axis + "0"] + (beams[axis + "1"] - beams[axis + "0"]) * along / length
            tails["gain" + at] = _FRONT_GAIN * beams["gain" + at] * (1 - (head - along) / tail_length)
        tails["core"] *= 2.2
        tails["halo"] *= 1.6
        tails["pulse"] = 0
        return np.asarray(tails[end > start])

    def dimmed(self, brightness: Table | None) -> Table:
        return self.strokes if brightness is None else brightened(self.strokes, brightness[self.details["row"]])


def _projection(camera: Camera, bounds: pygame.Rect) -> Projection:
    # All floats, so that the kernels are compiled once.
    return Projection(*map(float, (*camera, *bounds.topleft, *bounds.bottomright)))
