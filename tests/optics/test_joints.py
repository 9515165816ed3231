import math
import os
import random
from dataclasses import replace
from itertools import pairwise, product

import pytest
import shapely
from helpers import heading, rays_of, traced

from game.geometry.pose import Pose
from game.optics.fate import Fate
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.doors import Door
from game.puzzle.pieces.glass import Prism
from game.puzzle.pieces.lasers import Laser
from game.puzzle.pieces.plates import CurvedMirror, Filter, Intensifier, Mirror, Splitter
from game.puzzle.pieces.tiles import Tiles
from game.puzzle.pieces.walls import Wall
from game.rules.lighting import scene_of

SEEDS = range(int(os.environ.get("FUZZ_ROUNDS", "12")))
RED = 1
BLUE = 32
MIDDLE = (20, 20)


def bearing(start, end):
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def toward(point, angle, distance):
    return Pose(*point, angle, 1).to_world(distance, 0)


def between(start, end, share):
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def frame_of(start, end):
    return Pose(*between(start, end, 0.5), bearing(start, end), 1)


def plate(kind, **attributes):
    def make(start, end):
        x, y, angle, *_ = frame_of(start, end)
        return kind(x=x, y=y, angle=angle, length=math.dist(start, end), **attributes)

    return make


def block(kind):
    """It has a face from start to end, and lies to the right of that."""

    def make(start, end):
        frame = frame_of(start, end)
        x, y = frame.to_world(0, -0.25)
        return kind(x=x, y=y, angle=frame.angle, width=math.dist(start, end), height=0.5)

    return make


def arc(start, end, span=20):
    """It bulges to the right."""
    frame = frame_of(start, end)
    half_span = math.radians(span / 2)
    radius = math.dist(start, end) / 2 / math.sin(half_span)
    x, y = frame.to_world(0, -radius * (1 - math.cos(half_span)))
    return CurvedMirror(x=x, y=y, angle=frame.angle + 90, radius=radius, span=span)


def wedge(start, end):
    x, y, angle, *_ = frame_of(start, end)
    half = math.dist(start, end) / 2
    return Prism(x=x, y=y, angle=angle, points=((half, 0), (-half, 0), (0, -1)))


BLOCKS_RED = {
    "mirror": plate(Mirror),
    "one-sided": plate(Mirror, one_sided=True),
    "dichroic": plate(Splitter, reflects=RED),
    "filter": plate(Filter, passes=BLUE),
    "arc": arc,
    "wall": block(Wall),
    "door": block(Door),
}
MAKERS = BLOCKS_RED | {"splitter": plate(Splitter), "intensifier": plate(Intensifier), "glass": wedge}


def light_of(pieces, shots):
    """The rays of a red laser, for each place that it shines from and point that it is aimed at."""
    puzzle = Puzzle(format=1, width=40, height=40, pieces=(Laser(x=1, y=1, color=RED), *pieces))
    scene = scene_of(puzzle, [piece.start for piece in puzzle.pieces])
    for origin, aim in shots:
        scene.move({0: Pose(*origin, bearing(origin, aim), 1)})
        yield scene.trace()


def jiggled(rng, point, most):
    return toward(point, rng.uniform(0, 360), most * rng.choice([1, rng.random(), 0.1, 1e-3, 0]))


def aims_at(rng, first, second):
    """Both ends of a gap, points across it, and points round it."""
    across = [between(first, second, share) for share in (0, 1, 0.5, rng.random(), -1e-4, 1 + 1e-4)]
    return across + [jiggled(rng, rng.choice([first, second]), most) for most in (1e-7, 1e-6, 1e-3, 3e-3)]


def some_slope(rng):
    """In degrees from a face, often grazing it."""
    return rng.choice([rng.uniform(1, 89), 10 ** rng.uniform(-4, 0), 45])


def cage(rng, makers):
    """Pieces round a polygon, with two on each side. Return them, and the two faces at each joint."""
    count = rng.randint(3, 6)
    first = rng.choice([0, 45, rng.uniform(0, 360)])
    corners = [toward(MIDDLE, first + 360 * at / count, 9) for at in range(count + 1)]
    stops = [between(start, end, share) for start, end in pairwise(corners) for share in (0, rng.uniform(0.3, 0.7))]
    faces = [(jiggled(rng, start, 5e-4), jiggled(rng, end, 5e-4)) for start, end in pairwise([*stops, stops[0]])]
    pieces = []
    for number, (start, end) in enumerate(faces):
        # A piece that runs on past a corner makes a T.
        runs_on = number % 2 == 0 and rng.random() < 0.3
        make = rng.choice(makers)
        pieces.append(make(between(start, end, -0.2) if runs_on and make is not arc else start, end))
    return pieces, list(pairwise([faces[-1], *faces]))


