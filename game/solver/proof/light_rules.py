"""The light graph and the targets' needs as clauses. Every winning arrangement meets them, and few others do.

The graph knows no intensity and no cap, so it has two readings. Light that `may` be at a node is all that the open
edges lead to, and a target's needs must be among it. Light that is `sure` comes by paths too short for any cap, and a
target must not get the wrong colours from it.
"""

import math
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NamedTuple

from game.optics.fate import MAX_DEPTH, Caps
from game.optics.needs import ANY, unwanted
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.targets import Target
from game.solver.proof.formula import Formula
from game.solver.proof.light_graph import FIXED, LASERS, UNKNOWN, Edge, LightGraph
from game.solver.proof.placements import Placements

# How much of the depth that a ray tree may have is set aside for turns at fixed pieces.
_DEPTH_AT_FIXED = 95
# Sure light is followed through this many more halvings than the brightest way to a node has.
_SPARE_HALVINGS = 2


class _Stance(NamedTuple):
    """A target where it stands, or might."""

    body: int
    needs: int
    unless: tuple[int, ...]  # the literal that it is not there


class LightRules:
    """The clauses on sure light hold only while `unbroken` is assumed: that no trace runs out of rays."""

    def __init__(
        self, puzzle: Puzzle, placements: Placements, graph: LightGraph, taken: list[int], formula: Formula
    ) -> None:
        self.unbroken = formula.variable()
        self._puzzle = puzzle
        self._graph = graph
        self._taken = taken
        self._formula = formula
        self._into: dict[int, list[Edge]] = defaultdict(list)
        for edge in graph.edges:
            self._into[edge.goal].append(edge)
        self._may: dict[int, int] = {}
        self._feeds: dict[int, list[tuple[int, int]]] = {}  # by node: each source, and that light comes from there
        self._always = -formula.any_of(())

        stances = list(_stances(puzzle, placements, taken))
        self._require_needs(stances)
        self._forbid_wrong_light(stances)

    def rule_out_loops(self, solution: set[int]) -> bool:
        """Forbid light that feeds only itself in this solution, and say whether there was any."""
        sources = {
            node: [source for source, feed in self._feeds[node] if feed in solution]
            for node, may in self._may.items()
            if may in solution and node != LASERS
        }
        goals = defaultdict(list)
        for node, feeding in sources.items():
            for source in feeding:
                goals[source].append(node)
        unfounded = sources.keys() - _closure([LASERS], goals.__getitem__)
        if not unfounded:
            return False
        loop = min((_closure([node], sources.__getitem__) for node in sorted(unfounded)), key=len)
        entered = self._formula.any_of(
            feed for node in loop for source, feed in self._feeds[node] if source not in loop
        )
        for node in loop:
            self._formula.require(-self._may[node], entered)
        return True

    def _require_needs(self, stances: list[_Stance]) -> None:
        formula = self._formula
        wishes = [(stance, self._arrivals(stance, colors)) for stance in stances for colors in self._wishes(stance)]
        nodes = sorted(self._upstream_of([UNKNOWN, *(node for _, arrivals in wishes for node in arrivals)]))
        self._may = {node: formula.variable() for node in nodes} | {LASERS: self._always}
        for node in nodes:
            if node != LASERS:
                self._define(node)
        for stance, arrivals in wishes:
            formula.require(*stance.unless, self._may[UNKNOWN], *(self._may[node] for node in arrivals))

    def _define(self, node: int) -> None:
        formula = self._formula
        gates = defaultdict(list)
        for edge in self._into[node]:
            gates[edge.source].append(self._gate(edge))
        self._feeds[node] = []
        for source, literals in gates.items():
            is_open = formula.any_of(literals)
            feed = self._may[source] if is_open == self._always else formula.both(self._may[source], is_open)
            formula.require(-feed, self._may[node])
            self._feeds[node].append((source, feed))
        formula.require(-self._may[node], *(feed for _, feed in self._feeds[node]))

    def _forbid_wrong_light(self, stances: list[_Stance]) -> None:
        formula = self._formula
        wrongs = {}
        for stance in stances:
            wrong_colors = [color for color in self._graph.colors if unwanted(stance.needs, 1 << color)]
            wrongs |= dict.fromkeys(self._arrivals(stance, wrong_colors), stance)
        for (node, _), sure in self._follow_sure_light(self._shallow_edges(self._upstream_of(wrongs))).items():
            if node in wrongs:
                formula.require(*wrongs[node].unless, self._may[UNKNOWN], -sure)

    def _follow_sure_light(self, edges: dict[int, list[Edge]]) -> dict[tuple[int, int], int]:
        """A literal for each node and number of halvings."""
        most_halvings = -math.log2(Caps(0).min_intensity)
        fewest = {LASERS: 0}
        sure = {(LASERS, 0): self.unbroken}
        waiting = deque(sure)
        while waiting:
            node, halvings = waiting.popleft()
            for edge in edges[node]:
                after = halvings + edge.halves
                if after > min(fewest.setdefault(edge.goal, after) + _SPARE_HALVINGS, most_halvings):
                    continue
                state = (edge.goal, after)
                if state not in sure:
                    sure[state] = self._formula.variable()
                    (waiting.append if edge.halves else waiting.appendleft)(state)
                self._formula.require(-sure[node, halvings], -self._gate(edge), sure[state])
        return sure

    def _shallow_edges(self, nodes: set[int]) -> dict[int, list[Edge]]:
        """Edges among these nodes, by source: so few that no path along them can be too deep for the tracer.

        A path meets each node once, and only as many stands as there are pieces. So each stand gets a share.
        """
        share = (MAX_DEPTH - 1 - _DEPTH_AT_FIXED) // max(len(self._puzzle.movable), 1)
        leaving = defaultdict(list)
        for edge in self._graph.edges:
            if edge.goal in nodes:
                leaving[edge.source].append(edge)
        goals_at: dict[Hashable, set[int]] = defaultdict(set)
        kept: dict[int, list[Edge]] = defaultdict(list)

        def keep_shallow(node: int) -> Iterator[int]:
            for edge in leaving[node]:
                if edge.deepens_at is not None:
                    goals = goals_at[edge.deepens_at, self._graph.color_of[node]]
                    if edge.goal not in goals and len(goals) == (
                        _DEPTH_AT_FIXED if edge.deepens_at == FIXED else share
                    ):
                        continue
                    goals.add(edge.goal)
                kept[node].append(edge)
                yield edge.goal

        _closure([LASERS], keep_shallow)
        return kept

    def _gate(self, edge: Edge) -> int:
        is_taken = self._formula.any_of(self._taken[number] for number in edge.placements)
        return -is_taken if edge.bypasses else is_taken

    def _wishes(self, stance: _Stance) -> list[list[int]]:
        """One colour of each of these lists must arrive."""
        if stance.needs == ANY:
            return [self._graph.colors]
        return [[color] for color in self._graph.colors if stance.needs >> color & 1]

    def _arrivals(self, stance: _Stance, colors: list[int]) -> list[int]:
        arrivals = self._graph.arrivals
        return [arrivals[stance.body, color] for color in colors if (stance.body, color) in arrivals]

    def _upstream_of(self, nodes: Iterable[int]) -> set[int]:
        return _closure(nodes, lambda node: (edge.source for edge in self._into[node]))


def _stances(puzzle: Puzzle, placements: Placements, taken: list[int]) -> Iterator[_Stance]:
    for index, piece in enumerate(puzzle.pieces):
        if isinstance(piece, Target) and not piece.allow:
            yield _Stance(index, piece.needs, ())
    for number, placement in enumerate(placements.all):
        piece = puzzle.pieces[placement.piece]
        if isinstance(piece, Target):
            yield _Stance(len(puzzle.pieces) + number, piece.needs, (-taken[number],))


def _closure(starts: Iterable[int], neighbours: Callable[[int], Iterable[int]]) -> set[int]:
    """All that can be reached from these nodes. It asks for each one's neighbours once, nearest first."""
    found = set(starts)
    waiting = deque(sorted(found))
    while waiting:
        for node in neighbours(waiting.popleft()):
            if node not in found:
                found.add(node)
                waiting.append(node)
    return found
