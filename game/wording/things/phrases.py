"""A description, and the phrases that several are made with."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.optics import colors

_MOST_COLORS_IN_A_HEADING = 2


class Description(NamedTuple):
    name: str
    state: str  # a few words, or none
    sentences: tuple[str, ...]

    @property
    def heading(self) -> str:
        name = self.name[:1].upper() + self.name[1:]
        return f"{name}: {self.state}" if self.state else name

    @property
    def body(self) -> str:
        return " ".join(self.sentences)


def own_words(kind: type) -> str:
    """The first paragraph of a class's description."""
    paragraph = (kind.__doc__ or "").split("\n\n")[0]
    return " ".join(paragraph.split())


def listed(words: Sequence[str], conjunction: str = "and") -> str:
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def all_of(mask: int) -> str:
    return listed(colors.words_for(mask))


def briefly(mask: int) -> str:
    """For a heading."""
    count = len(colors.words_for(mask))
    return all_of(mask) if count <= _MOST_COLORS_IN_A_HEADING else f"{count} colours"


def counted(names: Iterable[str], article: str = "the") -> str:
    """As in "the door and 2 lasers"."""
    counts = Counter(names)
    return listed([f"{article} {name}" if count == 1 else f"{count} {_plural(name)}" for name, count in counts.items()])


def _plural(name: str) -> str:
    return f"{name}es" if name.endswith(("s", "ch", "sh", "x")) else f"{name}s"


def duration(seconds: float) -> str:
    rounded = round(seconds, 2)
    return "1 second" if rounded == 1 else f"{rounded:g} seconds"


def percent(share: float) -> str:
    """In steps of five, and neither 0 nor 100 on the way."""
    return f"{min(max(round(share * 20) * 5, 5), 95)}%"


def strength(intensity: float) -> str:
    """Against a laser's."""
    if abs(intensity - 1) < 0.005:
        return "full strength"
    if intensity > 1:
        return f"{round(intensity, 2):g} times full strength"
    return f"{round(intensity * 100, 1):g}% strength"
