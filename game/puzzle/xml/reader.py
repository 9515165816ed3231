"""Reading a puzzle file, and finding all of its problems in one go."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.optics.effects import EFFECTS
from game.puzzle.errors import Problems, PuzzleError
from game.puzzle.model.areas import Area
from game.puzzle.model.checks import arrangement_problems
from game.puzzle.model.moves import MAX_WAIT, STEPS, Move, Step, Wait
from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import FORMAT, Puzzle
from game.puzzle.pieces.catalog import PIECES
from game.puzzle.xml.attributes import E, children_of, read_values
from game.puzzle.xml.layout import CLASSES, HOMES, MAX_EDGES, TOO_MANY_CORNERS, Layout, Site
from game.puzzle.xml.names import Names
from game.puzzle.xml.parsing import Node, line_of, parse_document, read_bytes, tag_of, written
from game.puzzle.xml.source import Source
from game.text import printable, quote

_PIECE_TAGS = [piece.tag for piece in PIECES]
# The fields that hold ids, and the elements that those may name.
REFERENCES = {"zone": ["zone"], "down": ["chamber"], "wire": ["switch", "cell"], "piece": _PIECE_TAGS}


def load(path: Path, with_solution: bool = True) -> Puzzle:
    """Raises PuzzleError."""
    return parse(read_bytes(path), path, with_solution)


def parse(data: bytes, path: Path, with_solution: bool = True) -> Puzzle:
    puzzle, problems, _ = read_leniently(parse_document(data, path), path, with_solution)
    if found := list(problems.found):
        with suppress(PuzzleError):
            found = Source(data, path).pinpointed(found)
        raise PuzzleError(path, found)
    return puzzle


def read_leniently(root: Node, path: Path, with_solution: bool = True) -> tuple[Puzzle, Problems, dict[str, Site]]:
    """As much of the puzzle as can be read, and where each id is written. It raises only if it cannot read on."""
    problems = Problems(path)
    if refusal := _refusal(root):
        problems.give_up(line_of(root), refusal)
    values = read_values(root, Puzzle.attributes(), problems)
    layout = Layout(root, problems)
    names = Names(layout.sites, problems)

    things = []
    rooms = {""}
    for name, site in zip(names.ids, layout.sites, strict=True):
        room = "" if site.chamber is None else names.ids[site.chamber]
        if site.thing and room in rooms:
            rooms |= {name} if site.thing.tag == "chamber" else set()
            things.append(_linked(site.thing, names, problems, site.copy.suffixes, id=name, room=room))
    for extra in layout.solutions[1:]:
        problems.add(line_of(extra), "the puzzle has a second <solution>; keep one")
    puzzle = Puzzle(**values or {"format": FORMAT, "width": 10_000, "height": 10_000})
    ideas = [*EFFECTS, *_PIECE_TAGS]
    puzzle = _linked(
        puzzle,
        names,
        problems,
        id=puzzle.id or printable(path.stem),
        requires=tuple(names.resolve(word, _PIECE_TAGS, puzzle.line, keywords=ideas) for word in puzzle.requires),
        pieces=tuple(thing for thing in things if isinstance(thing, Piece)),
        areas=tuple(thing for thing in things if isinstance(thing, Area)),
        solution=tuple(read_steps(layout.solutions[0], names, problems))
        if layout.solutions and with_solution
        else None,
    )
    for problem in arrangement_problems(puzzle, complete=values is not None and len(things) == len(layout.sites)):
        problems.note(problem)
    return puzzle, problems, dict(zip(names.ids, layout.sites, strict=True))


def newer_format(root: Node) -> str | None:
    version = (written(root, "format") or "").strip()
    if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", version) and float(version) > FORMAT:
        return f"format {version} is newer than this Beamwright, which reads format {FORMAT}; upgrade it"
    return None


def _refusal(root: Node) -> str | None:
    if tag_of(root) != "puzzle":
        return f'the outer element is {quote(str(root.tag))}; a puzzle starts with <puzzle format="1">'
    if newer := newer_format(root):
        return newer
    long_texts = root.xpath("//@*[string-length() > 200]")
    if (
        sum(text.count(",") + text.count("@") for text in long_texts) > MAX_EDGES
    ):  # a count that is quicker than reading
        return TOO_MANY_CORNERS
    return None


def read_steps(solution: Node, names: Names, problems: Problems) -> Iterator[Step]:
    read_values(solution, {}, problems)
    waited = 0.0
    for node in children_of(solution, [step.tag for step in STEPS], HOMES, problems):
        list(children_of(node, (), HOMES, problems))
        if values := read_values(node, CLASSES[tag_of(node)].attributes(), problems):
            step = CLASSES[tag_of(node)](**values)
            waited += step.seconds if isinstance(step, Wait) else 0
            yield _linked(step, names, problems) if isinstance(step, Move) else step
    if waited > MAX_WAIT:
        problems.add(line_of(solution), f"the waits add up to more than {MAX_WAIT} seconds; shorten them")


def _linked(element: E, names: Names, problems: Problems, suffixes: Sequence[str] = ("",), **changes: Any) -> E:
    """The element with its references resolved and its own problems reported."""
    for field, tags in REFERENCES.items():
        if isinstance(value := getattr(element, field, None), tuple):
            changes[field] = tuple(filter(None, (names.resolve(name, tags, element.line, suffixes) for name in value)))
        elif value or (value is not None and field == "piece"):
            changes[field] = names.resolve(value, tags, element.line, suffixes)
    if isinstance(element, Piece) and element.drive:
        changes["drive"] = _linked(element.drive, names, problems, suffixes)
    linked = replace(element, **changes)
    # A reference that failed is left out, and has been reported already.
    failed = {field: getattr(element, field) for field in REFERENCES if field in changes and not changes[field]}
    problems.note_those_of(replace(linked, **failed) if failed else linked)
    return linked
