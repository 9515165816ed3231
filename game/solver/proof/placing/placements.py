"""Every way that a movable piece can stand among the fixed ones. A placement is known by its number."""

import math
from collections import defaultdict
from collections.abc import Hashable
from typing import NamedTuple

from game.geometry.points import shortest_turn
from game.geometry.pose import Pose
from game.problems import Place, Problem, ProblemError
from game.puzzle.model.puzzle import Puzzle
from game.rules.moves.choices import choices_of
from game.rules.time.metering import charge
from game.rules.time.simulator import Simulator, with_poses
from game.solver.proof.placing.appearances import Appearance, Appearances
from game.solver.proof.ways import Inexact

MOST_POSES = 200_000  # of all the pieces together
MOST_PLACEMENTS = 10_000
_POSE_WORK = 30  # in rays


class Placement(NamedTuple):
    appearance: Appearance
    # A socket, or a piece that needs none. It takes one placement at a time.
    stand: Hashable
    # It is a start that no move could put a piece back in, since it overlaps something or is out of its zone.
    is_stuck: bool
    # One of the pieces that can stand so, and its pose then.
    piece: int
    pose: Pose


class Team(NamedTuple):
    """Pieces that have the same placements, so that it does not matter which takes which."""

    pieces: list[int]
    placements: frozenset[int]
    in_tray: bool


class Placements:
    """Raises `ProblemError` if there are too many."""

    def __init__(self, simulator: Simulator) -> None:
        puzzle = simulator.puzzle
        self.all: list[Placement] = []
        self.poses: dict[int, dict[int, Pose]] = {}  # by piece, and then by placement
        self._simulator = simulator
        self._appearances = {index: Appearances(puzzle.pieces[index], puzzle.bodies[index]) for index in puzzle.movable}
        self._numbers: dict[Hashable, int] = {}
        self._fits: dict[Hashable, bool] = {}
        lifted = {index: puzzle.pieces[index].start._replace(placed=False) for index in puzzle.movable}
        self._bare_room = with_poses(simulator.start, lifted)

        if sum(choices_of(puzzle, puzzle.pieces[index]).pose_count for index in puzzle.movable) > MOST_POSES:
            raise _too_many(puzzle, MOST_POSES)
        for index in puzzle.movable:
            self.poses[index] = self._poses_of(index)
        self.teams = self._teams()

    @property
    def arrangement_count(self) -> int:
        """At most."""
        # The pieces of a team are in no order, and any number of them may be in the tray.
        return math.prod(math.comb(len(team.placements) + len(team.pieces), len(team.pieces)) for team in self.teams)

    def appearance_of(self, index: int, pose: Pose) -> Appearance:
        return self._appearances[index].at(pose)

    def _poses_of(self, index: int) -> dict[int, Pose]:
        """Of several turns that look the same, it keeps the nearest to the start."""
        simulator = self._simulator
        piece = simulator.puzzle.pieces[index]
        poses: dict[int, Pose] = {}
        if not piece.in_tray:
            is_stuck = simulator.pose_objection(simulator.start, index, piece.start) is not None
            poses[self._number(index, piece.start, is_stuck)] = piece.start
        choices = choices_of(simulator.puzzle, piece).poses()
        for pose in sorted(choices, key=lambda pose: abs(shortest_turn(pose.angle - piece.angle))):
            charge(simulator.meter, _POSE_WORK)
            if self._fits_bare_room(index, pose):
                poses.setdefault(self._number(index, pose, is_stuck=False), pose)
        return poses

    def _fits_bare_room(self, index: int, pose: Pose) -> bool:
        piece = self._simulator.puzzle.pieces[index]
        key = (self.appearance_of(index, pose), piece.zone, bool(piece.sockets))
        if key not in self._fits:
            self._fits[key] = self._simulator.pose_objection(self._bare_room, index, pose) is None
        return self._fits[key]

    def _number(self, index: int, pose: Pose, is_stuck: bool) -> int:
        puzzle = self._simulator.puzzle
        appearance = self.appearance_of(index, pose)
        stand = (appearance.room, appearance.spot) if puzzle.pieces[index].sockets else index
        key = (appearance, stand, index if is_stuck else None)
        if key not in self._numbers:
            if len(self.all) == MOST_PLACEMENTS:
                raise _too_many(puzzle, MOST_PLACEMENTS)
            self._numbers[key] = len(self.all)
            self.all.append(Placement(appearance, stand, is_stuck, index, pose))
        return self._numbers[key]

    def _teams(self) -> list[Team]:
        members = defaultdict(list)
        for index, poses in self.poses.items():
            members[frozenset(poses), self._simulator.puzzle.pieces[index].in_tray].append(index)
        return [Team(pieces, placements, in_tray) for (placements, in_tray), pieces in members.items()]


def _too_many(puzzle: Puzzle, most: int) -> ProblemError:
    return ProblemError(Problem(Inexact.TOO_MANY_POSES, Place(puzzle.line), {"most": most}))
