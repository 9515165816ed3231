"""The buttons that do for a finger what keys do to the selected piece."""

from collections.abc import Callable
from functools import partial

import pygame

from game.puzzle.model.piece import Allow
from game.ui.handling.piece_controller import PieceController
from game.ui.input.controls import Action
from game.ui.widgets.button import Button, HeldButton

# From the right.
_ICONS = {
    Action.TURN_RIGHT: "turn-right",
    Action.TURN_LEFT: "turn-left",
    Action.GROW: "grow",
    Action.SHRINK: "shrink",
    Action.STOW: "stow",
}
_PITCH = 1.12  # times a button's side


def room_for_piece_buttons(side: int) -> float:
    return len(_ICONS) * side * _PITCH


def piece_buttons(
    pieces: PieceController, bar: pygame.Rect, press: Callable[[Action], None], release: Callable[[Action], None]
) -> list[Button]:
    """At the right end of the bar, and as high as that."""
    last = bar.move_to(width=bar.height).move_to(right=bar.right)
    buttons: list[Button] = []
    for action in _actions_that_work(pieces):
        rect = last.move(-len(buttons) * last.width * _PITCH, 0)
        button = HeldButton(rect, partial(press, action), partial(release, action), icon=_ICONS[action])
        button.tip = action.words
        buttons.append(button)
    return buttons


def _actions_that_work(pieces: PieceController) -> list[Action]:
    if pieces.selected is None or pieces.dragging or not pieces.game.board.poses[pieces.selected].placed:
        return []
    piece = pieces.game.puzzle.pieces[pieces.selected]
    works: dict[Action, object] = {Action.STOW: piece.in_tray}
    works |= dict.fromkeys((Action.TURN_LEFT, Action.TURN_RIGHT), piece.allow & Allow.ROTATE)
    works |= dict.fromkeys((Action.SHRINK, Action.GROW), piece.allow & Allow.RESIZE)
    return [action for action in _ICONS if works[action]]