def shots_in_cage(rng, joints):
    inside = shapely.Polygon([end for (_, first), (second, _) in joints for end in (first, second)])
    for (before, first), (second, after) in joints:
        for aim in aims_at(rng, first, second):
            along_first = toward(aim, bearing(aim, before) - some_slope(rng), 2)
            along_second = toward(aim, bearing(aim, after) + some_slope(rng), 2)
            for origin in (jiggled(rng, MIDDLE, 3), along_first, along_second):
                if shapely.contains_xy(inside, *origin) and inside.exterior.distance(shapely.Point(origin)) > 1e-6:
                    yield origin, aim


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kinds", [["mirror"], ["mirror", "arc", "dichroic"], list(BLOCKS_RED)], ids="-".join)
def test_no_light_leaves_a_cage_whose_ends_are_joined(seed, kinds):
    rng = random.Random(seed)
    pieces, joints = cage(rng, [BLOCKS_RED[kind] for kind in kinds])
    shots = list(shots_in_cage(rng, joints))
    for shot, rays in zip(shots, light_of(pieces, shots), strict=True):
        assert Fate.EDGE not in rays["fate"], shot


def gapped_pair(rng, first, second, gap):
    """Two pieces whose nearest points are this far apart, and those points."""
    angle = rng.uniform(0, 360)
    other_end = toward(MIDDLE, angle, gap)
    one = MAKERS[first](toward(MIDDLE, angle + 180 + rng.uniform(-30, 0), 3), MIDDLE)
    other = MAKERS[second](other_end, toward(other_end, angle + rng.uniform(0, 30), 3))
    return [one, other], angle, other_end


@pytest.mark.parametrize(("first", "second"), list(product(MAKERS, repeat=2)))
def test_any_two_kinds_close_a_gap_of_a_thousandth_and_no_wider(first, second):
    rng = random.Random(first + second)
    for gap in (1e-6, 2e-5, 5e-4, 1e-3, 1.2e-3, 0.01):
        pieces, angle, other_end = gapped_pair(rng, first, second, gap)
        aim = between(MIDDLE, other_end, 0.5)
        (rays,) = light_of(pieces, [(toward(aim, angle + 90, 5), aim)])
        if gap <= 1e-3:
            assert (rays[0].x1, rays[0].y1) == pytest.approx(aim, abs=1e-6)
        else:
            assert rays["fate"].tolist() == [Fate.EDGE]


@pytest.mark.parametrize("kind", MAKERS)
@pytest.mark.parametrize(("gap", "closed"), [(1e-5, True), (1e-3, True), (1.2e-3, False)])
def test_an_end_is_joined_to_the_face_that_it_nearly_touches(kind, gap, closed):
    tiles = Tiles(x=10, y=19, rows=("#" * 20,))
    stem = MAKERS[kind]((20, 20 + gap), (20, 24))
    (rays,) = light_of([tiles, stem], [((15, 20 + gap / 2), (25, 20 + gap / 2))])
    assert rays[0].x1 == pytest.approx(20 if closed else 40)


@pytest.mark.parametrize(("span", "closed"), [(359.99, True), (359.9, False)])
def test_an_arc_is_joined_to_itself(span, closed):
    nodes = traced([Laser(x=22, y=20), CurvedMirror(x=16, y=20, radius=4, span=span)])
    assert nodes[0].end[0] == pytest.approx(24 if closed else 40)


def in_line(rng, make):
    """Two plates whose ends are up to 0.001 apart in any direction: with a gap, a step or an overlap."""
    angle = rng.choice([0, 90, rng.uniform(0, 360)])
    other_end = jiggled(rng, MIDDLE, 1e-3)
    faces = [
        (toward(MIDDLE, angle, -6), MIDDLE),
        (other_end, toward(other_end, angle + rng.choice([0, 1e-4, -1e-4]), 6)),
    ]
    pieces = [make(*rng.sample(face, 2)) for face in faces]
    shots = []
    for aim in aims_at(rng, MIDDLE, other_end) * 8:
        turn = rng.choice([-1, 1]) * (1 + some_slope(rng)) + rng.choice([0, 180])
        shots.append((toward(aim, angle + turn, 8), aim))
    return pieces, angle, shots


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("kind", "passed", "reflected"), [("splitter", [0.5], [0.5]), ("intensifier", [2], []), ("mirror", [], [1])]
)
def test_two_plates_in_line_act_as_one(seed, kind, passed, reflected):
    pieces, angle, shots = in_line(random.Random(seed), MAKERS[kind])
    for shot, rays in zip(shots, light_of(pieces, shots), strict=True):
        children = rays[1:]
        assert children["intensity"][children["reflected"] == 0].tolist() == passed, shot
        assert children["intensity"][children["reflected"] == 1].tolist() == reflected, shot
        for child in children[children["reflected"] == 1]:
            turn = math.radians(2 * angle - bearing(*shot))
            assert (child.dx, child.dy) == pytest.approx((math.cos(turn), math.sin(turn)), abs=1e-5)


