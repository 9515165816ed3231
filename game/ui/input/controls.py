"""What the player can ask for, and which keys ask for it."""

from collections.abc import Mapping
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.saves.settings import Settings


class _Control(NamedTuple):
    words: str  # its name for players
    key: int = 0  # the default
    button: str = ""  # its name on a gamepad
    command_key: int = 0  # which is pressed with Ctrl, or Cmd


class Action(Enum):
    """The one table of keys, for play and the editor alike. Saved settings go by the members' names."""

    LEFT = _Control("Left", pygame.K_LEFT, "Stick")
    RIGHT = _Control("Right", pygame.K_RIGHT, "Stick")
    UP = _Control("Up", pygame.K_UP, "Stick")
    DOWN = _Control("Down", pygame.K_DOWN, "Stick")
    TURN_LEFT = _Control("Turn anticlockwise", pygame.K_q, "LB")
    TURN_RIGHT = _Control("Turn clockwise", pygame.K_e, "RB")
    SHRINK = _Control("Shrink", pygame.K_a, "Right stick")
    GROW = _Control("Grow", pygame.K_d, "Right stick")
    NEXT_PIECE = _Control("Next piece", pygame.K_TAB, "X")
    PREVIOUS_PIECE = _Control("Previous piece", button="Right stick")
    CONFIRM = _Control("Confirm", pygame.K_RETURN, "A")
    STOW = _Control("Put back", pygame.K_DELETE, "R3")
    TRAY = _Control("Tray", pygame.K_t, "RT")
    UNDO = _Control("Undo", pygame.K_z, "Y", command_key=pygame.K_z)
    REDO = _Control("Redo", pygame.K_y, command_key=pygame.K_y)
    RESTART = _Control("Restart", pygame.K_r)
    SNAP = _Control("Snap to the grid", pygame.K_g, "L3")
    HINT = _Control("Hint", pygame.K_h, "Select")
    NEXT_ROOM = _Control("Next chamber", pygame.K_c)
    MAP = _Control("Map", pygame.K_m)
    FULLSCREEN = _Control("Fullscreen", pygame.K_F11)
    BACK = _Control("Back", pygame.K_ESCAPE, "B")
    TEST = _Control("Editor: test", pygame.K_F5)
    WIRE = _Control("Editor: wire", pygame.K_w)
    KEEP_ANSWER = _Control("Editor: keep the answer", pygame.K_k)
    FIT = _Control("Editor: fit the room", pygame.K_f)
    COPY = _Control("Copy", command_key=pygame.K_c)
    PASTE = _Control("Paste", command_key=pygame.K_v)
    CUT = _Control("Cut", command_key=pygame.K_x)
    DUPLICATE = _Control("Duplicate", command_key=pygame.K_d)
    SELECT_ALL = _Control("Select all", command_key=pygame.K_a)

    def __init__(self, words: str, key: int, button: str, command_key: int) -> None:
        self.words = words
        self.default_key = key
        self.button = button
        self.command_key = command_key


REBINDABLE = [action for action in Action if action.default_key and action != Action.BACK]
DIRECTIONS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, 1), Action.DOWN: (0, -1)}
# Which way each action goes through a list.
TAB_STEPS = {Action.NEXT_PIECE: 1, Action.PREVIOUS_PIECE: -1}
LIST_STEPS = {Action.LEFT: -1, Action.UP: -1, Action.RIGHT: 1, Action.DOWN: 1, **TAB_STEPS}
COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI

_COMMANDS = {action.command_key: action for action in Action if action.command_key}
# These apply only while the player has not bound them to something else.
_SPARE_KEYS = {pygame.K_KP_ENTER: Action.CONFIRM, pygame.K_SPACE: Action.CONFIRM, pygame.K_BACKSPACE: Action.STOW}
_SHIFTED = {Action.NEXT_PIECE: Action.PREVIOUS_PIECE, Action.UNDO: Action.REDO}
_SHORT_NAMES = {"Return": "Enter", "Enter": "Keypad Enter", "Escape": "Esc", "Delete": "Del"}
_LAST_LATIN_LETTER = 0x24F
_FIRST_SURROGATE = 0xD800


