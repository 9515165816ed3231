"""Generated puzzles are read back from their text, and held against the prover."""

import hashlib
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from pysat.solvers import Solver
from waiting import PATIENCE

from game.puzzle.xml.reader import parse
from game.puzzle.xml.writer import fingerprint
from game.rules.time.metering import Stopped
from game.rules.time.simulator import Simulator
from game.rules.verification import verify
from game.solver.budget import Budget
from game.solver.depth.planless import measure_planless
from game.solver.generator.dice import Dice
from game.solver.generator.generator import generate
from game.solver.generator.layout import settings
from game.solver.generator.layout.kits import Motif, draw_kit, lattices_for
from game.solver.generator.layout.lattices import LATTICES
from game.solver.generator.levels import LEVELS
from game.solver.generator.rooms import Room
from game.solver.jobs import Worker
from game.solver.proof import formula
from game.solver.proof.prover import Prover
from game.wording.generated_files import file_text

# A daily puzzle is made from its date. If these change, players of different releases get different puzzles.
PINNED = {
    ("easy", 1): "7d37e69aa911",
    ("easy", 5): "68a26aaca67b",
    ("easy", 8): "5c1342cd7e72",
    ("easy", 9): "30235141945c",
    ("medium", 0): "62443ba5d06a",
    ("medium", 1): "82cb3740a091",
    ("hard", 0): "19d9d2454cd7",
    ("expert", 0): "2e26bae78bba",
}


@cache
def generated(level, seed):
    return generate(seed, level, Budget())


def read_back(level, seed):
    return parse(file_text(generated(level, seed)).encode(), Path("room.xml"))


def digest(made):
    return hashlib.sha256(file_text(made).encode()).hexdigest()[:12]


def ways_of(puzzle):
    return Prover(Simulator(puzzle)).ways(Budget(), most=2)


def test_a_seed_gives_the_same_file_everywhere():
    assert {key: digest(generated(*key)) for key in PINNED} == PINNED


def test_the_pinned_seeds_cover_every_motif_and_level():
    assert {generated(*key).motif for key in PINNED} == set(Motif)
    assert {level for level, _ in PINNED} == set(LEVELS)


@pytest.mark.parametrize(("level", "seed"), PINNED)
def test_it_has_one_way_which_takes_every_piece(level, seed):
    puzzle = read_back(level, seed)
    found = ways_of(puzzle)
    assert verify(puzzle) == []
    assert (found.exact, len(found.ways), found.fewest) == (True, 1, len(puzzle.movable))
    assert found.fewest in LEVELS[level].pieces
    assert fingerprint(puzzle) == fingerprint(generated(level, seed).puzzle)
    assert puzzle.title and puzzle.nudge


@pytest.mark.parametrize(("level", "seed"), [key for key in PINNED if key[0] != "expert"])
def test_taking_anything_away_changes_the_ways(level, seed):
    puzzle = read_back(level, seed)
    for piece in puzzle.pieces:
        without = replace(puzzle, pieces=tuple(other for other in puzzle.pieces if other is not piece))
        simulator = Simulator(without)
        assert len(ways_of(without).ways) != 1 or not simulator.wins(simulator.start, puzzle.solution), piece.id


@pytest.mark.parametrize(("level", "seed"), [key for key in PINNED if key[0] == "medium"])
def test_planless_play_fails_at_medium(level, seed):
    assert measure_planless(Simulator(read_back(level, seed)), tries=50).share <= 0.02


def test_the_levels_cover_3_to_12_pieces():
    assert {count for level in LEVELS.values() for count in level.pieces} == set(range(3, 13))
    assert len(generated("easy", 1).puzzle.movable) == 6


def test_in_a_room_of_refraction_the_player_sets_the_prisms():
    made = generated("medium", 1)
    prisms = [piece for piece in made.puzzle.pieces if piece.is_glass]
    assert (made.motif, [prism.in_tray for prism in prisms]) == (Motif.REFRACTION, [True, True])


def test_each_level_takes_more_reasoning_than_the_last():
    hardest = -1
    for level in LEVELS:
        counts = [generated(*key).grade.suppositions for key in PINNED if key[0] == level]
        assert min(counts) > hardest
        hardest = max(counts)


def test_a_room_that_the_real_rules_do_not_bear_out_is_never_given(monkeypatch):
    """Here the room lacks a target that the generator's own reasoning counts on."""
    build = Room.__init__

    def build_with_a_target_less(room, figure, network, rivals):
        build(room, figure, network, dict(list(rivals.items())[1:]))

    monkeypatch.setattr(Room, "__init__", build_with_a_target_less)
    with pytest.raises(Stopped):
        generate(0, "easy", Budget(2_000_000))


def test_another_sat_solver_gives_the_same_puzzles(monkeypatch):
    monkeypatch.setattr(formula, "Solver", lambda name: Solver(name="glucose4"))
    for level, seed in list(PINNED)[:4]:
        assert digest(generate(seed, level, Budget())) == PINNED[level, seed]


@pytest.mark.parametrize("lattice", LATTICES, ids=range(len(LATTICES)))
def test_the_last_bits_of_the_tracer_do_not_matter(lattice, monkeypatch):
    dice = Dice("kinds")
    kits = [
        draw_kit(lattice, motif, 12, 2, dice) for motif in Motif if lattice in lattices_for(motif) for _ in range(8)
    ]
    kinds = {kind for kit in kits for kind in kit.pieces + kit.fixtures + kit.glazing}
    usual = {kind: settings.settings_of(kind, lattice) for kind in kinds}
    monkeypatch.setattr(settings, "_MIDDLE", (23.456789, 31.415926))
    assert {kind: settings.settings_of.__wrapped__(kind, lattice) for kind in kinds} == usual


def test_a_budget_stops_it_and_never_changes_the_puzzle():
    level, seed = next(iter(PINNED))
    whole = Budget()
    generate(seed, level, whole)
    for share in (0.01, 0.3, 0.6, 0.8, 0.9, 0.99):
        with pytest.raises(Stopped):
            generate(seed, level, Budget(whole.spent * share))


def test_it_is_a_job_for_a_worker():
    level, seed = next(iter(PINNED))
    worker = Worker()
    try:
        assert digest(worker.submit(generate, seed, level).result(PATIENCE)) == PINNED[level, seed]
    finally:
        worker.close()
