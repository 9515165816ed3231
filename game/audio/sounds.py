"""Playing sounds. Until they are loaded, and with no audio device, every call does nothing."""

import os
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
import pygame

from game.audio.synth import looped, struck
from game.geometry.jit.records import Table
from game.optics import colors
from game.resources import ASSETS

_RATE = 22_050
_FADE_MS = 350


class Sounds:
    def __init__(self) -> None:
        self._bank: dict[str, pygame.Sound] = {}
        self._humming = 0
        self._volumes = 0.0, 0.0

    def open(self) -> None:
        with suppress(pygame.error, NotImplementedError), _no_error_output():
            pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)

    def load(self) -> None:
        if not pygame.mixer.get_init():
            return
        pygame.mixer.set_num_channels(32)
        self._bank = {
            name: pygame.Sound(buffer=(wave * 32767).astype(np.int16).tobytes()) for name, wave in waves().items()
        }
        self.set_volumes(*self._volumes)
        self._bank["bed"].play(loops=-1, fade_ms=3000)

    def set_volumes(self, effects: float, ambience: float) -> None:
        self._volumes = effects, ambience
        for name, sound in self._bank.items():
            sound.set_volume(ambience if name == "bed" else effects)

    def play(self, name: str) -> None:
        if self._bank and self._bank[name].get_num_channels() < 2:
            self._bank[name].play()

    def chime(self, mask: int) -> None:
        for color in colors.members(mask):
            self.play(f"bell {color}")

    def hum(self, mask: int) -> None:
        """Hold the tones of just these colours."""
        if not self._bank:
            return
        for color in colors.members(mask ^ self._humming):
            sound = self._bank[f"hum {color}"]
            if mask >> color & 1:
                sound.stop()
                sound.play(loops=-1, fade_ms=_FADE_MS)
            else:
                sound.fadeout(_FADE_MS)
        self._humming = mask


def waves() -> dict[str, Table]:
    recipes = tomllib.loads((ASSETS / "sounds.toml").read_text(encoding="utf-8"))
    made = {name: struck(_RATE, **recipe) for name, recipe in recipes["effects"].items()}
    for color, pitch in enumerate(recipes["colors"]):
        made[f"bell {color}"] = struck(_RATE, pitch, **recipes["bell"]) / 2
        made[f"hum {color}"] = looped(_RATE, [pitch], **recipes["hum"])
    return made | {"bed": looped(_RATE, **recipes["bed"])}


@contextmanager
def _no_error_output() -> Iterator[None]:
    """With no sound card, ALSA prints a screenful of its own."""
    saved = os.dup(2)
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
