"""Whether a pack that arrives is one that the library has. Where that is in doubt, the player is asked."""

import re
from enum import IntEnum, auto

from game.saves.library.parcels import PackLabel

_NUMBERS = re.compile(r"\D*?([0-9]+(?:[.,_-][0-9]+)*)")


class Kinship(IntEnum):
    """What the newcomer is to a pack in the library, from the furthest to the closest."""

    NONE = auto()
    NAMESAKE = auto()  # it has the same id or title, but may be a stranger's
    OLDER = auto()
    CHANGED = auto()  # the versions do not tell which is later
    NEWER = auto()
    SAME = auto()


def kinship(new: PackLabel, old: PackLabel) -> Kinship:
    if new.content == old.content:
        return Kinship.SAME
    if new.is_one_puzzle and old.is_one_puzzle and new.fingerprints == old.fingerprints:
        return Kinship.SAME
    if _is_same_work(new, old):
        return _by_version(new.version, old.version)
    return Kinship.NAMESAKE if _could_be_same_work(new, old) else Kinship.NONE


def _is_same_work(new: PackLabel, old: PackLabel) -> bool:
    """Anybody can call a pack "my-pack", so no name is enough by itself."""
    if new.id != old.id or not _alike(new.author, old.author):
        return False
    shares_a_puzzle = _shared_puzzles(new, old) > 0
    has_same_title = _alike(new.title, old.title)
    if new.id:
        return shares_a_puzzle or (bool(new.author) and has_same_title)
    return shares_a_puzzle and has_same_title


def _could_be_same_work(new: PackLabel, old: PackLabel) -> bool:
    if new.id and old.id:
        return new.id == old.id
    if new.is_one_puzzle != old.is_one_puzzle:
        return False
    has_other_author = bool(new.author and old.author) and not _alike(new.author, old.author)
    holds_most_of_it = 2 * _shared_puzzles(new, old) > len(old.fingerprints)
    return not has_other_author and (_alike(new.title, old.title) or holds_most_of_it)


def _by_version(new: str, old: str) -> Kinship:
    new_numbers = _numbers_in(new)
    old_numbers = _numbers_in(old)
    if new_numbers is None or old_numbers is None or new_numbers == old_numbers:
        return Kinship.CHANGED
    return Kinship.NEWER if new_numbers > old_numbers else Kinship.OLDER


def _numbers_in(version: str) -> list[int] | None:
    """Both "v1.10" and "1.10.0 beta" give 1 and 10."""
    found = _NUMBERS.match(version)
    if not found:
        return None
    numbers = [int(digits) for digits in re.findall("[0-9]+", found[1])]
    while numbers and numbers[-1] == 0:
        numbers.pop()
    return numbers


def _shared_puzzles(new: PackLabel, old: PackLabel) -> int:
    return len(set(old.fingerprints).intersection(new.fingerprints))


def _alike(first: str, second: str) -> bool:
    return first.casefold() == second.casefold()
