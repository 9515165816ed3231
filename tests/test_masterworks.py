"""What the masterworks promise, beyond what `verify`, `solve` and `analyze` check in CI."""

import re
from statistics import median

import pytest

from game.puzzle.model.moves import Move
from game.puzzle.packs.opening import open_pack
from game.puzzle.xml.reader import load
from game.rules.time.simulator import Simulator
from game.solver.analysis.fairness import measure_windows
from game.solver.budget import Budget
from game.solver.depth.planless import measure_planless
from game.solver.proof.prover import Prover

PACK = open_pack(None)
PUZZLES = {room: load(room.path) for room in PACK.rooms if room.path.parent.name == "masterworks"}
WITH_SOCKETS = [puzzle for puzzle in PUZZLES.values() if puzzle.socket_sets]
FREE = [puzzle for puzzle in PUZZLES.values() if not puzzle.socket_sets]
TEACHERS = 4
GLASS = {"refraction", "dispersion", "total-internal-reflection"}


def pieces_set(puzzle):
    return len({name for step in puzzle.solution if isinstance(step, Move) for name in step.pieces})


def name_of(puzzle):
    return puzzle.id


def test_forty_lie_in_wings_and_make_a_hundred_names():
    assert (len(WITH_SOCKETS), len(FREE)) == (24, 16)
    assert all(room.chapter.after for room in PUZZLES)
    everything = [load(room.path) for room in PACK.rooms]
    assert len({puzzle.id for puzzle in everything}) == len({puzzle.title for puzzle in everything}) == 100


@pytest.mark.parametrize("room", PUZZLES, ids=lambda room: room.path.stem)
def test_each_states_its_idea_foothold_and_lure_and_has_no_crutch(room):
    puzzle = PUZZLES[room]
    assert re.match(r"<!--.{20,}Foothold:.{20,}Lure:.{20,}-->", room.path.read_text(encoding="utf-8"), re.S)
    assert all([puzzle.title, puzzle.nudge, puzzle.solution])
    assert not puzzle.tutorial
    assert not any(piece.decoy for piece in puzzle.pieces)


def test_they_are_large_and_many_turn_on_glass():
    teachers, others = WITH_SOCKETS[:TEACHERS], WITH_SOCKETS[TEACHERS:]
    assert all(3 <= pieces_set(puzzle) <= 5 and puzzle.intro for puzzle in teachers)
    assert all(6 <= pieces_set(puzzle) <= 12 for puzzle in others)
    assert all(4 <= pieces_set(puzzle) <= 8 for puzzle in FREE)
    assert median(map(pieces_set, PUZZLES.values())) >= 6
    assert sum(bool(GLASS & set(puzzle.requires)) for puzzle in others) >= 8


@pytest.mark.parametrize("puzzle", WITH_SOCKETS, ids=name_of)
def test_a_room_of_sockets_has_exactly_one_way(puzzle):
    found = Prover(Simulator(puzzle)).ways(Budget())
    assert (found.exact, len(found.ways)) == (True, 1)


@pytest.mark.parametrize("puzzle", FREE, ids=name_of)
def test_a_room_of_free_pieces_needs_no_fine_aim(puzzle):
    windows = list(measure_windows(Simulator(puzzle), puzzle.solution))
    assert windows
    assert [window for window in windows if window.width < (1.5 if window.freedom.turns else 0.25)] == []


def test_no_more_than_five_fall_to_planless_play():
    shares = {puzzle.id: measure_planless(Simulator(puzzle)).share for puzzle in PUZZLES.values()}
    fallen = {name: share for name, share in shares.items() if share > 0.02}
    assert len(fallen) <= 5, fallen
