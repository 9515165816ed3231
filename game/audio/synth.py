"""Making waveforms from the recipes in assets/sounds.toml."""

from collections.abc import Sequence

import numpy as np

from game.geometry.jit.records import Table


def struck(
    rate: int,
    pitch: float,
    seconds: float,
    decay: float,
    gain: float,
    partials: Sequence[float] = (1.0,),
    slide: float = 1.0,
    noise: float = 0.0,
    attack: float = 0.004,
) -> Table:
    time = np.arange(round(seconds * rate)) / rate
    phase = 2 * np.pi * np.cumsum(pitch * slide ** (time / seconds)) / rate
    # Higher partials die away sooner, as in a bell.
    tone = sum(weight * np.sin(phase * n) * np.exp(-decay * time * (n - 1) / 2) for n, weight in enumerate(partials, 1))
    hiss = np.convolve(np.random.default_rng(0).uniform(-1, 1, len(time)), np.hanning(12) / 3, "same")
    envelope = np.minimum(time / attack, 1) * np.exp(-decay * time) * np.minimum((seconds - time) / 0.02, 1)
    return np.asarray(gain * envelope * ((1 - noise) * tone + noise * hiss))


def looped(
    rate: int, pitches: Sequence[float], gain: float, partials: Sequence[float] = (1.0,), seconds: float = 4
) -> Table:
    """Every wave and every swell fits the loop a whole number of times, so that it has no seam."""
    turn = np.linspace(0, 2 * np.pi, round(seconds * rate), endpoint=False)
    wave = np.zeros_like(turn)
    for at, pitch in enumerate(pitches):
        tone = sum(weight * np.sin(turn * round(pitch * seconds) * n) for n, weight in enumerate(partials, 1))
        wave += tone * (0.65 + 0.35 * np.sin(turn * (1 + at % 3) + 2.1 * at)) / (1 + at / 2)
    return (gain * wave).astype(np.float32)
