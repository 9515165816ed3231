"""Paths through the light graph, and whether one of the tracer's caps could stop light on them."""

import math
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence

from game.geometry.jit.records import NOTHING
from game.optics.fate import MAX_DEPTH, Caps
from game.solver.proof.light.light_graph import FIXED, LASERS, Edge
from game.solver.proof.placing.placements import Team

HALVINGS_ALLOWED = int(-math.log2(Caps(max_reflections=0).min_intensity))
# How much of the depth that a ray tree may have is set aside for turns at fixed pieces.
_DEPTH_AT_FIXED = 95


def closure(starts: Iterable[int], neighbours: Callable[[int], Iterable[int]]) -> set[int]:
    """All that can be reached from these nodes. It asks for each one's neighbours once, nearest first."""
    found = set(starts)
    waiting = deque(sorted(found))
    while waiting:
        for node in neighbours(waiting.popleft()):
            if node not in found:
                found.add(node)
                waiting.append(node)
    return found


def by_source(edges: Iterable[Edge]) -> dict[int, list[Edge]]:
    leaving = defaultdict(list)
    for edge in edges:
        leaving[edge.source].append(edge)
    return leaving


def shallow_edges(edges: Sequence[Edge], piece_count: int) -> list[Edge]:
    """Those nearest the lasers: so few that no path along them is too deep for the tracer.

    A path need meet no node twice, and meets only as many stands as there are pieces. So each stand gets a share.
    """
    share = (MAX_DEPTH - 1 - _DEPTH_AT_FIXED) // max(piece_count, 1)
    leaving = by_source(edges)
    goals_at: dict[Hashable, set[int]] = defaultdict(set)
    kept = []

    def keep_shallow(node: int) -> Iterator[int]:
        for edge in leaving[node]:
            if edge.deepens_at is not None:
                goals = goals_at[edge.deepens_at]
                most = _DEPTH_AT_FIXED if edge.deepens_at == FIXED else share
                if edge.goal not in goals and len(goals) == most:
                    continue
                goals.add(edge.goal)
            kept.append(edge)
            yield edge.goal

    closure([LASERS], keep_shallow)
    return kept


def most_halvings(edges: Iterable[Edge], teams: Sequence[Team]) -> int:
    """A limit to how often the brightest path to any node is halved, in any arrangement.

    A fork is the set of nodes that a splitter sends some light to. That path comes to no fork twice.
    """
    goals = defaultdict(set)
    for edge in edges:
        if edge.halves:
            for placement in edge.placements or [NOTHING]:
                goals[placement, edge.source].add(edge.goal)
    forks = {(placement, frozenset(fork)) for (placement, _), fork in goals.items()}
    forks_at = Counter(placement for placement, _ in forks)
    at_movable = [len(team.pieces) * max(map(forks_at.__getitem__, team.placements), default=0) for team in teams]
    return forks_at[NOTHING] + sum(at_movable)
