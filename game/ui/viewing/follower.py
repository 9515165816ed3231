"""How the view keeps up with the piece that is being handled."""

import pygame

from game.geometry.points import Point
from game.rules.game import Game
from game.ui.viewing.navigator import Navigator
from game.ui.viewing.projector import LARGEST_SCALE

_FOLLOW_SECONDS = 0.3
_SECONDS_UNTIL_SCROLLING = 0.25
# In pixels, at the interface's scale.
_EDGE = 28
_SCROLL_A_SECOND = 700
_LEAST_WORKABLE_BOX = 80


class Follower:
    """It watches the board, so that it serves keys, the wheel, undo and hints alike."""

    def __init__(self, game: Game, navigator: Navigator) -> None:
        self._game = game
        self._navigator = navigator
        self._display = navigator.display
        self._board_changes = game.board.changes
        self._version = game.history.version
        self._was_held = False
        self._seconds_at_edge = 0.0

    def show(self, index: int) -> None:
        """Bring a piece into view, or for a spare its room. A chamber that is too small to work in is entered."""
        room = self._game.puzzle.pieces[index].room
        camera = self._display.steering.goal.camera_on(room, self._game)
        across = max(self._game.puzzle.size_of(room)) * camera.scale
        is_too_small = across < _LEAST_WORKABLE_BOX * self._navigator.unit or room not in self._display.cameras
        if is_too_small and room != self._display.room:
            self._navigator.enter(room)
        elif self._game.board.poses[index].placed or room != self._display.room:
            self._keep_in_view(index)

    def follow_moves(self, is_held: bool) -> None:
        """Once a frame. While the pointer holds a piece, the view is left to the pointer."""
        board = self._game.board
        moved = board.changed_since(self._board_changes)
        has_played = self._version != self._game.history.version
        if has_played and not is_held and not self._was_held:
            pieces = self._game.puzzle.pieces
            handled = [index for index in moved if pieces[index].allow and board.poses[index].placed]
            if len(handled) == 1:
                self._keep_in_view(handled[0])
        self._board_changes = board.changes
        self._version = self._game.history.version
        self._was_held = is_held

    def follow_drag(self, pointer: Point | None, seconds: float) -> None:
        """A piece that is held at the edge for a moment scrolls the view. `pointer` is None when none is held."""
        right, down = self._overshoot(pointer) if pointer else (0, 0)
        self._seconds_at_edge = self._seconds_at_edge + seconds if right or down else 0.0
        if self._seconds_at_edge > _SECONDS_UNTIL_SCROLLING:
            edge = _EDGE * self._navigator.unit
            speed = _SCROLL_A_SECOND * seconds / _EDGE
            clamp = pygame.math.clamp
            self._navigator.pan(-clamp(right, -edge, edge) * speed, -clamp(down, -edge, edge) * speed, seconds=0)

    def is_at_the_edge(self, spot: Point) -> bool:
        return self._overshoot(spot) != (0, 0)

    def spot_in_view(self, index: int | None) -> Point | None:
        """Where a piece is on the screen, if it is."""
        if index is None or not self._game.board.poses[index].placed:
            return None
        spot = self._spot_of(index)
        return spot if self._display.area.collidepoint(spot) else None

    def _keep_in_view(self, index: int) -> None:
        display = self._display
        puzzle = self._game.puzzle
        room = puzzle.pieces[index].room
        x, y = self._spot_of(index)
        right, down = self._overshoot((x, y))
        is_further_out = display.room not in puzzle.ancestry(room)
        is_too_large = display.steering.goal.camera_on(room, self._game).scale > LARGEST_SCALE
        if is_further_out and (right or down or is_too_large or not self._game.board.poses[index].placed):
            self._navigator.enter(room)
        elif right or down:
            middle_x, middle_y = display.area.center
            self._navigator.pan(middle_x - x if right else 0, middle_y - y if down else 0, _FOLLOW_SECONDS)

    def _spot_of(self, index: int) -> Point:
        """Once the view has come to rest. A spare counts as in the middle of its room."""
        room = self._game.puzzle.pieces[index].room
        pose = self._game.board.poses[index]
        width, height = self._game.puzzle.size_of(room)
        point = (pose.x, pose.y) if pose.placed else (width / 2, height / 2)
        return self._display.steering.goal.camera_on(room, self._game).to_screen(*point)

    def _overshoot(self, spot: Point) -> Point:
        """How far a spot lies beyond the part of the screen that is clear of the edges."""
        edge = _EDGE * self._navigator.unit
        inner = self._display.area.inflate(-2 * edge, -2 * edge)
        x, y = spot
        return x - pygame.math.clamp(x, inner.left, inner.right), y - pygame.math.clamp(y, inner.top, inner.bottom)
