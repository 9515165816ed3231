"""Making the changes that the solver has proposed."""

from collections.abc import Iterable
from dataclasses import replace

from lxml import etree

from game.editing.answers.steps import stored_steps
from game.editing.commands.fresh_ids import FreshIds
from game.editing.commands.placing import toggle_tray
from game.editing.commands.sockets import WrittenSet
from game.editing.text.attributes import number_text, position_texts
from game.editing.upkeep.contents import Contents
from game.editing.upkeep.meanings import THE_ROOM, Label
from game.geometry.points import Point
from game.puzzle.model.moves import Move
from game.puzzle.model.piece import Piece
from game.puzzle.model.sockets import SocketSet
from game.puzzle.xml.parsing import Node
from game.puzzle.xml.writer import node_of
from game.solver.remedies.changes import FREEDOMS, Fixing, Remedy, SocketLess


def apply_remedies(contents: Contents, remedies: Iterable[Remedy]) -> list[Node]:
    """Returns the new pieces."""
    added = []
    ids = FreshIds(contents)
    lost: dict[str, set[Point]] = {}
    for remedy in remedies:
        if isinstance(remedy, SocketLess):
            lost.setdefault(remedy.set_id, set()).add(remedy.point)
        elif isinstance(remedy, Fixing):
            _fix(contents, remedy)
        else:
            xml = etree.tostring(node_of(replace(remedy, id=ids.like(remedy.tag))), encoding="unicode")
            added += contents.source.append(contents.node_of(room_of(contents, remedy)), xml)
    for set_id, points in lost.items():
        socket_set = contents.things[contents.label_named(set_id) or ""]
        assert isinstance(socket_set, SocketSet)
        kept = [point for point in socket_set.points if point not in points]
        WrittenSet.of(contents, socket_set).write(contents.source, kept)
    return added


def _fix(contents: Contents, fixing: Fixing) -> None:
    """Its moves leave the stored solution."""
    source = contents.source
    label = contents.label_named(fixing.piece_id) or ""
    piece = contents.things[label]
    assert isinstance(piece, Piece)
    for step_node, step in (stored_steps(contents) or {}).items():
        if isinstance(step, Move) and label in step.pieces:
            source.remove(step_node)
    node = contents.node_of(label)
    if piece.in_tray:
        toggle_tray(contents, label)
    pose = fixing.pose
    source.set_attributes(node, position_texts(node, (pose.x, pose.y)) | {"angle": number_text(pose.angle)})
    source.set_attributes(node, dict.fromkeys(FREEDOMS))


def room_of(contents: Contents, remedy: Remedy) -> Label:
    return contents.label_named(remedy.room) or THE_ROOM
