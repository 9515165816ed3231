"""What the campaign's rooms promise, beyond what `verify`, `solve` and `analyze` check in CI."""

import re
from collections import Counter
from itertools import groupby, pairwise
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
from game.solver.depth.planless import measure_planless
from game.solver.ideas import pieces_named

PLACES = [place for place in open_pack(None).rooms if place.path.parent.name != "masterworks"]
PUZZLES = {place: load(place.path) for place in PLACES}
CHAPTERS = [[PUZZLES[place] for place in group] for _, group in groupby(PLACES, key=lambda place: place.chapter)]

# One piece more or fewer in a knot changes difficulty by 2.
MOST_DIP = 1.5
MOST_PLANLESS_SHARE = 1 / 5
CLOSING_ROOMS = [puzzle for chapter in CHAPTERS for puzzle in chapter[-2:]]
# Fewer than `analyze` makes, but enough to tell a room that is won 1 time in 10 from one that is won 1 time in 3.
PLANLESS_TRIES = 50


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


def test_a_tutorial_brings_in_something_new_and_says_so():
    met = set()
    for puzzle in PUZZLES.values():
        shown = {thing.tag for thing in (*puzzle.pieces, *puzzle.areas)} | (EFFECTS.keys() & set(puzzle.requires))
        shown |= {"rail" for piece in puzzle.pieces if piece.rail}
        if puzzle.tutorial:
            assert puzzle.intro and shown - met, puzzle.id
        met |= shown


def test_every_kind_of_piece_and_drive_is_used():
    pieces = [piece for puzzle in PUZZLES.values() for piece in puzzle.pieces]
    assert {kind.tag for kind in PIECES} - {piece.tag for piece in pieces} <= {"tiles"}
    assert {piece.drive.tag for piece in pieces if piece.drive} == {"motor", "spring", "hinge"}


@pytest.fixture(scope="module")
def difficulty():
    return {puzzle.id: estimate_difficulty(Simulator(puzzle), puzzle.solution) for puzzle in PUZZLES.values()}


def test_each_chapter_ends_harder_than_it_begins(difficulty):
    assert [chapter[0].id for chapter in CHAPTERS if difficulty[chapter[0].id] >= difficulty[chapter[-1].id]] == []


def test_no_room_is_much_easier_than_the_one_before_it(difficulty):
    pairs = [pair for chapter in CHAPTERS for pair in pairwise(chapter)]
    dips = {room.id for before, room in pairs if difficulty[room.id] < difficulty[before.id] - MOST_DIP}
    assert not dips


@pytest.mark.parametrize("puzzle", CLOSING_ROOMS, ids=lambda puzzle: puzzle.id)
def test_the_last_two_rooms_of_a_chapter_are_seldom_won_without_a_plan(puzzle):
    planless = measure_planless(Simulator(puzzle), tries=PLANLESS_TRIES)
    assert planless.tries >= PLANLESS_TRIES / 2
    assert planless.share <= MOST_PLANLESS_SHARE


def test_each_third_of_the_campaign_is_harder_than_the_last(difficulty):
    """The bonus chapters are no part of it: each starts afresh, with a new kind of room."""
    figures = [difficulty[puzzle.id] for place, puzzle in PUZZLES.items() if not place.chapter.bonus]
    third = len(figures) // 3
    assert mean(figures[:third]) < mean(figures[third:-third]) < mean(figures[-third:])


@pytest.mark.parametrize("place", PLACES, ids=lambda place: place.path.stem)
def test_each_gives_the_same_light_however_it_is_saved(place):
    def light(puzzle):
        game = Game(puzzle)
        assert not replay(game, puzzle.solution)
        return game.solved, game.lighting.tree.table.tolist()

    shouted = place.path.read_text(encoding="utf-8").upper().replace("&AMP;", "&amp;").replace("\n", "\r\n")
    assert light(parse(shouted.encode("utf-16"), place.path)) == light(PUZZLES[place])
