"""What the player can ask for, and which keys ask for it."""

from enum import Enum

import pygame

from game.saves.settings import Settings


class Action(Enum):
    """Each has its name for players, its default key and its name on a gamepad."""

    LEFT = "Left", pygame.K_LEFT, "Stick"
    RIGHT = "Right", pygame.K_RIGHT, "Stick"
    UP = "Up", pygame.K_UP, "Stick"
    DOWN = "Down", pygame.K_DOWN, "Stick"
    TURN_LEFT = "Turn anticlockwise", pygame.K_q, "LB"
    TURN_RIGHT = "Turn clockwise", pygame.K_e, "RB"
    SHRINK = "Shrink", pygame.K_a, "Right stick"
    GROW = "Grow", pygame.K_d, "Right stick"
    NEXT_PIECE = "Next piece", pygame.K_TAB, "X"
    PREVIOUS_PIECE = "Previous piece", 0, "Right stick"
    CONFIRM = "Confirm", pygame.K_RETURN, "A"
    STOW = "Put back", pygame.K_DELETE, "R3"
    TRAY = "Tray", pygame.K_t, "RT"
    UNDO = "Undo", pygame.K_z, "Y"
    REDO = "Redo", pygame.K_y, ""
    RESTART = "Restart", pygame.K_r, ""
    SNAP = "Snap to the grid", pygame.K_g, "L3"
    HINT = "Hint", pygame.K_h, "Select"
    NEXT_ROOM = "Next chamber", pygame.K_c, ""
    MAP = "Map", pygame.K_m, ""
    FULLSCREEN = "Fullscreen", pygame.K_F11, ""
    BACK = "Back", pygame.K_ESCAPE, "B"
    COPY = "Copy the solution", 0, ""
    PASTE = "Paste a solution", 0, ""

    def __init__(self, words: str, key: int, button: str) -> None:
        self.words, self.default_key, self.button = words, key, button


REBINDABLE = [action for action in Action if action.default_key and action != Action.BACK]
DIRECTIONS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, 1), Action.DOWN: (0, -1)}

_SPARE_KEYS = {pygame.K_KP_ENTER: Action.CONFIRM, pygame.K_SPACE: Action.CONFIRM, pygame.K_BACKSPACE: Action.STOW}
_SHIFTED = {Action.NEXT_PIECE: Action.PREVIOUS_PIECE, Action.UNDO: Action.REDO}
_COMMANDS = {pygame.K_z: Action.UNDO, pygame.K_y: Action.REDO, pygame.K_c: Action.COPY, pygame.K_v: Action.PASTE}
COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI


def key_of(action: Action, settings: Settings) -> int:
    return settings.keys.get(action.name, action.default_key)


def key_name(action: Action, settings: Settings) -> str:
    key = key_of(action, settings)
    name = (pygame.key.name(key) or (chr(key) if 0 < key < 0xD800 else "?")).title()
    return {"Return": "Enter", "Escape": "Esc", "Delete": "Del"}.get(name, name)


def rebind(action: Action, key: int, settings: Settings) -> None:
    """An action that had the key gets the old one in exchange, so that none is left without."""
    for other in REBINDABLE:
        if key_of(other, settings) == key:
            settings.keys[other.name] = key_of(action, settings)
    settings.keys[action.name] = key


def latin_key(event: pygame.Event) -> int:
    """Keys go by the letter on them. On a layout with no Latin letters, they go by their place."""
    place = getattr(event, "scancode", 0) - pygame.KSCAN_A
    return int(pygame.K_a + place if event.key > 0x24F and 0 <= place < 26 else event.key)


def action_of(event: pygame.Event, settings: Settings) -> Action | None:
    if event.mod & pygame.KMOD_LALT:
        return Action.FULLSCREEN if event.key == pygame.K_RETURN else None
    bound = (
        _COMMANDS if event.mod & COMMAND else _SPARE_KEYS | {key_of(a, settings): a for a in Action if a.default_key}
    )
    action = bound.get(event.key) or bound.get(latin_key(event))
    return _SHIFTED.get(action, action) if action and event.mod & pygame.KMOD_SHIFT else action
