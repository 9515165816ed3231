"""Copying pieces as XML text, and pasting them back."""

from collections.abc import Iterable, Sequence

from game.editing.commands.fresh_ids import FreshIds
from game.editing.draft import Draft
from game.editing.refusals import EditTrouble, refuse
from game.editing.text.attributes import path_text, position_of, position_texts, repeats_round, tray_of, value_of
from game.editing.text.source import Source
from game.editing.upkeep.contents import Contents
from game.editing.upkeep.meanings import Label
from game.editing.upkeep.repair import keep_meanings
from game.geometry.points import Point
from game.problems import ProblemError
from game.puzzle.errors import PuzzleError
from game.puzzle.model.rails import Rail
from game.puzzle.model.sockets import SocketSet
from game.puzzle.xml.grammar import IN_ROOM
from game.puzzle.xml.parsing import Node, tag_of, written

_STEP_ASIDE = (1.0, -1.0)


def copied(draft: Draft, labels: Iterable[Label]) -> str:
    """A copy in a repeat stands for the whole repeat. Raises ProblemError.

    An implied id means something else in any other place, so in the copy everything has a written one.
    """
    contents = draft.contents
    nodes = list(dict.fromkeys([node, *repeats_round(node)][-1] for node in contents.outermost_nodes_of(labels)))
    return draft.suppose(
        lambda: _give_ids(contents, nodes, FreshIds(contents), renaming=False),
        lambda: "\n".join(map(contents.source.text_of, nodes)),
    )


def paste(contents: Contents, text: str, room: Label, point: Point | None, tray: Node | None = None) -> list[Node]:
    """With fresh ids, and its first piece at a point or else a step aside. Spares go into `tray`, if one is given."""
    try:
        fragment = Source(contents.source.wrapped(text.strip()).encode(), contents.source.path)
        nodes = list(fragment.children_of(fragment.root))
        if not nodes or any(tag_of(node) not in IN_ROOM or tag_of(node) == "tray" for node in nodes):
            refuse(EditTrouble.NOTHING_TO_PASTE)
        pasted = Contents(fragment)
        _give_ids(pasted, nodes, FreshIds(contents, pasted), renaming=True)
        keep_meanings(pasted)
        spares = [node for node in nodes if tray is not None and not _has_a_position(node)]
        _shift(fragment, [node for node in nodes if node not in spares], point, contents.size_of(room))
        _free_from_what_is_absent(pasted, contents, room)
    except (PuzzleError, ProblemError, UnicodeError):
        refuse(EditTrouble.NOTHING_TO_PASTE)
    added = []
    for node in nodes:
        parent = tray if tray is not None and node in spares else contents.node_of(room)
        added += contents.source.append(parent, fragment.text_of(node))
    return added


def tray_among(contents: Contents, labels: Iterable[Label]) -> Node | None:
    trays = (tray_of(contents.node_of(label)) for label in labels)
    return next((tray for tray in trays if tray is not None), None)


def _give_ids(contents: Contents, nodes: Sequence[Node], fresh: FreshIds, renaming: bool) -> None:
    for node in (each for top in nodes for each in top.iter("*")):
        name = written(node, "id")
        if contents.labels_at(node) and (renaming or not name):
            contents.source.set_attributes(node, {"id": fresh.like(name or tag_of(node))})


def _free_from_what_is_absent(pasted: Contents, contents: Contents, room: Label) -> None:
    """A piece whose rail or set of sockets has neither come along nor lies in its new room goes free."""
    for reference, meaning in pasted.meanings.now.items():
        if reference.attribute not in ("sockets", "on-rail") or all(meaning.values()):
            continue
        named = contents.things.get(contents.resolve(room, reference.attribute, reference.word))
        in_a_pasted_chamber = any(pasted.sites[holder].chamber for holder in meaning)
        if named is None or named.room != room or in_a_pasted_chamber:
            pasted.source.set_attributes(reference.node, {reference.attribute: None})


def _has_a_position(node: Node) -> bool:
    return any(written(each, name) for each in node.iter("*") for name in ("x", "at")) or _holds_sockets_or_rails(node)


def _holds_sockets_or_rails(node: Node) -> bool:
    return any(tag_of(each) in (SocketSet.tag, Rail.tag) for each in node.iter("*"))


def _points_of(node: Node) -> Sequence[Point]:
    if tag_of(node) == SocketSet.tag:
        return value_of(node, "points") or []
    return [position_of(node)]


def _shift(fragment: Source, nodes: Sequence[Node], point: Point | None, room_size: Point) -> None:
    """As far as keeps them all in the room."""
    points = [each for node in nodes for each in _points_of(node)]
    if not points:
        return
    wanted = (point[0] - points[0][0], point[1] - points[0][1]) if point else _STEP_ASIDE
    dx, dy = (
        max(min(step, length - max(values)), -min(values))
        for step, length, values in zip(wanted, room_size, zip(*points, strict=True), strict=True)
    )

    def shifted(points: Iterable[Point]) -> list[Point]:
        return [(x + dx, y + dy) for x, y in points]

    for node in nodes:
        if tag_of(node) == SocketSet.tag:
            fragment.set_attributes(node, {"points": path_text(shifted(_points_of(node)))})
            continue
        (position,) = shifted(_points_of(node))
        texts = position_texts(node, position)
        if written(node, "rail") and tag_of(node) != "repeat":
            texts["rail"] = path_text(shifted(value_of(node, "rail")))
        fragment.set_attributes(node, texts)
