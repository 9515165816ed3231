"""Adding things, and putting them into trays and repeats."""

from collections.abc import Iterable
from dataclasses import replace

from lxml import etree

from game.editing.commands import sockets
from game.editing.commands.confining import rail_at
from game.editing.commands.fresh_ids import FreshIds
from game.editing.commands.removing import remove_if_emptied
from game.editing.refusals import EditTrouble, refuse
from game.editing.text.attributes import allowing, number_text, tray_of
from game.editing.text.source import Source
from game.editing.upkeep.contents import Contents
from game.editing.upkeep.meanings import Label
from game.geometry.points import Point
from game.puzzle.model.areas import Area
from game.puzzle.model.piece import Allow, Piece
from game.puzzle.model.rails import Rail
from game.puzzle.model.sockets import SocketSet
from game.puzzle.pieces.catalog import sample_of
from game.puzzle.xml.parsing import Node, tag_of
from game.puzzle.xml.writer import node_of

Kind = type[Piece] | type[Area] | type[SocketSet] | type[Rail]


def add(contents: Contents, kind: Kind, room: Label, point: Point) -> list[Node]:
    """A piece that is put on a free socket is plugged into it, and one that is put on a rail runs on it."""
    if issubclass(kind, SocketSet):
        return sockets.add_set(contents, room, [point])
    thing: Piece | Area | Rail
    if issubclass(kind, Piece):
        thing = replace(sample_of(kind), angle=45 if kind.thin else 0)
        if socket := sockets.free_socket_at(contents, room, point):
            thing = replace(thing, allow=Allow.MOVE, sockets=contents.name_of(socket.socket_set.id))
        elif rail := rail_at(contents, room, point):
            thing = replace(thing, allow=Allow.MOVE, on_rail=contents.name_of(rail.id))
    elif issubclass(kind, Rail):
        thing = kind(radius=4)
    else:
        thing = kind(x=0, y=0, width=6, height=4)
    placed = replace(thing, id=FreshIds(contents).like(kind.tag), x=round(point[0], 4), y=round(point[1], 4))
    return contents.source.append(contents.node_of(room), etree.tostring(node_of(placed), encoding="unicode"))


def toggle_tray(contents: Contents, label: Label) -> list[Node]:
    source = contents.source
    piece = contents.things[label]
    node = contents.node_of(label)
    if not isinstance(piece, Piece) or not piece.can_be_spare or len(node):
        refuse(EditTrouble.CANNOT_BE_SPARE)
    parent = node.getparent()
    room = contents.node_of(piece.room)
    if piece.in_tray:
        x, y = piece.rail[0] if piece.rail else contents.middle_of(piece.room)
        source.move(node, room)
        source.set_attributes(node, {"x": number_text(x), "y": number_text(y)} | allowing(node, Allow.MOVE))
    else:
        source.set_attributes(node, dict.fromkeys(("x", "y", "at")))
        source.move(node, _tray_in(source, room))
    remove_if_emptied(source, parent)
    return [node]


def wrap_in_repeat(contents: Contents, labels: Iterable[Label]) -> None:
    """The first of them, and those that stand beside it in the file, become the first copy."""
    first, *rest = contents.outermost_nodes_of(labels)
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
