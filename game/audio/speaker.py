"""Handing waves to the mixer, and keeping it fed with music."""

from threading import Event, Thread

import numpy as np
import pygame

from game.audio.music.music import Music
from game.audio.music.performance import BLOCK_SECONDS
from game.audio.synth import Wave

_LOUDEST_SAMPLE = 32767
MUSIC_CHANNEL = 0
_FADING_STEPS = 10
_FADING_STEP_MS = 30
_LEFT_BY_A_STEP = 0.65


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
        """All that still sounds fades, since to cut it off would click."""
        self._stopped.set()
        if not self._thread.is_alive():
            return
        self._thread.join()
        channels = [pygame.Channel(number) for number in range(pygame.mixer.get_num_channels())]
        sounding = {sound for each in channels for sound in (each.get_sound(), each.get_queue()) if sound}
        for _ in range(_FADING_STEPS):
            for sound in sounding:
                sound.set_volume(sound.get_volume() * _LEFT_BY_A_STEP)
            pygame.time.wait(_FADING_STEP_MS)
        pygame.mixer.stop()

    def _feed(self) -> None:
        """The mixer queues only one block. The next is made ahead, so that a busy machine leaves no gap."""
        channel = pygame.Channel(MUSIC_CHANNEL)
        volume = 0.0
        block = None
        while not self._stopped.wait(BLOCK_SECONDS / 8):
            wanted = 0.0 if self.is_paused else self.volume
            if not (volume or wanted):
                continue
            if block is not None and channel.get_queue() is None:
                # A step in the volume would click, and so would a sudden start after a gap.
                if not channel.get_busy():
                    volume = 0.0
                channel.queue(sound_of(block * np.linspace(volume, wanted, len(block))[:, None]))
                volume = wanted
                block = None
            if block is None:
                block = self._music.next_block()
