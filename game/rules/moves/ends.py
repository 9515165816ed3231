"""The poses that a move ends in, whether or not it is legal."""

from collections.abc import Callable

from game.geometry.pose import Pose
from game.puzzle.model.moves import Move
from game.puzzle.model.puzzle import Puzzle
from game.rules.board import Poses


def poses_after(puzzle: Puzzle, move: Move, pose_of: Callable[[int], Pose]) -> Poses:
    """Those of the pieces that it moves, each drawn exactly onto the socket and the steps that it is all but on."""
    indices = [puzzle.index_of[name] for name in move.pieces]
    ends = move.ends_from(*map(pose_of, indices))
    return {index: puzzle.seated(puzzle.pieces[index], end) for index, end in zip(indices, ends, strict=True)}
