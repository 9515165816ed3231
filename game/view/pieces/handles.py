"""Moved to game.view.handles."""

from game.view.handles import Handles, draw_handles, draw_readout, handles_of, outline_sprite

__all__ = ["Handles", "draw_handles", "draw_readout", "handles_of", "outline_sprite"]
