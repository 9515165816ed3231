import random
from dataclasses import replace

import pytest
from helpers import CASES, room

from game.geometry.pose import Pose
from game.puzzle.model.moves import Slide
from game.puzzle.xml.reader import load
from game.rules.time.simulator import Simulator
from game.solver.analysis.luck import RAREST, luck_problem, measure_luck
from game.wording.sentences import sentence

BOARD = """<sockets id="b" points="8,4 8,12 {}"/><laser x="2" y="4"/><target x="20" y="12"/>
<tray><repeat count="2">
<mirror id="m" length="1.4" angle="45" allow="rotate" angle-step="90" sockets="b"/></repeat></tray>
<solution><move piece="m-1" x="8" y="4"/><move piece="m-2" x="8" y="12"/></solution>"""


def luck(puzzle):
    simulator = Simulator(puzzle)
    outcome = simulator.replay(simulator.start, puzzle.solution)
    assert outcome.won
    return measure_luck(simulator, outcome.moment)


def one_mirror(rng, zone_side=4.5, radius=0.6):
    """A spare turns a beam up to a target, close by the room's corner."""
    x = rng.uniform(5, 9)
    y = rng.uniform(1.6, 3)
    return room(
        f"""<laser x="1" y="{y}"/><target x="{x}" y="{rng.uniform(7, 16)}" radius="{radius}"/>
        <zone id="z" x="{x}" y="{y}" width="{zone_side}" height="{zone_side}"/>
        <tray><mirror id="m" allow="rotate" zone="z"/></tray>
        <solution><move piece="m" x="{x}" y="{y}"/><rotate piece="m" angle="45"/></solution>"""
    )


def with_floor_all_round(puzzle, margin):
    frame = Pose(margin, margin, 0, 1)
    return replace(
        puzzle,
        width=puzzle.width + 2 * margin,
        height=puzzle.height + 2 * margin,
        pieces=tuple(piece.in_frame(frame) for piece in puzzle.pieces),
        areas=tuple(area.in_frame(frame) for area in puzzle.areas),
        solution=tuple(
            replace(step, x=step.x + margin, y=step.y + margin) if isinstance(step, Slide) else step
            for step in puzzle.solution
        ),
    )


@pytest.mark.parametrize("seed", range(4))
def test_neither_empty_floor_nor_a_small_target_changes_luck(seed):
    plain = one_mirror(random.Random(seed))
    expected = luck(plain)
    assert expected > 1 / RAREST
    assert luck(one_mirror(random.Random(seed), zone_side=60)) == expected
    assert luck(one_mirror(random.Random(seed), radius=0.1)) == expected
    assert luck(one_mirror(random.Random(seed), radius=1.5)) == expected
    assert luck(with_floor_all_round(plain, 40)) == pytest.approx(expected)


def test_a_room_at_the_limit_fails_with_any_zone():
    puzzle = load(CASES / "analysis" / "luck-borderline.xml")
    (zone,) = puzzle.areas
    roomy = replace(puzzle, areas=(replace(zone, width=30, height=17),))
    assert luck_problem(puzzle, luck(puzzle)) == luck_problem(roomy, luck(roomy)) is not None


def test_a_board_has_its_true_odds_whatever_sockets_lie_in_the_dark():
    # Each of two mirrors has two slants, and it does not matter which stands where.
    assert luck(room(BOARD.format(""))) == pytest.approx(1 / 4, rel=0.03)
    assert luck(room(BOARD.format("25,16 28,16 25,8 28,8"))) == luck(room(BOARD.format("")))
    # The answer takes one of the three pairs of sockets.
    assert luck(room(BOARD.format("14,4"))) == pytest.approx(1 / 12, rel=0.05)


@pytest.mark.parametrize(("share", "odds"), [(0.0010001, "999"), (0.00104, "962"), (0.1251, "8"), (1.0, "1")])
def test_the_odds_that_fail_never_read_as_the_limit(share, odds):
    puzzle = room("")
    assert f"about 1 in {odds} random" in sentence(luck_problem(puzzle, share))
    assert luck_problem(replace(puzzle, tutorial=True), share) is None
    assert luck_problem(puzzle, 1 / RAREST) is None
