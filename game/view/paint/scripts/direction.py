"""The order in which text stands on a line when some of it runs right to left."""

from collections.abc import Sequence
from typing import NamedTuple

import regex
from bidi import get_base_level, get_display

_ANY_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Bidi_Class=AN}]")

# Unicode has an invisible "tag" twin of each ASCII character, which the bidirectional algorithm only carries along.
_TO_TAGS = {code: 0xE0000 + code for code in range(0x20, 0x7F)}
_FROM_TAGS = {tag: code for code, tag in _TO_TAGS.items()}
_NOT_TAGS = regex.compile(r"[^\U000E0020-\U000E007E]+")
_NUMBER_EITHER_WAY = regex.compile(r"<([0-9]+)>|>([0-9]+)<")


class Slot(NamedTuple):
    """Where a cluster stands among the others."""

    rank: int  # counted from the left
    right_to_left: bool


def starts_right_to_left(text: str) -> bool:
    return _ANY_RIGHT_TO_LEFT.search(text) is not None and get_base_level(text) == 1


def slots_of(clusters: Sequence[str], right_to_left: bool) -> list[Slot]:
    """A slot for each cluster of a paragraph. Any stretch of it that is sorted by rank is in the order of a line."""
    slots = [Slot(rank, False) for rank in range(len(clusters))]
    if not right_to_left and not _ANY_RIGHT_TO_LEFT.search("".join(clusters)):
        return slots
    for rank, (index, is_reversed) in enumerate(_reordered(clusters, right_to_left)):
        slots[index] = Slot(rank, is_reversed)
    return slots


def _reordered(clusters: Sequence[str], right_to_left: bool) -> list[tuple[int, bool]]:
    """Each cluster's index from left to right, and whether it runs right to left.

    python-bidi gives only the reordered text, but shaping needs runs in their written order. So each cluster is
    followed by its index in tags, and the indices are read from the result, where some are spelt backwards.
    """
    numbered = [
        cluster[0].translate(_FROM_TAGS) + f"<{index}>".translate(_TO_TAGS) for index, cluster in enumerate(clusters)
    ]
    # Without a last mark, the last tags would count as trailing space and leave their cluster.
    last_mark = "\N{RIGHT-TO-LEFT MARK}" if right_to_left else "\N{LEFT-TO-RIGHT MARK}"
    shown = get_display("".join(numbered) + last_mark, base_dir="R" if right_to_left else "L")
    order = []
    for forwards, backwards in _NUMBER_EITHER_WAY.findall(_NOT_TAGS.sub("", shown).translate(_FROM_TAGS)):
        order.append((int(forwards or backwards[::-1]), bool(backwards)))
    return order
