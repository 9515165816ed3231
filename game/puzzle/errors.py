"""What is wrong with a file."""

from collections.abc import Iterable
from pathlib import Path
from typing import NoReturn

from game.problems import Code, Place, Problem
from game.puzzle.model.element import Element

MOST_SHOWN = 100


class FileProblem(Code):
    UNREADABLE = "file-unreadable"
    TOO_LARGE = "file-too-large"
    NOT_XML = "not-xml"
    IS_A_ZIP = "zip-in-place-of-puzzle"
    MALFORMED = "xml-malformed"
    WRONG_ENCODING = "wrong-encoding"
    DOCTYPE = "has-doctype"
    BARE_AMPERSAND = "bare-ampersand"
    BARE_LESS_THAN = "bare-less-than"
    UNQUOTED_VALUE = "unquoted-value"
    LATE_DECLARATION = "late-declaration"
    TOO_MANY_ELEMENTS = "too-many-xml-elements"
    TOO_MANY_ATTRIBUTES = "too-many-attributes"
    NEWER_FORMAT = "newer-file-format"
    MORE_FOLLOW = "more-problems-follow"


class PuzzleError(Exception):
    """A file that cannot be used, with all of its problems in line order."""

    def __init__(self, path: Path, problems: Iterable[Problem]) -> None:
        self.path = path
        self.problems = sorted(problems, key=lambda problem: problem.place.line)
        # Pickling rebuilds an exception from these.
        super().__init__(path, self.problems)


class Problems:
    """Gathers a file's problems. Each is told once, however often a repeat copies it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._told: set[Problem] = set()
        self.found: list[Problem] = []

    def note(self, problem: Problem) -> None:
        if len(self.found) >= MOST_SHOWN:
            last_line = max(each.place.line for each in (*self.found, problem))
            self.refuse(Problem(FileProblem.MORE_FOLLOW, Place(last_line)))
        # The copies of a piece differ in their ids.
        in_any_copy = problem.at(piece="")
        if in_any_copy not in self._told:
            self._told.add(in_any_copy)
            self.found.append(problem)

    def note_those_of(self, element: Element) -> None:
        for problem in element.problems():
            self.note(problem)

    def refuse(self, problem: Problem) -> NoReturn:
        """For a problem that makes reading on pointless."""
        raise PuzzleError(self._path, [*self.found, problem])

    def raise_if_any(self) -> None:
        if self.found:
            raise PuzzleError(self._path, self.found)
