"""Giving pieces wires and drives."""

from game.editing.refusals import EditTrouble, refuse
from game.editing.text.attributes import declared, drives_in
from game.editing.upkeep.contents import Contents
from game.editing.upkeep.meanings import Label, words_in
from game.editing.upkeep.repair import replace_words, words_for
from game.puzzle.model.values import NAMES
from game.puzzle.pieces.sensors import Sensor
from game.puzzle.xml.parsing import Node, tag_of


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
    """Give a piece a motor, spring or hinge, or take away the one of that kind that it has.

    A new one would carry the piece out of its socket, so it then has none.
    """
    source = contents.source
    xml = '<hinge turn="90" pivot="-1.5,0"/>' if tag == "hinge" else f'<{tag} by="0,3"/>'
    drives = drives_in(node)
    if drives and tag_of(drives[0]) == tag:
        source.remove(drives[0])
        return
    source.set_attributes(node, {"sockets": None})
    if drives:
        source.replace(drives[0], xml)
    else:
        source.append(node, xml)
