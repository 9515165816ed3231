"""The player's settings."""

import json
from dataclasses import asdict, dataclass, field
from typing import Any

from game.saves.store import Store


@dataclass
class Settings:
    volume: float = 0.8
    effects: float = 0.8
    ambience: float = 0.5
    text_scale: float = 1.0
    patterns: bool = True
    reduced_motion: bool = False
    fullscreen: bool = False
    open_all: bool = False
    snap: bool = False
    keys: dict[str, int] = field(default_factory=dict)  # the key codes that differ from the defaults, by action


def load_settings(store: Store) -> Settings:
    def decode(data: Any) -> Settings:
        return Settings(
            **{name: type(default)(data.get(name, default)) for name, default in asdict(Settings()).items()}
        )

    return store.read("settings", decode) or Settings()


def save_settings(store: Store, settings: Settings) -> None:
    text = json.dumps(asdict(settings))
    store.write("settings", lambda: text)
