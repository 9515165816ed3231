"""Walking a puzzle's XML, through trays, repeats and chambers, to the flat list of what is in it."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from game.problems import Problem
from game.puzzle.errors import Problems
from game.puzzle.model.areas import Area
from game.puzzle.model.drives import Drive
from game.puzzle.model.piece import Allow, Piece
from game.puzzle.model.rails import Rail
from game.puzzle.model.sockets import SocketSet
from game.puzzle.xml.attributes import children_of, read_content, read_values, stepped
from game.puzzle.xml.grammar import CLASSES, HOMES, IN_PIECE, IN_ROOM, TRAY_FIELDS, may_hold
from game.puzzle.xml.parsing import MAX_ELEMENTS, Node, place_of, tag_of
from game.puzzle.xml.repeats import REPEAT_ATTRIBUTES, STEP_PREFIX, Copy, Repeat
from game.puzzle.xml.structure import StructureFault

MAX_EDGES = 250_000
MAX_NESTING = 16
_UNREPEATED = Copy()

Thing = Piece | Area | SocketSet | Rail
Rank = int | Fraction  # orders an element among its siblings
# The repeats round an element, each with a copy's number. First copies are left out, so that putting an element
# into a repeat makes it that repeat's first copy.
Copies = tuple[tuple[Node, int], ...]


class SiteKey(NamedTuple):
    """Which copy of which element. It stays the same while the file is edited round it."""

    node: Node
    copies: Copies


class Site(NamedTuple):
    """One piece, area or set of sockets, not yet named. `thing` is None if its element could not be read."""

    key: SiteKey
    thing: Thing | None
    chamber: SiteKey | None
    copy: Copy
    order: tuple[Rank, ...]  # sorts as the sites are laid out

    @property
    def node(self) -> Node:
        return self.key.node


class Surroundings(NamedTuple):
    """What the elements round an element do to one copy of it."""

    copy: Copy = Copy()
    copies: Copies = ()
    chamber: SiteKey | None = None
    in_tray: bool = False
    depth: int = 0
    order: tuple[Rank, ...] = ()


@dataclass
class Tally:
    """What counts against a puzzle's limits."""

    sites: int = 0
    edges: int = 0


class _Pattern(NamedTuple):
    repeat: Repeat
    steps: dict[str, float]


