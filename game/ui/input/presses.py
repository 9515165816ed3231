"""Which action a press asks for."""

import sys

import pygame

from game.saves.settings import Settings
from game.ui.input.bindings import bindings
from game.ui.input.controls import COMMAND, FULLSCREEN_WITH_ALT, SHIFTED, SPARE_KEYS, Action, Scope
from game.ui.input.pad_layout import Pad

_COMMANDS = {action.command_key: action for action in Action if action.command_key}
_LAST_LATIN_LETTER = 0x24F
# An alphabet of more than 26 letters spills onto these keys, by their scancodes.
_MARKS_IN_PLACE = {
    pygame.KSCAN_LEFTBRACKET: pygame.K_LEFTBRACKET,
    pygame.KSCAN_RIGHTBRACKET: pygame.K_RIGHTBRACKET,
    pygame.KSCAN_PERIOD: pygame.K_PERIOD,
    pygame.KSCAN_MINUS: pygame.K_MINUS,
    pygame.KSCAN_EQUALS: pygame.K_EQUALS,
}


def action_of(event: pygame.Event, settings: Settings, scope: Scope) -> Action | None:
    if event.mod & pygame.KMOD_LALT:
        return Action.FULLSCREEN if event.key == FULLSCREEN_WITH_ALT else None
    spare = {key: action for action, keys in SPARE_KEYS.items() if action.scope & scope for key in keys}
    bound = {key: action for action, key in bindings(settings).items() if action.scope & scope}
    action = command_of(event) if event.mod & COMMAND else _look_up(event, spare | bound)
    if action and event.mod & pygame.KMOD_SHIFT:
        return SHIFTED.get(action, action)
    return action


def field_action_of(event: pygame.Event) -> Action | None:
    """While a text field has the focus. The player's bindings do not count there, since any letter may be typed."""
    return action_of(event, Settings(), Scope.TEXT_FIELD)


def pad_action_of(part: Pad, scope: Scope, with_trigger: bool = False) -> Action | None:
    """A button that has no chord does the same with the fine trigger as without."""
    applying = [action for action in Action if action.scope & scope]
    chords = [action for action in applying if with_trigger and action.chord == part]
    plain = [action for action in applying if part in action.pad]
    return next(iter(chords + plain), None)


def _look_up(event: pygame.Event, actions: dict[int, Action]) -> Action | None:
    if event.key in actions or pygame.K_a <= event.key <= pygame.K_z:
        return actions.get(event.key)
    # Not only foreign letters: Greek and Hebrew have punctuation where Q is.
    return actions.get(_us_key_in_place_of(event))


def command_of(event: pygame.Event) -> Action | None:
    """The action of a key that is pressed with Ctrl or Cmd. Windows reports AltGr as Ctrl with Alt."""
    if event.mod & COMMAND and not event.mod & pygame.KMOD_ALT:
        return _look_up(event, _COMMANDS)
    return None


def _us_key_in_place_of(event: pygame.Event) -> int:
    """The letter that a US keyboard has where this key is, or its mark where this has a letter, or else the key."""
    scancode = event.dict.get("scancode", 0)
    if pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        return int(pygame.K_a + scancode - pygame.KSCAN_A)
    is_a_letter = 0 < event.key <= sys.maxunicode and chr(event.key).isalpha()
    return _MARKS_IN_PLACE.get(scancode, int(event.key)) if is_a_letter else int(event.key)


def latin_key(event: pygame.Event) -> int:
    """Keys go by the letter on them. On a layout with no Latin letters, they go by their place."""
    return _us_key_in_place_of(event) if event.key > _LAST_LATIN_LETTER else int(event.key)


def bind_by_place(event: pygame.Event, settings: Settings) -> None:
    """Settings may name a non-Latin letter, which would hide the action of the Latin letter on the same key.

    Only a press tells which key that is, so the binding is moved then.
    """
    latin = latin_key(event)
    if latin != event.key and event.key in settings.keys.values():
        others = {name: key for name, key in settings.keys.items() if key != latin}
        settings.keys = {name: latin if key == event.key else key for name, key in others.items()}
