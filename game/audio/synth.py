"""Making waveforms from the recipes in assets/sounds.toml."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.floating]  # samples from -1 to 1

_RELEASE_SECONDS = 0.02


def struck(
    rate: int,
    pitch: float,
    *,
    seconds: float,
    decay: float,
    gain: float,
    partials: Sequence[float] = (1.0,),
    slide: float = 1.0,
    noise: float = 0.0,
    attack: float = 0.004,
) -> Wave:
    """A sound that dies away. Its pitch ends at `slide` times where it began, and a share of it is `noise`."""
    time = np.arange(round(seconds * rate)) / rate
    frequency = pitch * slide ** (time / seconds)
    phase = 2 * np.pi * np.cumsum(frequency) / rate
    tone = np.zeros_like(time)
    for harmonic, weight in enumerate(partials, 1):
        # Higher partials die away sooner, as in a bell.
        fading = np.exp(-decay * time * (harmonic - 1) / 2)
        tone += weight * np.sin(phase * harmonic) * fading
    mixture = (1 - noise) * tone + noise * _hiss(len(time))

    rise = np.minimum(time / attack, 1)
    release = np.minimum((seconds - time) / _RELEASE_SECONDS, 1)
    envelope = rise * np.exp(-decay * time) * release
    return np.asarray(gain * envelope * mixture)


def looped(
    rate: int, pitches: Sequence[float], *, gain: float, partials: Sequence[float] = (1.0,), seconds: float = 4
) -> Wave:
    """A chord. Every wave and every swell fits the loop a whole number of times, so that it has no seam."""
    turn = np.linspace(0, 2 * np.pi, round(seconds * rate), endpoint=False)
    wave = np.zeros_like(turn)
    for voice, pitch in enumerate(pitches):
        cycles = round(pitch * seconds)
        tone = sum(weight * np.sin(turn * cycles * harmonic) for harmonic, weight in enumerate(partials, 1))
        # The voices swell out of step with one another, and the later ones are softer.
        swell_count = 1 + voice % 3
        swell = 0.65 + 0.35 * np.sin(turn * swell_count + 2.1 * voice)
        wave += tone * swell / (1 + voice / 2)
    return (gain * wave).astype(np.float32)


def _hiss(length: int) -> Wave:
    """White noise with its sharpness taken off, the same each time."""
    white = np.random.default_rng(0).uniform(-1, 1, length)
    return np.convolve(white, np.hanning(12) / 3, "same")
