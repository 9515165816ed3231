"""Setting attributes."""

from collections.abc import Sequence
from typing import Any

from game.editing.refusals import EditTrouble, refuse
from game.editing.text.attributes import (
    allowing,
    declared,
    position_of,
    position_texts,
)
from game.editing.text.source import Texts
from game.editing.upkeep.contents import Contents
from game.puzzle.model.piece import Allow
from game.puzzle.xml.attributes import read_value
from game.puzzle.xml.parsing import Node, tag_of, written

# The freedom that each kind of step needs.
_STEPS = {"angle-step": Allow.ROTATE, "size-step": Allow.RESIZE}
# A piece has at most one of these.
_WAYS_TO_BIND = ("rail", "on-rail", "sockets")


def set_text(contents: Contents, nodes: Sequence[Node], name: str, text: str | None) -> None:
    """Set an attribute of all the elements that can have it, or with None remove it. An id goes to the first."""
    if name == "id":
        _rename(contents, nodes[0], text)
        return
    for node in nodes:
        if name in declared(node):
            contents.source.set_attributes(node, _texts_for(node, name, text))


def _texts_for(node: Node, name: str, text: str | None) -> Texts:
    attribute = declared(node)[name]
    if text is None:
        if attribute.required:
            refuse(EditTrouble.VALUE_REQUIRED, name=name)
        return {name: None} | _implied_by(node, name, None)
    value = read_value(tag_of(node), name, attribute.kind, text)
    if name in ("x", "y") and written(node, "at"):
        x, y = position_of(node)
        return position_texts(node, (value, y) if name == "x" else (x, value))
    return {name: text} | _implied_by(node, name, value)


def _implied_by(node: Node, name: str, value: Any) -> Texts:
    """What else must change for the piece to load. A step comes and goes with its freedom."""
    if name in _STEPS and value:
        return allowing(node, _STEPS[name])
    if name == "allow":
        return {step: None for step, freedom in _STEPS.items() if not (value or 0) & freedom}
    if name in _WAYS_TO_BIND and value:
        return {other: None for other in _WAYS_TO_BIND if other != name} | _freedom_to_ride(node, name)
    return {}


def _freedom_to_ride(node: Node, name: str) -> Texts:
    """A fixed piece may stand in a socket, but not on a rail."""
    return {} if name == "sockets" else allowing(node, Allow.MOVE)


def _rename(contents: Contents, node: Node, text: str | None) -> None:
    name = None if text is None else read_value(tag_of(node), "id", declared(node)["id"].kind, text)
    labels = contents.labels_at(node)
    if name and labels:
        owner = contents.label_named(name + contents.suffixes_of(labels[0])[0])
        if owner is not None and owner not in labels:
            refuse(EditTrouble.ID_TAKEN)
    contents.source.set_attributes(node, {"id": name})
