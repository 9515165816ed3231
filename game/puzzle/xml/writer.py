"""Puzzles and solutions as XML."""

import hashlib
from collections.abc import Iterable
from dataclasses import replace

from lxml import etree

from game.puzzle.model.areas import Area
from game.puzzle.model.element import Element
from game.puzzle.model.moves import Step
from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.model.rails import Rail
from game.puzzle.model.sockets import SocketSet
from game.puzzle.xml.grammar import TRAY_FIELDS
from game.puzzle.xml.parsing import Node


def puzzle_xml(puzzle: Puzzle) -> str:
    root = node_of(puzzle)
    nodes = [node_of(piece) for piece in puzzle.pieces]
    rooms = {piece.id: node for piece, node in zip(puzzle.pieces, nodes, strict=True) if piece.holds_room}
    rooms[""] = root
    for piece, node in zip(puzzle.pieces, nodes, strict=True):
        room = rooms[piece.room]
        parent = _tray_at_end_of(room) if piece.in_tray else room
        parent.append(node)
    marks: list[Area | SocketSet | Rail] = [*puzzle.areas, *puzzle.socket_sets, *puzzle.rails]
    for mark in marks:
        rooms[mark.room].append(node_of(mark))
    if puzzle.solution is not None:
        root.append(solution_node(puzzle.solution))
    return etree.tostring(root, encoding="unicode", pretty_print=True)


def _tray_at_end_of(room: Node) -> Node:
    """A new tray is begun after any other piece, so that the pieces keep their order."""
    last = next(room.iterchildren(reversed=True), None)
    if last is not None and last.tag == "tray":
        return last
    return etree.SubElement(room, "tray")


def fingerprint(puzzle: Puzzle) -> str:
    """The same for puzzles that play the same, in every release. Words and the stored solution do not count."""
    bare = replace(puzzle, id="", title="", intro="", nudge="", tutorial=False, requires=(), solution=None)
    # A rail plays the same whether it is named or written out on each piece.
    pieces = tuple(piece.changed(on_rail="") if piece.on_rail else piece for piece in puzzle.pieces)
    bare = replace(bare, rails=(), pieces=pieces)
    canonical = etree.tostring(etree.fromstring(puzzle_xml(bare)), method="c14n")
    return hashlib.sha256(canonical).hexdigest()[:16]


def solution_xml(steps: Iterable[Step]) -> str:
    return etree.tostring(solution_node(steps), encoding="unicode", pretty_print=True).strip()


def solution_node(steps: Iterable[Step]) -> Node:
    solution = etree.Element("solution")
    solution.extend(map(node_of, steps))
    if not len(solution):
        solution.text = ""  # so that it is written with a closing tag
    return solution


def node_of(element: Element) -> Node:
    leave_out = _implied_attributes(element) if isinstance(element, Piece) else ()
    values = vars(element)
    texts = {
        name: kind.format(values[field])
        for name, (field, kind, _, default) in element.attributes().items()
        if values[field] != default and name not in leave_out
    }
    node = etree.Element(element.tag, texts)
    if element.content:
        text = element.content.kind.format(getattr(element, element.content.field))
        node.text = f"\n{text}\n"
    if isinstance(element, Piece) and element.drive:
        node.append(node_of(element.drive))
    return node


def _implied_attributes(piece: Piece) -> list[str]:
    implied = list(TRAY_FIELDS) if piece.in_tray else []
    if piece.on_rail:
        implied.append("rail")
    return implied
