"""What the shipped puzzles promise, beyond what `verify`, `solve` and `analyze` check in CI."""

import re
from collections import Counter
from itertools import groupby
from statistics import mean

import pytest

from game.optics.effects import EFFECTS
from game.puzzle.packs.opening import open_pack
from game.puzzle.pieces.catalog import PIECES
from game.puzzle.pieces.glass import Glass
from game.puzzle.xml.reader import load, parse
from game.rules.game import Game
from game.rules.replay import replay
from game.rules.time.simulator import Simulator
from game.solver.analysis.difficulty import estimate_difficulty
from game.solver.analysis.fairness import measure_windows
from game.solver.search.space import pieces_named

PLACES = open_pack(None).rooms
PUZZLES = {place: load(place.path) for place in PLACES}
CHAPTERS = [[PUZZLES[place] for place in group] for _, group in groupby(PLACES, key=lambda place: place.chapter)]


def test_the_folders_hold_30_20_and_10_and_all_are_on_the_map():
    assert Counter(place.path.parent.name for place in PLACES) == {"reflection": 30, "refraction": 20, "beyond": 10}
    assert all(place.entry is not None for place in PLACES)


@pytest.mark.parametrize("place", PLACES, ids=lambda place: place.path.stem)
def test_each_has_its_idea_its_words_and_its_answer(place):
    puzzle = PUZZLES[place]
    assert re.match(r"<!-- .{20,} -->", place.path.read_text(encoding="utf-8"), re.S)
    assert all([puzzle.title, puzzle.nudge, puzzle.requires, puzzle.solution])
    glassy = EFFECTS.keys() - {"reflection", "both-faces", "double-duty"}
    named = [puzzle.pieces[index] for idea in puzzle.requires for index in pieces_named(puzzle, idea)]
    needs_glass = bool(glassy & set(puzzle.requires)) or any(isinstance(piece, Glass) for piece in named)
    assert needs_glass or place.path.parent.name != "refraction"


def test_names_are_unique_and_crutches_are_rare():
    puzzles = PUZZLES.values()
    assert len({puzzle.id for puzzle in puzzles}) == len({puzzle.title for puzzle in puzzles}) == 60
    assert max(sum(puzzle.tutorial for puzzle in chapter) for chapter in CHAPTERS) <= 1
    assert sum(piece.decoy for puzzle in puzzles for piece in puzzle.pieces) <= 5


def test_every_kind_of_piece_and_drive_is_used():
    pieces = [piece for puzzle in PUZZLES.values() for piece in puzzle.pieces]
    assert {kind.tag for kind in PIECES} - {piece.tag for piece in pieces} <= {"tiles"}
    assert {piece.drive.tag for piece in pieces if piece.drive} == {"motor", "spring", "hinge"}


def test_difficulty_rises_within_each_chapter_and_from_one_to_the_next():
    def difficulty(puzzle):
        simulator = Simulator(puzzle)
        return estimate_difficulty(simulator, puzzle.solution, list(measure_windows(simulator, puzzle.solution)))

    chapters = [list(map(difficulty, chapter)) for chapter in CHAPTERS]
    for figures in (*chapters, list(map(mean, chapters))):
        assert figures == sorted(figures)


@pytest.mark.parametrize("place", PLACES, ids=lambda place: place.path.stem)
def test_each_gives_the_same_light_however_it_is_saved(place):
    def light(puzzle):
        game = Game(puzzle)
        assert not replay(game, puzzle.solution)
        return game.solved, game.lighting.tree.table.tolist()

    shouted = place.path.read_text(encoding="utf-8").upper().replace("&AMP;", "&amp;").replace("\n", "\r\n")
    assert light(parse(shouted.encode("utf-16"), place.path)) == light(PUZZLES[place])
