"""Text from strangers' files, made safe to show."""

import unicodedata

_REPLACEMENT = "\ufffd"
_LONGEST_QUOTE = 40
# Embeddings, overrides and isolates. Left open, they would turn round whatever follows the text.
_DIRECTION_CONTROLS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


def as_id(text: str) -> str:
    """Saves and solution codes are keyed by ids, so what this gives must never change."""
    return "".join(char if char.isprintable() else _REPLACEMENT for char in _one_line(text))


def printable(text: str) -> str:
    """Safe on one line of a terminal or a report."""
    return as_id(text)


def readable(text: str) -> str:
    """Words for the window. They keep the invisible marks that join letters, part words and guide direction."""
    line = _one_line(text.translate(_DIRECTION_CONTROLS))
    return "".join(char if char.isprintable() or unicodedata.category(char) == "Cf" else _REPLACEMENT for char in line)


def quote(text: str) -> str:
    ending = "..." if len(text) > _LONGEST_QUOTE else ""
    return f'"{printable(text[:_LONGEST_QUOTE])}{ending}"'


def _one_line(text: str) -> str:
    return " ".join(text.split())
