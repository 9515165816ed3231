"""The light graph and the targets' needs as clauses. Every winning arrangement meets them, and few others do.

The graph knows no intensity and no cap. Light that `may` be at a node is all that the open edges lead to, and a
target's needs must be among it. A target must also not get wrong colours from it, unless a cap might have stopped
those on the way. Then only the light that is `sure` counts against it.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.optics.needs import ANY, unwanted
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.targets import Target
from game.solver.proof.formula import Formula
from game.solver.proof.light.light_graph import LASERS, UNKNOWN, Edge, LightGraph
from game.solver.proof.light.paths import HALVINGS_ALLOWED, by_source, closure, most_halvings, shallow_edges
from game.solver.proof.placing.placements import Placements

# Sure light is followed through this many more halvings than the brightest way to a node has.
_SPARE_HALVINGS = 2


class _Stance(NamedTuple):
    """A target where it stands, or might."""

    body: int
    needs: int
    unless: tuple[int, ...]  # the literal that it is not there


class LightRules:
    """The clauses on wrong colours hold only while `unbroken` is assumed: that no trace runs out of rays."""

    def __init__(
        self, puzzle: Puzzle, placements: Placements, graph: LightGraph, taken: list[int], formula: Formula
    ) -> None:
        self.unbroken = formula.variable()
        self._placements = placements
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
        self._define_light(graph.arrivals.values())
        for stance in stances:
            self._require_needs(stance)
        for color in graph.colors:
            self._forbid(color, [stance for stance in stances if unwanted(stance.needs, 1 << color)])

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
        unfounded = sources.keys() - closure([LASERS], goals.__getitem__)
        if not unfounded:
            return False
        loop = min((closure([node], sources.__getitem__) for node in sorted(unfounded)), key=len)
        entered = self._formula.any_of(
            feed for node in loop for source, feed in self._feeds[node] if source not in loop
        )
        for node in loop:
            self._formula.require(-self._may[node], entered)
        return True

    def _define_light(self, arrivals: Iterable[int]) -> None:
        nodes = sorted(self._upstream_of([UNKNOWN, *arrivals]) - {LASERS})
        self._may = {node: self._formula.variable() for node in nodes} | {LASERS: self._always}
        for node in nodes:
            self._define(node)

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

    def _require_needs(self, stance: _Stance) -> None:
        colors = self._graph.colors
        wishes = [colors] if stance.needs == ANY else [[color] for color in colors if stance.needs >> color & 1]
        for wish in wishes:
            arrivals = [self._may[node] for node in self._arrivals(stance, wish)]
            self._formula.require(*stance.unless, self._may[UNKNOWN], *arrivals)

    def _forbid(self, color: int, stances: list[_Stance]) -> None:
        wrongs = {node: stance for stance in stances for node in self._arrivals(stance, [color])}
        edges = [edge for node in sorted(self._upstream_of(wrongs)) for edge in self._into[node]]
        shallow = shallow_edges(edges, piece_count=len(self._placements.poses))
        if len(shallow) == len(edges) and most_halvings(edges, self._placements.teams) <= HALVINGS_ALLOWED:
            lights = [(node, self._may[node]) for node in wrongs]
        else:
            lights = [(node, sure) for (node, _), sure in self._sure_light(shallow).items() if node in wrongs]
        for node, light in lights:
            self._formula.require(-self.unbroken, *wrongs[node].unless, self._may[UNKNOWN], -light)

    def _sure_light(self, edges: list[Edge]) -> dict[tuple[int, int], int]:
        """A literal for each node and number of halvings."""
        leaving = by_source(edges)
        fewest = {LASERS: 0}
        sure = {(LASERS, 0): self._always}
        waiting = deque(sure)
        while waiting:
            node, halvings = waiting.popleft()
            for edge in leaving[node]:
                after = halvings + edge.halves
                if after > min(fewest.setdefault(edge.goal, after) + _SPARE_HALVINGS, HALVINGS_ALLOWED):
                    continue
                state = (edge.goal, after)
                if state not in sure:
                    sure[state] = self._formula.variable()
                    self._formula.require(-sure[state], self._may[edge.goal])
                    waiting.insert(len(waiting) if edge.halves else 0, state)  # the brightest first
                self._formula.require(-sure[node, halvings], -self._gate(edge), sure[state])
        return sure

    def _gate(self, edge: Edge) -> int:
        is_taken = self._formula.any_of(self._taken[number] for number in edge.placements)
        return -is_taken if edge.bypasses else is_taken

    def _arrivals(self, stance: _Stance, colors: list[int]) -> list[int]:
        arrivals = self._graph.arrivals
        return [arrivals[stance.body, color] for color in colors if (stance.body, color) in arrivals]

    def _upstream_of(self, nodes: Iterable[int]) -> set[int]:
        return closure(nodes, lambda node: (edge.source for edge in self._into[node]))


def _stances(puzzle: Puzzle, placements: Placements, taken: list[int]) -> Iterator[_Stance]:
    for index, piece in enumerate(puzzle.pieces):
        if isinstance(piece, Target) and not piece.allow:
            yield _Stance(index, piece.needs, ())
    for number, placement in enumerate(placements.all):
        piece = puzzle.pieces[placement.piece]
        if isinstance(piece, Target):
            yield _Stance(len(puzzle.pieces) + number, piece.needs, (-taken[number],))
