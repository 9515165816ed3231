"""Copying pieces as XML text, and pasting them back."""

from collections.abc import Iterable

from game.geometry.points import Point
from game.puzzle.xml.layout import IN_ROOM
from game.puzzle.xml.parsing import Node, tag_of, written
from game.puzzle.xml.source import Source, Splice
from game.ui.editor.commands import nodes_of, retargeted
from game.ui.editor.draft import Draft
from game.ui.editor.values import ancestor, path_text, position, value_of


def copied(draft: Draft, names: Iterable[str]) -> str:
    """A copy in a repeat stands for the whole repeat."""
    return "\n".join(map(draft.source.text_of, dict.fromkeys(map(_whole_pattern, nodes_of(draft, names)))))


def _whole_pattern(node: Node) -> Node:
    parent = node.getparent()
    return _whole_pattern(parent) if parent is not None and tag_of(parent) == "repeat" else node


def pasted(draft: Draft, text: str, room: str, at: Point | None, beside: str | None = None) -> tuple[Splice, list[str]]:
    """With fresh ids, its first piece `at` a point or else a step aside. A copy of a spare goes `beside` it.

    Raises PuzzleError or ValueError if the text is not pieces.
    """
    fragment = Source(f"<pieces>{text.strip()}</pieces>".encode(), draft.path)
    tops = fragment.root.findall("*")
    if not tops or any(tag_of(node) not in IN_ROOM or tag_of(node) == "tray" for node in tops):
        raise ValueError
    tray = ancestor(draft.sites[beside].node, "tray") if beside else None
    ids: dict[Node, str] = {}
    for node in fragment.root.iterdescendants("*"):
        if written(node, "id") or (node in tops and tag_of(node) != "repeat"):
            ids[node] = draft.free_id(written(node, "id") or tag_of(node), set(ids.values()))
    renames = {old: new for node, new in ids.items() if (old := written(node, "id"))}
    dx, dy = _shift(tops, at, draft.puzzle.size_of(room))
    splices = []
    for node in fragment.root.iterdescendants("*"):
        texts = retargeted(node, renames) | ({"id": ids[node]} if node in ids else {})
        if node in tops and tray is None:
            texts |= position(node, (value_of(node, "x") or 0) + dx, (value_of(node, "y") or 0) + dy)
            if written(node, "rail"):
                texts["rail"] = path_text([(x + dx, y + dy) for x, y in value_of(node, "rail")])
        splices += fragment.setting(node, texts)
    xml = fragment.edited(splices).decode().removeprefix("<pieces>").removesuffix("</pieces>").replace("\r\n", "\n")
    parent = draft.node_of_room(room) if tray is None else tray
    return draft.source.appending(parent, xml), [ids[node] for node in tops if node in ids]


def _shift(nodes: list[Node], at: Point | None, room: Point) -> list[float]:
    """As far as keeps them all in the room."""
    shift = []
    for number, axis in enumerate("xy"):
        values = [value_of(node, axis) or 0 for node in nodes]
        wanted = at[number] - values[0] if at else (1, -1)[number]
        shift.append(max(min(wanted, room[number] - max(values)), -min(values)))
    return shift
