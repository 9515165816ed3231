"""Removing things, and the trays and repeats that they leave empty."""

from collections.abc import Iterable

from game.editing.text.source import Source
from game.editing.upkeep.contents import Contents
from game.editing.upkeep.meanings import Label
from game.puzzle.xml.parsing import Node, tag_of


def delete(contents: Contents, labels: Iterable[Label]) -> None:
    for node in contents.outermost_nodes_of(labels):
        remove_element(contents.source, node)


def remove_element(source: Source, node: Node) -> None:
    parent = node.getparent()
    source.remove(node)
    remove_if_emptied(source, parent)


def remove_if_emptied(source: Source, node: Node | None) -> None:
    """A tray or a repeat goes with its last piece, unless a comment would go with it."""
    if node is None or tag_of(node) not in ("tray", "repeat"):
        return
    if not source.children_of(node) and not source.comments_in(node):
        remove_element(source, node)