@pytest.mark.parametrize("slope", [1e-4, 0.01, 1])
@pytest.mark.parametrize("gap", [-5e-4, 1e-5, 1e-3])
def test_a_grazing_ray_is_reflected_by_a_gap_between_mirrors_in_line(slope, gap):
    mirrors = [MAKERS["mirror"]((10, 20), MIDDLE), MAKERS["mirror"]((20 + gap, 20), (30, 20))]
    aim = 20 + gap / 2, 20
    (rays,) = light_of(mirrors, [(toward(aim, 180 - slope, 15), aim)])
    assert rays["dy"] == pytest.approx([-math.sin(math.radians(slope)), math.sin(math.radians(slope))])


@pytest.mark.parametrize("seed", SEEDS)
def test_the_order_of_joined_pieces_changes_nothing(seed):
    rng = random.Random(seed)
    pieces, joints = cage(rng, list(MAKERS.values()))
    pieces = [replace(piece, id=f"p{number}") for number, piece in enumerate(pieces)]
    shuffled = rng.sample(pieces, len(pieces))
    shots = list(shots_in_cage(rng, joints))
    for mine, theirs in zip(light_of(pieces, shots), light_of(shuffled, shots), strict=True):
        mine = mine[mine["depth"] < 6]
        theirs = theirs[theirs["depth"] < 6]
        assert mine[["fate", "intensity"]].tolist() == theirs[["fate", "intensity"]].tolist()
        assert mine["x1"] == pytest.approx(theirs["x1"])
        assert [pieces[hit - 1] for hit in mine["hit"] if hit > 0] == [
            shuffled[hit - 1] for hit in theirs["hit"] if hit > 0
        ]


@pytest.mark.parametrize("seed", SEEDS)
def test_joints_are_the_same_in_the_grid_and_out_of_it(seed):
    rng = random.Random(seed)
    pieces, joints = cage(rng, list(MAKERS.values()))
    lasers = [
        Laser(x=x, y=y, angle=bearing((x, y), aim)) for (x, y), aim in rng.sample(list(shots_in_cage(rng, joints)), 9)
    ]
    puzzle = Puzzle(format=1, width=40, height=40, pieces=(*lasers, *pieces))
    scene = scene_of(puzzle, [piece.start for piece in puzzle.pieces])
    indexed = scene.trace().tolist()
    scene.loosen(range(len(puzzle.pieces)))
    assert scene.trace().tolist() == indexed


def test_a_v_typed_to_four_decimals_is_closed():
    vee = '<mirror x="9" y="10" angle="135" length="2.8284"/><mirror x="9" y="8" angle="45" length="2.8284"/>'
    (node,) = rays_of(f'<laser x="4" y="9"/>{vee}')
    assert (node.end, node.fate) == (pytest.approx((10, 9), abs=1e-4), Fate.CORNER)


@pytest.mark.parametrize("turn", range(0, 360, 15))
def test_a_v_stays_closed_when_it_is_turned_and_rounded(turn):
    def turned(x, y, angle):
        x, y = Pose(*MIDDLE, turn, 1).to_world(x, y)
        return {"x": round(x, 4), "y": round(y, 4), "angle": angle + turn}

    vee = [Mirror(**turned(2, 1, 135), length=2.828427), Mirror(**turned(2, -1, 45), length=2.828427)]
    nodes = traced([Laser(**turned(-3, 0, 0)), *vee])
    assert nodes[-1].fate == Fate.CORNER or (heading(nodes[-1]) - turn) % 360 == pytest.approx(180)


def test_a_free_end_is_no_longer_than_it_is():
    (node,) = rays_of('<laser x="4" y="10.00001"/><mirror x="9" y="9" angle="90" length="2"/>')
    assert node.fate == Fate.EDGE


def test_a_joint_on_a_glass_face_is_closed():
    mirrors = '<mirror x="9" y="10.0004" angle="90" length="2"/><mirror x="9" y="8" angle="90" length="2"/>'
    nodes = rays_of(f'<laser x="4" y="9.0002"/><prism x="10" y="9" points="-1,-5 1,-5 1,5 -1,5"/>{mirrors}')
    assert [node.end[0] for node in nodes] == pytest.approx([9, 4])


@pytest.mark.parametrize("count", [5, 60, 500])
def test_light_stops_at_a_knot_of_many_ends(count):
    bearings = [360 * (at + 0.5) / count for at in range(count)]
    spokes = [MAKERS["mirror"](toward(MIDDLE, angle, 4e-4), toward(MIDDLE, angle, 5)) for angle in bearings]
    (rays,) = light_of(spokes, [((30, 20), MIDDLE)])
    assert rays["fate"].tolist() == [Fate.CORNER]
