"""Playing sounds. Until they are loaded, and with no audio device, every call does nothing."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path

import pygame

from game.audio.bells import RECIPES, chord, peal
from game.audio.music.music import Music
from game.audio.speaker import MUSIC_CHANNEL, Speaker, sound_of
from game.audio.synth import RATE, Wave, looped, struck
from game.optics import colors

_CHANNELS = 32
_MOST_AT_ONCE = 2  # of one sound
_HUM_FADE_MS = 350
_PEALS_KEPT = 32


class Sounds:
    def __init__(self) -> None:
        self._bank: dict[str, pygame.Sound] = {}
        self._peal = lru_cache(_PEALS_KEPT)(lambda notes: sound_of(peal(notes)))
        self._humming = 0  # a mask of colours
        self._effects_volume = 0.0
        self.music = Music()
        self.speaker = Speaker(self.music)

    def open(self) -> None:
        with suppress(pygame.error, NotImplementedError), _no_error_output():
            pygame.mixer.init(frequency=RATE, size=-16, channels=2, buffer=1024, allowedchanges=0)
            pygame.mixer.set_num_channels(_CHANNELS)
            pygame.mixer.set_reserved(MUSIC_CHANNEL + 1)

    def load(self) -> None:
        if not pygame.mixer.get_init():
            return
        self._bank = {name: sound_of(wave) for name, wave in waves().items()}
        self._apply_volumes()

    def start_music(self) -> None:
        if pygame.mixer.get_init():
            self.speaker.start()

    def set_volumes(self, effects: float, music: float) -> None:
        self._effects_volume = effects
        self.speaker.volume = music
        self._apply_volumes()

    def play(self, name: str) -> None:
        if self._bank:
            _play(self._bank[name])

    def chime(self, mask: int) -> None:
        """Ring the bells of these colours."""
        self.ring(tuple(colors.members(mask)))

    def ring(self, notes: tuple[int, ...]) -> None:
        if self._bank and notes:
            sound = self._peal(notes)
            sound.set_volume(self._effects_volume)
            _play(sound)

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
        for sound in self._bank.values():
            sound.set_volume(self._effects_volume)


def waves() -> dict[str, Wave]:
    made = {name: struck(**recipe) for name, recipe in RECIPES["effects"].items()}
    made |= {name: chord(**recipe) for name, recipe in RECIPES["chords"].items()}
    for color, pitch in enumerate(RECIPES["colors"]):
        made[f"hum {color}"] = looped(pitch, **RECIPES["hum"])
    return made


def _play(sound: pygame.Sound) -> None:
    if sound.get_num_channels() < _MOST_AT_ONCE:
        sound.play()


@contextmanager
def _no_error_output() -> Iterator[None]:
    """With no sound card, ALSA prints a screenful of its own. A Windows game may have no such output to put aside."""
    if sys.__stderr__ is None:
        yield
        return
    saved = os.dup(2)
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
