"""What can be proved about a player's own arrangement: a piece that is wrong, or else one that must come next."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.rules.board import Poses
from game.rules.history import Moment
from game.rules.time.metering import UNMETERED, Meter
from game.rules.time.simulator import Simulator, with_poses
from game.solver.proof.placing.appearances import Appearance, Appearances
from game.solver.proof.prover import Prover
from game.solver.proof.ways import Way


class Claim(Enum):
    """What is known of a hint's piece."""

    NONE = auto()
    MISPLACED = auto()  # no way keeps it here
    MISTURNED = auto()  # some way keeps it here, but none at this angle and size
    CLASH = auto()  # no way keeps both it and the others as they are
    FORCED = auto()  # every way that keeps what the player has set has such a piece so
    OPEN = auto()  # one such way has it so, and no piece is forced
    POSSIBLE = auto()  # one such way has it so


class Advice(NamedTuple):
    claim: Claim
    piece: int
    way: Way  # it keeps as much as it can of what the player has set
    others: tuple[int, ...] = ()


class _Undecided(Exception):
    """The prover could not say."""


def advise(prover: Prover, simulator: Simulator, moment: Moment, meter: Meter) -> Advice | None:
    """For a room that is not yet won. When the meter runs out, it claims only what it has proved by then."""
    adviser = _Adviser(prover, simulator.metered_by(UNMETERED), moment, meter)
    with suppress(_Undecided):
        adviser.think()
    return adviser.advice


class _Adviser:
    """`advice` is true at every step, and gets better."""

    def __init__(self, prover: Prover, simulator: Simulator, moment: Moment, meter: Meter) -> None:
        self.advice: Advice | None = None
        self._prover = prover
        self._simulator = simulator
        self._moment = moment
        self._meter = meter
        puzzle = simulator.puzzle
        self._appearances = {index: Appearances(puzzle.pieces[index], puzzle.bodies[index]) for index in puzzle.movable}

    def think(self) -> None:
        poses = self._moment.poses
        set_by_player = {index: poses[index] for index in self._differing(poses, self._simulator.start.poses)}
        way = self._way(set_by_player)
        if way:
            self._find_next_piece(set_by_player, way)
        elif set_by_player:
            self._find_wrong_piece(set_by_player)

    def _find_next_piece(self, kept: Poses, way: Way) -> None:
        to_set = self._differing(way.poses, self._moment.poses)
        if not to_set:
            return
        self.advice = Advice(Claim.POSSIBLE, to_set[0], way)
        avoidable: set[int] = set()
        for index in to_set:
            if index in avoidable:
                continue
            other = self._way(kept, without=[(index, way.poses[index])])
            if other is None:
                self.advice = Advice(Claim.FORCED, index, way)
                return
            in_other = {self._appearance(each, pose) for each, pose in other.poses.items()}
            avoidable.update(each for each in to_set if self._appearance(each, way.poses[each]) not in in_other)
        self.advice = Advice(Claim.OPEN, to_set[0], way)

    def _find_wrong_piece(self, set_by_player: Poses) -> None:
        """Keep each piece in turn if a way allows. One that is wrong by itself is named before one that clashes."""
        way = self._way({})
        if way is None:
            return
        kept: Poses = {}
        for index, pose in set_by_player.items():
            if better := self._way(kept | {index: pose}):
                kept[index] = pose
                way = better
                self.advice = self.advice and self.advice._replace(way=way)
            elif kept and self._way({index: pose}):
                self.advice = self.advice or Advice(Claim.CLASH, index, way, others=tuple(kept))
            else:
                self._name_fault(index, way, set_by_player)
                return
        assert self.advice
        self._narrow_clash(self.advice)

    def _name_fault(self, wrong: int, way: Way, set_by_player: Poses) -> None:
        seating = {wrong: (set_by_player[wrong].x, set_by_player[wrong].y)}
        if turned := self._way({}, seating):
            self.advice = Advice(Claim.MISTURNED, wrong, turned)
        else:
            self.advice = Advice(Claim.MISPLACED, wrong, way)
            seating = {}
        kept: Poses = {}
        for index, pose in set_by_player.items():
            if index != wrong and (better := self._way(kept | {index: pose}, seating)):
                kept[index] = pose
                self.advice = self.advice._replace(way=better)

    def _narrow_clash(self, advice: Advice) -> None:
        for index in advice.others:
            others = tuple(other for other in advice.others if other != index)
            if self._way({each: self._moment.poses[each] for each in (advice.piece, *others)}) is None:
                advice = advice._replace(others=others)
                self.advice = advice

    def _way(
        self, keeping: Poses, seating: Mapping[int, Point] | None = None, without: Iterable[tuple[int, Pose]] = ()
    ) -> Way | None:
        found = self._prover.ways(self._meter, most=1, keeping=keeping, without=without, seating=seating)
        if found.ways:
            return found.ways[0]
        if not found.exact:
            raise _Undecided
        return None

    def _differing(self, poses: Poses, others: Poses) -> list[int]:
        """The pieces that stand in the room, and not as in `others`. Those that light meets first come first."""
        met = self._simulator.light(with_poses(self._simulator.start, poses)).tree.pieces_met()
        movable = [index for index in dict.fromkeys([*met, *poses]) if index in self._appearances]
        return [
            index
            for index in movable
            if poses[index].placed and self._appearance(index, poses[index]) != self._appearance(index, others[index])
        ]

    def _appearance(self, index: int, pose: Pose) -> Appearance | None:
        return self._appearances[index].at(pose) if pose.placed else None
