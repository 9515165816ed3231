"""What is drawn over a room to show how its pieces are being handled."""

import pygame

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.piece import Allow, Piece
from game.puzzle.pieces.glass import Glass
from game.ui.handling.carrying import Carry
from game.ui.handling.gestures import Gesture
from game.ui.handling.pointing import Pointing
from game.view.handles import draw_handles, draw_readout, draw_size_detents, draw_swap_arrow, outline_sprite
from game.view.theme import Theme

# Steps of this many degrees or more are told apart at a glance.
_PLAIN_STEP = 45


class Marks:
    """For one frame."""

    def __init__(self, surface: pygame.Surface, pointing: Pointing, theme: Theme) -> None:
        self._surface = surface
        self._pointing = pointing
        self._game = pointing.game
        self._camera = pointing.camera
        self._theme = theme

    def draw_hovered(self, index: int) -> None:
        self._draw_outline(index, self._game.board.poses[index], self._theme.brass, 0.8)

    def draw_blocked(self, gesture: Gesture) -> None:
        if gesture.blocked:
            self._draw_outline(gesture.index, gesture.blocked, self._theme.bad, 0.7)

    def draw_tether(self, index: int, pointer: Point) -> None:
        """From a piece to the pointer that holds it."""
        pygame.draw.aaline(self._surface, self._theme.brass_dark, self._pointing.handles(index).centre, pointer)

    def draw_handles(self, index: int, hot: Allow | None) -> None:
        piece = self._game.puzzle.pieces[index]
        pose = self._game.board.poses[index]
        if pose.placed:
            draw_size_detents(self._surface, piece, pose, self._camera, self._theme)
            draw_handles(self._surface, self._pointing.handles(index), piece, hot, theme=self._theme)

    def draw_readings(self, index: int) -> None:
        pose = self._game.board.poses[index]
        if pose.placed and (readings := _readings(self._game.puzzle.pieces[index], pose)):
            self._draw_words(index, "   ".join(readings))

    def draw_in_hand(self, carry: Carry) -> None:
        """The piece itself is in a socket, or in the tray. Its outline goes with the pointer."""
        in_hand = carry.pose._replace(x=carry.aim.x, y=carry.aim.y, placed=True)
        if carry.pose.placed:
            self.draw_tether(carry.index, self._camera.to_screen(in_hand.x, in_hand.y))
        self._draw_outline(carry.index, in_hand, self._theme.brass, 0.8)

    def draw_swap(self, carry: Carry, displaced: int) -> None:
        pose = self._game.board.poses[displaced]
        if pose.placed:
            draw_swap_arrow(self._surface, carry.pose, pose, self._camera, self._theme)
            self._draw_outline(displaced, pose, self._theme.text, 0.8)
            self._draw_words(carry.index, "Swap")
        else:
            self._draw_words(carry.index, f"Swap: the {self._game.puzzle.pieces[displaced].spoken()} goes to the tray")

    def _draw_words(self, index: int, words: str) -> None:
        handles = self._pointing.handles(index)
        draw_readout(self._surface, handles, words, self._theme.text, self._pointing.area, theme=self._theme)

    def _draw_outline(self, index: int, pose: Pose, color: str, strength: float) -> None:
        if pose.placed:
            piece = self._game.puzzle.pieces[index]
            outline_sprite(piece, pose, self._camera, self._surface.get_rect(), color, strength).draw(self._surface)


def _readings(piece: Piece, pose: Pose) -> list[str]:
    """Without what a socket or a coarse step makes plain."""
    readings = []
    has_plain_steps = piece.angle_notches and piece.angle_notches.spacing >= _PLAIN_STEP
    if piece.allow & Allow.ROTATE and not has_plain_steps:
        readings.append(f"{round(pose.angle, 2) % 360:g}°")
    if piece.allow & Allow.MOVE and not piece.sockets:
        readings.append(f"{round(pose.x, 2):g}, {round(pose.y, 2):g}")
    if piece.allow & Allow.RESIZE:
        least, most = piece.size_range
        size = round(pose.size, 2)
        at_limits = {least: f"size {size:g} (least)", most: f"size {size:g} (most)"}
        readings.append(at_limits.get(pose.size, f"size {size:g}"))
    if isinstance(piece, Glass):
        readings.append(f"index {piece.index:g}")
    return readings
