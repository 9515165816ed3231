"""Walking a puzzle's XML, through trays, repeats and chambers, to the flat list of what is in it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from game.puzzle.errors import Problems
from game.puzzle.model.areas import AREAS, Area
from game.puzzle.model.drives import DRIVES
from game.puzzle.model.element import Attribute
from game.puzzle.model.moves import STEPS
from game.puzzle.model.piece import Allow, Piece
from game.puzzle.model.values import COORDINATE
from game.puzzle.pieces.catalog import PIECES
from game.puzzle.pieces.chambers import Chamber
from game.puzzle.xml.attributes import children_of, read_values, stepped
from game.puzzle.xml.parsing import MAX_ELEMENTS, Node, line_of, tag_of
from game.puzzle.xml.repeats import STEP_PREFIX, STEPPABLE, Copy, Repeat

MAX_EDGES = 250_000
TOO_MANY_CORNERS = f"the puzzle has more than {MAX_EDGES:,} corners; simplify its shapes"
MAX_NESTING = 16
TRAY_FIELDS = {"x": 0.0, "y": 0.0, "in_tray": True}

CLASSES: dict[str, Any] = {element.tag: element for element in (*PIECES, *AREAS, *DRIVES, *STEPS)}
IN_TRAY = [piece.tag for piece in PIECES if piece.can_be_spare] + ["repeat"]
IN_ROOM = [element.tag for element in (*PIECES, *AREAS)] + ["repeat", "tray"]
IN_PIECE = [drive.tag for drive in DRIVES]
HOMES = dict.fromkeys([*IN_ROOM, "solution"], "<puzzle>") | dict.fromkeys(IN_PIECE, "the piece that it carries")
HOMES |= {step.tag: "<solution>" for step in STEPS}
REPEAT_ATTRIBUTES = Repeat.attributes() | {
    STEP_PREFIX + name: Attribute(STEP_PREFIX + name, COORDINATE, f"Added to {name} with each copy.", None)
    for name in STEPPABLE
}


class Site(NamedTuple):
    """One piece or area, not yet named. `thing` is None if its element could not be read."""

    node: Node
    thing: Piece | Area | None
    chamber: int | None  # the number of the site that it is inside
    copy: Copy


class Layout:
    def __init__(self, root: Node, problems: Problems) -> None:
        self.sites: list[Site] = []
        self.solutions: list[Node] = []
        self._problems = problems
        self._elements = self._edges = 0
        # A repeat visits the same nodes again and again, so each is read only once.
        self._read: dict[Node, tuple[Any, list[Node]]] = {}
        children = children_of(root, [*IN_ROOM, "solution"], HOMES, problems)
        self._walk(list(children), Copy(), None, False, 0)

    def _walk(self, nodes: list[Node], copy: Copy, chamber: int | None, in_tray: bool, depth: int) -> None:
        for node in nodes:
            if depth > MAX_NESTING:
                self._problems.give_up(line_of(node), f"this is nested more than {MAX_NESTING} deep; flatten it")
            self._count(node)
            if (tag := tag_of(node)) == "solution":
                self.solutions.append(node)
                continue
            if node not in self._read:
                self._read[node] = self._read_node(node, in_tray)
            element, inside = self._read[node]
            if tag == "tray":
                self._walk(inside, copy, chamber, True, depth + 1)
            elif tag == "repeat":
                for each in self._copies(node, element, copy):
                    self._walk(inside, each, chamber, in_tray, depth + 1)
            else:
                self.sites.append(Site(node, element and self._copied(element, copy), chamber, copy))
                self._walk(inside, Copy(suffixes=copy.suffixes), len(self.sites) - 1, False, depth + 1)

    def _count(self, node: Node) -> None:
        self._elements += 1
        if self._elements > 2 * MAX_ELEMENTS or len(self.sites) >= MAX_ELEMENTS:
            self._problems.give_up(
                line_of(node), f"with its repeats the puzzle has more than {MAX_ELEMENTS:,} pieces; split it up"
            )

    def _copies(self, node: Node, read: tuple[Repeat, dict[str, float]] | None, outer: Copy) -> Iterator[Copy]:
        if read is None:
            yield outer
            return
        repeat = stepped(read[0], {"count": outer.added.get("count", 0)}, self._problems)
        for number in range(repeat.count):
            self._count(node)
            yield repeat.copy(number, read[1], outer)

    def _copied(self, thing: Piece | Area, copy: Copy) -> Piece | Area:
        self._edges += thing.complexity
        if self._edges > MAX_EDGES:
            self._problems.give_up(thing.line, TOO_MANY_CORNERS)
        if copy == Copy(suffixes=copy.suffixes):
            return thing
        thing = stepped(thing, copy.added, self._problems)
        if isinstance(thing, Piece) and thing.drive:
            thing = replace(thing, drive=stepped(thing.drive, copy.added, self._problems).in_frame(copy.frame))
        return thing if isinstance(thing, Piece) and thing.in_tray else thing.in_frame(copy.frame)

    def _read_node(self, node: Node, in_tray: bool) -> tuple[Any, list[Node]]:
        tag, problems = tag_of(node), self._problems
        if tag == "tray":
            read_values(node, {}, problems)
            return None, list(children_of(node, IN_TRAY, HOMES, problems))
        if tag == "repeat":
            return self._read_repeat(node), list(children_of(node, IN_TRAY if in_tray else IN_ROOM, HOMES, problems))

        element = CLASSES[tag]
        allowed = (IN_PIECE if issubclass(element, Piece) else []) + (IN_ROOM if element is Chamber else [])
        inside = (
            list(children_of(node, allowed, HOMES, problems, bool(element.content))) if len(node) or node.text else []
        )
        drives = [self._read_node(child, False)[0] for child in inside if tag_of(child) in IN_PIECE]
        if len(drives) > 1:
            problems.add(line_of(node), f"<{tag}> has more than one motor, spring or hinge; keep one")
        preset: dict[str, Any] = TRAY_FIELDS if in_tray else {}
        values = read_values(node, {k: v for k, v in element.attributes().items() if k not in preset}, problems)
        if values and element.content:
            try:
                values[element.content[0]] = element.content[1].parse("".join(node.xpath("text()")))
            except ValueError as error:
                problems.add(line_of(node), f"<{tag}> {error}")
        if values and in_tray:
            values |= preset | {"allow": values.get("allow", 0) | Allow.MOVE}
        if values and drives:
            values["drive"] = drives[0]
        return values and element(**values), [child for child in inside if tag_of(child) not in IN_PIECE]

    def _read_repeat(self, node: Node) -> tuple[Repeat, dict[str, float]] | None:
        values = read_values(node, REPEAT_ATTRIBUTES, self._problems)
        if values is None:
            return None
        steps = {
            name.removeprefix(STEP_PREFIX): values.pop(name) for name in list(values) if name.startswith(STEP_PREFIX)
        }
        kinds = [CLASSES.get(tag, Repeat) for tag in {tag_of(child) for child in node.iterdescendants("*")}]
        for name in steps:
            if not any(name in kind.attributes() for kind in kinds):
                self._problems.add(line_of(node), f"nothing in this <repeat> has {name}; remove {STEP_PREFIX}{name}")
        return Repeat(**values), steps
