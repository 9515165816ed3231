"""Moved to game.view.piece_icons and game.view.pieces.shapes."""

from game.view.piece_icons import kind_icon, piece_icon
from game.view.pieces.shapes import world_outline

__all__ = ["kind_icon", "piece_icon", "world_outline"]
