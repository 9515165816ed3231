"""What is drawn over a room to show how a piece is being handled."""

from itertools import product

import pygame

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.piece import Allow, Piece
from game.puzzle.pieces.glass import Glass
from game.ui.handling.carrying import Carry
from game.ui.handling.gestures import Gesture
from game.ui.handling.pointing import Pointing
from game.view.handles import (
    draw_handles,
    draw_needle,
    draw_readout,
    draw_size_detents,
    draw_size_limits,
    draw_swap_arrow,
    draw_thin_outline,
    outline_sprite,
)
from game.view.theme import Theme

# Steps of this many degrees or more are told apart at a glance.
_PLAIN_STEP = 45
_BRACKET_REACH = 0.8  # times the radius that a dial would have
_BRACKET_ARM = 12  # pixels, at the interface's scale


class Marks:
    """For one piece in one frame."""

    def __init__(self, surface: pygame.Surface, pointing: Pointing, index: int, theme: Theme) -> None:
        self._surface = surface
        self._area = pointing.area
        self._game = pointing.game
        self._piece = pointing.game.puzzle.pieces[index]
        self._pose = pointing.game.board.poses[index]
        self._camera = pointing.camera_of(index)
        self._handles = pointing.handles(index)
        self._unit = pointing.unit
        self._theme = theme

    def draw_hovered(self, strength: float = 0.8) -> None:
        self._draw_outline(self._piece, self._pose, self._theme.brass, strength)

    def draw_blocked(self, gesture: Gesture) -> None:
        if gesture.blocked:
            self._draw_outline(self._piece, gesture.blocked, self._theme.bad, 0.7)

    def draw_tether(self, pointer: Point) -> None:
        """From the piece to the pointer that holds it."""
        pygame.draw.aaline(
            self._surface, self._theme.brass_dark, self._handles.centre, pointer, max(round(self._unit), 1)
        )

    def draw_limits(self, freedom: Allow | None) -> None:
        """The piece as it would be at each end of the freedom that is in use."""
        if self._pose.placed:
            for pose in _poses_at_limits(self._piece, self._pose, freedom):
                draw_thin_outline(self._surface, self._piece, pose, self._camera, self._theme.brass_dark)

    def draw_handles(self, hot: Allow | None) -> None:
        if not self._pose.placed:
            return
        draw_size_limits(self._surface, self._piece, self._pose, self._camera, self._unit, self._theme)
        draw_size_detents(self._surface, self._piece, self._pose, self._camera, self._unit, self._theme)
        if self._piece.angle_range:
            draw_needle(self._surface, self._handles, self._pose.angle, self._theme)
        draw_handles(self._surface, self._handles, self._piece, hot, theme=self._theme)

    def draw_readings(self, with_coordinates: bool) -> None:
        if self._pose.placed and (readings := _readings(self._piece, self._pose, with_coordinates)):
            self._draw_words("   ".join(readings))

    def draw_in_hand(self, carry: Carry) -> None:
        """The piece itself is in a socket, or in the tray. Its outline goes with the pointer."""
        in_hand = carry.pose._replace(x=carry.aim.x, y=carry.aim.y, placed=True)
        if carry.pose.placed:
            self.draw_tether(self._camera.to_screen(in_hand.x, in_hand.y))
        self._draw_outline(self._piece, in_hand, self._theme.brass, 0.8)

    def draw_swap(self, carry: Carry, displaced: int) -> None:
        other = self._game.puzzle.pieces[displaced]
        pose = self._game.board.poses[displaced]
        if pose.placed:
            draw_swap_arrow(self._surface, carry.pose, pose, self._camera, self._theme)
            self._draw_outline(other, pose, self._theme.text, 0.8)
            self._draw_words("Swap")
        else:
            self._draw_words(f"Swap: the {other.spoken()} goes to the tray")

    def draw_brackets(self) -> None:
        """Round a piece that has no dial to show that it is selected."""
        if self._handles.turn or not self._pose.placed:
            return
        reach = _BRACKET_REACH * self._handles.dial
        arm = _BRACKET_ARM * self._unit
        for right, down in product((-1, 1), repeat=2):
            corner = pygame.Vector2(right, down) * reach + self._handles.centre
            points = [corner - (right * arm, 0), corner, corner - (0, down * arm)]
            pygame.draw.lines(self._surface, self._theme.brass, False, points, max(round(2 * self._unit), 1))

    def _draw_words(self, words: str) -> None:
        draw_readout(self._surface, self._handles, words, self._theme.text, self._area, theme=self._theme)

    def _draw_outline(self, piece: Piece, pose: Pose, color: str, strength: float) -> None:
        if pose.placed:
            outline_sprite(piece, pose, self._camera, self._surface.get_rect(), color, strength).draw(self._surface)


def _poses_at_limits(piece: Piece, pose: Pose, freedom: Allow | None) -> list[Pose]:
    if freedom == Allow.ROTATE and piece.angle_range:
        first, sweep = piece.angle_range
        return [pose._replace(angle=piece.nearest_angle(angle)) for angle in (first, first + sweep)]
    if freedom == Allow.RESIZE:
        return [pose._replace(size=piece.nearest_size(size)) for size in (piece.min_size, piece.max_size) if size]
    return []


def _readings(piece: Piece, pose: Pose, with_coordinates: bool) -> list[str]:
    """Without what a socket or a coarse step makes plain."""
    readings = []
    has_plain_steps = piece.angle_notches and piece.angle_notches.spacing >= _PLAIN_STEP
    if piece.allow & Allow.ROTATE and not has_plain_steps:
        readings.append(_angle_reading(piece, pose.angle))
    if piece.allow & Allow.MOVE and not piece.sockets and with_coordinates:
        readings.append(f"{round(pose.x, 2):g}, {round(pose.y, 2):g}")
    if piece.allow & Allow.RESIZE:
        readings.append(_size_reading(piece, pose.size))
    if isinstance(piece, Glass) and with_coordinates:
        readings.append(f"index {piece.index:g}")
    return readings


def _angle_reading(piece: Piece, angle: float) -> str:
    if not piece.angle_range:
        return _degrees(angle)
    first, sweep = piece.angle_range
    return f"{_degrees(angle)} ({_degrees(first)} to {_degrees(first + sweep)})"


def _degrees(angle: float) -> str:
    return f"{round(angle, 2) % 360:g}°"


def _size_reading(piece: Piece, size: float) -> str:
    least, most = piece.size_range
    reading = f"size {round(size, 2):g}"
    if size == least:
        return f"{reading} (least)"
    if size == most:
        return f"{reading} (most)"
    if piece.max_size:
        return f"{reading} ({least:g} to {most:g})"
    return f"{reading} (from {least:g})" if piece.min_size else reading
