"""Named and round rails."""

import math

import pytest
from helpers import ROOT, document, errors_of, game_of, room

from game.puzzle.model.moves import Slide
from game.puzzle.xml.reader import load, parse
from game.puzzle.xml.writer import fingerprint, puzzle_xml
from game.solver.budget import MILLION, Budget
from game.solver.planning.planner import solve

RING = '<rail id="ring" x="16" y="9" radius="5"/>'
RIDER = '<mirror id="m" x="16" y="14" angle="45" allow="move" on-rail="Ring"/>'


@pytest.mark.parametrize("radius", [0.1, 5, 1000])
def test_every_point_of_the_true_circle_is_on_a_round_rail(radius):
    (piece,) = room(f'<rail id="r" radius="{radius}"/><tray><mirror on-rail="r"/></tray>').pieces
    assert piece.rail_is_a_loop
    for degrees in range(0, 3600, 7):
        x, y = radius * math.cos(math.radians(degrees / 10)), radius * math.sin(math.radians(degrees / 10))
        assert math.dist(piece.rail_point(piece.along_rail((x, y))), (x, y)) < 0.0011


def test_an_arc_has_ends_and_a_loop_has_none():
    (looping,) = room(RING + RIDER).pieces
    assert looping.rail_point(-2.5 * math.pi) == pytest.approx((16, 4), abs=0.01)
    game = game_of(RING.replace("/>", ' angle="90" sweep="90"/>') + RIDER)
    assert game.puzzle.pieces[0].rail_point(100) == (11, 9)
    assert game.referee.objection(Slide("m", 11, 9)) is None
    assert game.referee.objection(Slide("m", 16, 4))


def test_each_copy_in_a_repeat_keeps_to_its_own_rail():
    copies = '<rail id="r" radius="1"/><mirror x="1" y="0" allow="move" on-rail="r"/>'
    puzzle = room(f'<repeat count="2" x="5" y="5" step="9,0" turn="90">{copies}</repeat>')
    assert [piece.rail[0] for piece in puzzle.pieces] == [(6, 5), (14, 6)]


def test_it_is_written_back_by_name_and_plays_as_if_written_out():
    named = room('<rail id="ring" x="10" y="14" points="0,0 9,0"/>' + RIDER)
    assert parse(puzzle_xml(named).encode(), ROOT / "room.xml") == named
    assert fingerprint(named) == fingerprint(room(RIDER.replace('on-rail="Ring"', 'rail="10,14 19,14"')))


def test_round_robin_keeps_the_fingerprint_that_its_saves_have():
    assert fingerprint(load(ROOT / "puzzles/reflection/10-round-robin.xml")) == "58d2521c2e1ae9cc"


def test_the_search_finds_an_answer_at_the_seam():
    puzzle = room(RING + RIDER + '<laser x="2" y="9" color="red"/><target x="21" y="16" needs="red"/>')
    (step,) = solve(puzzle, Budget(5 * MILLION))
    assert (step.x, step.y) == pytest.approx((21, 9), abs=0.3)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (RIDER, 'no rail has the id "Ring"'),
        (RING + RIDER.replace('y="14"', 'y="13"'), "off its rail"),
        (RING + RIDER.replace('allow="move"', ""), "on-rail"),
        (RING + RIDER.replace("/>", ' rail="0,14 20,14"/>'), "both rail and on-rail"),
        (RING + RIDER.replace('on-rail="Ring"', 'rail="ring"'), "on-rail"),
        ('<rail id="ring"/>' + RIDER, "either points, or a radius"),
        ('<rail id="ring" points="0,14 20,14" sweep="90"/>' + RIDER, "either points, or a radius"),
        (RING + f'<chamber x="5" y="5" width="8" height="8" zoom="3">{RIDER}</chamber>', "another chamber"),
        ('<rail id="r" radius="1000"/><tray><repeat count="5000"><mirror on-rail="r"/></repeat></tray>', "corners"),
    ],
)
def test_a_mistake_is_named_once(body, words):
    (error,) = errors_of(document(body))
    assert words in error
