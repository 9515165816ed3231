"""Puzzles and solutions as XML."""

from collections.abc import Collection, Iterable

from lxml import etree

from game.puzzle.document import Node
from game.puzzle.element import Element
from game.puzzle.model import Puzzle
from game.puzzle.moves import Step
from game.puzzle.reader import TRAY_FIELDS


def puzzle_xml(puzzle: Puzzle) -> str:
    root = _node(puzzle)
    root.extend(map(_node, puzzle.areas))
    for piece in puzzle.pieces:
        if not piece.in_tray:
            root.append(_node(piece))
            continue
        if not len(root) or root[-1].tag != "tray":
            etree.SubElement(root, "tray")
        root[-1].append(_node(piece, leave_out=TRAY_FIELDS))
    if puzzle.solution is not None:
        root.append(_solution_node(puzzle.solution))
    return etree.tostring(root, encoding="unicode", pretty_print=True)


def solution_xml(steps: Iterable[Step]) -> str:
    return etree.tostring(_solution_node(steps), encoding="unicode", pretty_print=True).strip()


def _solution_node(steps: Iterable[Step]) -> Node:
    solution = etree.Element("solution")
    solution.extend(map(_node, steps))
    if not len(solution):
        solution.text = ""
    return solution


def _node(element: Element, leave_out: Collection[str] = ()) -> Node:
    node = etree.Element(element.tag)
    for name, each in element.attributes().items():
        if (value := getattr(element, each.field)) != each.default and name not in leave_out:
            node.set(name, each.kind.format(value))
    return node
