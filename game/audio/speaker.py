"""Handing waves to the mixer, and keeping it fed with music."""

from threading import Event, Thread

import numpy as np
import pygame

from game.audio.music.music import Music
from game.audio.music.performance import BLOCK_SECONDS
from game.audio.synth import Wave

_LOUDEST_SAMPLE = 32767
MUSIC_CHANNEL = 0


def sound_of(wave: Wave) -> pygame.Sound:
    stereo = np.broadcast_to(wave.reshape(len(wave), -1), (len(wave), 2))
    samples = (np.clip(stereo, -1, 1) * _LOUDEST_SAMPLE).astype(np.int16)
    return pygame.Sound(buffer=samples.tobytes())


class Speaker:
    """It has a thread of its own, since some systems stop the window's for as long as the window is dragged."""

    def __init__(self, music: Music) -> None:
        self.volume = 0.0
        self.is_paused = False
        self._music = music
        self._stopped = Event()
        self._thread = Thread(target=self._feed, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        if self._thread.is_alive():
            self._thread.join()

    def _feed(self) -> None:
        channel = pygame.Channel(MUSIC_CHANNEL)
        volume = 0.0
        while not self._stopped.wait(BLOCK_SECONDS / 4):
            wanted = 0.0 if self.is_paused else self.volume
            if (volume or wanted) and channel.get_queue() is None:
                block = self._music.next_block()
                # A step in the volume would click.
                channel.queue(sound_of(block * np.linspace(volume, wanted, len(block))[:, None]))
                volume = wanted
