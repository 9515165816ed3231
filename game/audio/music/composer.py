"""Making notes from a score, for ever. The same seed gives the same notes."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from game.audio.music.scores import OCTAVE, Layer, Pattern, Score

_TRIAD = (0, 2, 4)
_NINTH = 1
_F = 3
_B = 6
_CHANCE_OF_A_NINTH = 0.4
_CHANCE_OF_A_MIRRORED_TUNE = 0.35
_RANGE_OF_A_TUNE = 6  # that it starts within, in white keys
_LONGEST_SUNG_NOTE = 4  # beats
_SLACK = 0.012  # seconds by which a hand may be late


class Note(NamedTuple):
    layer: int
    start: float  # seconds into its bar
    seconds: float
    pitch: int
    strength: float


class _Phrase(NamedTuple):
    """What was decided for a run of chords. To play it again is to be recognised."""

    roots: tuple[int, ...]
    patterns: tuple[Sequence[Pattern], ...]  # for each layer, a pattern for each chord


class _Stroke(NamedTuple):
    beat: float
    beats: float
    pitch: int  # or, until the chord is known, the pattern's number


class Composer:
    """A verse is a phrase, its repeat, another, and the first once more. A breath, with no tune, ends it."""

    def __init__(self, score: Score, seed: int) -> None:
        self._score = score
        self._random = Random(seed)
        self._last_sung = [layer.lowest + _RANGE_OF_A_TUNE // 2 for layer in score.layers]
        self.bar_seconds = score.beats * 60 / score.tempo

    def bars(self) -> Iterator[list[Note]]:
        """A bar is the time of one chord."""
        while True:
            theme, contrast, breath = map(self._invent, self._random.sample(self._score.progressions, 3))
            yield from self._play(theme, strength=0.85)
            yield from self._play(theme, strength=0.95)
            yield from self._play(contrast, strength=1)
            yield from self._play(theme, strength=0.9)
            yield from self._play(breath, strength=0.7, has_tune=False)

    def _invent(self, degrees: Sequence[int]) -> _Phrase:
        roots = tuple((self._score.tonic + degree - 1) % OCTAVE for degree in degrees)
        return _Phrase(roots, tuple(self._patterns_for(layer, len(roots)) for layer in self._score.layers))

    def _patterns_for(self, layer: Layer, chords: int) -> list[Pattern]:
        if layer.role == "chords":
            return [()] * chords
        usual, other = self._random.sample(layer.patterns, 2)
        if layer.role == "figure":
            return [usual] * (chords - 1) + [other]
        if self._random.random() < _CHANCE_OF_A_MIRRORED_TUNE:
            usual = tuple(None if step is None else -step for step in usual)
        held_note = (0,) + (None,) * (len(usual) - 1)
        return [usual] * (chords - 2) + [other, held_note]

    def _play(self, phrase: _Phrase, strength: float, has_tune: bool = True) -> Iterator[list[Note]]:
        playing = [
            number
            for number, layer in enumerate(self._score.layers)
            if self._random.random() >= layer.rests and (has_tune or layer.role != "tune")
        ]
        for bar, root in enumerate(phrase.roots):
            yield [
                self._note(number, stroke, strength)
                for number in playing
                for stroke in self._strokes(number, root, phrase.patterns[number][bar])
                if stroke.beat == 0 or self._random.random() >= self._score.layers[number].skips
            ]

    def _strokes(self, number: int, root: int, pattern: Pattern) -> list[_Stroke]:
        layer = self._score.layers[number]
        if layer.role == "chords":
            return self._chord(layer, root)
        timed = self._timed(pattern)
        if layer.role == "figure":
            return [stroke._replace(pitch=_chord_tone(layer, root, stroke.pitch)) for stroke in timed]
        return self._tune(number, root, timed)

    def _timed(self, pattern: Pattern) -> list[_Stroke]:
        """Each lasts until the next. A pattern that is shorter than the bar is repeated."""
        halves = 2 * self._score.beats
        written = [pattern[half % len(pattern)] for half in range(halves)]
        steps = {half: step for half, step in enumerate(written) if step is not None}
        return [_Stroke(start / 2, (end - start) / 2, steps[start]) for start, end in pairwise([*steps, halves])]

    def _chord(self, layer: Layer, root: int) -> list[_Stroke]:
        """All its notes keep within one octave, so each moves little from chord to chord."""
        pitches = [_at_or_above(layer.lowest, root + step) for step in _TRIAD]
        ninth = _at_or_above(layer.lowest + OCTAVE, root + _NINTH)
        if not _grates(ninth, root) and self._random.random() < _CHANCE_OF_A_NINTH:
            pitches.append(ninth)
        return [_Stroke(0, self._score.beats, pitch) for pitch in pitches]

    def _tune(self, number: int, root: int, timed: Sequence[_Stroke]) -> list[_Stroke]:
        """It sets out from a note of the chord that is near where it left off."""
        lowest = self._score.layers[number].lowest
        in_range = [pitch for pitch in range(lowest, lowest + _RANGE_OF_A_TUNE + 1) if _is_in_chord(pitch, root)]
        origin = min(in_range, key=lambda pitch: abs(pitch - self._last_sung[number]) + 2 * self._random.random())
        strokes = []
        for beat, beats, step in timed:
            pitch = origin + step
            is_passing = beats < 1 or (beats == 1 and beat % 2 == 1)
            if not is_passing and _grates(pitch, root):
                pitch -= 1
            strokes.append(_Stroke(beat, min(beats, _LONGEST_SUNG_NOTE), pitch))
        self._last_sung[number] = strokes[-1].pitch
        return strokes

    def _note(self, layer: int, stroke: _Stroke, strength: float) -> Note:
        beat_seconds = 60 / self._score.tempo
        accent = 1 if stroke.beat == 0 else self._random.uniform(0.6, 0.9)
        start = stroke.beat * beat_seconds + self._random.uniform(0, _SLACK)
        return Note(layer, start, stroke.beats * beat_seconds, stroke.pitch, strength * accent)


def _chord_tone(layer: Layer, root: int, count: int) -> int:
    """0 is the root, 1 the third, 2 the fifth, 3 the root an octave up, and so on."""
    octaves, tone = divmod(count, len(_TRIAD))
    return _at_or_above(layer.lowest, root) + _TRIAD[tone] + OCTAVE * octaves


def _at_or_above(lowest: int, pitch: int) -> int:
    return lowest + (pitch - lowest) % OCTAVE


def _is_in_chord(pitch: int, root: int) -> bool:
    return (pitch - root) % OCTAVE in _TRIAD


def _grates(pitch: int, root: int) -> bool:
    """F and C grate just above E and B, and B against an F. The white key below each is a note of the chord."""
    if _is_in_chord(pitch, root):
        return False
    letter = pitch % OCTAVE
    if letter == _B:
        return _is_in_chord(_F, root) and _is_in_chord(pitch - 1, root)
    return letter in (0, _F) and _is_in_chord(pitch - 1, root)
