"""A moment of a room as JSON, and a game put back to it."""

from typing import Any

from game.geometry.pose import Pose
from game.puzzle.model.puzzle import Puzzle
from game.rules.game import Game
from game.rules.history import Moment
from game.rules.moves.ordering import order_moves
from game.rules.time.simulator import Simulator


def encode_moment(puzzle: Puzzle, moment: Moment) -> list[Any]:
    poses = {puzzle.pieces[index].id: pose for index, pose in moment.poses.items()}
    return [poses, moment.states]


def decode_moment(puzzle: Puzzle, data: Any) -> Moment:
    """Pieces that the puzzle no longer has are left out."""
    named_poses, states = data
    poses = {puzzle.index_of[name]: Pose(*pose) for name, pose in named_poses.items() if name in puzzle.index_of}
    return Moment(poses, tuple(map(tuple, states)))


def encode_saved_room(game: Game, fingerprint: str) -> dict[str, Any]:
    """What a win and a room in play both hold."""
    puzzle = game.puzzle
    now = game.snapshot()
    changed = _poses_that_differ(now, game.start)
    return {
        "puzzle": fingerprint,
        "solved": game.solved,
        "shown": game.history.is_shown,
        "moved": [puzzle.pieces[index].id for index in puzzle.movable if index in changed],
        "now": encode_moment(puzzle, Moment(changed, now.states)),
    }


def decode_saved_room(data: Any) -> Any:
    """The data itself, once it is seen to have the right shape."""
    named_poses, _ = data["now"]
    for pose in named_poses.values():
        Pose(*pose)
    if not (isinstance(data["puzzle"], str) and isinstance(data["moved"], list) and "solved" in data):
        raise ValueError
    return data


def is_shown(saved: Any) -> bool:
    """Whether it follows from an answer that was played. Older saves do not say, and their wins count as earned."""
    return bool(saved.get("shown"))


def best_win(*wins: Any) -> Any:
    """The first that is earned, or else the first; None if there is none."""
    return min(filter(None, wins), key=is_shown, default=None)


def encode_changes(game: Game, since: Moment) -> dict[str, Any]:
    now = game.snapshot()
    poses = Moment(_poses_that_differ(now, since), ())
    states = [[number, state] for number, state in enumerate(now.states) if state != since.states[number]]
    return {"solved": game.solved, "poses": encode_moment(game.puzzle, poses), "states": states}


def decode_changes(puzzle: Puzzle, data: Any, since: Moment) -> Moment:
    states = list(since.states)
    for number, state in data["states"]:
        states[number] = tuple(state)
    return Moment(since.poses | decode_moment(puzzle, data["poses"]).poses, tuple(states))


def resume(game: Game, fingerprint: str, saved: Any, is_won: bool) -> None:
    """Put a new game to a saved moment. It is solved only if its win is on record; otherwise the light holds afresh."""
    moment = decode_moment(game.puzzle, saved["now"])
    if saved["puzzle"] == fingerprint:
        game.restore(moment, solved=is_won and saved["solved"])
    elif saved["moved"]:
        moved = {game.puzzle.index_of.get(name) for name in saved["moved"]}
        _carry_over(game, {index: pose for index, pose in moment.poses.items() if index in moved})
    game.history.is_shown = is_shown(saved)


def _carry_over(game: Game, poses: dict[int, Pose]) -> None:
    """The puzzle has been edited. The pieces that the player moved go back, in one step, as far as its rules allow."""
    simulator = Simulator(game.puzzle)
    carried = simulator.start
    # Pieces that have changed places can only go back together.
    for goal in (poses, *({index: pose} for index, pose in poses.items())):
        moves = order_moves(simulator, carried, goal)
        if moves:
            carried = simulator.play(carried, moves).moment
    game.history.apply(carried)
    game.advance(0)


def _poses_that_differ(moment: Moment, other: Moment) -> dict[int, Pose]:
    return {index: pose for index, pose in moment.poses.items() if pose != other.poses[index]}
