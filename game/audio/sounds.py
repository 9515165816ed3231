"""Playing sounds. Until they are loaded, and with no audio device, every call does nothing."""

import os
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
import pygame

from game.audio.synth import Wave, looped, struck
from game.optics import colors
from game.resources import ASSETS

_RATE = 22_050
_LOUDEST_SAMPLE = 32767
_CHANNELS = 32
_MOST_AT_ONCE = 2  # of one sound
_HUM_FADE_MS = 350
_AMBIENCE = "bed"
_AMBIENCE_FADE_MS = 3000


class Sounds:
    def __init__(self) -> None:
        self._bank: dict[str, pygame.Sound] = {}
        self._humming = 0  # a mask of colours
        self._effects_volume = 0.0
        self._ambience_volume = 0.0

    def open(self) -> None:
        with suppress(pygame.error, NotImplementedError), _no_error_output():
            pygame.mixer.init(frequency=_RATE, size=-16, channels=1, buffer=512, allowedchanges=0)

    def load(self) -> None:
        if not pygame.mixer.get_init():
            return
        pygame.mixer.set_num_channels(_CHANNELS)
        self._bank = {name: _sound_of(wave) for name, wave in waves().items()}
        self._apply_volumes()
        self._bank[_AMBIENCE].play(loops=-1, fade_ms=_AMBIENCE_FADE_MS)

    def set_volumes(self, effects: float, ambience: float) -> None:
        self._effects_volume = effects
        self._ambience_volume = ambience
        self._apply_volumes()

    def play(self, name: str) -> None:
        if self._bank and self._bank[name].get_num_channels() < _MOST_AT_ONCE:
            self._bank[name].play()

    def chime(self, mask: int) -> None:
        """Ring the bells of these colours."""
        for color in colors.members(mask):
            self.play(f"bell {color}")

    def hum(self, mask: int) -> None:
        """Hold the tones of just these colours."""
        if not self._bank:
            return
        for color in colors.members(self._humming & ~mask):
            self._bank[f"hum {color}"].fadeout(_HUM_FADE_MS)
        for color in colors.members(mask & ~self._humming):
            sound = self._bank[f"hum {color}"]
            sound.stop()  # it may still be fading out
            sound.play(loops=-1, fade_ms=_HUM_FADE_MS)
        self._humming = mask

    def _apply_volumes(self) -> None:
        for name, sound in self._bank.items():
            sound.set_volume(self._ambience_volume if name == _AMBIENCE else self._effects_volume)


def waves() -> dict[str, Wave]:
    recipes = tomllib.loads((ASSETS / "sounds.toml").read_text(encoding="utf-8"))
    made = {name: struck(_RATE, **recipe) for name, recipe in recipes["effects"].items()}
    for color, pitch in enumerate(recipes["colors"]):
        made[f"bell {color}"] = struck(_RATE, pitch, **recipes["bell"]) / 2
        made[f"hum {color}"] = looped(_RATE, [pitch], **recipes["hum"])
    made[_AMBIENCE] = looped(_RATE, **recipes[_AMBIENCE])
    return made


def _sound_of(wave: Wave) -> pygame.Sound:
    samples = (wave * _LOUDEST_SAMPLE).astype(np.int16)
    return pygame.Sound(buffer=samples.tobytes())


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
