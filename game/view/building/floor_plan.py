"""Where a room has open floor, masonry, pits and inlays."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely

from game.geometry.jit.records import Table
from game.puzzle.model.areas import Area, Pit
from game.view.building.ornaments import Inlay, inlays_for
from game.view.changes import Changes
from game.view.frame import Frame
from game.view.pieces.parts.silhouettes import CROWD
from game.view.pieces.walls import MasonryPainter

# Blocks grow by this many units, so that rounding leaves no crack between those that touch.
_MORTAR = 0.001
_MASSIVE = 2.4  # units
_CHINK = 0.6  # square units
_NO_BLOCKS = np.empty((0, 4, 2))
_A_BLOCK = np.dtype((np.void, 4 * 2 * 8))


class Bounds(NamedTuple):
    left: float
    low: float
    right: float
    high: float


class FloorPlan:
    """It follows the game."""

    def __init__(self, first: Frame) -> None:
        self.size = first.game.puzzle.size_of(first.room)
        self.inlays: list[Inlay] = []
        # Ornament within ornament would be a muddle. From afar, a crowd's walls are no masonry to keep it off.
        is_plain = first.room or len(first.game.puzzle.pieces) >= CROWD
        self._ornaments = () if is_plain else first.look.ornaments
        self._room = shapely.box(0, 0, *self.size)
        self._blocks_by_piece: dict[int, Table] = {}
        self._blocks = _NO_BLOCKS
        self._outer_blocks = _NO_BLOCKS
        self._is_new = True
        self._rails: dict[int, shapely.LineString] = {}
        self._areas: tuple[Area, ...] = ()
        self._pits: dict[Area, shapely.Polygon] = {}

    def update(self, frame: Frame) -> list[Bounds]:
        """Returns where it has changed."""
        is_first = self._is_new
        if is_first:
            # Inlays depend on the whole room, though a view may be told only of the pieces in sight.
            if len(frame.changes.replaced) < len(frame.game.puzzle.pieces):
                frame = replace(frame, changes=Changes.of_everything(frame.game))
            self._is_new = False
        changed = self._update_masonry(frame) + self._update_pits(frame)
        have_rails_changed = self._update_rails(frame)
        if changed or have_rails_changed or is_first:
            changed += self._update_inlays()
        return changed

    def floor_outline(self, near: Bounds, pixel: float) -> Table:
        """It is right only inside `near`. No wall is thinner than a pixel."""
        return self._outline_round(self._blocks, near, pixel)

    def outer_outline(self, near: Bounds, pixel: float) -> Table:
        """The same with only the walls that shape the room, and not those that stand in it."""
        return self._outline_round(self._outer_blocks, near, pixel)

    def pit_outline(self, near: Bounds) -> Table:
        """It is right only inside `near`."""
        if not self._pits:
            return np.empty((0, 4))
        pits = np.array(list(self._pits.values()), object)
        return sides_of(shapely.union_all(pits[shapely.intersects(pits, shapely.box(*near))]))

    def _outline_round(self, blocks: Table, near: Bounds, pixel: float) -> Table:
        boxes = _boxes_round(blocks)
        is_near = ((boxes[:, 2:] >= near[:2]) & (boxes[:, :2] <= near[2:])).all(axis=1)
        if not is_near.any():
            return sides_of(self._room)
        masonry = shapely.union_all(shapely.polygons(_thickened(blocks[is_near], 1.5 * pixel)))
        parts = shapely.get_parts(self._room.difference(masonry))
        # Slanted walls often leave a small triangle where they meet, which is no part of the room.
        is_chink = (shapely.get_num_coordinates(parts) == 4) & (shapely.area(parts) < _CHINK)
        return sides_of(shapely.MultiPolygon(list(parts[~is_chink])))

    def _shaping(self, blocks: Table) -> Table:
        """Those that are massive, or lie along the room's edge."""
        thickness = np.linalg.norm(blocks[:, 1:3] - blocks[:, :2], axis=2).min(axis=1)
        lows, highs = np.hsplit(_boxes_round(blocks), 2)
        meets_edge = (lows <= _MORTAR) | (highs >= np.array(self.size) - _MORTAR)
        lines_edge = (meets_edge & ((highs - lows)[:, ::-1] >= _MASSIVE)).any(axis=1)
        return np.asarray(blocks[lines_edge | (thickness >= _MASSIVE)])

    def _update_masonry(self, frame: Frame) -> list[Bounds]:
        before = {
            index: self._blocks_by_piece.pop(index) for index in frame.changes.moved & self._blocks_by_piece.keys()
        }
        after = {
            index: painter.blocks(pose)
            for index, painter, pose in frame.standing(frame.changes.moved - frame.silhouettes)
            if isinstance(painter, MasonryPainter) and painter.is_masonry
        }
        if not before and not after:
            return []
        self._blocks_by_piece |= after
        self._blocks = np.concatenate([_NO_BLOCKS, *self._blocks_by_piece.values()])
        # The blocks of a grid are cut up anew when one tile changes, so their shapes mean nothing.
        whole_walls = (blocks for blocks in self._blocks_by_piece.values() if len(blocks) == 1)
        self._outer_blocks = self._shaping(np.concatenate([_NO_BLOCKS, *whole_walls]))
        pairs = (
            (before.get(index, _NO_BLOCKS), after.get(index, _NO_BLOCKS)) for index in before.keys() | after.keys()
        )
        return [bounds for old, new in pairs if (bounds := _where_they_differ(old, new))]

    def _update_pits(self, frame: Frame) -> list[Bounds]:
        if frame.game.puzzle.areas is self._areas:
            return []
        self._areas = frame.game.puzzle.areas
        before = self._pits
        pits = (area for area in self._areas if isinstance(area, Pit) and area.room == frame.room)
        self._pits = {pit: before.get(pit) or shapely.Polygon(pit.corners) for pit in pits}
        either = before | self._pits
        return [Bounds(*either[pit].bounds) for pit in before.keys() ^ self._pits.keys()]

    def _update_rails(self, frame: Frame) -> bool:
        """Whether any has changed."""
        pieces = frame.game.puzzle.pieces
        replaced = frame.changes.replaced
        before = {index: self._rails.pop(index) for index in replaced & self._rails.keys()}
        rails = {index: pieces[index].rail for index in replaced if index < len(pieces) and not pieces[index].room}
        after = {index: shapely.LineString(rail) for index, rail in rails.items() if rail}
        self._rails |= after
        return before != after

    def _update_inlays(self) -> list[Bounds]:
        """They keep off walls, pits and rails."""
        others = shapely.bounds([*self._pits.values(), *self._rails.values()]).reshape(-1, 4)
        before = self.inlays
        self.inlays = inlays_for(self._ornaments, self.size, np.concatenate([_boxes_round(self._blocks), others]))
        moved = set(before) ^ set(self.inlays)
        return [Bounds(x - radius, y - radius, x + radius, y + radius) for _, x, y, radius in moved]


