"""The noise that all grain, veins and stains are cut from."""

from functools import cache

import numpy as np

from game.geometry.jit.records import Table
from game.view.building.kernels.stonework import NOISE_SIDE


@cache
def noise_sheets() -> Table:
    """Fine grain, and then clouds. Each repeats without a seam, and has a deviation of 1."""
    white = np.fft.rfft2(np.random.default_rng(1).standard_normal((2, NOISE_SIDE, NOISE_SIDE)))
    waves = NOISE_SIDE * np.hypot(np.fft.fftfreq(NOISE_SIDE)[:, None], np.fft.rfftfreq(NOISE_SIDE))
    strengths = np.stack([(waves + 6) ** -1.0, (waves + 4) ** -2.3]) * (waves > 1)
    sheets = np.fft.irfft2(white * strengths)
    sheets /= sheets.std(axis=(1, 2), keepdims=True)
    return np.pad(sheets, ((0, 0), (0, 1), (0, 1)), mode="wrap").astype(np.float32)
