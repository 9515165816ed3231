"""The targets' bells, and the chords of a win."""

import math
import tomllib
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

import numpy as np

from game.audio.music.hall import Hall
from game.audio.synth import RATE, Wave, held, struck
from game.resources import ASSETS

RECIPES = tomllib.loads((ASSETS / "sounds.toml").read_text(encoding="utf-8"))
# Note 0 is red's and note 6 is violet's. The rest lie above.
_PITCHES = RECIPES["colors"] + RECIPES["above"]
NOTE_COUNT = len(_PITCHES)


@cache
def bell(note: int) -> Wave:
    return struck(_PITCHES[note], **RECIPES["bell"])


def peal(notes: Sequence[int]) -> Wave:
    """Bells in quick turn. Seven have the power of one, so that white light does not clip."""
    return _in_turn(map(bell, notes), RECIPES["strum"]) / math.sqrt(len(notes))


def chord(*, swell: Sequence[float], bells: Sequence[float], strum: float, seconds: float, peak: float) -> Wave:
    """Held tones under a run of bells, in a hall."""
    voices: dict[str, Any] = RECIPES["chord"]
    tones = _in_turn((held(pitch, seconds=seconds, **voices["swell"]) for pitch in swell), 0) / len(swell)
    run = _in_turn((struck(pitch, **voices["bell"]) for pitch in bells), strum)
    dry = _in_turn([tones, run, np.zeros(round((seconds + voices["echo"]) * RATE))], 0)
    wave = Hall(voices["echo"], len(dry)).echo(np.column_stack([dry, dry]))
    return np.asarray(wave * peak / np.abs(wave).max())


def _in_turn(waves: Iterable[Wave], gap_seconds: float) -> Wave:
    starting = [(round(at * gap_seconds * RATE), wave) for at, wave in enumerate(waves)]
    mixed = np.zeros(max(start + len(wave) for start, wave in starting), np.float32)
    for start, wave in starting:
        mixed[start : start + len(wave)] += wave
    return mixed
