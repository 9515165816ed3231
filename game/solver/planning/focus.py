"""Which of very many movable pieces to work with. Every piece that a search may change slows each of its rays."""

import random
from collections.abc import Collection, Iterable, Sequence
from typing import TypeVar

import shapely

from game.geometry.points import Point
from game.optics.tree import RayTree
from game.rules.history import Moment
from game.rules.time.metering import charge
from game.rules.time.simulator import Simulator

Item = TypeVar("Item")

_MOST_LANDMARKS = 256
# Beyond the lit pieces, distances count up to this many times over, so that another seed picks other pieces.
_MOST_STRETCH = 8

# What things cost, in rays.
_FOLLOWING_A_RAY = 20
_MEASURING_A_PIECE = 150


def likeliest_pieces(
    simulator: Simulator, moment: Moment, free: Sequence[int], receivers: Collection[int], count: int, seed: int
) -> list[int]:
    """Lit pieces first, then spares, and then those near the light or near the `receivers` that want it."""
    if len(free) <= count:
        return list(free)
    tree = simulator.light(moment).tree
    charge(simulator.meter, _FOLLOWING_A_RAY * len(tree.table))
    rng = random.Random(seed)
    lit = _lit_pieces(tree, set(free), receivers, rng)

    beams = [shapely.LineString(node.path) for node in _some_of(tree.nodes, rng)]
    ends = [shapely.Point(_spot_of(simulator, moment, index)) for index in _some_of(sorted(receivers), rng)]
    gaps = _gaps(simulator, moment, free, [*beams, *ends])
    ratings = {index: (1 + gap) * rng.uniform(1, _MOST_STRETCH) for index, gap in gaps.items()}
    spares = [index for index in free if not simulator.pose_of(moment, index).placed]

    # The lit pieces leave some places for the others, however many they are.
    first = count // 2
    ranked = [*lit[:first], *_some_of(spares, rng, count // 4), *lit[first:], *sorted(free, key=ratings.__getitem__)]
    return list(dict.fromkeys(ranked))[:count]


def nearest_pieces(
    simulator: Simulator, moment: Moment, pieces: Sequence[int], others: Iterable[int], count: int
) -> list[int]:
    """Those of the pieces that stand nearest to any of the others."""
    if len(pieces) <= count:
        return list(pieces)
    gaps = _gaps(simulator, moment, pieces, [shapely.Point(_spot_of(simulator, moment, index)) for index in others])
    return sorted(pieces, key=gaps.__getitem__)[:count]


def _lit_pieces(tree: RayTree, free: set[int], receivers: Collection[int], rng: random.Random) -> list[int]:
    """First the last free piece of each beam that goes to waste, and then all, from the light's far end."""
    last_free: list[int | None] = []
    wasting = []
    for node in tree.nodes:
        before = node.source if node.parent_id is None else last_free[node.parent_id]
        last_free.append(node.hit if node.hit in free else before)
        if not node.children and node.hit not in receivers:
            wasting.append(last_free[-1])
    rng.shuffle(wasting)
    ranked = dict.fromkeys([*wasting, *reversed(tree.pieces_met())])
    return [index for index in ranked if index is not None and index in free]


def _gaps(
    simulator: Simulator, moment: Moment, pieces: Sequence[int], landmarks: Sequence[shapely.Geometry]
) -> dict[int, float]:
    """How far each piece is from the nearest landmark."""
    charge(simulator.meter, _MEASURING_A_PIECE * (len(pieces) + len(landmarks)))
    spots = shapely.points([_spot_of(simulator, moment, index) for index in pieces])
    (measured, _), gaps = shapely.STRtree(landmarks).query_nearest(spots, return_distance=True, all_matches=False)
    return dict.fromkeys(pieces, 0.0) | {pieces[at]: float(gap) for at, gap in zip(measured, gaps, strict=True)}


def _spot_of(simulator: Simulator, moment: Moment, index: int) -> Point:
    pose = simulator.pose_of(moment, index)
    return pose.x, pose.y


def _some_of(items: Sequence[Item], rng: random.Random, most: int = _MOST_LANDMARKS) -> list[Item]:
    return rng.sample(items, min(len(items), most))
