"""The pictures in a report's page."""

import io
from dataclasses import replace
from typing import NamedTuple

import pygame

from game.checks.report import Report
from game.editing.commands.solutions import with_solution
from game.puzzle.errors import PuzzleError
from game.puzzle.model.puzzle import FORMAT, Puzzle
from game.puzzle.packs.decor import DEFAULT_DECOR
from game.puzzle.pieces.lasers import Laser
from game.puzzle.xml.parsing import read_bytes
from game.puzzle.xml.reader import parse
from game.rules.game import Game
from game.rules.replay import replay
from game.view.pictures import picture
from game.view.theme import STANDARD_THEME

# More ways than this are listed without a picture.
_MOST_WAYS_SHOWN = 6


class Pictures(NamedTuple):
    """Each picture is a JPEG."""

    title: str = ""
    start: bytes = b""
    answer: bytes = b""
    ways: tuple[bytes, ...] = ()  # of the first notes that have a solution


def pictures_for(report: Report, size: tuple[int, int]) -> Pictures:
    """There are none for a file that cannot be read. Its report says why."""
    if not report.usable:
        return Pictures()
    try:
        data = read_bytes(report.path)
        puzzle = parse(data, report.path, with_solution=report.reads_solution)
        ways = [note.solution for note in report.notes if note.solution][:_MOST_WAYS_SHOWN]
        answered = _solved_by(report.answer, data, report) if report.answer else puzzle
        return Pictures(
            title=puzzle.name,
            start=_jpeg(replace(puzzle, solution=None), report, size),
            answer=_jpeg(answered, report, size) if answered.solution else b"",
            ways=tuple(_jpeg(_solved_by(way, data, report), report, size) for way in ways),
        )
    except PuzzleError:
        return Pictures()


def load_painters() -> None:
    """By drawing the least room that has light in it."""
    room = Puzzle(format=FORMAT, pieces=(Laser(id="laser", x=2, y=2),))
    picture(Game(room), (160, 100), DEFAULT_DECOR, STANDARD_THEME)


def _solved_by(solution: str, data: bytes, report: Report) -> Puzzle:
    return parse(with_solution(data, report.path, solution), report.path)


def _jpeg(puzzle: Puzzle, report: Report, size: tuple[int, int]) -> bytes:
    """After as much of its solution as is legal."""
    game = Game(puzzle)
    replay(game, puzzle.solution or ())
    buffer = io.BytesIO()
    pygame.image.save(picture(game, size, report.decor, STANDARD_THEME), buffer, "jpg")
    return buffer.getvalue()
