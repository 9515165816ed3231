"""A way to win as a row of legs, and joining one from wherever the player is."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

import shapely

from game.geometry.pose import Pose
from game.puzzle.model.footprints import placed_points
from game.puzzle.model.moves import MAX_WAIT, Move, Step, Wait
from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import Puzzle
from game.rules.board import Poses
from game.rules.history import Moment
from game.rules.moves.ordering import with_moves
from game.rules.time.metering import stop_if_spent
from game.rules.time.simulator import Simulator
from game.solver.planning.stages import arrange

Kind = TypeVar("Kind")

# How far a piece's outline may be from where it was asked to be, in units, and count as put there.
_NEAR = 0.25


class Leg(NamedTuple):
    """Moves with no wait between them."""

    set_off: frozenset[int]  # before them
    poses: Poses  # of the player's pieces, after them
    rest: list[Step]  # all that follows them


def legs_of(simulator: Simulator, start: Moment, steps: Sequence[Step]) -> list[Leg]:
    """If the steps begin with a wait, the first leg has no moves."""
    stop_if_spent(simulator.meter)
    legs = []
    moment = start
    rest = list(steps)
    while True:
        moves = first_moves(rest)
        rest = rest[len(moves) :]
        arranged = with_moves(simulator, moment, moves)
        poses = {index: simulator.pose_of(arranged, index) for index in simulator.puzzle.movable}
        legs.append(Leg(simulator.set_off(moment), poses, rest))
        waits = first_waits(rest)
        rest = rest[len(waits) :]
        if not rest:
            return legs
        moment = simulator.play(arranged, waits).moment


def first_moves(steps: Sequence[Step]) -> list[Move]:
    return _leading(steps, Move)


def first_waits(steps: Sequence[Step]) -> list[Wait]:
    return _leading(steps, Wait)


def _leading(steps: Sequence[Step], kind: type[Kind]) -> list[Kind]:
    leading: list[Kind] = []
    for step in steps:
        if not isinstance(step, kind):
            break
        leading.append(step)
    return leading


def as_it_could_be(piece: Piece, goal: Pose, now: Pose) -> Pose:
    """The goal in all that the player sets, and the present in all that the machinery does."""
    goal = goal._replace(shining=now.shining)
    if piece.melts:
        goal = goal._replace(placed=now.placed)
    if piece.drive and piece.drive.slides:
        goal = goal._replace(x=now.x, y=now.y)
    if piece.drive and piece.drive.turn:
        goal = goal._replace(angle=now.angle)
    return goal


def is_near(puzzle: Puzzle, index: int, pose: Pose, goal: Pose) -> bool:
    """By its outline, as the player sees it: a mirror that is turned half way round is where it was."""
    goal = as_it_could_be(puzzle.pieces[index], goal, pose)
    if not (pose.placed and goal.placed):
        return pose.placed == goal.placed
    body = puzzle.bodies[index]
    here, there = (shapely.MultiPoint(placed_points(body, each, body.outline)) for each in (pose, goal))
    return here.hausdorff_distance(there) <= _NEAR


def is_followed(puzzle: Puzzle, legs: Sequence[Leg], before: Moment, now: Moment) -> bool:
    """Whether each piece that has moved meanwhile is near where some leg puts it."""
    moved = (index for index in puzzle.movable if now.poses[index] != before.poses[index])
    return all(any(is_near(puzzle, index, now.poses[index], leg.poses[index]) for leg in legs) for index in moved)


def joined(simulator: Simulator, moment: Moment, legs: Sequence[Leg]) -> list[Step] | None:
    """Steps that win from here by way of one of the legs. Those that begin most like the present are tried first."""
    stop_if_spent(simulator.meter)
    set_off = simulator.set_off(moment)
    latest_first = reversed(legs)
    for leg in sorted(latest_first, key=lambda leg: len(leg.set_off ^ set_off)):
        for goal in _goals(simulator, moment, leg):
            arranged = arrange(simulator, moment, goal)
            if arranged is None:
                continue
            for rest in _ever_more_patient(leg.rest):
                if simulator.wins(arranged.moment, rest):
                    return [*arranged.moves, *rest]
    return None


def _goals(simulator: Simulator, moment: Moment, leg: Leg) -> Iterator[Poses]:
    """What the player has put nearly right is left alone, if that will do."""
    poses = {index: simulator.pose_of(moment, index) for index in leg.poses}
    pieces = simulator.puzzle.pieces
    goals = {index: as_it_could_be(pieces[index], goal, poses[index]) for index, goal in leg.poses.items()}
    differing = {index: goal for index, goal in goals.items() if goal != poses[index]}
    far = {index: goal for index, goal in differing.items() if not is_near(simulator.puzzle, index, poses[index], goal)}
    yield far
    if far != differing:
        yield differing


def _ever_more_patient(steps: list[Step]) -> Iterator[list[Step]]:
    """The waits were timed for clocks that stood elsewhere."""
    yield steps
    if any(isinstance(step, Wait) for step in steps):
        yield [Wait(min(2 * step.seconds, MAX_WAIT)) if isinstance(step, Wait) else step for step in steps]
