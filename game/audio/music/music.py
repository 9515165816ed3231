"""The music that the screens ask for."""

from random import Random
from typing import NamedTuple

import numpy as np

from game.audio.music.performance import BLOCK_LENGTH, Performance
from game.audio.music.scores import score_for
from game.audio.synth import Wave

BUILDING = "dome"  # the look whose music plays outside the rooms
_SWELL_A_BLOCK = 0.12  # it makes way at once, and comes back slowly


class Mood(NamedTuple):
    look: str = BUILDING
    fullness: float = 0.5  # from 0 in a dark room to 1 in one that is won
    loudness: float = 1.0


class Music:
    """The window's thread sets `mood`, and the speaker's asks for blocks."""

    def __init__(self, seed: int | None = None) -> None:
        self.mood = Mood()
        self._loudness = 1.0
        self._random = Random(seed)
        self._playing: tuple[Mood, Performance] | None = None
        self._fading: list[tuple[Mood, Performance]] = []

    def next_block(self) -> Wave:
        """From room to room of one look, it plays on. To another look, it fades across."""
        mood = self.mood
        if self._playing and self._playing[0].look == mood.look:
            performance = self._playing[1]
        else:
            if self._playing:
                self._fading.append(self._playing)
            performance = Performance(score_for(mood.look), self._random.getrandbits(32))
        self._playing = (mood, performance)
        block = performance.play(mood.fullness) + self._what_is_fading()
        before = self._loudness
        self._loudness = min(mood.loudness, before + _SWELL_A_BLOCK)
        return block * np.linspace(before, self._loudness, BLOCK_LENGTH, dtype=np.float32)[:, None]

    def _what_is_fading(self) -> Wave:
        block = np.zeros((BLOCK_LENGTH, 2), np.float32)
        for mood, performance in self._fading:
            block += performance.fade_out(mood.fullness)
        self._fading = [(mood, performance) for mood, performance in self._fading if not performance.has_ended]
        return block
