"""Where text may be parted: between clusters anywhere, and between lines at fewer places."""

from collections.abc import Sequence

import regex

_CLUSTER = regex.compile(r"\X")

# These follow the classes of Unicode's line breaking algorithm, UAX #14.
_ENDS_A_WORD = regex.compile(r"[\p{lb=SP}\p{lb=ZW}\p{lb=BA}\p{lb=HY}\p{lb=SY}]")
_WORD_BY_ITSELF = regex.compile(r"[\p{lb=ID}\p{lb=CJ}\p{lb=EB}]")
_WIDE_PUNCTUATION = regex.compile(r"(?=\p{ea=W}|\p{ea=F})\p{P}")
# The vowels that Thai and Lao write before their consonant are the "logical order exceptions".
_NEVER_LAST = regex.compile(r"[\p{lb=OP}\p{lb=GL}\p{lb=WJ}\p{Pi}\p{Logical_Order_Exception}]")
_NEVER_FIRST = regex.compile(
    r"[\p{lb=SP}\p{lb=CL}\p{lb=CP}\p{lb=EX}\p{lb=IS}\p{lb=NS}\p{lb=CJ}\p{lb=BA}\p{lb=GL}\p{lb=WJ}\p{Pf}"
    r"\u0e30\u0e32\u0e46\u0eb0\u0eb2\u0ec6]"  # the vowels that they write after it, and their signs of repetition
)


def clusters_of(text: str) -> list[str]:
    """What a reader takes for single characters: each letter with its marks, each syllable of an Indic script."""
    return _CLUSTER.findall(text)


def best_line_end(clusters: Sequence[str], start: int, latest: int) -> int:
    """Where to end a line that begins at `start` and has no room for the cluster at `latest`."""
    if clusters[latest].isspace():
        return latest
    allowed = [end for end in range(latest, start, -1) if _may_part(clusters[end - 1], clusters[end])]
    for end in allowed:
        if _is_between_words(clusters[end - 1], clusters[end]):
            return end
    # A word is longer than the line, or is in a script such as Thai that does not mark where its words end.
    return max(allowed, default=latest)


def _may_part(before: str, after: str) -> bool:
    return not _NEVER_LAST.match(before) and not _NEVER_FIRST.match(after)


def _is_between_words(before: str, after: str) -> bool:
    if _ENDS_A_WORD.match(before):
        return True
    return any(_WORD_BY_ITSELF.match(cluster) or _WIDE_PUNCTUATION.match(cluster) for cluster in (before, after))
