"""Setting attributes, and giving pieces rails, zones, wires and drives."""

from collections.abc import Sequence

from game.editing.attributes import declared, drives_in, number_text, path_text, position_of, position_texts, value_of
from game.editing.commands.fresh_ids import FreshIds
from game.editing.contents import Contents
from game.editing.meanings import THE_ROOM, Label, words_in
from game.editing.refusals import EditTrouble, refuse
from game.editing.repair import replace_words, words_for
from game.editing.source import Texts
from game.geometry.points import Point
from game.puzzle.model.piece import Allow
from game.puzzle.model.values import NAMES
from game.puzzle.pieces.chambers import Chamber
from game.puzzle.pieces.sensors import Sensor
from game.puzzle.xml.attributes import read_value
from game.puzzle.xml.parsing import Node, tag_of, written

_RAIL_REACH = 4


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
        return {name: None}
    value = read_value(tag_of(node), name, attribute.kind, text)
    if name in ("x", "y") and written(node, "at"):
        x, y = position_of(node)
        return position_texts(node, (value, y) if name == "x" else (x, value))
    return {name: text}


def _rename(contents: Contents, node: Node, text: str | None) -> None:
    name = None if text is None else read_value(tag_of(node), "id", declared(node)["id"].kind, text)
    labels = contents.labels_at(node)
    if name and labels:
        owner = contents.label_named(name + contents.suffixes_of(labels[0])[0])
        if owner is not None and owner not in labels:
            refuse(EditTrouble.ID_TAKEN)
    contents.source.set_attributes(node, {"id": name})


def allowing(node: Node, freedom: Allow) -> Texts:
    return {"allow": declared(node)["allow"].kind.format(value_of(node, "allow") | freedom)}


def middle_of(contents: Contents, room: Label) -> Point:
    box = contents.room if room == THE_ROOM else contents.things[room]
    if isinstance(box, Chamber):
        return box.width * box.zoom / 2, box.height * box.zoom / 2
    return contents.room.width / 2, contents.room.height / 2


def toggle_rail(contents: Contents, label: Label) -> None:
    node = contents.node_of(label)
    if written(node, "rail"):
        contents.source.set_attributes(node, {"rail": None})
        return
    x, y = position_of(node) if "x" in declared(node) else middle_of(contents, contents.things[label].room)
    rail = path_text([(x - _RAIL_REACH, y), (x + _RAIL_REACH, y)])
    contents.source.set_attributes(node, allowing(node, Allow.MOVE) | {"rail": rail})


def add_zone(contents: Contents, label: Label) -> None:
    piece = contents.things[label]
    node = contents.node_of(label)
    zone = FreshIds(contents).like("zone")
    x, y = (piece.x, piece.y) if "x" in declared(node) else middle_of(contents, piece.room)
    xml = f'<zone id="{zone}" x="{number_text(x)}" y="{number_text(y)}" width="8" height="6"/>'
    contents.source.set_attributes(node, allowing(node, Allow.MOVE) | {"zone": zone})
    contents.source.append(contents.node_of(piece.room), xml)


def toggle_wire(contents: Contents, first: Label, second: Label) -> None:
    """Either end may be the sensor."""
    sensor, driven = (first, second) if isinstance(contents.things[first], Sensor) else (second, first)
    piece = contents.node_of(driven)
    node = next((each for each in (*drives_in(piece), piece) if "wire" in declared(each)), None)
    if node is None or not isinstance(contents.things[sensor], Sensor):
        refuse(EditTrouble.CANNOT_BE_WIRED)
    words = words_in(node, "wire")
    if wired := [word for word in words if contents.resolve(driven, "wire", word) == sensor]:
        replace_words(contents.source, node, "wire", dict.fromkeys(wired))
        return
    ways = list(words_for(contents, sensor, driven, node, "wire"))
    if not ways:
        refuse(EditTrouble.CANNOT_BE_LISTED, name=contents.name_of(sensor))
    contents.source.set_attributes(node, {"wire": NAMES.format((*words, ways[-1]))})


def toggle_drive(contents: Contents, node: Node, tag: str) -> None:
    """Give a piece a motor, spring or hinge, or take away the one of that kind that it has."""
    source = contents.source
    xml = '<hinge turn="90" pivot="-1.5,0"/>' if tag == "hinge" else f'<{tag} by="0,3"/>'
    drives = drives_in(node)
    if not drives:
        source.append(node, xml)
    elif tag_of(drives[0]) == tag:
        source.remove(drives[0])
    else:
        source.replace(drives[0], xml)
