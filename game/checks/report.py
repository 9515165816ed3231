"""What a check has to say of one file."""

import textwrap
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from game.problems import Problem
from game.puzzle.errors import PuzzleError
from game.puzzle.packs.decor import DEFAULT_DECOR, Decor
from game.solver.analysis.verdict import Verdict
from game.text import printable, safe_line
from game.wording.commands import CommandCode, about_file
from game.wording.sentences import shown_path

VERDICT_WIDTH = 8
INDENT = " " * VERDICT_WIDTH


class Finding(NamedTuple):
    """A problem, and the file that it is in."""

    path: Path
    problem: Problem


@dataclass
class Note:
    """Printed under a puzzle's line. It may show a way to win."""

    text: str
    solution: str = ""  # XML
    saved_as: Path | None = None

    def lines(self) -> list[str]:
        lines = [self.text]
        if self.solution:
            lines.append(textwrap.indent(self.solution, INDENT))
        if self.saved_as:
            lines.append(f"{INDENT}saved as {shown_path(self.saved_as)}")
        return lines


@dataclass
class Report:
    """It holds plain values only, so that another process can fill it in."""

    path: Path
    pack_folder: Path | None = None  # None for a file that was named by itself
    decor: Decor = DEFAULT_DECOR
    reads_solution: bool = True
    puzzle_id: str = ""
    puzzle_line: int = 1
    has_written_id: bool = False  # rather than that of the file's name
    usable: bool = True
    verdict: Verdict | None = None  # of a command that tells more than whether a puzzle passes
    is_accepted: bool = False  # its findings do not fail the run
    summary: str = ""  # the rest of its line
    measures: dict[str, str] = field(default_factory=dict)  # figures for people, by name
    answer: str = ""  # the XML of a solution that was found
    findings: list[Finding] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    details: dict[str, Any] = field(default_factory=dict)  # these join its entry in JSON

    @property
    def id(self) -> str:
        return self.puzzle_id or printable(self.path.stem)

    @property
    def ok(self) -> bool:
        return not self.findings

    @property
    def is_unsure(self) -> bool:
        """Whether its findings are doubts, not faults."""
        return self.usable and self.verdict is Verdict.UNSURE

    def fail(self, *problems: Problem) -> None:
        """Add problems of the report's own file."""
        self.findings += [Finding(self.path, problem) for problem in problems]

    def give_up(self, error: OSError | PuzzleError) -> None:
        """Mark the file as unusable."""
        self.usable = False
        if isinstance(error, PuzzleError):
            self.findings += [Finding(error.path, problem) for problem in error.problems]
            return
        refusal = Problem(CommandCode.SYSTEM_REFUSED, arguments={"reason": printable(str(error.strerror or error))})
        self.findings.append(Finding(Path(error.filename or self.path), refusal))

    def messages(self) -> list[str]:
        return [safe_line(about_file(problem, path)) for path, problem in self.findings]

    def note_lines(self) -> list[str]:
        return [line for note in self.notes for line in note.lines()]
