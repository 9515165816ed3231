"""Reading a puzzle file, and finding all of its problems in one go."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from lxml import etree

from game.optics.effects import EFFECTS
from game.puzzle.areas import AREAS, Area
from game.puzzle.checks import glass_problems, placement_problems
from game.puzzle.document import Node, line_of, parse_document, read_bytes, tag_of
from game.puzzle.element import Element
from game.puzzle.errors import MOST_SHOWN, Problem, PuzzleError
from game.puzzle.model import FORMAT, Puzzle
from game.puzzle.moves import STEPS, Move, Step
from game.puzzle.names import Names
from game.puzzle.piece import Allow, Piece
from game.puzzle.pieces import PIECES
from game.puzzle.values import suggest
from game.text import printable, quote

MAX_ELEMENTS = 50_000
MAX_POINTS_IN_ALL = 250_000
TRAY_FIELDS = {"x": 0.0, "y": 0.0, "in_tray": True}

_SCHEMA_HINT = "{http://www.w3.org/2001/XMLSchema-instance}"
_CLASSES: dict[str, Any] = {element.tag: element for element in (*PIECES, *AREAS, *STEPS)}
_IN_PUZZLE = [element.tag for element in (*PIECES, *AREAS)] + ["tray", "solution"]

E = TypeVar("E", bound=Element)


def load(path: Path) -> Puzzle:
    """Raises PuzzleError."""
    return parse(read_bytes(path), path)


def parse(data: bytes, path: Path) -> Puzzle:
    root = parse_document(data, path)
    if refusal := _refusal(root):
        raise PuzzleError(path, [Problem(line_of(root), refusal)])
    reader = _Reader()
    puzzle = reader.puzzle(root, printable(path.stem))
    if reader.problems or puzzle is None:
        raise PuzzleError(path, reader.problems)
    return puzzle


def _refusal(root: Node) -> str | None:
    """Why a file is not worth reading any further."""
    if tag_of(root) != "puzzle":
        return f'the outer element is {quote(str(root.tag))}; a puzzle starts with <puzzle format="1">'
    version = next((text.strip() for name, text in root.items() if name.lower() == "format"), "")
    if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", version) and float(version) > FORMAT:
        return f"format {version} is newer than this Beamwright, which reads format {FORMAT}; upgrade it"
    if root.xpath("count(.//*)") > MAX_ELEMENTS:
        return f"the puzzle has more than {MAX_ELEMENTS:,} pieces, areas and steps; split it up"
    if sum(text.count(",") for text in root.xpath(".//@*")) > MAX_POINTS_IN_ALL:
        return f"the puzzle has more than {MAX_POINTS_IN_ALL:,} corners; simplify its shapes"
    return None


class _Reader:
    def __init__(self) -> None:
        self.problems: list[Problem] = []

    def puzzle(self, root: Node, default_id: str) -> Puzzle | None:
        room = self._element(root, Puzzle)
        things: list[tuple[Node, bool]] = []
        solutions: list[Node] = []
        for node in self._children(root, _IN_PUZZLE):
            if tag_of(node) == "tray":
                self._values(node, Element, {})
                things += [(spare, True) for spare in self._children(node, [piece.tag for piece in PIECES])]
            elif tag_of(node) == "solution":
                self._values(node, Element, {})
                solutions.append(node)
            else:
                things.append((node, False))

        names = Names([node for node, _ in things], self.problems)
        read = [self._thing(node, in_tray, names) for node, in_tray in things]
        pieces = tuple(thing for thing in read if isinstance(thing, Piece))
        for extra in solutions[1:]:
            self._report(extra, "the puzzle has a second <solution>; keep one")
        solution = tuple(self._steps(solutions[0], names)) if solutions else None
        self.problems += glass_problems(pieces)
        if room is None:
            return None
        areas = tuple(thing for thing in read if isinstance(thing, Area))
        ideas = [*EFFECTS, *(piece.tag for piece in PIECES)]
        room = replace(room, requires=tuple(names.resolve(word, "piece", room.line, ideas) for word in room.requires))
        puzzle = replace(room, id=room.id or default_id, pieces=pieces, areas=areas, solution=solution)
        self.problems += placement_problems(puzzle)
        return puzzle

    def _thing(self, node: Node, in_tray: bool, names: Names) -> Element | None:
        self._expect_empty(node)
        element = _CLASSES[tag_of(node)]
        values = self._values(node, element, TRAY_FIELDS if in_tray else {})
        if values is None:
            return None
        values["id"] = names.id_of(node)
        if in_tray:
            values["allow"] = values.get("allow", 0) | Allow.MOVE
        if values.get("zone"):
            values["zone"] = names.resolve(values["zone"], "zone", line_of(node))
        thing: Element = self._checked(node, element(**values))
        return thing

    def _steps(self, solution: Node, names: Names) -> Iterator[Step]:
        for node in self._children(solution, [step.tag for step in STEPS]):
            self._expect_empty(node)
            step = self._element(node, _CLASSES[tag_of(node)])
            if isinstance(step, Move):
                step = replace(step, piece=names.resolve(step.piece, "piece", step.line))
            if step:
                yield step

    def _element(self, node: Node, element: type[E]) -> E | None:
        values = self._values(node, element, {})
        return None if values is None else self._checked(node, element(**values))

    def _checked(self, node: Node, element: E) -> E:
        for problem in element.problems():
            self._report(node, f"<{element.tag}> {problem}")
        return element

    def _values(self, node: Node, element: type[Element], preset: dict[str, Any]) -> dict[str, Any] | None:
        """The element's fields, or None if any is missing or unreadable."""
        declared = {name: each for name, each in element.attributes().items() if name not in preset}
        values, seen, usable = {"line": line_of(node), **preset}, set(), True
        for written, text in node.items():
            name = written.lower()
            if len(self.problems) > MOST_SHOWN:
                return None
            if name in seen:
                self._report(node, f'<{tag_of(node)}> has "{name}" twice, in different case; keep one')
            elif name in declared:
                try:
                    values[declared[name].field] = declared[name].kind.parse(text)
                except ValueError as error:
                    self._report(node, f"<{tag_of(node)}> {name}={quote(text)} {error}")
                    usable = False
            elif name in preset:
                self._report(node, f"<{tag_of(node)}> is in the tray, so it has no position; remove {name}")
            elif not written.startswith(_SCHEMA_HINT):
                self._report(node, f"<{tag_of(node)}> has no attribute {quote(written)}; {suggest(name, declared)}")
            seen.add(name)
        for name, each in declared.items():
            if each.required and name not in seen:
                example = FORMAT if name == "format" else "..."
                self._report(node, f'<{tag_of(node)}> is missing {name}; add {name}="{example}"')
                usable = False
        return values if usable else None

    def _children(self, parent: Node, known: Sequence[str]) -> Iterator[Node]:
        for owner, text in [(parent, parent.text), *((child, child.tail) for child in parent)]:
            if text and text.strip():
                self._report(owner, f"the text {quote(text)} is outside any tag; remove it or make it a comment")
        for node in parent.iterchildren(etree.Element):
            if len(self.problems) > MOST_SHOWN:
                return
            if (tag := tag_of(node)) in known:
                yield node
            elif tag in _CLASSES or tag in _IN_PUZZLE:
                home = "puzzle" if tag in _IN_PUZZLE else "solution"
                self._report(node, f"<{tag}> cannot be inside <{tag_of(parent)}>; move it into <{home}>")
            else:
                self._report(node, f"unknown element {quote(str(node.tag))}; {suggest(tag, known)}")

    def _expect_empty(self, node: Node) -> None:
        if len(node) or node.text:
            list(self._children(node, ()))

    def _report(self, node: Node, message: str) -> None:
        self.problems.append(Problem(line_of(node), message))
