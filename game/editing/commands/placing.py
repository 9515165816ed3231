"""Adding and removing things, and putting them into trays and repeats."""

from collections.abc import Iterable
from dataclasses import replace

from lxml import etree

from game.editing.attributes import number_text, tray_of
from game.editing.commands.fresh_ids import FreshIds
from game.editing.commands.settings import allowing, middle_of
from game.editing.contents import Contents
from game.editing.meanings import Label
from game.editing.refusals import EditTrouble, refuse
from game.editing.source import Source
from game.geometry.points import Point
from game.puzzle.model.areas import Area
from game.puzzle.model.piece import Allow, Piece
from game.puzzle.pieces.catalog import sample_of
from game.puzzle.xml.parsing import Node, tag_of
from game.puzzle.xml.writer import node_of

Kind = type[Piece] | type[Area]


def nodes_of(contents: Contents, labels: Iterable[Label]) -> list[Node]:
    """In the order of the file, without twins, and without those that lie inside others."""
    nodes = dict.fromkeys(map(contents.node_of, contents.in_file_order(labels)))
    return [node for node in nodes if not any(above in nodes for above in node.iterancestors())]


def add(contents: Contents, kind: Kind, room: Label, point: Point) -> list[Node]:
    thing: Piece | Area
    if issubclass(kind, Piece):
        thing = replace(sample_of(kind), angle=45 if kind.thin else 0)
    else:
        thing = kind(x=0, y=0, width=6, height=4)
    placed = replace(thing, id=FreshIds(contents).like(kind.tag), x=round(point[0], 4), y=round(point[1], 4))
    return contents.source.append(contents.node_of(room), etree.tostring(node_of(placed), encoding="unicode"))


def delete(contents: Contents, labels: Iterable[Label]) -> None:
    for node in nodes_of(contents, labels):
        parent = node.getparent()
        contents.source.remove(node)
        _remove_if_emptied(contents.source, parent)


def toggle_tray(contents: Contents, label: Label) -> list[Node]:
    source = contents.source
    piece = contents.things[label]
    node = contents.node_of(label)
    if not isinstance(piece, Piece) or not piece.can_be_spare or len(node):
        refuse(EditTrouble.CANNOT_BE_SPARE)
    parent = node.getparent()
    room = contents.node_of(piece.room)
    if piece.in_tray:
        x, y = piece.rail[0] if piece.rail else middle_of(contents, piece.room)
        source.move(node, room)
        source.set_attributes(node, {"x": number_text(x), "y": number_text(y)} | allowing(node, Allow.MOVE))
    else:
        source.set_attributes(node, dict.fromkeys(("x", "y", "at")))
        source.move(node, _tray_in(source, room))
    _remove_if_emptied(source, parent)
    return [node]


def wrap_in_repeat(contents: Contents, labels: Iterable[Label]) -> None:
    """The first of them, and those that stand beside it in the file, become the first copy."""
    first, *rest = nodes_of(contents, labels)
    nodes = [first, *(node for node in rest if node.getparent() is first.getparent())]
    step = ' step="4,0"' if tray_of(first) is None else ""
    repeat = contents.source.insert_before(first, f'<repeat count="3"{step}/>')
    for node in nodes:
        contents.source.move(node, repeat)


def _tray_in(source: Source, room: Node) -> Node:
    for child in reversed(source.children_of(room)):
        if tag_of(child) == "tray":
            return child
    (tray,) = source.append(room, "<tray/>")
    return tray


def _remove_if_emptied(source: Source, node: Node | None) -> None:
    """A tray or a repeat goes with its last piece, unless a comment would go with it."""
    while node is not None and tag_of(node) in ("tray", "repeat"):
        if source.children_of(node) or source.comments_in(node):
            return
        parent = node.getparent()
        source.remove(node)
        node = parent
