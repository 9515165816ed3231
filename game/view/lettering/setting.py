"""Letters put in a row. Lower case is set as small capitals, and each pair is spaced by the gap between its shapes."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely.affinity import scale
from shapely.geometry.polygon import orient

from game.geometry.jit.records import Table
from game.view.lettering.letters import CAP_HEIGHT, letter_shape, recipes
from game.view.paint.sketch import polygon

_SMALL_CAPITALS = 0.8
_SMALL_CAPITALS_EXTRA_WEIGHT = 0.5  # or they would look lighter than the capitals
_WORD_SPACE = 46
_USUAL_GAP = 30
_LEAST_GAP = 9
# The eye counts no more than this much of a hollow, such as that in C, as space between letters.
_DEEPEST_HOLLOW = 20
_BAND_HEIGHT = 10
_BANDS = range(-30, CAP_HEIGHT + _BAND_HEIGHT, _BAND_HEIGHT)


class Letter(NamedTuple):
    path: str
    # How far its ink reaches each way in each level band. They are infinite where it has none.
    lefts: Table
    rights: Table


class Placed(NamedTuple):
    letter: Letter
    x: float

    @property
    def right(self) -> float:
        return self.x + float(self.letter.rights.max())


def can_set(text: str) -> bool:
    return all(character == " " or _capital(character) in recipes() for character in set(text))


def set_in_a_row(text: str) -> Iterator[Placed]:
    """From x = 0, in the letters' own units."""
    last = None
    previous = " "
    for character in text:
        if character != " ":
            letter = _letter(character)
            if last is None:
                x = -float(letter.lefts.min())
            elif previous == " ":
                x = last.right + _WORD_SPACE - float(letter.lefts.min())
            else:
                x = last.x + _advance(previous, character)
            last = Placed(letter, x)
            yield last
        previous = character


def cut_all_letters() -> None:
    """Each takes a millisecond or two when it is first used, and a whole title would stall a frame."""
    for character in recipes():
        _letter(character)
        _letter(character.lower())


def _capital(character: str) -> str:
    return character.upper() if character.isascii() else character


@cache
def _letter(character: str) -> Letter:
    shape = letter_shape(_capital(character))
    if character.islower():
        shape = scale(shape, _SMALL_CAPITALS, _SMALL_CAPITALS, origin=(0, 0))
        shape = shape.buffer(_SMALL_CAPITALS_EXTRA_WEIGHT, join_style="bevel")
    shape = shape.simplify(0.04)
    # Holes wind the other way, so that they are left unfilled.
    rings = shapely.get_rings([orient(part) for part in shapely.get_parts(shape)])
    left, _, right, _ = shape.bounds
    bounds = shapely.bounds([shapely.clip_by_rect(shape, left, low, right, low + _BAND_HEIGHT) for low in _BANDS])
    return Letter(
        path="".join(polygon(ring.coords) for ring in rings),
        lefts=np.nan_to_num(bounds[:, 0], nan=np.inf),
        rights=np.nan_to_num(bounds[:, 2], nan=-np.inf),
    )


@cache
def _advance(first: str, second: str) -> float:
    """From the origin of one letter to that of the next."""
    rights = _letter(first).rights
    lefts = _letter(second).lefts
    shared = np.isfinite(rights) & np.isfinite(lefts)
    if not shared.any():
        return float(rights.max() - lefts.min())
    seen_rights = np.maximum(rights[shared], rights.max() - _DEEPEST_HOLLOW)
    seen_lefts = np.minimum(lefts[shared], lefts.min() + _DEEPEST_HOLLOW)
    even = np.mean(seen_rights - seen_lefts) + _USUAL_GAP
    return float(max(even, np.max(rights - lefts) + _LEAST_GAP))
