"""The echo of a large room."""

import numpy as np

from game.audio.synth import RATE, Wave

_WETNESS = 0.45
_FIRST_ECHO_SECONDS = 0.025
_TO_A_THOUSANDTH = np.log(1000)
_DARK_ABOVE_HERTZ = 2400
_FFT_STEP = 2**14


class Hall:
    """Takes stereo sound a block at a time, and remembers what is still ringing."""

    def __init__(self, seconds: float, block_length: int) -> None:
        response = _response(seconds)
        # The transform is slow at lengths with large prime factors.
        self._length = -(-(len(response) + block_length) // _FFT_STEP) * _FFT_STEP
        self._spectrum = np.fft.rfft(response, self._length, axis=0)
        self._ringing = np.zeros((self._length, 2), np.float32)

    def echo(self, block: Wave) -> Wave:
        spectrum = np.fft.rfft(block.mean(axis=1), self._length)
        self._ringing += np.fft.irfft(spectrum[:, None] * self._spectrum, self._length, axis=0)
        heard = block + _WETNESS * self._ringing[: len(block)]
        self._ringing = np.concatenate([self._ringing[len(block) :], np.zeros_like(block)])
        return heard


def _response(seconds: float) -> Wave:
    """To one click: dark noise that dies away, different in each ear."""
    time = np.arange(round(seconds * RATE))[:, None] / RATE
    spectrum = np.fft.rfft(np.random.default_rng(0).standard_normal((len(time), 2)), axis=0)
    hertz = np.fft.rfftfreq(len(time), 1 / RATE)[:, None]
    noise = np.fft.irfft(spectrum / (1 + (hertz / _DARK_ABOVE_HERTZ) ** 2), len(time), axis=0)
    response = noise * np.exp(-_TO_A_THOUSANDTH * time / seconds) * (time > _FIRST_ECHO_SECONDS)
    # So scaled, the echo of a middle note is about as loud as the note.
    share_of_the_band = _DARK_ABOVE_HERTZ * np.pi / 4 / (RATE / 2)
    return np.asarray(response * np.sqrt(share_of_the_band / (response**2).sum(axis=0)), np.float32)
