"""A solution as one short line of text, to share."""

import re
from collections.abc import Iterable

from game.puzzle.model.moves import MAX_WAIT, Move, Resize, Rotate, Slide, Step, Stow, Wait
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.xml.writer import fingerprint

_LETTERS: dict[str, type[Step]] = {"m": Slide, "r": Rotate, "s": Resize, "t": Stow, "w": Wait}
_LONGEST = 20_000


def encode(puzzle: Puzzle, steps: Iterable[Step]) -> str:
    """As in BW1/7f3a/r1:45/w2: the version, the puzzle's fingerprint, and the steps with pieces by number."""
    words = ["BW1", fingerprint(puzzle)[:4]]
    for step in steps:
        values = [
            each.kind.format(getattr(step, each.field)) for name, each in step.attributes().items() if name != "piece"
        ]
        piece = [str(puzzle.index_of[step.piece])] if isinstance(step, Move) else []
        words.append(next(letter for letter, kind in _LETTERS.items() if type(step) is kind) + ":".join(piece + values))
    return "/".join(words)


def decode(puzzle: Puzzle, text: str) -> list[Step]:
    """Raises ValueError with a message for the player. The code may have other text round it."""
    found = re.search(r"bw([0-9]{1,4})/([0-9a-f]{4})((?:/[a-z][0-9:.e+-]*[0-9])*)", text[:_LONGEST].lower())
    if not found:
        raise ValueError("That is not a solution code. One starts with BW1/.")
    if found[1] != "1":
        raise ValueError("That code comes from a newer Beamwright.")
    if found[2] != fingerprint(puzzle)[:4]:
        raise ValueError("That code is for another puzzle.")
    try:
        steps = [_step(puzzle, word) for word in found[3].split("/")[1:]]
    except (LookupError, ValueError):
        raise ValueError("That code is damaged. Copy the whole of it again.") from None
    if sum(step.seconds for step in steps if isinstance(step, Wait)) > MAX_WAIT:
        raise ValueError(f"That code waits for more than {MAX_WAIT} seconds.")
    return steps


def _step(puzzle: Puzzle, word: str) -> Step:
    kind = _LETTERS[word[0]]
    values = {
        each.field: puzzle.pieces[int(text)].id if name == "piece" else each.kind.parse(text)
        for (name, each), text in zip(kind.attributes().items(), word[1:].split(":"), strict=True)
    }
    return kind(**values)  # type: ignore[arg-type]
