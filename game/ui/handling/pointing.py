"""What lies under the pointer: a piece, or one of the selected piece's handles."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

import pygame

from game.geometry.points import Point
from game.puzzle.model.piece import Allow, Piece
from game.rules.game import Game
from game.view.camera import Camera
from game.view.handles import Handles, handles_of
from game.view.pieces.parts.mounts import MOUNT_REACH

GRAB_PIXELS = 14
_KNOB_REACH = 1.35  # times its radius
_KNOB_WIDTH = 32  # with that reach, at the interface's scale


class Handhold(NamedTuple):
    """A piece, and what a drag from here would change."""

    piece: int
    kind: Allow


@dataclass(frozen=True)
class Pointing:
    """For rooms as they lie on the screen. Spots are in pixels, and `unit` is the interface's scale."""

    game: Game
    cameras: Mapping[str, Camera]  # of each room that can be handled, by its id
    area: pygame.Rect
    unit: float
    pointer_width: float = 0.0  # a fingertip takes hold of all that it covers

    def shows(self, index: int) -> bool:
        return self.game.puzzle.pieces[index].room in self.cameras

    def camera_of(self, index: int) -> Camera:
        return self.cameras[self.game.puzzle.pieces[index].room]

    def length_of(self, pixels: float, room: str) -> float:
        """What so many pixels, at the interface's scale, come to in a room."""
        return pixels * self.unit / self.cameras[room].scale

    def reach_of(self, pixels: float, room: str) -> float:
        """The same for how near the pointer must be to a thing, which a finger may widen."""
        return max(self.length_of(pixels, room), self.pointer_width / 2 / self.cameras[room].scale)

    def rooms_at(self, spot: Point) -> list[str]:
        """From the innermost out. The outermost that is shown also has the screen round it."""
        rooms = [room for room in self.cameras if self._is_outermost(room) or self._covers(room, spot)]
        return sorted(rooms, key=lambda room: len(self.game.puzzle.ancestry(room)), reverse=True)

    def _is_outermost(self, room: str) -> bool:
        return not room or self.game.puzzle.chambers[room].room not in self.cameras

    def _covers(self, room: str, spot: Point) -> bool:
        return bool(self.cameras[room].room_rect(*self.game.puzzle.size_of(room)).collidepoint(spot))

    def handles(self, index: int) -> Handles:
        piece = self.game.puzzle.pieces[index]
        unit = max(self.unit, self.pointer_width / _KNOB_WIDTH)
        return handles_of(piece, self.game.board.poses[index], self.camera_of(index), self.area, unit)

    def handhold_at(self, spot: Point, selected: int | None, entered: str) -> Handhold | None:
        """Knobs come first, then pieces by the first of their freedoms. A chamber cannot be held from inside."""
        pieces = self.game.puzzle.pieces
        index = self._piece_at(spot, entered)
        # Sockets stand close together, where a knob would often hide the piece in the next one.
        under = replace(self, pointer_width=0)._piece_at(spot, entered) if self.pointer_width else index
        is_on_a_neighbour = under is not None and under != selected and bool(pieces[under].sockets)
        if selected is not None and not is_on_a_neighbour and (knob := self.knob_at(spot, selected)):
            return Handhold(selected, knob)
        if index is not None:
            return Handhold(index, next(kind for kind in Allow if pieces[index].allow & kind))
        return None

    def _piece_at(self, spot: Point, entered: str) -> int | None:
        round_us = self.game.puzzle.ancestry(entered)[:-1]

        def can_be_held(piece: Piece) -> bool:
            return bool(piece.allow) and piece.id not in round_us

        for room in self.rooms_at(spot):
            point = self.cameras[room].to_world(*spot)
            reach = self.reach_of(GRAB_PIXELS, room)
            index = piece_near(self.game, room, point, reach, counts=can_be_held)
            if index is not None:
                return index
        return None

    def knob_at(self, spot: Point, selected: int | None) -> Allow | None:
        handles = self._shown_handles(selected)
        if handles is None:
            return None
        knobs = {Allow.ROTATE: handles.turn, Allow.RESIZE: handles.resize}
        gaps = {kind: math.dist(spot, knob) for kind, knob in knobs.items() if knob}
        within_reach = [kind for kind, gap in gaps.items() if gap <= handles.knob * _KNOB_REACH]
        return min(within_reach, key=gaps.__getitem__, default=None)

    def is_on_dial(self, spot: Point, selected: int | None) -> bool:
        handles = self._shown_handles(selected)
        if handles is None or handles.turn is None:
            return False
        off_dial = abs(math.dist(spot, handles.centre) - handles.dial)
        return off_dial <= max(0.7 * GRAB_PIXELS * self.unit, self.pointer_width / 2)

    def _shown_handles(self, selected: int | None) -> Handles | None:
        if selected is None or not self.game.board.poses[selected].placed or not self.shows(selected):
            return None
        return self.handles(selected)


# For those that keep one while the view may be zoomed.
PresentPointing = Callable[[], Pointing]


def piece_near(game: Game, room: str, point: Point, reach: float, counts: Callable[[Piece], bool]) -> int | None:
    """The nearest piece that `counts` and has its outline, or the mount at its middle, within `reach`."""
    gaps = {}
    for index, gap in game.referee.pieces_near(room, point, reach + MOUNT_REACH).items():
        pose = game.board.poses[index]
        on_mount = math.dist(point, (pose.x, pose.y)) <= MOUNT_REACH + reach
        if (gap <= reach or on_mount) and counts(game.puzzle.pieces[index]):
            gaps[index] = gap
    return min(sorted(gaps), key=lambda index: gaps[index], default=None)
