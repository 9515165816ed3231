"""The player's settings."""

from copy import deepcopy
from dataclasses import dataclass, field, fields
from functools import partial
from typing import Any

from game.saves.store import Store

_DOCUMENT = "settings"


@dataclass
class Settings:
    volume: float = 0.8
    effects: float = 0.8
    ambience: float = 0.5
    text_scale: float = 1.0
    patterns: bool = True
    reduced_motion: bool = False
    high_contrast: bool = False
    fullscreen: bool = False
    open_all: bool = False
    snap: bool = False
    coordinates: bool = False  # whether play shows them, and glass's index
    map_zoom: int = 1  # 0 shows the whole building
    taught: list[str] = field(default_factory=list)  # the lessons that are over
    keys: dict[str, int] = field(default_factory=dict)  # the key codes that differ from the defaults, by action

    def __post_init__(self) -> None:
        self.as_saved: dict[str, Any] | None = None  # the values when they were last loaded or saved

    def values(self) -> dict[str, Any]:
        return {each.name: deepcopy(getattr(self, each.name)) for each in fields(self)}


def load_settings(store: Store) -> Settings:
    settings = store.read(_DOCUMENT, _decode) or Settings()
    settings.as_saved = settings.values()
    return settings


def save_settings(store: Store, settings: Settings) -> None:
    """Only those that have changed in this window, since another may have changed the rest."""
    before = settings.as_saved or Settings().values()
    after = settings.values()
    if after != before:
        store.amend(_DOCUMENT, _decode, partial(_with_changes, before, after))
    settings.as_saved = after


def _decode(data: Any) -> Settings:
    defaults = Settings().values()
    return Settings(**{name: type(default)(data.get(name, default)) for name, default in defaults.items()})


def _with_changes(before: dict[str, Any], after: dict[str, Any], stored: Any) -> dict[str, Any]:
    merged = Settings().values() | (stored or {})
    changed = {name: value for name, value in after.items() if value != before[name]}
    changed["keys"] = _with_key_changes(before["keys"], after["keys"], dict(merged["keys"]))
    changed["taught"] = _with_lesson_changes(before["taught"], after["taught"], list(merged["taught"]))
    return merged | changed


def _with_lesson_changes(before: list[str], after: list[str], stored: list[str]) -> list[str]:
    kept = [lesson for lesson in stored if lesson in after or lesson not in before]
    return kept + [lesson for lesson in after if lesson not in before and lesson not in kept]


def _with_key_changes(before: dict[str, int], after: dict[str, int], stored: dict[str, int]) -> dict[str, int]:
    bound = {action: key for action, key in after.items() if key != before.get(action)}
    unbound = before.keys() - after.keys()
    # Where two windows gave one key to different actions, the later one has it.
    taken = {action for action, key in stored.items() if key in bound.values() and after.get(action) != key}
    kept = {action: key for action, key in stored.items() if action not in unbound and action not in taken}
    return kept | bound
