"""Text from strangers' files, made safe to show."""

import unicodedata
from collections.abc import Callable

_LONGEST_QUOTE = 40
# Persian and Indic words are misspelt without them.
_JOINERS = "\u200c\u200d"
# Embeddings, overrides and isolates. Left open, they would turn round whatever follows the text.
_DIRECTION_CONTROLS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])
_RIGHT_TO_LEFT = {"R", "AL", "AN"}


def as_id(text: str) -> str:
    """Saves and solution codes are keyed by ids, so what this gives must never change."""
    return _one_line(text, keeps=str.isprintable)


def printable(text: str) -> str:
    """Safe on one line of a terminal or a report."""
    return _one_line(text, keeps=lambda char: char.isprintable() or char in _JOINERS)


def safe_line(message: str) -> str:
    """A message may repeat words that were cleaned only for the window, where marks of direction do no harm."""
    return message if message.isprintable() else printable(message)


def readable(text: str) -> str:
    """Words for the window. They keep the invisible marks that join letters, part words and guide direction."""
    if not text.isascii():
        text = text.translate(_DIRECTION_CONTROLS)
    return _one_line(text, keeps=lambda char: char.isprintable() or unicodedata.category(char) == "Cf")


def set_apart(text: str) -> str:
    """For a name among our own words in the window. One that runs right to left would put those out of order."""
    if _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, text)):
        return text
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"


def quote(text: str) -> str:
    ending = "..." if len(text) > _LONGEST_QUOTE else ""
    return f'"{printable(text[:_LONGEST_QUOTE])}{ending}"'


def _one_line(text: str, keeps: Callable[[str], bool]) -> str:
    """With single spaces, and a replacement mark for each character that is not kept."""
    line = " ".join(text.split())
    if line.isprintable():
        return line
    return "".join(char if keeps(char) else "\ufffd" for char in line)
