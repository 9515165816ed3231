"""Jobs that sum a room up in a verdict and a difficulty. They are remembered on disk, by the file's content."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from game import __version__
from game.puzzle.errors import PuzzleError
from game.puzzle.packs.scanning import MAX_ROOMS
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

_MOST_NOTES = 2 * MAX_ROOMS


class Unjudged(Enum):
    UNFINISHED = "not finished"  # it has no answer yet


Rating = Verdict | Unjudged
RATINGS: dict[str, Rating] = {each.value: each for kind in (Verdict, Unjudged) for each in kind}


class Figures(NamedTuple):
    verdict: Rating | None = None  # None until the room has been analysed
    difficulty: float | None = None
    reason: str = ""  # a sentence on why it is not passed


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
        rating = Unjudged.UNFINISHED if puzzle.solution is None else Verdict.FAILED
        figures = Figures(rating, reason=for_designer(problems[0]))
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


def prune(memory: Path, _: Budget) -> None:
    """Every edit of a room leaves a note behind. Those that have gone unused for longest go, of whatever release."""
    with suppress(OSError):  # another window may be at it too
        notes = list(memory.glob("*/*.json"))
        if len(notes) > _MOST_NOTES:
            notes.sort(key=lambda note: note.stat().st_mtime_ns)
            for note in notes[:-_MOST_NOTES]:
                note.unlink()


def _recalled(memory: Path, path: Path) -> Figures | None:
    try:
        note = _note_on(memory, read_bytes(path))
        verdict, difficulty, reason = json.loads(note.read_bytes())
        note.touch()  # so that it is among the last to be pruned
        return Figures(verdict and RATINGS[verdict], difficulty and float(difficulty), str(reason))
    except (OSError, PuzzleError, ValueError, TypeError, KeyError):
        return None


def _remember(memory: Path, data: bytes, figures: Figures) -> None:
    verdict = figures.verdict.value if figures.verdict else None
    with suppress(OSError):  # it can be worked out again
        write_atomically(_note_on(memory, data), json.dumps([verdict, figures.difficulty, figures.reason]).encode())


def _note_on(memory: Path, data: bytes) -> Path:
    """Another release may judge differently."""
    return memory / __version__ / f"{hashlib.sha256(data).hexdigest()[:32]}.json"
