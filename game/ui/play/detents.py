"""The click with which a piece goes into a socket, or onto its next step."""

from collections.abc import Mapping
from typing import NamedTuple

import pygame

from game.geometry.pose import Pose
from game.rules.game import Game
from game.ui.handling.carrying import Carry
from game.ui.handling.in_between import pose_between
from game.view.camera import Camera
from game.view.handles import outline_sprite
from game.view.paint.sketch import Sketch
from game.view.pieces.parts.sockets import PLATE_REACH, square
from game.view.theme import Theme

_SECONDS = 0.2
_WIDEST_CLAMP = 2.2  # times the socket's plate
# A restart may move hundreds of pieces.
_MOST_AT_ONCE = 12


class _Detent(NamedTuple):
    since: float
    before: Pose
    is_seating: bool  # if not, it has only turned or been resized


class Detents:
    """It watches the board, so that it serves the pointer, keys, undo and hints alike.

    The piece and its light are in place at once. Only a clamp that closes, and an outline that swings, take time.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self._poses = list(game.board.poses)
        self._board_changes = game.board.changes
        self._version = game.history.version
        self._dragged: Carry | None = None
        self._seconds = 0.0
        self._detents: dict[int, _Detent] = {}
        self.sound: str | None = None  # the effect that goes with the last update

    @property
    def busy(self) -> bool:
        return bool(self._detents)

    def update(self, seconds: float, dragged: Carry | None) -> None:
        """A piece that is `dragged` only ticks from socket to socket. It is seated when it is let go."""
        self._seconds += seconds
        self._detents = {index: each for index, each in self._detents.items() if self._share(each) < 1}
        self.sound = None
        for index, before in self._take_moves()[:_MOST_AT_ONCE]:
            self._note_move(index, before, may_seat=dragged is None)
        if self._dragged and not dragged and self._dragged.pose.placed:
            self._start(self._dragged.index, self._dragged.pose, is_seating=True)
        self._dragged = dragged

    def draw(self, surface: pygame.Surface, cameras: Mapping[str, Camera], theme: Theme) -> None:
        for index, detent in self._detents.items():
            piece = self._game.puzzle.pieces[index]
            pose = self._game.board.poses[index]
            camera = cameras.get(piece.room)
            if camera is None or not pose.placed:
                continue
            left = 1 - self._share(detent)
            if detent.is_seating:
                _draw_clamp(surface, pose, left, camera, theme)
            else:
                trailing = pose_between(detent.before, pose, 1 - left**3)._replace(x=pose.x, y=pose.y)
                outline_sprite(piece, trailing, camera, surface.get_clip(), theme.brass, left).draw(surface)

    def _share(self, detent: _Detent) -> float:
        return (self._seconds - detent.since) / _SECONDS

    def _take_moves(self) -> list[tuple[int, Pose]]:
        """The pieces that have moved, with their last poses. None, if only machinery has been at work."""
        board = self._game.board
        moves = [(index, self._poses[index]) for index in board.changed_since(self._board_changes)]
        for index, _ in moves:
            self._poses[index] = board.poses[index]
        self._board_changes = board.changes
        has_played = self._version != self._game.history.version
        self._version = self._game.history.version
        return moves if has_played else []

    def _note_move(self, index: int, before: Pose, may_seat: bool) -> None:
        piece = self._game.puzzle.pieces[index]
        pose = self._game.board.poses[index]
        has_new_socket = (
            piece.sockets and pose.placed and (not before.placed or (pose.x, pose.y) != (before.x, before.y))
        )
        has_turned = piece.angle_step and pose.angle != before.angle
        has_new_size = piece.size_step and pose.size != before.size
        if has_new_socket and may_seat:
            self._start(index, before, is_seating=True)
        elif has_turned or has_new_size:
            self._start(index, before, is_seating=False)
        elif has_new_socket:
            self.sound = "detent"

    def _start(self, index: int, before: Pose, is_seating: bool) -> None:
        self._detents[index] = _Detent(self._seconds, before, is_seating)
        self.sound = "seat" if is_seating else self.sound or "detent"


def _draw_clamp(surface: pygame.Surface, pose: Pose, left: float, camera: Camera, theme: Theme) -> None:
    """`left` is the share of its time that is still to run."""
    reach = PLATE_REACH * (1 + (_WIDEST_CLAMP - 1) * left**3)
    sketch = Sketch(1 / camera.scale)
    sketch.stroke(square(reach), theme.brass, 0.09, min(2 * left, 1))
    sketch.around(camera.to_screen(pose.x, pose.y), reach + 0.1, surface.get_clip()).draw(surface)
