"""How much light falls on each part of a view, and from where, on a coarse grid."""

import math
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.geometry.jit.records import Table
from game.view.frame import Frame
from game.view.lighting.kernels.shading import QUAD, Grid
from game.view.lighting.kernels.sources import OPEN, Mesh, mark_barriers, mark_glow
from game.view.lighting.kernels.spreading import CHANNELS, DOWNWARD, RIGHTWARD, expose, spill, sweep

# By coarseness: about how many cells there are, and how many directions make up a quarter turn.
_CELLS = (15_000, 7_000, 3_000)
_FANS = (8, 6, 4)
COARSEST = len(_CELLS) - 1
_FINEST_CELL = 0.22  # units

# In units: how far light carries, how far it climbs onto masonry, and from how far off the screen it comes.
_REACH = 2.2
_CLIMB = 0.45
_MARGIN = 3
_WIDEST_MARGIN = 200  # pixels
_LEAST_REACH = 4  # cells

_MOST_SAMPLES = 20_000
# With this much beam for each cell in reach of it, light is half as strong, so that the floor never outshines beams.
_DAZZLING = 1.6
# A room that has come alight has a lamp overhead, and its walls glow.
_LAMPLIGHT = 0.3
_WALL_GLOW = 0.2
_FULLY_LIT = 4.5


class Lights(NamedTuple):
    """One moment, in tables that the game will not change."""

    sources: list[Table]  # of strokes
    barriers: Table
    is_masonry: Table
    alight: float


class LightMap:
    """Light is a table by row, channel and column."""

    def __init__(self, frame: Frame) -> None:
        camera = frame.camera
        area = frame.area
        self._area = area
        self._room = camera.room_rect(*frame.game.puzzle.size_of(frame.room))
        self._lamp_color = frame.look.lamplight
        self._fan = _FANS[frame.style.coarseness]

        margin = 2 * min(_MARGIN * camera.scale, _WIDEST_MARGIN)
        covered = area.union(self._room.clip(area.inflate(margin, margin)) or area)
        side = math.sqrt(covered.width * covered.height / _CELLS[frame.style.coarseness])
        cell = QUAD * max(round(max(side, min(_FINEST_CELL * camera.scale, 8)) / QUAD), 1)
        # The outermost cells get no light, so they lie out of sight.
        left = covered.left - 2 * cell
        top = covered.top - 2 * cell
        self._xs = left + cell // 2 + cell * np.arange(covered.width // cell + 5)
        self._ys = top + cell // 2 + cell * np.arange(covered.height // cell + 5)
        self.grid = Grid(left + cell // 2 - area.left, top + cell // 2 - area.top, cell)

        cells_a_unit = camera.scale / cell
        self._from_screen = Mesh(-left / cell, -top / cell, 1 / cell, 1 / cell)
        self._from_room = Mesh((camera.left - left) / cell, (camera.bottom - top) / cell, cells_a_unit, -cells_a_unit)
        self._reach = float(max(_REACH * cells_a_unit, _LEAST_REACH))
        self._fading = math.exp(-1 / max(_CLIMB * cells_a_unit, 0.5))

    def lights_in(self, frame: Frame, sources: list[Table], is_masonry: Table) -> Lights:
        """`is_masonry` is for each pixel of the area."""
        tables = frame.game.lighting.scene.tables
        room = frame.game.puzzle.room_numbers[frame.room]
        barriers = np.zeros((len(self._ys), len(self._xs)), np.uint8)
        mark_barriers(tables.bodies, tables.surfaces, room, self._from_room, barriers)
        rows = is_masonry.take(self._ys - self._area.top, axis=0, mode="clip")
        at_cells = rows.take(self._xs - self._area.left, axis=1, mode="clip")
        return Lights(sources, barriers, at_cells, frame.style.alight)

    def light_from(self, lights: Lights) -> Table:
        """It may be called on another thread."""
        barriers = lights.barriers
        glow = np.zeros((len(self._ys), 3, len(self._xs)), np.float32)
        for strokes in lights.sources:
            spacing = max(len(strokes) * self._reach / _MOST_SAMPLES, 1.0)
            mark_glow(strokes, self._from_screen, spacing, barriers, glow)
        clear = (barriers == OPEN) & self._is_in_room
        crowding = float(glow.sum()) * self._reach / barriers.size
        if lights.alight:
            glow += self._glow_of_walls(lights.is_masonry) * np.float32(lights.alight)
        light = self._swept(glow, clear)
        crosswise = self._swept(np.ascontiguousarray(glow.T), clear.T)
        expose(light, crosswise, barriers, 1 / (4 * self._fan) / (1 + crowding / _DAZZLING))
        spill(light, barriers, lights.is_masonry, self._fading)
        if lights.alight:
            # It fills in what the beams leave dark, and so does not bleach their colours.
            darkness = np.maximum(1 - light[:, :3].max(axis=1, keepdims=True) / _FULLY_LIT, 0)
            light += self._lamplight * (darkness * np.float32(lights.alight))
        return light

    def _swept(self, glow: Table, clear: Table) -> Table:
        rows, _, columns = glow.shape
        by_channel = np.zeros_like(glow)
        by_channel[:, :, 1:-1] = clear[:, None, 1:-1]
        light = np.zeros((rows, CHANNELS, columns), np.float32)
        carried = np.zeros((2, self._fan + 1, 3 * columns), np.float32)
        sweep(glow.reshape(rows, -1), by_channel.reshape(rows, -1), self._fan, self._reach, carried, light)
        return light

    def _glow_of_walls(self, is_masonry: Table) -> Table:
        """From the floor's cells that lie against masonry."""
        is_beside = np.zeros_like(is_masonry)
        # Two cells off, since the nearest may be marked as the wall's barrier.
        is_beside[2:-2, 2:-2] = (
            is_masonry[:-4, 2:-2] | is_masonry[4:, 2:-2] | is_masonry[2:-2, :-4] | is_masonry[2:-2, 4:]
        )
        color = np.array(self._lamp_color, np.float32)[:, None] * np.float32(_WALL_GLOW)
        return np.asarray((is_beside & ~is_masonry)[:, None] * color)

    @cached_property
    def _is_in_room(self) -> Table:
        room = self._room
        down = (room.top <= self._ys) & (self._ys < room.bottom)
        across = (room.left <= self._xs) & (self._xs < room.right)
        return np.outer(down, across)

    @cached_property
    def _lamplight(self) -> Table:
        """The light of a room that has come alight, as from a lamp over its middle."""
        room = self._room
        across = (self._xs - room.centerx) / max(room.width, 1)
        down = (self._ys[:, None] - room.centery) / max(room.height, 1)
        pool = _LAMPLIGHT / (1 + 1.6 * (across**2 + down**2)) ** 2
        light = np.zeros((len(self._ys), CHANNELS, len(self._xs)), np.float32)
        light[:, :3] = pool[:, None] * np.array(self._lamp_color)[:, None]
        light[:, RIGHTWARD] = across * pool * 0.5
        light[:, DOWNWARD] = down * pool * 0.5
        return light