def bindings(settings: Settings) -> Mapping[int, Action]:
    """The action of each key. Whatever the settings hold, every action gets a key of its own."""
    return _bindings_with(tuple(settings.keys.items()))


@lru_cache(maxsize=1)
def _bindings_with(choices: tuple[tuple[str, int], ...]) -> Mapping[int, Action]:
    chosen_keys = dict(choices)
    bound = {Action.BACK.default_key: Action.BACK}
    for action in REBINDABLE:
        if chosen_key := chosen_keys.get(action.name):
            bound.setdefault(chosen_key, action)
    for action in REBINDABLE:
        if action not in bound.values():
            bound.setdefault(action.default_key, action)
    # An action whose key the player has given to another gets the key that the other has left.
    for action in REBINDABLE:
        if action not in bound.values():
            key = action.default_key
            while key in bound:
                key = bound[key].default_key
            bound[key] = action
    return bound


def key_of(action: Action, settings: Settings) -> int:
    """0 for an action that has no plain key."""
    return next((key for key, bound in bindings(settings).items() if bound == action), 0)


def key_name(action: Action, settings: Settings) -> str:
    if key := key_of(action, settings):
        return _name_of_key(key)
    if action.command_key:
        return f"Ctrl+{_name_of_key(action.command_key)}"
    unshifted = next(plain for plain, shifted in _SHIFTED.items() if shifted == action)
    return f"Shift+{key_name(unshifted, settings)}"


def _name_of_key(key: int) -> str:
    name = pygame.key.name(key).title()
    if not name:
        name = chr(key).title() if 0 < key < _FIRST_SURROGATE else "?"
    return _SHORT_NAMES.get(name, name)


def rebind(action: Action, key: int, settings: Settings) -> None:
    """An action that had the key gets the old one in exchange, so that none is left without."""
    bound = dict(bindings(settings))
    old_key = key_of(action, settings)
    del bound[old_key]
    if key in bound:
        bound[old_key] = bound[key]
    bound[key] = action
    settings.keys = {each.name: its_key for its_key, each in bound.items() if its_key != each.default_key}


def _letter_in_place_of(event: pygame.Event) -> int:
    """The letter that a US keyboard has where this key is, or else the key itself."""
    place = event.dict.get("scancode", 0) - pygame.KSCAN_A
    return int(pygame.K_a + place if 0 <= place < 26 else event.key)


def latin_key(event: pygame.Event) -> int:
    """Keys go by the letter on them. On a layout with no Latin letters, they go by their place."""
    return _letter_in_place_of(event) if event.key > _LAST_LATIN_LETTER else int(event.key)


def bind_by_place(event: pygame.Event, settings: Settings) -> None:
    """Settings may name a non-Latin letter, which would hide the action of the Latin letter on the same key.

    Only a press tells which key that is, so the binding is moved then.
    """
    key = latin_key(event)
    if key != event.key and (action := bindings(settings).get(event.key)):
        hidden = bindings(settings).get(key)
        rebind(action, key, settings)
        if hidden:
            settings.keys.pop(hidden.name)  # the exchange gave it the non-Latin letter


def _look_up(event: pygame.Event, actions: dict[int, Action]) -> Action | None:
    if event.key in actions or pygame.K_a <= event.key <= pygame.K_z:
        return actions.get(event.key)
    # Not only foreign letters: Greek and Hebrew have punctuation where Q is.
    return actions.get(_letter_in_place_of(event))


def command_of(event: pygame.Event) -> Action | None:
    """The action of a key that is pressed with Ctrl or Cmd. Windows reports AltGr as Ctrl with Alt."""
    if event.mod & COMMAND and not event.mod & pygame.KMOD_ALT:
        return _look_up(event, _COMMANDS)
    return None


def action_of(event: pygame.Event, settings: Settings) -> Action | None:
    if event.mod & pygame.KMOD_LALT:
        return Action.FULLSCREEN if event.key == pygame.K_RETURN else None
    plain_keys = {**_SPARE_KEYS, **bindings(settings)}
    action = command_of(event) if event.mod & COMMAND else _look_up(event, plain_keys)
    if action and event.mod & pygame.KMOD_SHIFT:
        return _SHIFTED.get(action, action)
    return action
