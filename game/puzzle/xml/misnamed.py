"""What someone meant by an attribute that the element does not have."""

from collections.abc import Collection, Iterator, Mapping

from game.problems import Problem
from game.puzzle.model.drives import DRIVES
from game.puzzle.model.element import Attribute
from game.puzzle.model.piece import Piece
from game.puzzle.model.values import Sort, did_you_mean, misspelt_from, suggestion
from game.puzzle.pieces.catalog import PIECES

# Words for one thing. Whichever of them an element has stands for the rest.
_SYNONYMS = (
    ("title", "id", "name", "label"),
    ("piece", "id", "name", "ref"),
    ("at", "position", "pos", "location", "centre", "center"),
    ("angle", "turn", "rotation", "rotate", "rot", "direction", "dir", "heading", "facing", "orientation", "bearing"),
    ("width", "w"),
    ("height", "thickness", "depth", "h"),
    ("reach", "range"),
    ("allow", "movable", "moveable", "rotatable", "resizable", "draggable", "fixed", "locked"),
    ("sockets", "socket", "slots", "board"),
    ("angle-step", "step", "steps", "snap", "turn-step", "rotate-step"),
    ("size-step", "resize-step", "length-step", "radius-step", "width-step", "side-step"),
    ("clear", "transparent", "see-through"),
    ("other", "with"),
    ("index", "ior", "refraction", "refractive-index"),
    ("min-intensity", "gain", "intensity", "power", "strength"),
    ("nudge", "hint"),
    ("intro", "description"),
    ("count", "times", "copies"),
    ("format", "version"),
    ("file", "path", "src"),
)
# Words for a sort of value that no element uses.
_EVERYDAY_WORDS = {
    Sort.COLORS: ("colour", "colors", "colours", "hue", "tint", "light", "wants", "accepts", "requires", "emits"),
    Sort.LENGTH: ("size", "scale", "diameter", "len", "extent", "r", "w"),
    Sort.ANGLE: ("degrees", "deg", "arc"),
    Sort.TIME: ("time", "duration", "secs"),
}


def _own(attributes: Mapping[str, Attribute]) -> dict[str, Attribute]:
    """Without what all pieces share, such as min-size: that is seldom what a stray word is after."""
    shared = Piece.attributes()
    return {name: each for name, each in attributes.items() if each != shared.get(name) or name == "angle"}


def _sorts_by_word() -> dict[str, Sort]:
    sorts = {word: sort for sort, words in _EVERYDAY_WORDS.items() for word in words}
    for element in (*PIECES, *DRIVES):
        for name, each in _own(element.attributes()).items():
            if each.kind.sort in _EVERYDAY_WORDS:
                sorts[name] = each.kind.sort
    return sorts


_SORTS = _sorts_by_word()
_VOCABULARY = (*_SORTS, *(word for words in _SYNONYMS for word in words))


def attribute_advice(name: str, known: Mapping[str, Attribute], given: Collection[str]) -> Problem:
    """`given` holds the names that the element has been written with."""
    if name in _VOCABULARY:
        word: str | None = name
    else:
        word = misspelt_from(name, tuple(known)) or misspelt_from(name, _VOCABULARY)
    candidates = list(_standing_for(word, known)) if word else []
    if not candidates:
        return suggestion(name, known)
    unused = [each for each in candidates if each not in given]
    return did_you_mean((unused or candidates)[0])


def _standing_for(word: str, known: Mapping[str, Attribute]) -> Iterator[str]:
    """The known attributes that a word may mean, the likeliest first."""
    if word in known:
        yield word
        return
    for synonyms in _SYNONYMS:
        if word in synonyms:
            yield from (each for each in synonyms if each in known)
    for name, each in _own(known).items():
        if each.kind.sort is _SORTS.get(word):
            yield name
