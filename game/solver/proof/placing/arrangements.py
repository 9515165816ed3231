"""Arrangements as clauses: a variable for each placement, and the rules of which can stand together."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from itertools import islice

from game.geometry.points import Point
from game.optics.needs import DARK
from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.targets import Target
from game.rules.board import Poses
from game.solver.proof.formula import Formula
from game.solver.proof.placing.crowding import Crowding
from game.solver.proof.placing.placements import Placements, Team


class Arrangements:
    """`taken` holds each placement's literal."""

    def __init__(self, puzzle: Puzzle, placements: Placements, crowding: Crowding, formula: Formula) -> None:
        self._puzzle = puzzle
        self._placements = placements
        self._formula = formula
        # For each team: that one of its pieces takes a placement, and that at least one, two, ... stay in the tray.
        self._takes = [{number: formula.variable() for number in sorted(team.placements)} for team in placements.teams]
        self._spares = [self._count(team, takes) for team, takes in zip(placements.teams, self._takes, strict=True)]

        takers = defaultdict(list)
        for takes in self._takes:
            for number, literal in takes.items():
                takers[number].append(literal)
        self.taken = [formula.any_of(takers[number]) for number in range(len(placements.all))]
        for on_stand in self._by_stand(range(len(self.taken))):
            formula.at_most(1, [literal for number in on_stand for literal in takers[number]])
        for number, overlapped in enumerate(crowding.overlaps):
            for on_stand in self._by_stand(other for other in overlapped if other < number):
                formula.require(-self.taken[number], -formula.any_of(self.taken[other] for other in on_stand))

    def assumptions(self, keeping: Poses, seating: Mapping[int, Point]) -> list[int]:
        """That the pieces in `keeping` stand just so, and those in `seating` at those spots."""
        literals = []
        for team, takes, spares in zip(self._placements.teams, self._takes, self._spares, strict=True):
            stowed = iter(spares)
            free = dict(takes)
            for index in team.pieces:
                if index in keeping and not keeping[index].placed:
                    literals.append(self._formula.any_of(islice(stowed, 1)))
                elif index in keeping or index in seating:
                    numbers = self._options(index, free, keeping, seating)
                    literals.append(self._formula.any_of([free.pop(number) for number in numbers]))
        return literals

    def choices_in(self, solution: set[int], pieces: Iterable[int]) -> list[int]:
        """The literals of a solution that put the teams of these pieces where they are."""
        wanted = set(pieces)
        literals: set[int] = set()
        for team, takes in zip(self._placements.teams, self._takes, strict=True):
            if wanted.intersection(team.pieces):
                literals.update(takes.values())
        return sorted(literals & solution)

    def poses_in(self, solution: set[int], keeping: Poses, seating: Mapping[int, Point]) -> Poses:
        """Within a team, the pieces that are asked for choose first, and then those that need not leave their spot."""
        poses = {index: self._puzzle.pieces[index].start for index in self._puzzle.movable}
        at_start = {index: (pose.x, pose.y) for index, pose in poses.items() if pose.placed}
        for team, takes in zip(self._placements.teams, self._takes, strict=True):
            numbers = [number for number, literal in takes.items() if literal in solution]
            waiting = [index for index in team.pieces if index not in keeping or keeping[index].placed]
            for spots in (seating, at_start):
                for index in list(waiting):
                    for number in self._options(index, numbers, keeping, spots)[:1]:
                        poses[index] = self._placements.poses[index][number]
                        numbers.remove(number)
                        waiting.remove(index)
            for index, number in zip(waiting, numbers, strict=False):
                poses[index] = self._placements.poses[index][number]
        return poses | keeping

    def _options(self, index: int, numbers: Iterable[int], keeping: Poses, seating: Mapping[int, Point]) -> list[int]:
        """Those of these placements that are as a piece is asked to stand."""
        placements = self._placements.all
        if index in keeping:
            appearance = self._placements.appearance_of(index, keeping[index])
            return [number for number in numbers if placements[number].appearance == appearance]
        return [number for number in numbers if placements[number].appearance.spot == seating.get(index)]

    def _count(self, team: Team, takes: Mapping[int, int]) -> list[int]:
        formula = self._formula
        stands = [formula.any_of(takes[number] for number in on_stand) for on_stand in self._by_stand(takes)]
        if _must_stand(self._puzzle.pieces[team.pieces[0]]):
            formula.at_least(len(team.pieces), stands)
        spares = [formula.variable() for _ in team.pieces if team.in_tray]
        formula.at_most(len(team.pieces), stands + spares)
        return spares

    def _by_stand(self, numbers: Iterable[int]) -> Iterator[list[int]]:
        stands: dict[Hashable, list[int]] = defaultdict(list)
        for number in numbers:
            stands[self._placements.all[number].stand].append(number)
        yield from stands.values()


def _must_stand(piece: Piece) -> bool:
    return not piece.in_tray or (isinstance(piece, Target) and piece.needs != DARK)
