"""The line that names the controls which apply just now."""

from collections.abc import Sequence

import pygame

from game.puzzle.model.piece import Allow, Piece
from game.ui.app.screen import Shared
from game.ui.input.controls import DIRECTIONS, Action
from game.ui.widgets.buttons import plate
from game.view.paint.text import label, put
from game.view.theme import ink

KeyPrompt = tuple[str, str]


def hints_for(piece: Piece | None, placed: bool, shared: Shared) -> list[KeyPrompt]:
    name = shared.name_of
    by_hand = [] if shared.on_gamepad else [("Drag", "it into the room" if piece else "a brass piece")]
    if piece is None:
        return [*by_hand, (name(Action.NEXT_PIECE), "select a piece")]
    if not placed:
        return [*by_hand, (name(Action.CONFIRM), "place it"), (name(Action.NEXT_PIECE), "next piece")]
    by_freedom = {
        Allow.MOVE: (name(*DIRECTIONS), "move"),
        Allow.ROTATE: (name(Action.TURN_LEFT, Action.TURN_RIGHT), "turn"),
        Allow.RESIZE: (name(Action.SHRINK, Action.GROW), "resize"),
    }
    hints = [hint for freedom, hint in by_freedom.items() if piece.allow & freedom]
    hints += [("LT" if shared.on_gamepad else "Shift", "finer"), (name(Action.NEXT_PIECE), "next piece")]
    return hints + [(name(Action.STOW), "put back")] * piece.in_tray


def draw_hints(surface: pygame.Surface, hints: Sequence[KeyPrompt], area: pygame.Rect, unit: float) -> None:
    """Right-aligned. Hints that do not fit are dropped from the end."""
    drawn = [(label(keys, 12 * unit, ink.text, True), label(text, 14 * unit, ink.muted)) for keys, text in hints]
    while (width := sum(cap.width + text.width + 38 * unit for cap, text in drawn)) > max(area.width, 0) + 18 * unit:
        drawn.pop()
    x = area.right - width + 18 * unit
    for cap, text in drawn:
        key = plate((cap.width + round(14 * unit), round(24 * unit)), ink.panel, ink.line, unit * 0.6)
        rect = put(surface, key, midleft=(x, area.centery))
        put(surface, cap, center=rect.center)
        x = put(surface, text, midleft=(rect.right + 6 * unit, area.centery)).right + 18 * unit
