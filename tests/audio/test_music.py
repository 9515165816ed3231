"""The music, judged by its notes and by its samples."""

import errno
import os
import sys
from itertools import islice, pairwise

import numpy as np
import pygame
import pytest

from game.audio.music.composer import Composer
from game.audio.music.music import Mood, Music
from game.audio.music.performance import BLOCK_LENGTH, BLOCK_SECONDS
from game.audio.music.scores import OCTAVE, hertz_of, score_for
from game.audio.sounds import Sounds
from game.audio.synth import RATE
from game.puzzle.packs.decor import LOOKS

TEN_MINUTES = 600
B = 6


def record(music, mood, seconds):
    music.mood = mood
    return np.concatenate([music.next_block() for _ in range(round(seconds / BLOCK_SECONDS))])


def decibels(wave):
    return 20 * np.log10(wave.std())


def ten_minutes_of(look, fullness):
    """Each bar's notes, as one who listens could tell them apart."""
    score = score_for(look)
    composer = Composer(score, seed=3)
    bars = islice(composer.bars(), round(TEN_MINUTES / composer.bar_seconds))
    heard = [[note for note in bar if score.layers[note.layer].enters <= fullness] for bar in bars]
    return [tuple((note.layer, round(note.start * score.tempo / 30), note.pitch) for note in bar) for bar in heard]


@pytest.mark.parametrize("look", LOOKS)
def test_a_score_is_well_formed(look):
    score = score_for(look)
    assert {layer.role for layer in score.layers} == {"chords", "figure", "tune"}
    assert len({layer.enters for layer in score.layers}) >= 4
    assert all(2 * score.beats % len(pattern) == 0 for layer in score.layers for pattern in layer.patterns)
    # On B, the white keys make a diminished chord.
    assert all((score.tonic + degree - 1) % OCTAVE != B for degrees in score.progressions for degree in degrees)


def test_each_look_has_instruments_and_a_pace_of_its_own():
    scores = [score_for(look) for look in LOOKS]
    assert len({score.tempo for score in scores}) == len(LOOKS)
    assert len({frozenset(layer.instrument for layer in score.layers) for score in scores}) == len(LOOKS)


@pytest.mark.parametrize("look", LOOKS)
def test_ten_minutes_in_a_dark_room_repeat_no_two_phrases(look):
    bars = ten_minutes_of(look, fullness=0)
    passages = [tuple(bars[start : start + 8]) for start in range(len(bars) - 8)]
    assert len(set(passages)) == len(passages)
    assert len(set(bars)) > len(bars) / 2


@pytest.mark.parametrize("look", LOOKS)
def test_each_layer_that_enters_adds_notes(look):
    steps = sorted({layer.enters for layer in score_for(look).layers})
    counts = [sum(map(len, ten_minutes_of(look, fullness))) for fullness in steps]
    assert all(more > fewer * 1.03 for fewer, more in pairwise(counts))


@pytest.mark.parametrize("look", LOOKS)
def test_a_lit_room_is_louder_than_a_dark_one_and_neither_clips_nor_clicks(look):
    dark = record(Music(seed=1), Mood(look, 0), 16)
    lit = record(Music(seed=1), Mood(look, 1), 16)
    assert -36 < decibels(dark) < decibels(lit) - 2.5 < -20
    assert np.abs(lit).max() < 0.7
    bends = np.abs(np.diff(lit[:, 0], 2))
    assert bends[BLOCK_LENGTH - 1 :: BLOCK_LENGTH].mean() < 2 * bends.mean()


@pytest.mark.parametrize("look", LOOKS)
def test_what_is_heard_is_in_the_key_of_the_bells(look):
    wave = record(Music(seed=2), Mood(look, 1), 16).mean(axis=1)
    power = np.abs(np.fft.rfft(wave))[1:] ** 2
    semitones = 12 * np.log2(np.fft.rfftfreq(len(wave), 1 / RATE)[1:] / hertz_of(0))
    is_a_white_key = np.isin(np.round(semitones) % 12, [0, 2, 4, 5, 7, 9, 11])
    assert power[is_a_white_key].sum() > 0.97 * power.sum()


def test_the_mixer_opens_in_a_program_that_has_no_console(monkeypatch):
    def no_such_descriptor(_):
        raise OSError(errno.EBADF, "Bad file descriptor")

    pygame.mixer.quit()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "__stderr__", None)
        patch.setattr(os, "dup", no_such_descriptor)
        Sounds().open()
    assert pygame.mixer.get_init()


def test_it_plays_on_within_a_look_and_fades_across_to_another():
    steady = record(Music(seed=1), Mood("library", 0), 8)
    music = Music(seed=1)
    record(music, Mood("library", 0), 4)
    assert np.array_equal(record(music, Mood("library", 0), 2), steady[4 * RATE : 6 * RATE])
    crossing = record(music, Mood("cistern", 0), 2)
    start = RATE // 20
    assert np.allclose(crossing[:start], steady[6 * RATE : 6 * RATE + start], atol=0.01)
    assert not np.allclose(crossing[RATE:], steady[7 * RATE :], atol=0.01)
