"""Keeping pieces to rails and zones."""

from game.editing.commands.fresh_ids import FreshIds
from game.editing.text.attributes import allowing, declared, number_text, path_text, position_of
from game.editing.upkeep.contents import Contents
from game.editing.upkeep.meanings import Label
from game.puzzle.model.piece import Allow, Piece
from game.puzzle.xml.parsing import written

_RAIL_REACH = 4


def toggle_rail(contents: Contents, label: Label) -> None:
    node = contents.node_of(label)
    if written(node, "rail"):
        contents.source.set_attributes(node, {"rail": None})
        return
    x, y = position_of(node) if "x" in declared(node) else contents.middle_of(contents.things[label].room)
    rail = path_text([(x - _RAIL_REACH, y), (x + _RAIL_REACH, y)])
    contents.source.set_attributes(node, allowing(node, Allow.MOVE) | {"rail": rail, "sockets": None})


def add_zone(contents: Contents, label: Label) -> None:
    piece = contents.things[label]
    assert isinstance(piece, Piece)
    node = contents.node_of(label)
    zone = FreshIds(contents).like("zone")
    x, y = (piece.x, piece.y) if "x" in declared(node) else contents.middle_of(piece.room)
    xml = f'<zone id="{zone}" x="{number_text(x)}" y="{number_text(y)}" width="8" height="6"/>'
    contents.source.set_attributes(node, allowing(node, Allow.MOVE) | {"zone": zone})
    contents.source.append(contents.node_of(piece.room), xml)
