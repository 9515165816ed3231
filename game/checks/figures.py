"""Jobs that sum a room up in a verdict and a difficulty. They are remembered on disk, by the file's content."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game import __version__
from game.puzzle.errors import PuzzleError
from game.puzzle.xml.parsing import read_bytes
from game.puzzle.xml.reader import parse
from game.rules.time.simulator import Simulator
from game.rules.verification import verify
from game.solver.analysis.analysis import analyze
from game.solver.analysis.difficulty import estimate_difficulty
from game.solver.analysis.verdict import Verdict
from game.solver.budget import Budget
from game.storage import write_atomically
from game.wording.editing import for_designer


class Figures(NamedTuple):
    verdict: Verdict | None = None  # None until the room has been analysed
    difficulty: float | None = None
    reason: str = ""  # a sentence on why it failed, or is unsure


def recall(memory: Path, paths: Sequence[Path], _: Budget) -> list[Figures | None]:
    return [_recalled(memory, path) for path in paths]


def glance(memory: Path, path: Path, budget: Budget) -> Figures:
    """Quick. A room fails here if `verify` fails it, and otherwise gets its difficulty."""
    try:
        data = read_bytes(path)
        puzzle = parse(data, path)
    except PuzzleError as error:
        return Figures(Verdict.FAILED, reason=for_designer(error.problems[0]))
    if problems := verify(puzzle, budget):
        figures = Figures(Verdict.FAILED, reason=for_designer(problems[0]))
    else:
        figures = Figures(difficulty=estimate_difficulty(Simulator(puzzle, budget), puzzle.solution or ()))
    _remember(memory, data, figures)
    return figures


def study(memory: Path, path: Path, budget: Budget) -> Figures:
    """Slow. The verdict of `analyze`, for a room that has passed a glance."""
    data = read_bytes(path)
    analysis = analyze(parse(data, path), budget)
    reason = for_designer(analysis.problems[0]) if analysis.problems else ""
    figures = Figures(analysis.verdict, analysis.difficulty, reason)
    if not budget.is_cancelled:
        _remember(memory, data, figures)
    return figures


def _recalled(memory: Path, path: Path) -> Figures | None:
    try:
        verdict, difficulty, reason = json.loads(_note_on(memory, read_bytes(path)).read_bytes())
        return Figures(verdict and Verdict(verdict), difficulty and float(difficulty), str(reason))
    except (OSError, PuzzleError, ValueError, TypeError):
        return None


def _remember(memory: Path, data: bytes, figures: Figures) -> None:
    verdict = figures.verdict.value if figures.verdict else None
    with suppress(OSError):  # it can be worked out again
        write_atomically(_note_on(memory, data), json.dumps([verdict, figures.difficulty, figures.reason]).encode())


def _note_on(memory: Path, data: bytes) -> Path:
    """Another release may judge differently."""
    return memory / __version__ / f"{hashlib.sha256(data).hexdigest()[:32]}.json"
