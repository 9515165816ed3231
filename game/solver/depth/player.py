"""One try of the planless player."""

import math
import random
from collections.abc import Iterator

from game.geometry.pose import Pose
from game.puzzle.model.piece import Piece
from game.rules.history import Moment
from game.rules.time.simulator import Simulator, with_poses
from game.solver.depth.player_view import Grip, PlayerView

SWEEPS = 40
# The most seconds that it watches the machinery: when the light is as it wanted, and when it has given up on that.
_LONG_WAIT = 10.0
_SHORT_WAIT = 0.5
_CHANCE_OF_KEEPING_A_SENSOR_LIT = 0.75
_CHANCE_OF_TRYING_A_REACTOR = 0.8
# With machinery, it turns to something else once each grip and this many more have gained nothing.
_SWEEPS_IN_VAIN = 2
# A sweep that improves the look by less than this has done nothing.
_LEAST_GAIN = 0.01
_MOST_VIEWS_KEPT = 32


class Player:
    def __init__(self, simulator: Simulator, rng: random.Random) -> None:
        self._simulator = simulator
        self._rng = rng
        self._views: dict[tuple[Pose, ...], PlayerView] = {}

    def play(self) -> Moment | None:
        """From the start, for all of its sweeps. Returns the moment of a win by the real rules."""
        moment = self._simulator.start
        sweeps_left = SWEEPS
        while sweeps_left:
            view = self._view_of(moment)
            if not view.grips:
                return None
            view.heed(self._what_to_light(moment))
            sweeps, met = self._fiddle(view, sweeps_left)
            sweeps_left -= sweeps
            if not met and not self._simulator.has_machinery:
                return None
            moment = with_poses(moment, view.problem.changes_for(view.arrangement, moment))
            outcome = self._simulator.wait(moment, seconds=_LONG_WAIT if met else _SHORT_WAIT)
            moment = outcome.moment
            if outcome.won:
                return moment
        return None

    def _view_of(self, moment: Moment) -> PlayerView:
        """Views take long to build, so one serves whenever the machinery stands the same way."""
        pieces = self._simulator.puzzle.pieces
        key = tuple(_beyond_the_player(pieces[index], pose) for index, pose in sorted(moment.poses.items()))
        if key not in self._views:
            if len(self._views) == _MOST_VIEWS_KEPT:
                self._views.clear()
            self._views[key] = PlayerView(self._simulator, moment)
        view = self._views[key]
        view.arrangement[:] = view.problem.arrangement_of(moment.poses)
        return view

    def _what_to_light(self, moment: Moment) -> list[int]:
        """Most of the sensors that are held on, and either the targets or one thing that is not yet set off."""
        simulator = self._simulator
        if not simulator.reactions:
            return list(simulator.targets)
        set_off = simulator.set_off(moment)
        reactions = {index: reaction for index, reaction in simulator.reactions.items() if reaction.has_effect}
        held = [index for index in set_off if index in reactions and reactions[index].can_be_held]
        untried = [index for index in reactions if index not in set_off]
        kept = [index for index in sorted(held) if self._rng.random() < _CHANCE_OF_KEEPING_A_SENSOR_LIT]
        if untried and self._rng.random() < _CHANCE_OF_TRYING_A_REACTOR:
            return [*kept, self._rng.choice(untried)]
        return [*kept, *simulator.targets]

    def _fiddle(self, view: PlayerView, most_sweeps: int) -> tuple[int, bool]:
        """Sweep until what it heeds has its light. Returns how many sweeps it took, and whether that came about."""
        grips = self._grips_in_turn(view)
        patience = len(view.grips) + _SWEEPS_IN_VAIN if self._simulator.has_machinery else math.inf
        best_look = math.inf
        last_gain = 0
        for sweeps in range(1, most_sweeps + 1):
            look = view.sweep(next(grips), self._rng.getrandbits(31))
            if look < best_look - _LEAST_GAIN:
                best_look = look
                last_gain = sweeps
            if not look or sweeps - last_gain >= patience:
                break
        return sweeps, not look

    def _grips_in_turn(self, view: PlayerView) -> Iterator[Grip]:
        while True:
            yield from self._rng.sample(view.grips, len(view.grips))


def _beyond_the_player(piece: Piece, pose: Pose) -> Pose:
    """A pose without what sweeping can change."""
    if piece.drive or not piece.allow:
        return pose
    return piece.start._replace(placed=piece.in_tray or pose.placed, shining=pose.shining)
