"""The line that names the controls which apply just now."""

from collections.abc import Sequence

import pygame

from game.puzzle.piece import Allow, Piece
from game.screens.buttons import plate
from game.view.text import label, put
from game.view.theme import ink

Hint = tuple[str, str]


def hints_for(piece: Piece | None, placed: bool) -> list[Hint]:
    if piece is None:
        return [("Drag", "a brass piece"), ("Tab", "select one")]
    if not placed:
        return [("Drag", "it into the room"), ("Enter", "place it"), ("Tab", "next piece")]
    by_freedom = {Allow.MOVE: ("Arrows", "move"), Allow.ROTATE: ("Q E", "turn"), Allow.RESIZE: ("A D", "resize")}
    hints = [hint for freedom, hint in by_freedom.items() if piece.allow & freedom]
    return [*hints, ("Shift", "finer"), *([("Del", "put back")] if piece.in_tray else []), ("Tab", "next piece")]


def draw_hints(surface: pygame.Surface, hints: Sequence[Hint], area: pygame.Rect, unit: float) -> None:
    """Right-aligned. Hints that do not fit are dropped from the end."""
    drawn = [(label(keys, 12 * unit, ink.text, True), label(text, 14 * unit, ink.muted)) for keys, text in hints]
    while (width := sum(cap.width + text.width + 38 * unit for cap, text in drawn)) > area.width + 18 * unit:
        drawn.pop()
    x = area.right - width + 18 * unit
    for cap, text in drawn:
        key = plate((cap.width + round(14 * unit), round(24 * unit)), ink.panel, ink.line, unit * 0.6)
        rect = put(surface, key, midleft=(x, area.centery))
        put(surface, cap, center=rect.center)
        x = put(surface, text, midleft=(rect.right + 6 * unit, area.centery)).right + 18 * unit
