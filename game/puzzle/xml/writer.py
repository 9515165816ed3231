"""Puzzles and solutions as XML."""

import hashlib
from collections.abc import Iterable
from dataclasses import replace

from lxml import etree

from game.puzzle.model.element import Element
from game.puzzle.model.moves import Step
from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.xml.layout import TRAY_FIELDS
from game.puzzle.xml.parsing import Node


def puzzle_xml(puzzle: Puzzle) -> str:
    rooms = {"": node_of(puzzle)}
    for piece in puzzle.pieces:
        parent = rooms[piece.room]
        if piece.in_tray:
            parent = parent[-1] if len(parent) and parent[-1].tag == "tray" else etree.SubElement(parent, "tray")
        rooms[piece.id] = node_of(piece)
        parent.append(rooms[piece.id])
    for area in puzzle.areas:
        rooms[area.room].append(node_of(area))
    if puzzle.solution is not None:
        rooms[""].append(solution_node(puzzle.solution))
    return etree.tostring(rooms[""], encoding="unicode", pretty_print=True)


def fingerprint(puzzle: Puzzle) -> str:
    """The same for puzzles that play the same, in every release. Words and the stored solution do not count."""
    bare = replace(puzzle, id="", title="", intro="", nudge="", tutorial=False, requires=(), solution=None)
    return hashlib.sha256(etree.tostring(etree.fromstring(puzzle_xml(bare)), method="c14n")).hexdigest()[:16]


def solution_xml(steps: Iterable[Step]) -> str:
    return etree.tostring(solution_node(steps), encoding="unicode", pretty_print=True).strip()


def solution_node(steps: Iterable[Step]) -> Node:
    solution = etree.Element("solution")
    solution.extend(map(node_of, steps))
    if not len(solution):
        solution.text = ""
    return solution


def node_of(element: Element) -> Node:
    node = etree.Element(element.tag)
    leave_out = TRAY_FIELDS if isinstance(element, Piece) and element.in_tray else ()
    for name, each in element.attributes().items():
        if (value := getattr(element, each.field)) != each.default and name not in leave_out:
            node.set(name, each.kind.format(value))
    if element.content:
        node.text = f"\n{element.content[1].format(getattr(element, element.content[0]))}\n"
    if isinstance(element, Piece) and element.drive:
        node.append(node_of(element.drive))
    return node
