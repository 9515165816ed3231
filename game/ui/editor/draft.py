"""A puzzle under edit, which may well be half finished."""

from pathlib import Path

from game.puzzle.errors import PuzzleError
from game.puzzle.model.areas import Area
from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import FORMAT
from game.puzzle.xml.parsing import Node
from game.puzzle.xml.reader import read_leniently
from game.puzzle.xml.source import Source
from game.ui.editor.document import Document
from game.wording.sentences import sentence

BLANK = f'<puzzle format="{FORMAT}" width="32" height="18">\n</puzzle>\n'.encode()


class Draft(Document):
    def __init__(self, path: Path) -> None:
        self.problems: list[str] = []
        super().__init__(path, BLANK)

    def interpret(self, source: Source, from_outside: bool) -> None:
        puzzle, problems, sites = read_leniently(source.root, self.path)
        if from_outside and problems.found and not self.problems:
            raise PuzzleError(self.path, source.pinpointed(problems.found))  # the sound room stays in view
        self.puzzle, self.sites = puzzle, sites
        self.faulty = {problem.place.line for problem in problems.found}
        self.problems = [
            f"line {problem.place.line}: {sentence(problem)}"
            for problem in sorted(
                source.pinpointed(problems.found) if problems.found else (), key=lambda each: each.place.line
            )
        ]
        self.things: dict[str, Piece | Area] = {thing.id: thing for thing in self.puzzle.pieces}
        self.things |= {area.id: area for area in self.puzzle.areas}

    def node_of_room(self, room: str) -> Node:
        return self.sites[room].node if room else self.source.root

    def free_id(self, stem: str, taken: set[str] | None = None) -> str:
        """Short, and never of the form that pieces without an id or in a repeat get."""
        used = {name.casefold().partition("-")[0] for name in (*self.sites, *(taken or ()))}
        stem = stem.replace("-", "").rstrip("0123456789")[:40]
        return next(name for number in range(1, len(used) + 2) if (name := f"{stem}{number}").casefold() not in used)
