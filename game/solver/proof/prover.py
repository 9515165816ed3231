"""Finding the ways to win a finite room. The model only proposes: the real rules judge each arrangement."""

from collections.abc import Iterable, Iterator
from itertools import islice

from game.geometry.jit.records import NOTHING
from game.geometry.pose import Pose
from game.optics.tree import RayTree
from game.problems import Place, Problem, ProblemError
from game.puzzle.model.moves import Step
from game.rules.board import Poses
from game.rules.history import Moment
from game.rules.time.metering import Meter, Stopped
from game.rules.time.simulator import Illumination, Simulator, with_poses
from game.solver.proof.looks import Look
from game.solver.proof.model import Model
from game.solver.proof.routes import Routes
from game.solver.proof.ways import Inexact, Way, Ways, why_not_finite


class Prover:
    """It keeps what it learns, so later questions about the room are quicker. It is for one thread at a time."""

    def __init__(self, simulator: Simulator) -> None:
        self._simulator = simulator
        self._model: Model | None = None
        self._routes: Routes | None = None

    def ways(
        self,
        meter: Meter,
        most: int | None = None,
        keeping: Poses | None = None,
        without: Iterable[tuple[int, Pose]] = (),
    ) -> Ways:
        """Up to `most` ways, of those that have the pieces in `keeping` just so.

        None of them has a piece that looks like one in `without`.
        """
        doubt = why_not_finite(self._simulator)
        if doubt:
            return Ways((), doubt)
        found: list[Way] = []
        try:
            inquiry = self._inquiry(meter, keeping or {}, without)
            for way in islice(inquiry.ways(), most):
                found.append(way)
        except ProblemError as error:
            return Ways((), error.problem)
        except Stopped:
            return self._doubtful(found, Inexact.OUT_OF_BUDGET)
        if len(found) == most:
            return self._doubtful(found, Inexact.ENOUGH)
        if inquiry.unreached:
            return self._doubtful(found, Inexact.UNREACHED)
        return Ways(tuple(found), None)

    def steps_to(self, way: Way, meter: Meter, moment: Moment | None = None) -> list[Step] | None:
        """Legal steps to a way that this prover found: from the start, or from another moment."""
        assert self._routes
        simulator = self._simulator.metered_by(meter)
        moves = self._routes.moves(simulator, moment or simulator.start, way.poses)
        return None if moves is None else list(moves)

    def _inquiry(self, meter: Meter, keeping: Poses, without: Iterable[tuple[int, Pose]]) -> "_Inquiry":
        simulator = self._simulator.metered_by(meter)
        if self._model is None or self._routes is None:
            self._model = Model(simulator)
            self._routes = Routes(self._model.placements, self._model.crowding)
        self._model.formula.meter = meter
        return _Inquiry(simulator, self._model, self._routes, keeping, without)

    def _doubtful(self, found: list[Way], why: Inexact) -> Ways:
        return Ways(tuple(found), Problem(why, Place(self._simulator.puzzle.line), {"found": len(found)}))


class _Inquiry:
    """One question. What cannot win is ruled out for good, and what has been counted only for this question."""

    def __init__(
        self, simulator: Simulator, model: Model, routes: Routes, keeping: Poses, without: Iterable[tuple[int, Pose]]
    ) -> None:
        self.unreached: set[frozenset[Look]] = set()  # ways that win, to which no moves were found or ruled out
        self._simulator = simulator
        self._model = model
        self._routes = routes
        self._keeping = {index: pose for index, pose in keeping.items() if simulator.puzzle.pieces[index].allow}
        self._counted: set[frozenset[Look]] = set()
        self._asking = model.formula.variable()
        shunned = model.absence_of(model.placements.look_of(index, pose) for index, pose in without)
        self._assumptions = [self._asking, *model.arrangements.assumptions(self._keeping), *shunned]

    def ways(self) -> Iterator[Way]:
        if not self._simulator.targets:
            return
        while (solution := self._model.propose(self._assumptions)) is not None:
            way = self._judge(solution)
            if way and self._looks_of(way) not in self._counted:
                self._counted.add(self._looks_of(way))
                yield way
        self.unreached -= self._counted

    def _judge(self, solution: set[int]) -> Way | None:
        """Rule a proposal out, in one manner or another, and return it if it is a way."""
        model = self._model
        poses = model.arrangements.poses_in(solution, self._keeping)
        light = self._light_in(poses)
        model.may_run_out_of_rays |= light.tree.is_cut_short
        other_light = model.other_light(solution, light.tree)
        if not self._wins(light):
            model.formula.require(*other_light)
            return None

        way = self._tidied(Way(poses, self._lit_in(light.tree)))
        verdict = self._routes.verdict(self._simulator, way.poses)
        if verdict.is_reached:
            model.formula.require(-self._asking, *other_light)
            return way
        if verdict.is_unsure:
            self.unreached.add(self._looks_of(way))
        choices = model.arrangements.choices_in(solution, verdict.pieces)
        model.formula.require(-self._asking, *(-literal for literal in choices))
        return None

    def _tidied(self, way: Way) -> Way:
        """With its unlit spares in the tray, unless one of them seals a joint."""
        pieces = self._simulator.puzzle.pieces
        idle = way.poses.keys() - way.lit - self._keeping.keys()
        stowed = {index: pieces[index].start for index in idle if pieces[index].in_tray and way.poses[index].placed}
        if not stowed:
            return way
        light = self._light_in(way.poses | stowed)
        if self._wins(light) and self._lit_in(light.tree) == way.lit:
            return Way(way.poses | stowed, way.lit)
        return way

    def _light_in(self, poses: Poses) -> Illumination:
        return self._simulator.light(with_poses(self._simulator.start, poses))

    def _wins(self, light: Illumination) -> bool:
        """With no machinery, the right light holds."""
        return len(light.satisfied) == len(self._simulator.targets)

    def _lit_in(self, tree: RayTree) -> frozenset[int]:
        # Where glass touches glass, a ray names just one of them as hit.
        touched = {*tree.pieces_met(), *tree.table["medium"].tolist()} - {NOTHING}
        return frozenset(touched.intersection(self._simulator.puzzle.movable))

    def _looks_of(self, way: Way) -> frozenset[Look]:
        return frozenset(self._model.placements.look_of(index, way.poses[index]) for index in way.lit)
