import math
import random
from dataclasses import replace

import numpy as np
import pytest
import shapely
from helpers import heading, scatter, segments, star, traced, unmatched

from game.geometry.pose import Pose
from game.optics.fate import MAX_DEPTH, MAX_RAYS, Fate
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.glass import Ball, Prism
from game.puzzle.pieces.lasers import Laser
from game.puzzle.pieces.plates import CurvedMirror, Mirror
from game.rules.lighting import scene_of

SEEDS = range(40)
NEAR_MISSES = (0, 1e-14, -1e-12, 1e-10, -1e-9, 3e-9, 1e-8, -3e-8, 1e-7, -1e-6, 1e-5)
GREEN = 8


def shallow(nodes):
    """Rounding grows with every curved bounce, so comparisons stop before it matters."""
    return [node for node in nodes if node.depth < 10 and node.hit is not None]


@pytest.mark.parametrize("seed", SEEDS)
def test_tracing_ends_with_a_sound_tree(seed):
    rng = random.Random(seed)
    pieces = scatter(rng)
    if seed % 2:
        # Round numbers make corners, joints and edge-on hits common.
        pieces = [replace(p, x=round(p.x), y=round(p.y), angle=round(p.angle / 45) * 45) for p in pieces]
    nodes = traced(pieces)
    assert 0 < len(nodes) <= MAX_RAYS
    for node in nodes:
        assert all(-1e-6 <= value <= 40 + 1e-6 for value in (*node.start, *node.end))
        assert node.depth < MAX_DEPTH
        assert bool(node.children) == (node.fate == Fate.CONTINUED) or node.fate >= Fate.REFLECTION_CAP
        assert all(child.start == node.end and child.depth == node.depth + 1 for child in node.children)
        for color in range(7):
            leaving = sum(child.intensity for child in node.children if child.colors >> color & 1)
            assert leaving <= node.intensity * (node.colors >> color & 1)


@pytest.mark.parametrize("seed", SEEDS)
def test_no_ray_leaves_a_cage_of_mirrors_even_at_its_joints(seed):
    rng = random.Random(seed)
    corners = [(20 + x, 20 + y) for x, y in star(rng, rng.randint(4, 12), 5, 12)]
    cage = [
        Mirror(
            x=(ax + bx) / 2, y=(ay + by) / 2, length=math.dist(a, b), angle=math.degrees(math.atan2(by - ay, bx - ax))
        )
        for a, b in zip(corners, corners[1:] + corners[:1], strict=True)
        for (ax, ay), (bx, by) in [(a, b)]
    ]
    x, y = rng.choice(corners)
    inside = shapely.Polygon(corners).buffer(1e-5)
    for miss in NEAR_MISSES:
        nodes = traced([Laser(x=20, y=20, angle=math.degrees(math.atan2(y - 20, x - 20) + miss)), *cage])
        assert inside.covers(shapely.MultiPoint([node.end for node in nodes]))


@pytest.mark.parametrize("seed", SEEDS)
def test_no_ray_leaves_a_ring_of_arcs(seed):
    rng = random.Random(seed)
    count, first = rng.choice([1, 2, 3, 7]), rng.uniform(0, 360)
    bearings = [math.radians(first + 360 * at / count) for at in range(count)]
    arcs = [
        CurvedMirror(
            x=20 + 9 * math.cos(b), y=20 + 9 * math.sin(b), angle=math.degrees(b) + 180, radius=9, span=360 / count
        )
        for b in bearings
    ]
    joint = bearings[0] + math.pi / count
    x, y = 20 + rng.uniform(-6, 6), 20 + rng.uniform(-6, 6)
    aim = math.atan2(20 + 9 * math.sin(joint) - y, 20 + 9 * math.cos(joint) - x)
    for miss in NEAR_MISSES:
        nodes = traced([Laser(x=x, y=y, angle=math.degrees(aim + miss)), *arcs])
        assert max(math.dist(node.end, (20, 20)) for node in nodes) < 9 + 1e-6


