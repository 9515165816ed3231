"""Making the changes that the solver has proposed."""

from collections.abc import Iterable
from dataclasses import replace

from lxml import etree

from game.editing.commands.fresh_ids import FreshIds
from game.editing.commands.sockets import WrittenSet
from game.editing.upkeep.contents import Contents
from game.editing.upkeep.meanings import THE_ROOM, Label
from game.geometry.points import Point
from game.puzzle.model.sockets import SocketSet
from game.puzzle.xml.parsing import Node
from game.puzzle.xml.writer import node_of
from game.solver.remedies.changes import Remedy, SocketLess


def apply_remedies(contents: Contents, remedies: Iterable[Remedy]) -> list[Node]:
    """Returns the new pieces."""
    added = []
    ids = FreshIds(contents)
    lost: dict[str, set[Point]] = {}
    for remedy in remedies:
        if isinstance(remedy, SocketLess):
            lost.setdefault(remedy.set_id, set()).add(remedy.point)
        else:
            xml = etree.tostring(node_of(replace(remedy, id=ids.like(remedy.tag))), encoding="unicode")
            added += contents.source.append(contents.node_of(room_of(contents, remedy)), xml)
    for set_id, points in lost.items():
        socket_set = contents.things[contents.label_named(set_id) or ""]
        assert isinstance(socket_set, SocketSet)
        kept = [point for point in socket_set.points if point not in points]
        WrittenSet.of(contents, socket_set).write(contents.source, kept)
    return added


def room_of(contents: Contents, remedy: Remedy) -> Label:
    return contents.label_named(remedy.room) or THE_ROOM
