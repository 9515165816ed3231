"""The player's choices of how a room is shown."""

from typing import NamedTuple


class Style(NamedTuple):
    text_scale: float = 1.0  # 0 leaves the captions out
    patterns: bool = True  # whether each colour's glyph rides along its beams


PLAIN = Style()
