"""The radial menu that gives a gamepad the commands for which it has no button."""

from collections.abc import Callable, Collection
from functools import partial

import pygame

from game.ui.app.context import ScreenContext
from game.ui.input.controls import Action
from game.ui.play.explaining.parts import Parts
from game.ui.play.timing.time_controls import TIME_ACTIONS
from game.ui.widgets.plates import icon
from game.ui.widgets.radial_menu import Choice

# Clockwise from the top.
_ICONS = {
    Action.BACK: "menu",
    Action.AIM: "aim",
    Action.GLIDE: "glide",
    Action.INSPECT: "eye",
    Action.GUIDE: "book",
    Action.PAUSE: "pause",
    Action.STEP_TIME: "step",
    Action.SLOWER: "slow",
    Action.FASTER: "fast",
    Action.ZOOM_IN: "plus",
    Action.ZOOM_OUT: "minus",
    Action.PAN: "pan",
    Action.FIT: "out",
    Action.NEXT_CHAMBER: "chamber",
    Action.ANSWER: "hint",
    Action.REDO: "redo",
    Action.RESTART: "restart",
    Action.MAP: "map",
}
_ICON_SHARE = 0.7


def command_choices(
    parts: Parts, exits: Collection[Action], take: Callable[[Action], None], context: ScreenContext
) -> list[Choice]:
    """BACK stands for the pause menu. A command that has a chord names it, so that the player can learn it."""
    renamed = {Action.BACK: "Menu", Action.PAUSE: "Let time run" if parts.time.is_paused else Action.PAUSE.words}

    def choice_of(action: Action) -> Choice:
        def picture(side: int) -> pygame.Surface:
            return icon(_ICONS[action], side * _ICON_SHARE, context.theme.text)

        name = renamed.get(action, action.words)
        if action.chord:
            name += f"\n{context.name_of(action)}"
        return Choice(name, picture, partial(take, action))

    idle = _idle_commands(parts, exits)
    return [choice_of(action) for action in _ICONS if action not in idle]


def _idle_commands(parts: Parts, exits: Collection[Action]) -> set[Action]:
    game = parts.game
    works = {
        Action.AIM: parts.pieces.can_aim,
        Action.GLIDE: parts.pieces.can_glide,
        Action.NEXT_CHAMBER: bool(game.puzzle.chambers),
        Action.ANSWER: not game.solved,
        Action.REDO: game.history.can_redo,
    }
    works |= dict.fromkeys(TIME_ACTIONS, parts.time.applies)
    works |= dict.fromkeys((Action.ZOOM_OUT, Action.PAN, Action.FIT), parts.navigator.is_away)
    works |= {action: action in exits for action in (Action.BACK, Action.GUIDE, Action.MAP)}
    return {action for action in works if not works[action]}