@pytest.mark.parametrize("seed", SEEDS)
def test_a_ray_aimed_at_a_glass_corner_always_knows_its_medium(seed):
    rng = random.Random(seed)
    points = star(rng, rng.randint(3, 9), 2, 6)
    glass = shapely.Polygon([(20 + x, 20 + y) for x, y in points])
    x, y = rng.choice(glass.exterior.coords)
    for miss in NEAR_MISSES:
        laser = Laser(x=3, y=17, angle=math.degrees(math.atan2(y - 17, x - 3) + miss))
        puzzle = Puzzle(format=1, width=40, height=40, pieces=(laser, Prism(x=20, y=20, points=points)))
        for ray in scene_of(puzzle, [piece.start for piece in puzzle.pieces]).trace():
            path = shapely.LineString([(ray.x0, ray.y0), (ray.x1, ray.y1)])
            assert glass.buffer(1e-6).covers(path) if ray.medium == 1 else not glass.buffer(-1e-6).intersects(path)


@pytest.mark.parametrize("seed", SEEDS)
def test_turning_the_room_turns_its_light(seed):
    rng = random.Random(seed)
    pieces, turn = scatter(rng), Pose(20, 20, rng.uniform(0, 360), 1)

    def moved(x, y):
        return turn.to_world(x - 20, y - 20)

    turned = [replace(p, x=moved(p.x, p.y)[0], y=moved(p.x, p.y)[1], angle=p.angle + turn.angle) for p in pieces]
    expected = [(c, i, *moved(a, b), *moved(x, y)) for c, i, a, b, x, y in segments(shallow(traced(pieces)))]
    assert unmatched(segments(shallow(traced(turned))), expected, 1e-6) == []


@pytest.mark.parametrize("seed", SEEDS)
def test_mirroring_the_room_mirrors_its_light(seed):
    pieces = scatter(random.Random(seed))
    flipped = [replace(p, y=40 - p.y, angle=-p.angle) for p in pieces]
    flipped = [
        replace(p, points=tuple((x, -y) for x, y in reversed(p.points))) if getattr(p, "points", None) else p
        for p in flipped
    ]
    expected = [(c, i, a, 40 - b, x, 40 - y) for c, i, a, b, x, y in segments(shallow(traced(pieces)))]
    assert unmatched(segments(shallow(traced(flipped))), expected, 1e-6) == []


def test_light_retraces_its_path_when_reversed():
    checked = 0
    for seed in range(150):
        laser, *pieces = scatter(random.Random(seed), ["mirror", "curved", "prism", "star", "ball"], GREEN)
        there = traced([laser, *pieces])
        if there[-1].fate != Fate.EDGE or not 2 < len(there) < 12:
            continue
        x, y = there[-1].end
        back = traced([replace(laser, x=x, y=y, angle=heading(there[-1]) + 180), *pieces])
        assert np.allclose([n.end for n in back[: len(there) - 1]], [n.start for n in there[:0:-1]], atol=1e-6)
        checked += 1
    assert checked > 40


@pytest.mark.parametrize("seed", SEEDS)
def test_the_order_of_pieces_changes_nothing(seed):
    rng = random.Random(seed)
    pieces = [replace(p, x=round(p.x), y=round(p.y), angle=round(p.angle / 45) * 45) for p in scatter(rng)]
    pieces += [Mirror(id=f"twin-{p.id}", x=p.x, y=p.y, angle=p.angle) for p in pieces[1:8]]
    pieces.append(Laser(id="second", x=1, y=18))
    shuffled = rng.sample(pieces, len(pieces))

    mine, theirs = traced(pieces), traced(shuffled)
    for first, second in zip(mine, theirs, strict=True):
        assert (first.colors, first.fate, first.end) == (second.colors, second.fate, pytest.approx(second.end))
        assert first.hit is second.hit is None or pieces[first.hit] is shuffled[second.hit]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_grid_finds_what_brute_force_finds(seed):
    puzzle = Puzzle(format=1, width=40, height=40, pieces=tuple(scatter(random.Random(seed))))
    scene = scene_of(puzzle, [piece.start for piece in puzzle.pieces])
    indexed = scene.trace().tolist()
    scene.loosen(range(len(puzzle.pieces)))
    assert scene.trace().tolist() == indexed


@pytest.mark.parametrize("miss", NEAR_MISSES)
def test_a_ray_that_grazes_a_ball_gets_out_again(miss):
    nodes = traced([Laser(x=2, y=22 + miss, color=GREEN), Ball(x=20, y=20, radius=2)])
    assert len(nodes) <= 3
    assert nodes[-1].fate == Fate.EDGE or abs(miss) < 1e-11
