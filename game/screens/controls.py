"""What the player can ask for, and which keys ask for it."""

from enum import Enum, auto

import pygame


class Action(Enum):
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    TURN_LEFT = auto()
    TURN_RIGHT = auto()
    SHRINK = auto()
    GROW = auto()
    NEXT_PIECE = auto()
    PREVIOUS_PIECE = auto()
    CONFIRM = auto()
    STOW = auto()
    UNDO = auto()
    REDO = auto()
    RESTART = auto()
    SNAP = auto()
    HINT = auto()
    NEXT_ROOM = auto()
    BACK = auto()


KEYS = {
    pygame.K_LEFT: Action.LEFT,
    pygame.K_RIGHT: Action.RIGHT,
    pygame.K_UP: Action.UP,
    pygame.K_DOWN: Action.DOWN,
    pygame.K_q: Action.TURN_LEFT,
    pygame.K_e: Action.TURN_RIGHT,
    pygame.K_a: Action.SHRINK,
    pygame.K_d: Action.GROW,
    pygame.K_TAB: Action.NEXT_PIECE,
    pygame.K_RETURN: Action.CONFIRM,
    pygame.K_KP_ENTER: Action.CONFIRM,
    pygame.K_SPACE: Action.CONFIRM,
    pygame.K_DELETE: Action.STOW,
    pygame.K_BACKSPACE: Action.STOW,
    pygame.K_z: Action.UNDO,
    pygame.K_y: Action.REDO,
    pygame.K_r: Action.RESTART,
    pygame.K_g: Action.SNAP,
    pygame.K_h: Action.HINT,
    pygame.K_c: Action.NEXT_ROOM,
    pygame.K_ESCAPE: Action.BACK,
}
_SHIFTED = {Action.NEXT_PIECE: Action.PREVIOUS_PIECE, Action.UNDO: Action.REDO}


def action_of(event: pygame.Event) -> Action | None:
    action = KEYS.get(event.key)
    if event.mod & pygame.KMOD_LALT:
        return None
    return _SHIFTED.get(action, action) if action and event.mod & pygame.KMOD_SHIFT else action
