"""A solution as one short line of text, to share."""

import re
from collections.abc import Iterable
from typing import Any

from game.problems import Code
from game.puzzle.model.moves import MAX_WAIT, Resize, Rotate, Slide, Step, Stow, Swap, Wait
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.model.values import NAME, refusal
from game.puzzle.puzzle_codes import as_shared
from game.puzzle.xml.writer import fingerprint

_VERSION = "1"
_STEPS_BY_LETTER: dict[str, type[Step]] = {"m": Slide, "r": Rotate, "s": Resize, "t": Stow, "x": Swap, "w": Wait}
_LETTERS_BY_STEP = {kind: letter for letter, kind in _STEPS_BY_LETTER.items()}
_CODE = re.compile(r"bw(?P<version>[0-9]{1,4})/(?P<puzzle>[0-9a-f]{4})(?P<steps>(?:/[a-z][0-9:.e+-]*[0-9])*)")
_LONGEST = 20_000


class SolutionCodeProblem(Code):
    NO_CODE = "no-solution-code"
    NEWER = "newer-solution-code"
    OTHER_PUZZLE = "code-of-another-puzzle"
    DAMAGED = "damaged-solution-code"
    WAITS_TOO_LONG = "code-waits-too-long"


def encode(puzzle: Puzzle, steps: Iterable[Step]) -> str:
    """As in BW1/7f3a/r1:45/w2: the version, the puzzle's fingerprint, and the steps with pieces by number."""
    words = [_word_of(puzzle, step) for step in steps]
    return "/".join([f"BW{_VERSION}", _mark_of(as_shared(puzzle)), *words])


def decode(puzzle: Puzzle, text: str) -> list[Step]:
    """Raises ProblemError. The code may have other text round it."""
    found = _CODE.search(text[:_LONGEST].lower())
    if not found:
        raise refusal(SolutionCodeProblem.NO_CODE)
    if found["version"] != _VERSION:
        raise refusal(SolutionCodeProblem.NEWER)
    # A code fits the puzzle that was shared too, which does not say which pieces are decoys. Older codes do not.
    if found["puzzle"] not in (_mark_of(as_shared(puzzle)), _mark_of(puzzle)):
        raise refusal(SolutionCodeProblem.OTHER_PUZZLE)
    try:
        steps = [_step_of(puzzle, word) for word in found["steps"].split("/")[1:]]
    except (LookupError, ValueError):
        raise refusal(SolutionCodeProblem.DAMAGED) from None
    if sum(step.seconds for step in steps if isinstance(step, Wait)) > MAX_WAIT:
        raise refusal(SolutionCodeProblem.WAITS_TOO_LONG, most=MAX_WAIT)
    return steps


def _mark_of(puzzle: Puzzle) -> str:
    return fingerprint(puzzle)[:4]


def _word_of(puzzle: Puzzle, step: Step) -> str:
    texts = []
    for each in step.attributes().values():
        value = getattr(step, each.field)
        texts.append(str(puzzle.index_of[value]) if each.kind is NAME else each.kind.format(value))
    return _LETTERS_BY_STEP[type(step)] + ":".join(texts)


def _step_of(puzzle: Puzzle, word: str) -> Step:
    kind = _STEPS_BY_LETTER[word[0]]
    texts = word[1:].split(":")
    values: dict[str, Any] = {}
    for each, text in zip(kind.attributes().values(), texts, strict=True):
        if each.kind is NAME:
            values[each.field] = puzzle.pieces[int(text)].id
        else:
            values[each.field] = each.kind.parse(text)
    return kind(**values)
