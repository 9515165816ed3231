from itertools import combinations

import numpy as np
import pygame
import pytest
from helpers import FIRST_LIGHT, game_of

from game.audio.bells import peal
from game.audio.sounds import Sounds, waves
from game.audio.synth import RATE
from game.optics.colors import NAMES
from game.ui.play.play import Play
from game.view.camera import Camera
from game.view.room import RoomView
from game.view.theme import STANDARD_THEME


def shape_of(body):
    """Which pixels stand out, whatever their hue: all that someone who sees no colour at all would get."""
    surface = pygame.Surface((200, 200), depth=32)
    RoomView(game_of(body, 'width="2" height="2"'), Camera(100, 0, 200), surface.get_rect(), theme=STANDARD_THEME).draw(
        surface
    )
    return pygame.surfarray.array3d(surface).max(axis=2)[60:140, 80:120] > 200


@pytest.mark.parametrize("piece", ['<target x="1" y="1" needs="{}"/>', '<filter x="1" y="1" length="1" passes="{}"/>'])
def test_every_colour_has_a_shape_of_its_own(piece):
    shapes = [shape_of(piece.format(name)) for name in NAMES]
    assert min((first != second).sum() for first, second in combinations(shapes, 2)) > 30


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_holds_the_picture_still(reduced):
    play = Play(game_of(FIRST_LIGHT), {})
    frames = []
    play.context.settings.reduced_motion = reduced
    play.resize((640, 400))
    for _ in range(2):
        play.update(0.2)
        surface = pygame.Surface((640, 400), depth=32)
        play.draw(surface)
        frames.append(pygame.image.tobytes(surface, "RGB"))
    assert (frames[0] == frames[1]) == reduced


def test_sounds_are_in_tune_unclipped_and_free_of_clicks():
    made = waves()
    bells = [peal([color]) for color in range(7)]
    pitches = [np.abs(np.fft.rfft(bell)).argmax() * RATE / len(bell) for bell in bells]
    assert [round(12 * np.log2(pitch / pitches[0])) for pitch in pitches] == [0, 2, 4, 7, 9, 12, 16]
    hums = [made[f"hum {color}"] for color in range(7)]
    assert sum(np.abs(wave).max() for wave in [peal(range(7)), *hums, made["masterwork"]]) < 1
    assert max(np.abs(wave[0] - wave[-1]).max() for wave in [*made.values(), *bells]) < 0.01


def test_without_an_audio_device_the_game_is_silent(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    sounds = Sounds()
    sounds.open()
    sounds.load()
    sounds.start_music()
    sounds.chime(127)
    sounds.hum(5)
    assert pygame.mixer.get_init() is None
