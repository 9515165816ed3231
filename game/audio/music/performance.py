"""Turning a composer's notes into sound, a block at a time."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from game.audio.music.composer import Composer
from game.audio.music.hall import Hall
from game.audio.music.scores import Instrument, Score, hertz_of
from game.audio.synth import RATE, Wave, held, struck

BLOCK_SECONDS = 0.4
BLOCK_LENGTH = round(BLOCK_SECONDS * RATE)
_SECONDS_TO_ENTER = 1.6
# Slow, so that a beam that slips off a target for a moment does not chop the music.
_SECONDS_TO_LEAVE = 6
_SECONDS_TO_END = 2.4
_DECAYS_UNTIL_SILENT = 5


@dataclass
class _Sounding:
    layer: int
    start: int  # in samples since the performance began
    instrument: Instrument
    pitch: int
    seconds: float
    strength: float
    wave: Wave | None = None  # made only if it comes to be heard


class Performance:
    """Every layer keeps its place whether it is heard or not, so that it can come in at any moment."""

    def __init__(self, score: Score, seed: int) -> None:
        self._layers = score.layers
        self._composer = Composer(score, seed)
        self._bars = self._composer.bars()
        self._hall = Hall(score.echo, BLOCK_LENGTH)
        self._levels = [0.0] * len(score.layers)
        self._sounding: list[_Sounding] = []
        self._now = 0
        self._next_bar = 0
        self._left_to_fade = 1.0

    @property
    def has_ended(self) -> bool:
        return self._left_to_fade == 0

    def play(self, fullness: float) -> Wave:
        """The next block, in stereo."""
        while self._next_bar < self._now + BLOCK_LENGTH:
            self._take_up_a_bar()
        block = np.zeros((BLOCK_LENGTH, 2), np.float32)
        for number, layer in enumerate(self._layers):
            before = self._levels[number]
            after = _level_after(before, is_wanted=fullness >= layer.enters)
            self._levels[number] = after
            if before or after:
                sound = self._sound_of(number) * _ramp(before, after)
                block += sound[:, None] * _ears(layer.pan) * layer.gain
        self._now += BLOCK_LENGTH
        self._sounding = [note for note in self._sounding if _end_of(note) > self._now]
        return self._hall.echo(block)

    def fade_out(self, fullness: float) -> Wave:
        before = self._left_to_fade
        self._left_to_fade = max(before - BLOCK_SECONDS / _SECONDS_TO_END, 0)
        return self.play(fullness) * _ramp(before, self._left_to_fade)[:, None]

    def _take_up_a_bar(self) -> None:
        for note in next(self._bars):
            instrument = self._layers[note.layer].instrument
            start = self._next_bar + round(note.start * RATE)
            seconds = _DECAYS_UNTIL_SILENT / instrument.decay if instrument.decay else note.seconds + instrument.release
            self._sounding.append(_Sounding(note.layer, start, instrument, note.pitch, seconds, note.strength))
        self._next_bar += round(self._composer.bar_seconds * RATE)

    def _sound_of(self, layer: int) -> Wave:
        sound = np.zeros(BLOCK_LENGTH, np.float32)
        for note in self._sounding:
            into_block = note.start - self._now
            if note.layer != layer or into_block >= BLOCK_LENGTH:
                continue
            if note.wave is None:
                note.wave = _wave_of(note.instrument, note.pitch, note.seconds)
            first = max(into_block, 0)
            heard = note.wave[first - into_block : BLOCK_LENGTH - into_block]
            sound[first : first + len(heard)] += heard * note.strength
        return sound


def _end_of(note: _Sounding) -> int:
    return note.start + round(note.seconds * RATE)


def _level_after(level: float, is_wanted: bool) -> float:
    if is_wanted:
        return min(level + BLOCK_SECONDS / _SECONDS_TO_ENTER, 1)
    return max(level - BLOCK_SECONDS / _SECONDS_TO_LEAVE, 0)


def _ramp(start: float, end: float) -> Wave:
    return np.linspace(start, end, BLOCK_LENGTH, endpoint=False, dtype=np.float32)


def _ears(pan: float) -> Wave:
    """From -1 on the left to 1 on the right, with the same power throughout."""
    return np.sqrt(np.array([1 - pan, 1 + pan], np.float32))


@lru_cache(maxsize=48)
def _wave_of(instrument: Instrument, pitch: int, seconds: float) -> Wave:
    if instrument.decay:
        return struck(
            hertz_of(pitch),
            seconds=seconds,
            decay=instrument.decay,
            gain=1,
            partials=instrument.partials,
            ratios=instrument.ratios,
            noise=instrument.noise,
            attack=instrument.attack,
        )
    return held(
        hertz_of(pitch),
        seconds=seconds,
        partials=instrument.partials,
        attack=instrument.attack,
        release=instrument.release,
        chorus=instrument.chorus,
        vibrato=instrument.vibrato,
    )
