"""The attributes that hold ids, and what each may name."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, TypeVar

from game.optics.effects import EFFECTS
from game.puzzle.model.areas import Zone
from game.puzzle.model.element import Attribute, Element
from game.puzzle.model.piece import Piece
from game.puzzle.model.rails import Rail
from game.puzzle.model.sockets import SocketSet
from game.puzzle.pieces.catalog import PIECES, kinds_of
from game.puzzle.pieces.chambers import Chamber
from game.puzzle.pieces.sensors import Sensor

Linked = TypeVar("Linked", bound=Element)
# Given an element, one of its attributes and a word in that, the id that it stands for; or "" if there is none.
Resolver = Callable[[Element, str, str], str]


class Referable(NamedTuple):
    tags: tuple[str, ...]
    keywords: tuple[str, ...] = ()  # what a word may mean if it is no id


_PIECE_TAGS = tuple(kind.tag for kind in PIECES)
REFERABLE = {
    "requires": Referable(_PIECE_TAGS, keywords=(*EFFECTS, *_PIECE_TAGS)),
    "zone": Referable((Zone.tag,)),
    "sockets": Referable((SocketSet.tag,)),
    "on-rail": Referable((Rail.tag,)),
    "down": Referable((Chamber.tag,)),
    "wire": Referable(tuple(kind.tag for kind in kinds_of(Sensor))),
    "piece": Referable(_PIECE_TAGS),
    "other": Referable(_PIECE_TAGS),
}


def linked(element: Linked, resolve: Resolver) -> Linked:
    """The element with ids in place of the words that refer to them. Those that name nothing are left out."""
    changes: dict[str, Any] = {}
    kind: type = type(element)
    for name, declared in _references_of(kind):
        value = getattr(element, declared.field)
        if value == declared.default:
            continue
        if isinstance(value, tuple):
            found = [resolve(element, name, word) for word in value]
            changes[declared.field] = tuple(filter(None, found))
        else:
            changes[declared.field] = resolve(element, name, value)
    if isinstance(element, Piece) and element.drive:
        changes["drive"] = linked(element.drive, resolve)
    return element.changed(**changes) if changes else element


@cache
def _references_of(kind: type[Element]) -> list[tuple[str, Attribute]]:
    declared = kind.attributes()
    return [(name, declared[name]) for name in REFERABLE if name in declared]
