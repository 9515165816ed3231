"""Edits to a draft's pieces. Each describes a change to the text, and touches no more of it than it must."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from lxml import etree

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.areas import Area
from game.puzzle.model.piece import Allow, Piece
from game.puzzle.model.values import NAMES
from game.puzzle.pieces.catalog import sample_of
from game.puzzle.pieces.glass import Prism
from game.puzzle.xml.parsing import Node, tag_of, written
from game.puzzle.xml.reader import REFERENCES
from game.puzzle.xml.source import Splice
from game.puzzle.xml.writer import node_of
from game.ui.editor.draft import Draft
from game.ui.editor.values import Texts, ancestor, declared, drives_in, number, path_text, position, value_of

_LISTS = ("wire", "requires")
_TRAY_DROPS = ("x", "y", "at")


def nodes_of(draft: Draft, names: Iterable[str]) -> list[Node]:
    """In the order of the file, without twins, and without those that lie inside others."""
    chosen = set(names)
    nodes = dict.fromkeys(site.node for name, site in draft.sites.items() if name in chosen)
    return [node for node in nodes if not any(above in nodes for above in node.iterancestors())]


def add(draft: Draft, kind: type[Piece] | type[Area], room: str, point: Point, name: str) -> list[Splice]:
    thing = sample_of(kind) if issubclass(kind, Piece) else kind(x=0, y=0, width=6, height=4)
    placed = replace(
        thing, id=name, angle=45 * getattr(thing, "thin", False), x=round(point[0], 4), y=round(point[1], 4)
    )
    return [draft.source.appending(draft.node_of_room(room), etree.tostring(node_of(placed), encoding="unicode"))]


def repose(draft: Draft, poses: Mapping[str, Pose]) -> list[Splice]:
    """A copy in a repeat passes its change on to the element that all the copies come from."""
    changes: dict[Node, Texts] = {}
    for name, pose in poses.items():
        thing, site = draft.things[name], draft.sites[name]
        node, texts = site.node, changes.setdefault(site.node, {})
        dx, dy = site.copy.frame.unturned(pose.x - thing.x, pose.y - thing.y)
        if (dx or dy) and "x" in declared(node):
            texts |= position(node, value_of(node, "x") + dx, value_of(node, "y") + dy)
            if isinstance(thing, Piece) and thing.rail and thing.out_of_range(thing.start._replace(x=pose.x, y=pose.y)):
                texts["rail"] = path_text([(x + dx, y + dy) for x, y in value_of(node, "rail")])
        if (pose.angle - thing.angle) % 360:
            texts["angle"] = number((value_of(node, "angle") + pose.angle - thing.angle) % 360)
        if isinstance(thing, Prism) and thing.points and pose.size != 1:
            texts["points"] = path_text([(x * pose.size, y * pose.size) for x, y in thing.points])
        elif isinstance(thing, Piece) and thing.sized_by and pose.size != thing.size:
            texts[thing.sized_by] = number((value_of(node, thing.sized_by) or thing.size) + pose.size - thing.size)
    return [splice for node, texts in changes.items() for splice in draft.source.setting(node, texts)]


def set_text(draft: Draft, nodes: Sequence[Node], name: str, text: str | None) -> list[Splice]:
    """Raises ValueError if the text is no good. A new id is followed by whatever refers to the old one."""
    each, splices = declared(nodes[0])[name], []
    if text is None and each.required:
        raise ValueError("cannot be left empty")
    value = None if text is None else each.kind.parse(text)
    if name == "id" and (old := next((key for key, site in draft.sites.items() if site.node is nodes[0]), None)):
        if value != old and value in draft.sites:
            raise ValueError("is taken; choose another")
        return draft.source.setting(nodes[0], {name: value}) + _retarget(
            draft, {written(nodes[0], "id") or old: value}, ()
        )
    for node in (node for node in nodes if name in declared(node)):
        texts: Texts = {name: text}
        if name in ("x", "y") and written(node, "at"):
            texts = position(node, *(value if axis == name else value_of(node, axis) for axis in "xy"))  # type: ignore[arg-type]
        splices += draft.source.setting(node, texts)
    return splices


def delete(draft: Draft, names: Iterable[str]) -> list[Splice]:
    """With the wires and solution steps that name them, and the trays and repeats that they leave empty."""
    nodes = [_outermost_emptied(node) for node in nodes_of(draft, names)]
    inside = {each for node in nodes for each in node.iter("*")}
    gone = [name for name, site in draft.sites.items() if site.node in inside]
    return [*map(draft.source.removing, dict.fromkeys(nodes)), *_retarget(draft, dict.fromkeys(gone), inside)]


def _outermost_emptied(node: Node) -> Node:
    parent = node.getparent()
    alone = parent is not None and tag_of(parent) in ("tray", "repeat") and len(parent.findall("*")) == 1
    return _outermost_emptied(parent) if alone and parent is not None else node


def retargeted(node: Node, renames: Mapping[str, str | None]) -> Texts:
    """The references of one element that change when ids are renamed, or with None removed."""
    renames, texts = {old.casefold(): new for old, new in renames.items()}, Texts()
    for name in (*REFERENCES, "requires"):
        if text := written(node, name):
            words = text.replace(",", " ").split() if name in _LISTS else [text.strip()]
            if any(word.casefold() in renames for word in words):
                texts[name] = " ".join(filter(None, (renames.get(word.casefold(), word) for word in words))) or None
    return texts | ({"invert": None} if texts.get("wire", "") is None else {})


def _retarget(draft: Draft, renames: Mapping[str, str | None], skip: Iterable[Node]) -> list[Splice]:
    splices, skipped = [], set(skip)
    for node in draft.source.root.iter("*"):
        if node not in skipped and (texts := retargeted(node, renames)):
            splices += (
                [draft.source.removing(node)] if texts.get("piece", "") is None else draft.source.setting(node, texts)
            )
    return splices


def allowing(node: Node, freedom: Allow) -> Texts:
    return {"allow": declared(node)["allow"].kind.format(value_of(node, "allow") | freedom)}


def toggle_rail(draft: Draft, name: str) -> list[Splice]:
    node = draft.sites[name].node
    if written(node, "rail"):
        return draft.source.setting(node, {"rail": None})
    x, y = (
        (value_of(node, axis) for axis in "xy")
        if "x" in declared(node)
        else (size / 2 for size in draft.puzzle.size_of(draft.things[name].room))
    )
    return draft.source.setting(node, allowing(node, Allow.MOVE) | {"rail": path_text([(x - 4, y), (x + 4, y)])})


def add_zone(draft: Draft, name: str) -> list[Splice]:
    thing, zone, node = draft.things[name], draft.free_id("zone"), draft.sites[name].node
    x, y = (thing.x, thing.y) if "x" in declared(node) else (size / 2 for size in draft.puzzle.size_of(thing.room))
    xml = f'<zone id="{zone}" x="{number(x)}" y="{number(y)}" width="8" height="6"/>'
    texts = allowing(node, Allow.MOVE) | {"zone": zone}
    return [*draft.source.setting(node, texts), draft.source.appending(draft.node_of_room(thing.room), xml)]


def toggle_wire(draft: Draft, sensor: str, driven: str) -> list[Splice] | None:
    """None if nothing about the piece takes a wire."""
    piece = draft.sites[driven].node
    for node in (*piece.findall("*"), piece):
        if tag_of(node) in ("motor", "door", "laser") and (node is piece or tag_of(node) == "motor"):
            wires = value_of(node, "wire")
            if sensor in wires:
                return draft.source.setting(node, retargeted(node, {sensor: None}))
            return draft.source.setting(node, {"wire": NAMES.format((*wires, sensor))})
    return None


def toggle_tray(draft: Draft, name: str) -> list[Splice]:
    source, thing, node = draft.source, draft.things[name], draft.sites[name].node
    room, moved = draft.node_of_room(thing.room), etree.Element(node.tag, {"id": name})
    moved.attrib.update({key: text for key, text in node.items() if key.lower() not in (*_TRAY_DROPS, "id")})
    if spare := ancestor(node, "tray") is not None:
        width, height = draft.puzzle.size_of(thing.room)
        x, y = thing.rail[0] if isinstance(thing, Piece) and thing.rail else (width / 2, height / 2)
        moved.attrib.update({"x": number(x), "y": number(y), "allow": allowing(node, Allow.MOVE)["allow"] or ""})
    xml = etree.tostring(moved, encoding="unicode")
    tray = next((child for child in room.findall("*") if tag_of(child) == "tray"), None)
    if spare or tray is None:
        arrival = source.appending(room, xml if spare else f"<tray>\n  {xml}\n</tray>")
    else:
        arrival = source.appending(tray, xml)
    return [source.removing(_outermost_emptied(node)), arrival]


def wrap_in_repeat(draft: Draft, names: Iterable[str]) -> list[Splice]:
    first, *rest = nodes_of(draft, names)
    nodes = [first, *(node for node in rest if node.getparent() is first.getparent())]
    inner = "\n".join(map(draft.source.text_of, nodes)).replace("\n", "\n  ")
    step = "" if ancestor(first, "tray") is not None else ' step="4,0"'
    inside = {each for node in nodes for each in node.iter("*")}
    renames = {
        name: f"{name}-1" for name, site in draft.sites.items() if site.node in inside and written(site.node, "id")
    }
    return [
        *_retarget(draft, renames, inside),
        draft.source.replacing(first, f'<repeat count="3"{step}>\n  {inner}\n</repeat>'),
        *map(draft.source.removing, nodes[1:]),
    ]


def set_drive(draft: Draft, node: Node, tag: str) -> list[Splice]:
    """Give a piece a motor, spring or hinge, or take away the one of that kind that it has."""
    old = next(iter(drives_in(node)), None)
    xml = '<hinge turn="90" pivot="-1.5,0"/>' if tag == "hinge" else f'<{tag} by="0,3"/>'
    if old is None:
        return [draft.source.appending(node, xml)]
    return [draft.source.removing(old) if tag_of(old) == tag else draft.source.replacing(old, xml)]
