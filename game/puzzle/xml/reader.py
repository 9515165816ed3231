"""Reading a puzzle file, and finding all of its problems in one go."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.problems import Place, Problem
from game.puzzle.errors import Problems, PuzzleError
from game.puzzle.model.areas import Area
from game.puzzle.model.checks import ArrangementProblem, arrangement_problems
from game.puzzle.model.element import Element
from game.puzzle.model.mistakes import PieceProblem
from game.puzzle.model.moves import MAX_WAIT, STEPS, Step, Wait
from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import FORMAT, Puzzle
from game.puzzle.model.rails import Rail
from game.puzzle.model.sockets import SocketSet
from game.puzzle.model.values import MOST_COMPARED, suggestion
from game.puzzle.pieces.chambers import Chamber
from game.puzzle.xml.attributes import children_of, read_values
from game.puzzle.xml.grammar import CLASSES, HOMES, IN_ROOM
from game.puzzle.xml.layout import MAX_EDGES, Layout, Site, SiteKey, Surroundings, Thing
from game.puzzle.xml.names import Names
from game.puzzle.xml.parsing import (
    Node,
    attributes_of,
    line_of,
    name_of,
    newer_format,
    parse_document,
    peek_at_root,
    place_of,
    read_bytes,
    tag_of,
)
from game.puzzle.xml.references import REFERABLE, Linked, linked
from game.puzzle.xml.spans import pinpointed
from game.puzzle.xml.structure import StructureFault
from game.text import as_id, readable

_LONGEST_HEADING = 1000
# If the room's own attributes cannot be read, nothing should be blamed for lying outside it.
LARGEST_ROOM = Puzzle(format=FORMAT, width=10_000, height=10_000)


class Reading(NamedTuple):
    """As much of a puzzle as can be read, and what is wrong with it."""

    puzzle: Puzzle
    problems: list[Problem]


class Heading(NamedTuple):
    id: str = ""
    title: str = ""


def load(path: Path, with_solution: bool = True) -> Puzzle:
    """Raises PuzzleError."""
    return parse(read_bytes(path), path, with_solution)


def parse(data: bytes, path: Path, with_solution: bool = True) -> Puzzle:
    """Raises PuzzleError."""
    puzzle, problems = read_leniently(data, path, with_solution)
    if problems:
        raise PuzzleError(path, problems)
    return puzzle


def read_leniently(data: bytes, path: Path, with_solution: bool = True) -> Reading:
    """Raises PuzzleError only if it cannot read on."""
    root = parse_document(data, path)
    problems = Problems(path)
    refuse_unless_readable(root, problems)
    puzzle = _Reader(problems).read(root, as_id(path.stem), with_solution)
    found = pinpointed(problems.found, data, root)
    return Reading(puzzle, sorted(found, key=lambda problem: problem.place.line))


def written_id(puzzle: Puzzle, path: Path) -> str:
    """The id that a puzzle's file gives it, or "" if it only has that of the file's name."""
    if puzzle.id != as_id(path.stem):
        return puzzle.id
    return heading_of(peek_at_root(path)).id


def heading_of(root: Node | None) -> Heading:
    """As it is written, whether or not the puzzle loads."""
    if root is None:
        return Heading()
    texts = {name.lower(): text for name, text in attributes_of(root)}
    return Heading(as_id(texts.get("id", "")[:_LONGEST_HEADING]), readable(texts.get("title", "")[:_LONGEST_HEADING]))


def refuse_unless_readable(root: Node, problems: Problems) -> None:
    place = Place(line_of(root), name_of(root))
    if tag_of(root) != Puzzle.tag:
        problems.refuse(Problem(StructureFault.NOT_A_PUZZLE, place))
    if newer := newer_format(root):
        problems.refuse(newer)
    # Counting points is much quicker than reading them.
    long_texts = root.xpath("//@*[string-length() > 200]")
    if sum(text.count(",") + text.count("@") for text in long_texts) > MAX_EDGES:
        problems.refuse(Problem(StructureFault.TOO_MANY_CORNERS, place, {"most": MAX_EDGES}))


def _in_its_socket(puzzle: Puzzle, piece: Piece) -> Piece:
    """A piece that is written all but on a socket starts exactly on it."""
    socket = None if piece.in_tray or not piece.sockets else puzzle.socket_at(piece, (piece.x, piece.y))
    return replace(piece, x=socket[0], y=socket[1]) if socket else piece


class _Reader:
    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._names = Names()

    def read(self, root: Node, default_id: str, with_solution: bool) -> Puzzle:
        values = read_values(root, Puzzle.attributes(), self._problems)
        children = list(children_of(root, [*IN_ROOM, "solution"], HOMES, self._problems))
        solutions = [child for child in children if tag_of(child) == "solution"]
        contents = [child for child in children if tag_of(child) != "solution"]
        sites = list(Layout(self._problems).sites_under(contents, Surroundings()))
        self._name(sites)
        things = list(self._things_at(sites))
        for extra in solutions[1:]:
            self._problems.note(Problem(StructureFault.SECOND_SOLUTION, place_of(extra)))

        puzzle = self._checked(Puzzle(**values) if values else LARGEST_ROOM)
        puzzle = replace(
            puzzle,
            id=puzzle.id or default_id,
            pieces=tuple(thing for thing in things if isinstance(thing, Piece)),
            areas=tuple(thing for thing in things if isinstance(thing, Area)),
            socket_sets=tuple(thing for thing in things if isinstance(thing, SocketSet)),
            rails=tuple(thing for thing in things if isinstance(thing, Rail)),
            solution=self._steps_of(solutions[0]) if solutions and with_solution else None,
        )
        puzzle = replace(puzzle, pieces=tuple(_in_its_socket(puzzle, piece) for piece in puzzle.pieces))
        puzzle = self._with_named_rails(puzzle)
        complete = values is not None and len(things) == len(sites)
        for problem in arrangement_problems(puzzle, complete):
            self._problems.note(problem)
        return puzzle

    def _with_named_rails(self, puzzle: Puzzle) -> Puzzle:
        """Each piece gets the path of the rail that it names, which counts as if it were written out there."""
        rails = {rail.id: rail for rail in puzzle.rails if not any(rail.problems())}
        if sum(rails[piece.on_rail].complexity for piece in puzzle.pieces if piece.on_rail in rails) > MAX_EDGES:
            self._problems.refuse(Problem(StructureFault.TOO_MANY_CORNERS, Place(puzzle.line), {"most": MAX_EDGES}))
        pieces = (self._put_on(rails[each.on_rail], each) if each.on_rail in rails else each for each in puzzle.pieces)
        return replace(puzzle, pieces=tuple(pieces))

    def _put_on(self, rail: Rail, piece: Piece) -> Piece:
        if piece.rail:
            self._problems.note(piece.problem(PieceProblem.TWO_RAILS, "on-rail"))
            return piece
        if rail.room != piece.room:
            self._problems.note(piece.problem(ArrangementProblem.RAIL_ELSEWHERE, "on-rail"))
            return piece
        rider = replace(piece, rail=rail.path)
        self._problems.note_those_of(rider)
        return rider

    def _name(self, sites: Sequence[Site]) -> None:
        for site in sites:
            self._names.add(site)
            name = self._names.written_for(site)
            claimants = self._names.claimants(name)
            if len(claimants) > 1:
                place = place_of(site.node)
                arguments = {"name": name, "first_line": line_of(claimants[0].node)}
                self._problems.note(Problem(StructureFault.ID_USED_TWICE, place, arguments))

    def _things_at(self, sites: Sequence[Site]) -> Iterator[Thing]:
        """What stands in a chamber that could not be read is left out."""
        rooms: dict[SiteKey | None, str] = {None: ""}
        for site in sites:
            if site.thing and site.chamber in rooms:
                name = self._names.name_of(site)
                if isinstance(site.thing, Chamber):
                    rooms[site.key] = name
                named = site.thing.changed(id=name, room=rooms[site.chamber])
                yield self._checked(named, site.copy.suffixes)

    def _steps_of(self, solution: Node) -> tuple[Step, ...]:
        read_values(solution, {}, self._problems)
        steps: list[Step] = []
        for node in children_of(solution, [step.tag for step in STEPS], HOMES, self._problems):
            kind = CLASSES[tag_of(node)]
            list(children_of(node, (), HOMES, self._problems))
            if values := read_values(node, kind.attributes(), self._problems):
                steps.append(self._checked(kind(**values)))
        if sum(step.seconds for step in steps if isinstance(step, Wait)) > MAX_WAIT:
            place = place_of(solution)
            self._problems.note(Problem(StructureFault.WAITS_TOO_LONG, place, {"most": MAX_WAIT}))
        return tuple(steps)

    def _checked(self, element: Linked, suffixes: Sequence[str] = ("",)) -> Linked:
        """Linked, with its own problems reported. Those are judged as it is written, so that none is an echo."""
        result = linked(element, partial(self._resolve, suffixes))
        if isinstance(element, Piece) and element.drive:
            self._problems.note_those_of(element.drive)
        self._problems.note_those_of(element)
        return result

    def _resolve(self, suffixes: Sequence[str], element: Element, attribute: str, word: str) -> str:
        tags, keywords = REFERABLE[attribute]
        if site := self._names.find(word, tags, suffixes):
            return self._names.name_of(site)
        if word.lower() in keywords:
            return word.lower()
        sites = [site for tag in tags for site in self._names.sites_tagged(tag)[:MOST_COMPARED]]
        sites.sort(key=lambda site: site.order)
        known = [*keywords, *map(self._names.name_of, sites[:MOST_COMPARED])]
        arguments = {"name": word, "tags": tags, "advice": suggestion(word, known)}
        self._problems.note(Problem(StructureFault.UNKNOWN_ID, Place(element.line, element.tag, attribute), arguments))
        return ""
