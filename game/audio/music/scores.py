"""Reading the scores in assets/music. docs/music.md says what each number means."""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from game.resources import ASSETS

# Pitches are counted in white keys from middle C. The targets' bells are white keys too, so they suit every score.
_LETTERS = "CDEFGAB"
OCTAVE = len(_LETTERS)
_SEMITONES = (0, 2, 4, 5, 7, 9, 11)
_MIDDLE_C_HERTZ = 261.63
_REST = "."

# A number for each half beat that starts a note, and None for the others.
Pattern = tuple[int | None, ...]


@dataclass(frozen=True)
class Instrument:
    partials: tuple[float, ...]
    ratios: tuple[float, ...] = ()  # of each partial to the pitch, if they are not its harmonics
    decay: float = 0  # 0 for one that is blown or bowed, and sounds for as long as its note
    attack: float = 0.004
    release: float = 0.3
    noise: float = 0
    chorus: float = 0
    vibrato: float = 0


@dataclass(frozen=True)
class Layer:
    role: str
    instrument: Instrument
    lowest: int
    gain: float
    enters: float = 0  # how full the music must be
    pan: float = 0
    rests: float = 0  # the chance that it sits out a phrase
    skips: float = 0  # the chance that it leaves out a note
    patterns: tuple[Pattern, ...] = ()


@dataclass(frozen=True)
class Score:
    tempo: float
    beats: int  # to a chord
    tonic: int
    progressions: tuple[tuple[int, ...], ...]  # degrees of the mode, from 1
    echo: float  # seconds
    layers: tuple[Layer, ...]


def hertz_of(pitch: int) -> float:
    octave, letter = divmod(pitch, OCTAVE)
    return float(_MIDDLE_C_HERTZ * 2 ** (octave + _SEMITONES[letter] / 12))


@cache
def score_for(look: str) -> Score:
    written = _read(look)
    return Score(
        tempo=written["tempo"],
        beats=written["beats"],
        tonic=_LETTERS.index(written["tonic"]),
        progressions=tuple(map(tuple, written["progressions"])),
        echo=written["echo"],
        layers=tuple(map(_layer, written["layer"])),
    )


def _layer(written: dict[str, Any]) -> Layer:
    read: dict[str, Any] = {
        "instrument": _instruments()[written["instrument"]],
        "lowest": _pitch(written["lowest"]),
        "patterns": tuple(map(_pattern, written.get("patterns", ()))),
    }
    return Layer(**written | read)


def _pitch(name: str) -> int:
    letter, octave = name[0], int(name[1:])
    return _LETTERS.index(letter) + OCTAVE * (octave - 4)


def _pattern(text: str) -> Pattern:
    return tuple(None if word == _REST else int(word) for word in text.split())


@cache
def _instruments() -> dict[str, Instrument]:
    instruments = {}
    for name, written in _read("instruments").items():
        lists = {key: tuple(value) for key, value in written.items() if isinstance(value, list)}
        instruments[name] = Instrument(**written | lists)
    return instruments


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((ASSETS / "music" / f"{name}.toml").read_text(encoding="utf-8"))
