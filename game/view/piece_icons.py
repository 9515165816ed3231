"""Pieces alone, for the tray, the palette and the guide."""

import pygame

from game.geometry.pose import Pose
from game.puzzle.model.piece import Piece
from game.view.pieces import art, device_art  # noqa: F401
from game.view.theme import STANDARD_THEME, Theme


def piece_icon(piece: Piece, pose: Pose, side: int, theme: Theme = STANDARD_THEME) -> pygame.Surface:
    return art.piece_icon(piece, pose, side)


def kind_icon(kind: type[Piece], side: int, theme: Theme = STANDARD_THEME) -> pygame.Surface:
    return art.kind_icon(kind, side)
