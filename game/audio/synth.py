"""Making waveforms from the recipes in assets/."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.floating]  # samples from -1 to 1, with a column for each ear if it is stereo

RATE = 32_000
_RELEASE_SECONDS = 0.02
_VIBRATO_HERTZ = 4.8
_VIBRATO_ONSET_SECONDS = 0.6
_HISS_SECONDS = 1


def struck(
    pitch: float,
    *,
    seconds: float,
    decay: float,
    gain: float,
    partials: Sequence[float] = (1.0,),
    ratios: Sequence[float] = (),
    slide: float = 1.0,
    noise: float = 0.0,
    attack: float = 0.004,
) -> Wave:
    """A sound that dies away. Its pitch ends at `slide` times where it began, and a share of it is `noise`."""
    time = _times(seconds)
    turns = np.cumsum(pitch * slide ** (time / seconds), dtype=np.float64) / RATE
    tone = np.zeros_like(time)
    for ratio, weight in _audible(pitch, partials, ratios):
        # Higher partials die away sooner, as in a bell.
        fading = np.exp(-decay * time * (ratio - 1) / 2)
        tone += weight * _sine(turns * ratio) * fading
    mixture = (1 - noise) * tone + noise * np.resize(_hiss(), len(time))

    rise = np.minimum(time / attack, 1)
    release = np.minimum((seconds - time) / _RELEASE_SECONDS, 1)
    envelope = rise * np.exp(-decay * time) * release
    return np.asarray(gain * envelope * mixture)


def held(
    pitch: float,
    *,
    seconds: float,
    partials: Sequence[float],
    attack: float,
    release: float,
    chorus: float,
    vibrato: float,
) -> Wave:
    """A sound that is blown or bowed. `chorus` and `vibrato` are shares of its pitch."""
    time = _times(seconds)
    wavering = vibrato * np.minimum(time / _VIBRATO_ONSET_SECONDS, 1) * _sine(time * _VIBRATO_HERTZ)
    turns = np.cumsum(pitch * (1 + wavering), dtype=np.float64) / RATE
    # The outer voices are weaker and unevenly out of tune, so that together they never cancel the middle one.
    voices = {1.0: 0.6, 1 + chorus: 0.22, 1 - 0.7 * chorus: 0.18} if chorus else {1.0: 1.0}
    tone = np.zeros_like(time)
    for tuning, share in voices.items():
        for ratio, weight in _audible(pitch, partials, ()):
            tone += share * weight * _sine(turns * (ratio * tuning))
    return np.asarray(tone * _eased(time / attack) * _eased((seconds - time) / release))


def looped(pitch: float, *, gain: float, partials: Sequence[float], seconds: float = 4) -> Wave:
    """A tone that swells. Every wave fits the loop a whole number of times, so that it has no seam."""
    share = np.linspace(0, 1, round(seconds * RATE), endpoint=False)
    turns = share * round(pitch * seconds)
    tone = sum(weight * _sine(turns * ratio) for ratio, weight in _audible(pitch, partials, ()))
    return np.asarray(gain * tone * (0.65 + 0.35 * _sine(share)))


def _times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float32) / RATE


def _sine(turns: Wave) -> Wave:
    """Single precision is much the quicker, and is exact enough once the whole turns are gone."""
    return np.asarray(np.sin(2 * np.pi * (turns - np.floor(turns)).astype(np.float32)))


def _eased(share: Wave) -> Wave:
    return np.asarray(_sine(np.clip(share, 0, 1) / 4) ** 2)


def _audible(pitch: float, partials: Sequence[float], ratios: Sequence[float]) -> list[tuple[float, float]]:
    """Each partial's ratio and weight. One above half the rate would be heard as a wrong note."""
    weights = zip(ratios or range(1, len(partials) + 1), partials, strict=True)
    return [(ratio, weight) for ratio, weight in weights if weight and pitch * ratio < RATE / 2]


@cache
def _hiss() -> Wave:
    """White noise with its sharpness taken off, the same each time."""
    white = np.random.default_rng(0).uniform(-1, 1, _HISS_SECONDS * RATE)
    return np.convolve(white, np.hanning(17) / 4, "same").astype(np.float32)
