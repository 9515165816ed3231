"""Arrangements as clauses: a variable for each placement, and the rules of which can stand together."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping

from game.optics.needs import DARK
from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.targets import Target
from game.rules.board import Poses
from game.solver.proof.crowding import Crowding
from game.solver.proof.formula import Formula
from game.solver.proof.placements import Placements, Team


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

    def assumptions(self, keeping: Poses) -> list[int]:
        """That these pieces stand so."""
        literals = []
        for team, takes, spares in zip(self._placements.teams, self._takes, self._spares, strict=True):
            stowed = iter(spares)
            free = dict(takes)
            for index in keeping.keys() & team.pieces:
                pose = keeping[index]
                literal = free.pop(self._placements.number_of(index, pose), None) if pose.placed else next(stowed, None)
                literals.append(literal or self._formula.any_of(()))
        return literals

    def choices_in(self, solution: set[int], pieces: Iterable[int]) -> list[int]:
        """The literals of a solution that put the teams of these pieces where they are."""
        wanted = set(pieces)
        teams = zip(self._placements.teams, self._takes, strict=True)
        return [
            each for team, takes in teams if wanted & set(team.pieces) for each in takes.values() if each in solution
        ]

    def poses_in(self, solution: set[int], keeping: Poses) -> Poses:
        """Within a team, those that are to be kept choose first, and then those that need not move."""
        poses = dict(keeping)
        for team, takes in zip(self._placements.teams, self._takes, strict=True):
            numbers = [number for number, literal in takes.items() if literal in solution]
            for index in keeping.keys() & team.pieces:
                if keeping[index].placed:
                    numbers.remove(self._placements.number_of(index, keeping[index]))
            poses |= self._shared_out([index for index in team.pieces if index not in keeping], numbers)
        return dict(sorted(poses.items()))

    def _shared_out(self, pieces: list[int], numbers: list[int]) -> Poses:
        starts = {index: self._puzzle.pieces[index].start for index in pieces}
        poses = {}
        for number in numbers:
            spot = self._placements.all[number].look.spot
            for index, start in starts.items():
                if start.placed and (start.x, start.y) == spot and index not in poses:
                    poses[index] = number
                    break
        others = (index for index in pieces if index not in poses)
        poses |= dict(zip(others, [number for number in numbers if number not in poses.values()], strict=False))
        return starts | {index: self._placements.poses[index][number] for index, number in poses.items()}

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
