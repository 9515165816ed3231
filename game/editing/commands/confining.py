"""Keeping pieces to rails and zones."""

import math

from game.editing.commands.fresh_ids import FreshIds
from game.editing.text.attributes import allowing, declared, number_text, path_text, position_of
from game.editing.upkeep.contents import Contents
from game.editing.upkeep.meanings import Label
from game.editing.upkeep.repair import word_for
from game.geometry.points import Point
from game.puzzle.model.piece import Allow, Piece
from game.puzzle.model.rails import Rail
from game.puzzle.xml.parsing import written

_RAIL_REACH = 4
_HALF_A_RAILS_WIDTH = 0.3


def toggle_rail(contents: Contents, label: Label) -> None:
    node = contents.node_of(label)
    if written(node, "rail") or written(node, "on-rail"):
        contents.source.set_attributes(node, {"rail": None, "on-rail": None})
        return
    x, y = position_of(node) if "x" in declared(node) else contents.middle_of(contents.things[label].room)
    rail = path_text([(x - _RAIL_REACH, y), (x + _RAIL_REACH, y)])
    contents.source.set_attributes(node, allowing(node, Allow.MOVE) | {"rail": rail, "sockets": None})


def rail_at(contents: Contents, room: Label, point: Point, reach: float = 0) -> Rail | None:
    """The nearest named one that passes under a point."""
    gaps = {rail: math.dist(rail.nearest_point(point), point) for rail in contents.things_of_kind(Rail, room)}
    under = [rail for rail, gap in gaps.items() if gap <= max(reach, _HALF_A_RAILS_WIDTH)]
    return min(under, key=gaps.__getitem__, default=None)


def put_on_rail(contents: Contents, label: Label, rail: Label) -> None:
    node = contents.node_of(label)
    word = word_for(contents, rail, label, node, "on-rail")
    contents.source.set_attributes(node, allowing(node, Allow.MOVE) | {"on-rail": word})


def add_zone(contents: Contents, label: Label) -> None:
    piece = contents.things[label]
    assert isinstance(piece, Piece)
    node = contents.node_of(label)
    zone = FreshIds(contents).like("zone")
    x, y = (piece.x, piece.y) if "x" in declared(node) else contents.middle_of(piece.room)
    xml = f'<zone id="{zone}" x="{number_text(x)}" y="{number_text(y)}" width="8" height="6"/>'
    contents.source.set_attributes(node, allowing(node, Allow.MOVE) | {"zone": zone})
    contents.source.append(contents.node_of(piece.room), xml)
