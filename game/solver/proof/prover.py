"""Finding the ways to win a finite room, or proving that there is none."""

from collections.abc import Iterable, Mapping
from itertools import islice

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.problems import Place, Problem, ProblemError
from game.puzzle.model.moves import Step
from game.rules.board import Poses
from game.rules.history import Moment
from game.rules.time.metering import Meter, Stopped
from game.rules.time.simulator import Simulator
from game.solver.proof.inquiry import Inquiry, Terms
from game.solver.proof.model import Model
from game.solver.proof.placing.routes import Routes
from game.solver.proof.ways import Inexact, Way, Ways, why_not_finite


class Prover:
    """It keeps what it learns, so later questions about the room are quicker. It is for one thread at a time."""

    def __init__(self, simulator: Simulator) -> None:
        self._simulator = simulator
        self._refusal = why_not_finite(simulator)
        self._model: Model | None = None
        self._routes: Routes | None = None

    def ways(
        self,
        meter: Meter,
        most: int | None = None,
        keeping: Poses | None = None,
        without: Iterable[tuple[int, Pose]] = (),
        seating: Mapping[int, Point] | None = None,
    ) -> Ways:
        """Up to `most` ways, of those that have the pieces in `keeping` just so, and those in `seating` at those spots.

        None of them has a piece that looks like one in `without`.
        """
        if self._refusal:
            return Ways((), self._refusal)
        found: list[Way] = []
        try:
            inquiry = self._inquiry(meter, Terms(keeping or {}, seating or {}, tuple(without)))
            for way in islice(inquiry.ways(), most):
                found.append(way)
        except ProblemError as error:
            self._refusal = error.problem
            return Ways((), self._refusal)
        except Stopped:
            return self._doubtful(found, Inexact.OUT_OF_BUDGET)
        if len(found) == most:
            return self._doubtful(found, Inexact.ENOUGH)
        if inquiry.unreached:
            return self._doubtful(found, Inexact.UNREACHED)
        return Ways(tuple(found), None)

    def is_ready(self, meter: Meter) -> bool:
        """Build the room's model now, and say whether that could be done."""
        self.ways(meter, most=0)
        return self._model is not None

    def steps_to(self, way: Way, meter: Meter, moment: Moment | None = None) -> list[Step] | None:
        """Legal steps to a way that this prover found: from the start, or from another moment."""
        assert self._routes
        simulator = self._simulator.metered_by(meter)
        moves = self._routes.moves(simulator, moment or simulator.start, way.poses)
        return None if moves is None else list(moves)

    def _inquiry(self, meter: Meter, terms: Terms) -> Inquiry:
        simulator = self._simulator.metered_by(meter)
        if self._model is None or self._routes is None:
            self._model = Model(simulator)
            self._routes = Routes(self._model.placements, self._model.crowding)
        self._model.formula.meter = meter
        return Inquiry(simulator, self._model, self._routes, terms)

    def _doubtful(self, found: list[Way], why: Inexact) -> Ways:
        return Ways(tuple(found), Problem(why, Place(self._simulator.puzzle.line), {"found": len(found)}))
