"""Looking for ways to win that leave a piece untouched, go round a required idea, or skip fixed pieces."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from game.problems import Code, Place, Problem
from game.puzzle.model.moves import Step
from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import Puzzle
from game.rules.time.simulator import Simulator
from game.solver.analysis.exact import Ruling
from game.solver.analysis.seeking import Effort, Errand, Omission, Repair, seek
from game.solver.analysis.solvers import Solvers
from game.solver.analysis.usage import Usage
from game.solver.ideas import pieces_named
from game.solver.problems import Discovery, Flaw, Note
from game.solver.written_stages import stages_of

_MOST_FIXED_PIECES_TRIED = 24
_MOST_WAYS_RETRIED = 12
# As shares of the effort for one search from the start.
_FOR_REPAIRS = 0.25
_FOR_ONE_ROUTE = 0.25
_FOR_ALL_ROUTES = 1


class Shortcut(NamedTuple):
    """A way to win that fails the puzzle."""

    without: str  # the id of the piece that stays untouched, or the idea that is avoided
    steps: list[Step]
    statement: Problem  # what it shows
    problem: Problem  # the same, with advice


class OtherRoute(NamedTuple):
    """A way to win that the designer may not have meant, but has not ruled out."""

    skips: tuple[str, ...]  # the ids of fixed pieces that the answer uses
    steps: list[Step]
    note: Problem


class KnownAnswer:
    """Steps that win, and what they use."""

    def __init__(self, simulator: Simulator, steps: Sequence[Step]) -> None:
        self._simulator = simulator
        self.steps = list(steps)
        self.usage = Usage(simulator, simulator.start, steps)

    def without(self, omission: Omission) -> list[Step] | None:
        """These steps, if they already do without it or win with a piece's moves left out."""
        if omission.shunned:
            return None if self.usage.uses(omission.shunned) else self.steps
        rest = omission.strip(self.steps)
        return rest if self._simulator.wins(self._simulator.start, rest) else None

    def repairs(self, omission: Omission, effort: Effort) -> list[Repair]:
        """First with only the pieces on either side of the gap, which is quick, and then with all."""
        puzzle = self._simulator.puzzle
        free = omission.free_pieces(puzzle)
        near = self.usage.neighbours(pieces_named(puzzle, omission.name)).intersection(free)
        choices = [sorted(near), free] if 0 < len(near) < len(free) else [free]
        stages = self._stages_to_repair(omission)
        effort_each = effort.times(1 / (len(choices) * len(stages)))
        return [Repair(stage, pieces, effort_each) for pieces in choices for stage in stages]

    def _stages_to_repair(self, omission: Omission) -> list[int]:
        """The first stage that needs it. A piece may be needless there yet change what follows, so the last one too."""
        if omission.shunned:
            return [self.usage.first_stage_using(omission.shunned) or 0]
        stages = stages_of(self.steps)
        moving_it = (number for number, stage in enumerate(stages) if omission.strip(stage.moves) != stage.moves)
        return sorted({next(moving_it, 0), len(stages) - 1})


