"""Finding the place in a room where a card hides least."""

from collections.abc import Iterable
from itertools import chain, islice

import numpy as np
import pygame

from game.geometry.points import Point
from game.ui.handling.beams.beam_controller import BeamController
from game.ui.viewing.room_display import RoomDisplay
from game.view.camera import Camera
from game.view.pieces.parts.shapes import world_outline

_CELL = 12  # pixels, at the interface's scale
_MOST_PIECES = 120
_MOST_RAYS = 150
_SPOTS_A_RAY = 100
# What it costs to cover one cell of each, and to lie one cell further from where the card belongs.
_FORBIDDEN = 1000.0
_HANDLED = 30.0
_FIXED = 6.0
_LIGHT = 6.0
_WALL = 0.05
_DISTANCE = 2.0
# Round a piece, in pixels. It leaves room for captions.
_PIECE_MARGIN = 14
_CAPTION_MARGIN = 40


class Clearing:
    """How much there is to see in each part of the room, as it is shown just now."""

    def __init__(self, pieces: BeamController, display: RoomDisplay, unit: float) -> None:
        self._game = pieces.game
        self._cameras = display.cameras
        self._unit = unit
        self._cell = _CELL * unit
        self._area = display.area.inflate(-self._cell, -self._cell)
        self._costs = np.zeros((int(self._area.height / self._cell), int(self._area.width / self._cell)))
        self._add_pieces()
        self._add_spots()
        self._add_light()
        selected = pieces.selected
        if selected is not None and self._is_shown(selected):
            handles = pieces.handles(selected)
            side = 2 * handles.dial + 7 * handles.knob  # with the readout
            self.keep_clear([pygame.Rect(0, 0, side, side).move_to(center=handles.centre)])

    def keep_clear(self, rects: Iterable[pygame.Rect]) -> None:
        for rect in rects:
            self._add(rect, _FORBIDDEN)

    def place(self, size: tuple[int, int], near: Point) -> pygame.Rect:
        rows, columns = self._costs.shape
        across = min(int(np.ceil(size[0] / self._cell)), columns)
        down = min(int(np.ceil(size[1] / self._cell)), rows)
        sums = np.pad(self._costs.cumsum(0).cumsum(1), ((1, 0), (1, 0)))
        covered = sums[down:, across:] - sums[:-down, across:] - sums[down:, :-across] + sums[:-down, :-across]
        tops, lefts = np.indices(covered.shape)
        x, y = self._in_cells(near)
        distances = np.hypot(lefts + across / 2 - x, tops + down / 2 - y)
        top, left = np.unravel_index(np.argmin(covered + _DISTANCE * distances), covered.shape)
        return pygame.Rect((self._area.left + int(left) * self._cell, self._area.top + int(top) * self._cell), size)

    def _is_shown(self, index: int) -> bool:
        return self._game.board.poses[index].placed and self._game.puzzle.pieces[index].room in self._cameras

    def _add_pieces(self) -> None:
        game = self._game
        captioned = {*game.targets, *game.machinery.sensors}
        weightiest_first = chain(game.puzzle.movable, game.targets, range(len(game.puzzle.pieces)))
        for index in set(islice(weightiest_first, _MOST_PIECES)):
            piece = game.puzzle.pieces[index]
            if piece.holds_room or not self._is_shown(index):
                continue
            box = box_round(world_outline(piece, game.board.poses[index]), self._cameras[piece.room])
            if piece.can_be_built_into and not piece.allow:
                self._add(box, _WALL)
            else:
                margin = 2 * (_CAPTION_MARGIN if index in captioned else _PIECE_MARGIN) * self._unit
                self._add(box.inflate(margin, margin), _HANDLED if piece.allow else _FIXED)

    def _add_spots(self) -> None:
        """Terminals and sockets."""
        puzzle = self._game.puzzle
        terminals = ((name, room.terminal) for name, room in puzzle.rooms.items() if room.terminal)
        sockets = ((each.room, point) for each in puzzle.socket_sets for point in each.points)
        for room, point in islice(chain(terminals, sockets), _MOST_PIECES):
            if camera := self._cameras.get(room):
                self._add(box_round([point], camera).inflate(1.5 * camera.scale, 1.5 * camera.scale), _HANDLED)

    def _add_light(self) -> None:
        rays = self._game.lighting.tree.table[:_MOST_RAYS]
        is_lit = np.zeros(self._costs.shape, bool)
        for room, camera in self._cameras.items():
            here = rays[rays["room"] == self._game.puzzle.room_numbers[room]]
            xs = np.linspace(here["x0"], here["x1"], _SPOTS_A_RAY).ravel()
            ys = np.linspace(here["y0"], here["y1"], _SPOTS_A_RAY).ravel()
            columns = (camera.left + xs * camera.scale - self._area.left) // self._cell
            rows = (camera.bottom - ys * camera.scale - self._area.top) // self._cell
            inside = (rows >= 0) & (rows < is_lit.shape[0]) & (columns >= 0) & (columns < is_lit.shape[1])
            is_lit[rows[inside].astype(int), columns[inside].astype(int)] = True
        self._costs += _LIGHT * is_lit

    def _add(self, rect: pygame.Rect, cost: float) -> None:
        rect = rect.clip(self._area)
        if rect:
            left, top = self._in_cells(rect.topleft)
            right, bottom = self._in_cells(rect.bottomright)
            self._costs[int(top) : int(bottom) + 1, int(left) : int(right) + 1] += cost

    def _in_cells(self, spot: Point) -> Point:
        return (spot[0] - self._area.left) / self._cell, (spot[1] - self._area.top) / self._cell


def box_round(points: Iterable[Point], camera: Camera) -> pygame.Rect:
    """On the screen. What lies very far off is brought nearer, since a rectangle holds only small numbers."""
    spots = np.clip([camera.to_screen(*point) for point in points], -1e6, 1e6)
    left, top = spots.min(axis=0).tolist()
    right, bottom = spots.max(axis=0).tolist()
    return pygame.Rect(left, top, right - left + 1, bottom - top + 1)
