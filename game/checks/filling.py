"""Making a report for each file of a pack, and having a check fill it in."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from game.checks.report import Report
from game.puzzle.errors import PuzzleError
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.packs.opening import open_pack
from game.puzzle.packs.pack import Pack
from game.puzzle.xml.reader import load
from game.resources import PUZZLES

# Fills in a puzzle's report. It may run in another process, so it must pickle and know nothing of other puzzles.
Work = Callable[[Report, Puzzle], None]


def fill_in(report: Report, work: Work) -> Report:
    if not report.usable:
        return report
    try:
        puzzle = load(report.path, report.reads_solution)
        report.puzzle_id = puzzle.id
        report.puzzle_line = puzzle.line
        work(report, puzzle)
    except (OSError, PuzzleError) as error:
        report.give_up(error)
    return report


def open_reports(paths: Sequence[Path | None]) -> Iterator[Report]:
    """A report for every file, so that one bad file hides no other."""
    for path in paths:
        try:
            pack = open_pack(path)
        except PuzzleError as error:
            yield _unusable(error.path, error)
        except OSError as error:
            yield _unusable(path or PUZZLES, error)
        else:
            yield from reports_of(pack)


def reports_of(pack: Pack) -> Iterator[Report]:
    pack_folder = None if pack.is_one_file else pack.path
    for room in pack.rooms:
        yield Report(room.path, pack_folder, room.chapter.decor)
    # No check may pass by missing a puzzle, so what the pack left out counts against it.
    for stray in pack.left_out:
        yield _unusable(stray.path, PuzzleError(stray.path, [stray.problem]))


def _unusable(path: Path, error: OSError | PuzzleError) -> Report:
    report = Report(path)
    report.give_up(error)
    return report