class ShortcutFinder:
    """It tries the known answer, then a proof, and then a search. It raises `Stopped` if the budget ends first."""

    def __init__(self, solvers: Solvers, answer: Sequence[Step]) -> None:
        self._solvers = solvers
        self._puzzle = solvers.puzzle
        self._answer = KnownAnswer(solvers.simulator, answer)
        self._spares_searched_in_vain: set[Piece] = set()
        self.is_exact = solvers.proofs.is_finite  # until a question about shortcuts is left to the search

    def shortcuts(self) -> Iterator[Shortcut]:
        searched_in_vain = []
        for omission in _forbidden_omissions(self._puzzle):
            ruling = self._settle(omission)
            if ruling is None:
                self.is_exact = False
            steps = ruling.steps if ruling else self._search_for_shortcut(omission)
            if steps is not None:
                yield _shortcut(self._puzzle, omission, steps)
            elif ruling is None:
                searched_in_vain.append(omission)
        # What a later search found may answer an earlier question too.
        for omission in searched_in_vain:
            steps = self._found_way_without(omission)
            if steps is not None:
                yield _shortcut(self._puzzle, omission, steps)

    def routes(self) -> list[OtherRoute]:
        used = self._fixed_pieces_to_try()
        routes = []
        for name in used:
            omission = Omission(shunned=name)
            ruling = self._settle(omission)
            effort = self._solvers.effort.times(min(_FOR_ONE_ROUTE, _FOR_ALL_ROUTES / len(used)))
            afresh = effort.times(1 - _FOR_REPAIRS)
            steps = ruling.steps if ruling else self._search(omission, effort.times(_FOR_REPAIRS), afresh)
            if steps is not None:
                usage = KnownAnswer(self._solvers.simulator, steps).usage
                skips = tuple(other for other in used if other == name or not usage.uses(other))
                routes.append(_route(self._puzzle, skips, steps))
        return _without_repeats(routes)

    def _fixed_pieces_to_try(self) -> list[str]:
        """One that `requires` asks for by itself has had its search."""
        required = [pieces_named(self._puzzle, idea) for idea in self._puzzle.requires]
        used = self._answer.usage.fixed_pieces()
        others = (name for name in used if pieces_named(self._puzzle, name) not in required)
        return list(others if self.is_exact else islice(others, _MOST_FIXED_PIECES_TRIED))

    def _settle(self, omission: Omission) -> Ruling | None:
        steps = self._answer.without(omission)
        return self._solvers.proofs.way_without(omission) if steps is None else Ruling(steps)

    def _search_for_shortcut(self, omission: Omission) -> list[Step] | None:
        """Finding none counts only if the search had the work that it takes to win this room."""
        trial = self._solvers.unaided
        work_to_win = 0 if trial.steps is None else trial.work
        effort = self._solvers.effort
        afresh = Effort(max(effort.least, work_to_win), max(effort.most, work_to_win))
        spare = self._nameless_spare(omission)
        if spare in self._spares_searched_in_vain:
            # From the start, doing without one spare is the very same question as doing without its like.
            afresh = Effort.exactly(0)
        steps = self._search(omission, effort.times(_FOR_REPAIRS), afresh)
        if spare and steps is None:
            self._spares_searched_in_vain.add(spare)
        return steps

    def _nameless_spare(self, omission: Omission) -> Piece | None:
        """The untouched piece without its id, if that is all that could tell it from another in the tray."""
        if not omission.untouched:
            return None
        index = self._puzzle.index_of[omission.untouched]
        piece = self._puzzle.pieces[index]
        may_be_named = index in self._solvers.simulator.reactions
        return replace(piece, id="") if piece.in_tray and not may_be_named else None

    def _search(self, omission: Omission, to_repair: Effort, afresh: Effort) -> list[Step] | None:
        steps = self._found_way_without(omission)
        if steps is not None:
            return steps
        repairs = self._answer.repairs(omission, to_repair)
        errand = Errand(omission, self._answer.steps, repairs, afresh, self._solvers.seed)
        steps = seek(self._puzzle, errand, self._solvers.budget)
        if steps is not None:
            self._ways_found.append(KnownAnswer(self._solvers.simulator, steps))
        return steps

    def _found_way_without(self, omission: Omission) -> list[Step] | None:
        ways = (way.without(omission) for way in self._ways_found[:_MOST_WAYS_RETRIED])
        return next((steps for steps in ways if steps is not None), None)

    @cached_property
    def _ways_found(self) -> list[KnownAnswer]:
        """By any search so far, of which the first was to win unaided."""
        steps = self._solvers.unaided.steps
        return [] if steps is None else [KnownAnswer(self._solvers.simulator, steps)]


def _forbidden_omissions(puzzle: Puzzle) -> Iterator[Omission]:
    for index in puzzle.movable:
        piece = puzzle.pieces[index]
        if not piece.decoy:
            yield Omission(untouched=piece.id, stand_ins=_stand_ins(puzzle, piece))
    for idea in puzzle.requires:
        yield Omission(shunned=idea)


def _stand_ins(puzzle: Puzzle, piece: Piece) -> tuple[str, ...]:
    """To take a decoy from the tray in place of its very like is the same answer, and no shortcut."""
    if not piece.in_tray:
        return ()
    movable = (puzzle.pieces[index] for index in puzzle.movable)
    return tuple(other.id for other in movable if other.decoy and replace(other, id=piece.id, decoy=False) == piece)


def _shortcut(puzzle: Puzzle, omission: Omission, steps: list[Step]) -> Shortcut:
    place = _place_of(puzzle, omission.untouched) if omission.untouched else Place(puzzle.line)
    arguments = {"idea": omission.shunned} if omission.shunned else {}
    statement, flaw = _codes_for(puzzle, omission, steps)
    return Shortcut(omission.name, steps, Problem(statement, place, arguments), Problem(flaw, place, arguments))


def _codes_for(puzzle: Puzzle, omission: Omission, steps: list[Step]) -> tuple[Code, Code]:
    if omission.untouched:
        return Discovery.WON_UNTOUCHED, Flaw.NEEDLESS_PIECE
    if tuple(steps) == puzzle.solution:
        return Discovery.WON_WITHOUT, Flaw.UNUSED_IDEA
    return Discovery.WON_WITHOUT, Flaw.AVOIDABLE_IDEA


def _route(puzzle: Puzzle, skips: tuple[str, ...], steps: list[Step]) -> OtherRoute:
    return OtherRoute(skips, steps, Problem(Note.OTHER_ROUTE, _place_of(puzzle, skips[0]), {"pieces": skips}))


def _without_repeats(routes: Sequence[OtherRoute]) -> list[OtherRoute]:
    """A route is worth telling of if it skips a piece that no bolder one does."""
    kept = []
    told: set[str] = set()
    for route in sorted(routes, key=lambda route: -len(route.skips)):
        if not told.issuperset(route.skips):
            kept.append(route)
            told.update(route.skips)
    return kept


def _place_of(puzzle: Puzzle, name: str) -> Place:
    return Place(puzzle.pieces[puzzle.index_of[name]].line, piece=name)