def sides_of(polygons: shapely.Geometry) -> Table:
    """A row of x0, y0, x1, y1 for each. They always run the same way round, since stones are laid along them."""
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(polygons)))
    corners, ring = shapely.get_coordinates(rings, return_index=True)
    return np.asarray(np.hstack([corners[:-1], corners[1:]])[ring[:-1] == ring[1:]])


def _boxes_round(blocks: Table) -> Table:
    """A row of left, low, right and high for each."""
    corners = np.ascontiguousarray(blocks.swapaxes(0, 1))  # this way round is much quicker
    return np.hstack([corners.min(axis=0), corners.max(axis=0)])


def _thickened(blocks: Table, least_side: float) -> Table:
    """Each corner of each rectangle moves away from both its neighbours."""
    grown = blocks.copy()
    for step in (1, -1):
        side = blocks - np.roll(blocks, step, axis=1)
        length = np.linalg.norm(side, axis=2, keepdims=True)
        grown += side / length * np.maximum((least_side - length) / 2, _MORTAR)
    return grown


def _where_they_differ(old: Table, new: Table) -> Bounds | None:
    if min(len(old), len(new)) <= 1:
        corners = np.concatenate([old, new]).reshape(-1, 2)
        return None if np.array_equal(old, new) else Bounds(*corners.min(axis=0), *corners.max(axis=0))
    old_rows = old.reshape(-1, 8).view(_A_BLOCK).ravel()
    new_rows = new.reshape(-1, 8).view(_A_BLOCK).ravel()
    gone = shapely.union_all(shapely.polygons(old[~np.isin(old_rows, new_rows)]))
    come = shapely.union_all(shapely.polygons(new[~np.isin(new_rows, old_rows)]))
    difference = gone.symmetric_difference(come)
    return None if difference.is_empty else Bounds(*difference.bounds)
