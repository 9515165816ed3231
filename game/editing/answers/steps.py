"""The steps of an answer as the editor holds them, with labels where the file has ids."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.editing.commands.solutions import solution_in
from game.editing.upkeep.contents import Contents, Overlooked
from game.editing.upkeep.meanings import THE_ROOM, Label
from game.geometry.pose import Pose
from game.puzzle.model.moves import STEPS, Move, Resize, Rotate, Step, Swap, Wait
from game.puzzle.model.piece import Piece
from game.puzzle.xml.attributes import read_values
from game.puzzle.xml.parsing import Node, tag_of
from game.solver.written_stages import stages_of

_STEP_TAGGED = {kind.tag: kind for kind in STEPS}


class Stop(NamedTuple):
    """A point on an answer's timeline: a stage as it is set, or after its wait. The last is the end."""

    stage: int
    moves: range  # the stage's, among the steps
    played: int  # how many steps lead here
    is_set: bool = False  # the stage's moves are made, and no time has passed since
    waited: float = 0.0
    is_the_end: bool = False


def stops_of(steps: Sequence[Step]) -> list[Stop]:
    stages = stages_of(steps)
    ends = [*(stage.steps_before for stage in stages[1:]), len(steps)]
    stops = []
    for number, (stage, end) in enumerate(zip(stages, ends, strict=True)):
        first = stage.steps_before
        after_moves = max((at + 1 for at in range(first, end) if isinstance(steps[at], Move)), default=first)
        moves = range(first, after_moves)
        stops.append(Stop(number, moves, after_moves, is_set=True))
        stops.append(Stop(number, moves, end, waited=stage.seconds, is_the_end=number == len(stages) - 1))
    return stops


def stored_steps(contents: Contents) -> dict[Node, Step] | None:
    """Those that can be read and name pieces, by their elements. None if no solution is stored."""
    solution = solution_in(contents.source)
    if solution is None:
        return None
    found = {}
    for node in solution.iterchildren("*"):
        kind = _STEP_TAGGED.get(tag_of(node))
        values = read_values(node, kind.attributes(), Overlooked(contents.source.path)) if kind else None
        if kind and values and (labelled := with_labels(contents, [kind(**values)])):
            found[node] = labelled[0]
    return found


def with_labels(contents: Contents, steps: Iterable[Step]) -> list[Step]:
    return still_playable(contents, (_renamed(step, lambda name: _label_of(contents, name)) for step in steps))


def with_ids(contents: Contents, steps: Iterable[Step]) -> list[Step]:
    return [_renamed(step, contents.name_of) for step in steps]


def still_playable(contents: Contents, steps: Iterable[Step]) -> list[Step]:
    """Without the moves of pieces that have gone."""

    def has_its_pieces(move: Move) -> bool:
        return all(isinstance(contents.things.get(label), Piece) for label in move.pieces)

    return [step for step in steps if isinstance(step, Wait) or has_its_pieces(step)]


def poses_after(contents: Contents, steps: Iterable[Step]) -> dict[Label, Pose]:
    """Where moves leave the pieces that they handle, whether or not they are legal."""
    poses: dict[Label, Pose] = {}

    def pose_of(label: Label) -> Pose:
        piece = contents.things[label]
        assert isinstance(piece, Piece)
        return poses.get(label, piece.start)

    for step in steps:
        if isinstance(step, Move):
            poses.update(zip(step.pieces, step.ends_from(*map(pose_of, step.pieces)), strict=True))
    return poses


def step_replaced_by(move: Move, steps: Sequence[Step], among: range) -> int | None:
    """The step that a new move takes the place of. With None, it has to follow them all."""
    for at in reversed(among):
        step = steps[at]
        if isinstance(step, Wait) or move.piece not in step.pieces or _sets(step) != _sets(move):
            continue
        return None if isinstance(step, Swap) else at
    return None


def _sets(move: Move) -> str:
    return move.tag if isinstance(move, Rotate | Resize) else "place"


def _label_of(contents: Contents, name: str) -> Label:
    return contents.resolve(THE_ROOM, "piece", name)


def _renamed(step: Step, new_name: Callable[[str], str]) -> Step:
    if isinstance(step, Swap):
        return replace(step, piece=new_name(step.piece), other=new_name(step.other))
    return replace(step, piece=new_name(step.piece)) if isinstance(step, Move) else step
