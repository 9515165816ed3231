"""Which key each action has, once the player has chosen some."""

from collections.abc import Mapping
from functools import lru_cache
from string import ascii_lowercase, digits

import pygame

from game.saves.settings import Settings
from game.ui.input.controls import FINE_TRIGGER, FIXED, REBINDABLE, SHIFTED, Action, Scope

Keys = Mapping[Action, int]

_SHORT_NAMES = {"Return": "Enter", "Enter": "Keypad Enter", "Escape": "Esc", "Delete": "Del"}
_FIRST_SURROGATE = 0xD800


def bindings(settings: Settings) -> Keys:
    """Whatever the settings hold, every action gets a key that no other has on the same screen."""
    return _bindings_with(tuple(settings.keys.items()))


@lru_cache(maxsize=1)
def _bindings_with(choices: tuple[tuple[str, int], ...]) -> Keys:
    chosen = dict(choices)
    chosen_keys = {action: chosen.get(action.name) or chosen.get(action.once_saved_as) for action in REBINDABLE}
    default_keys = {action: action.default_key for action in REBINDABLE}
    keys = {action: action.default_key for action in FIXED}
    for action, key in (*chosen_keys.items(), *default_keys.items()):
        if key and action not in keys and not _rivals(action, key, keys):
            keys[action] = key
    for action in REBINDABLE:
        if action not in keys:
            keys[action] = _key_left_for(action, keys)
    return keys


def _rivals(action: Action, key: int, keys: Keys) -> list[Action]:
    """The others that have this key on a screen where the action applies."""
    return [
        other for other, its_key in keys.items() if its_key == key and other != action and other.scope & action.scope
    ]


def _key_left_for(action: Action, keys: Keys) -> int:
    """An action whose key the player has given to another gets the key that the other has left, or else any."""
    key = action.default_key
    tried = set()
    while key not in tried:
        tried.add(key)
        rivals = _rivals(action, key, keys)
        if not rivals:
            return key
        key = rivals[0].default_key
    return next(key for key in map(ord, ascii_lowercase + digits) if not _rivals(action, key, keys))


def rebind(action: Action, key: int, settings: Settings) -> None:
    """An action that had the key on the same screen gets the old one in exchange, so that none is left without."""
    keys = dict(bindings(settings))
    _exchange(action, key, keys)
    changed = {each.name: keys[each] for each in REBINDABLE if keys[each] != each.default_key}
    # Left out, these would follow the action that they were once saved with.
    parted = {each.name: keys[each] for each in REBINDABLE if each.once_saved_as in changed}
    settings.keys = changed | parted


def _exchange(action: Action, key: int, keys: dict[Action, int]) -> None:
    """The key that a rival gets may be in use on the rival's other screen, so the exchange can go on there."""
    old_key = keys[action]
    keys[action] = key
    for rival in _rivals(action, key, keys):
        _exchange(rival, old_key, keys)


def key_of(action: Action, settings: Settings) -> int:
    """0 for an action that has no plain key."""
    return bindings(settings).get(action, 0)


def key_name(action: Action, settings: Settings) -> str:
    if key := key_of(action, settings):
        return _name_of_key(key)
    if action.command_key:
        return f"Ctrl+{_name_of_key(action.command_key)}"
    unshifted = next((plain for plain, shifted in SHIFTED.items() if shifted == action), None)
    return f"Shift+{key_name(unshifted, settings)}" if unshifted else pad_name(action, settings)


def pad_name(action: Action, settings: Settings) -> str:
    """In play, what has no button is in the menu of commands. The rest is named by its key: Y is a button too."""
    if action.pad:
        return action.pad[0].words
    if action.chord:
        return f"{FINE_TRIGGER.words}+{action.chord.words}"
    if action.scope & Scope.PLAY:
        return pad_name(Action.COMMANDS, settings)
    return f"Key {key_name(action, settings)}"


def _name_of_key(key: int) -> str:
    name = pygame.key.name(key).title()
    if not name:
        name = chr(key).title() if 0 < key < _FIRST_SURROGATE else "?"
    return _SHORT_NAMES.get(name, name)