class Layout:
    """Lays out a whole file, or just one element of it. The tree must not change meanwhile."""

    def __init__(
        self, problems: Problems, tally: Tally | None = None, rank_of: Callable[[Node], Rank] | None = None
    ) -> None:
        """For a part of a file, `tally` counts the rest, and `rank_of` says where the part lies in it."""
        self._problems = problems
        self._tally = tally or Tally()
        visit_numbers = itertools.count()
        self._rank_of = rank_of or (lambda _: next(visit_numbers))
        self._visits = 0
        # A repeat visits the same nodes again and again, so each is read only once.
        self._things: dict[Node, Thing | None] = {}
        self._patterns: dict[Node, _Pattern | None] = {}
        self._children: dict[Node, list[Node]] = {}

    def sites_under(self, nodes: Iterable[Node], surroundings: Surroundings) -> Iterator[Site]:
        """The sites of some siblings, and of all that they hold."""
        for node in nodes:
            if surroundings.depth > MAX_NESTING:
                self._refuse(StructureFault.NESTED_TOO_DEEP, node, MAX_NESTING)
            self._count_visit(node)
            tag = tag_of(node)
            if tag in CLASSES:
                yield self.site_of(node, surroundings)
            if may_hold(tag, surroundings.in_tray):
                children = self._children_of(node, surroundings.in_tray)
                for inner in self.inside(node, surroundings):
                    yield from self.sites_under(children, inner)

    def surroundings_of(self, node: Node) -> list[Surroundings]:
        """One for each copy of an element. There are none if it stands where it may not."""
        parent = node.getparent()
        if parent is None:
            return []
        if parent.getparent() is None and tag_of(parent) == "puzzle":
            return [Surroundings()] if tag_of(node) in IN_ROOM else []
        return [
            inner
            for outer in self.surroundings_of(parent)
            if tag_of(node) in may_hold(tag_of(parent), outer.in_tray)
            for inner in self.inside(parent, outer)
        ]

    def site_of(self, node: Node, surroundings: Surroundings) -> Site:
        if node not in self._things:
            self._things[node] = self._read_thing(node, surroundings.in_tray)
        thing = self._things[node]
        self._tally.sites += 1
        if self._tally.sites > MAX_ELEMENTS:
            self._refuse(StructureFault.TOO_MANY_PIECES, node, MAX_ELEMENTS)
        if thing:
            self._tally.edges += thing.complexity
            if self._tally.edges > MAX_EDGES:
                self._refuse(StructureFault.TOO_MANY_CORNERS, node, MAX_EDGES)
            thing = self._copied(thing, surroundings.copy)
        return Site(
            key=SiteKey(node, surroundings.copies),
            thing=thing,
            chamber=surroundings.chamber,
            copy=surroundings.copy,
            order=(*surroundings.order, self._rank_of(node)),
        )

    def inside(self, node: Node, outer: Surroundings) -> Iterator[Surroundings]:
        """What a tray, a chamber or each copy of a repeat does to the elements that it holds."""
        inner = outer._replace(depth=outer.depth + 1, order=(*outer.order, self._rank_of(node)))
        if tag_of(node) == "repeat":
            yield from self._copies(node, inner)
        elif tag_of(node) == "tray":
            yield inner._replace(in_tray=True)
        else:
            own_origin = Copy(suffixes=outer.copy.suffixes)
            yield inner._replace(copy=own_origin, chamber=SiteKey(node, outer.copies), in_tray=False)

    def _copies(self, node: Node, outer: Surroundings) -> Iterator[Surroundings]:
        if node not in self._patterns:
            self._patterns[node] = self._read_pattern(node)
        pattern = self._patterns[node]
        if pattern is None:
            # What an unreadable repeat holds is laid out once, so that its problems are found too.
            yield outer
            return
        repeat = stepped(pattern.repeat, {"count": outer.copy.added.get("count", 0)}, self._problems)
        for number in range(repeat.count):
            self._count_visit(node)
            yield outer._replace(
                copy=repeat.copy(number, pattern.steps, outer.copy),
                copies=(*outer.copies, (node, number)) if number else outer.copies,
                order=(*outer.order, number),
            )

    def _count_visit(self, node: Node) -> None:
        """Repeats that hold nothing cost time too."""
        self._visits += 1
        if self._visits > 2 * MAX_ELEMENTS:
            self._refuse(StructureFault.TOO_MANY_PIECES, node, MAX_ELEMENTS)

    def _refuse(self, fault: StructureFault, node: Node, most: int) -> None:
        self._problems.refuse(Problem(fault, place_of(node), {"most": most}))

    def _copied(self, thing: Thing, copy: Copy) -> Thing:
        if copy.frame == _UNREPEATED.frame and not copy.added:
            return thing
        thing = stepped(thing, copy.added, self._problems)
        if isinstance(thing, Piece):
            if thing.drive:
                drive = stepped(thing.drive, copy.added, self._problems)
                thing = thing.changed(drive=drive.in_frame(copy.frame))
            if thing.in_tray:
                return thing
        return thing.in_frame(copy.frame)

    def _children_of(self, node: Node, in_tray: bool) -> list[Node]:
        """The children that are laid out. Any that may not be there are reported."""
        if node not in self._children:
            tag = tag_of(node)
            if tag == "tray":
                read_values(node, {}, self._problems)
            held = may_hold(tag, in_tray)
            allowed = IN_PIECE + held if tag in CLASSES else held
            children = children_of(node, allowed, HOMES, self._problems)
            self._children[node] = [child for child in children if tag_of(child) in held]
        return self._children[node]

    def _read_thing(self, node: Node, in_tray: bool) -> Thing | None:
        kind = CLASSES[tag_of(node)]
        drive = self._read_drive(node, kind) if len(node) or node.text else None
        declared = kind.attributes()
        if in_tray:
            declared = {name: each for name, each in declared.items() if name not in TRAY_FIELDS}
        values = read_values(node, declared, self._problems)
        if values is None:
            return None
        if kind.content:
            values |= read_content(node, kind, self._problems)
        if in_tray:
            values |= TRAY_FIELDS
            values["allow"] = values.get("allow", 0) | Allow.MOVE
        if drive:
            values["drive"] = drive
        thing: Thing = kind(**values)
        return thing

    def _read_drive(self, node: Node, kind: type[Thing]) -> Drive | None:
        allowed = IN_PIECE + may_hold(kind.tag, in_tray=False) if issubclass(kind, Piece) else []
        drives: list[Drive | None] = []
        for child in children_of(node, allowed, HOMES, self._problems, with_text=bool(kind.content)):
            if tag_of(child) in IN_PIECE:
                drive_kind = CLASSES[tag_of(child)]
                list(children_of(child, (), HOMES, self._problems))
                values = read_values(child, drive_kind.attributes(), self._problems)
                drives.append(drive_kind(**values) if values else None)
        if len(drives) > 1:
            self._problems.note(Problem(StructureFault.SECOND_DRIVE, place_of(node)))
        return drives[0] if drives else None

    def _read_pattern(self, node: Node) -> _Pattern | None:
        values = read_values(node, REPEAT_ATTRIBUTES, self._problems)
        if values is None:
            return None
        step_names = [name for name in values if name.startswith(STEP_PREFIX)]
        steps = {name.removeprefix(STEP_PREFIX): values.pop(name) for name in step_names}
        if steps:
            self._check_steps(node, steps)
        return _Pattern(Repeat(**values), steps)

    def _check_steps(self, node: Node, steps: Iterable[str]) -> None:
        tags = {tag_of(child) for child in node.iterdescendants("*")}
        kinds = [CLASSES.get(tag, Repeat) for tag in tags]
        for name in steps:
            if not any(name in kind.attributes() for kind in kinds):
                place = place_of(node, STEP_PREFIX + name)
                self._problems.note(Problem(StructureFault.NOTHING_TO_STEP, place, {"name": name}))
