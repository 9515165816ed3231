"""beamwright bench"""

import itertools
import statistics
import time
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace

import pygame

from game.cli.display import require_pygame_ce
from game.cli.reports import Report, run_over_puzzles
from game.puzzle.model.moves import Rotate
from game.puzzle.model.piece import Allow
from game.puzzle.model.puzzle import Puzzle
from game.rules.game import Game
from game.rules.replay import replay

_SECONDS_EACH = 0.15
_NUDGE = 0.01


def run(arguments: Namespace) -> int:
    require_pygame_ce()

    def work(report: Report, puzzle: Puzzle) -> str:
        report.details = measure(puzzle)
        return "{rays:>7}{trace_ms:>11.4f}{move_ms:>11.3f}{frame_ms:>11.2f}".format(**report.details)

    if not arguments.json:
        print(f"{'':6}{'puzzle':<28}{'rays':>7}{'trace ms':>11}{'move ms':>11}{'frame ms':>11}")
    return run_over_puzzles(arguments, work).status


def measure(puzzle: Puzzle) -> dict[str, float]:
    """Times the room with its stored solution played, since that is when most light is about."""
    from game.ui.play.play import Play

    game, index = with_a_piece_to_turn(puzzle)
    screen, surface = Play(game, {}), pygame.Surface((1920, 1080), depth=32)
    screen.resize(surface.size)
    rays, trace_ms = len(game.lighting.tree.nodes), median_ms(game.lighting.scene.trace)
    angle = 0.0 if index is None else game.board.poses[index].angle
    angles = itertools.cycle([angle + _NUDGE, angle - _NUDGE, angle])

    def move() -> object:
        if index is not None:
            game.play(Rotate(puzzle.pieces[index].id, next(angles)), gesture=angles)
        game.advance(0)
        return game.lighting.tree.nodes

    def frame() -> None:
        move()
        screen.piece_controller.selected = index
        screen.update(1 / 60)
        screen.draw(surface)

    return {"rays": rays, "trace_ms": trace_ms, "move_ms": median_ms(move), "frame_ms": median_ms(frame)}


def with_a_piece_to_turn(puzzle: Puzzle) -> tuple[Game, int | None]:
    """The first lit piece that has room to turn is freed to, even in a room where all is fixed."""
    game = Game(puzzle)
    replay(game, puzzle.solution or ())
    lit = [node.hit for node in game.lighting.tree.nodes if node.hit is not None]
    for index in dict.fromkeys([*lit, *range(len(puzzle.pieces))]):
        piece, pose = puzzle.pieces[index], game.board.poses[index]
        turned = (pose._replace(angle=pose.angle + turn) for turn in (_NUDGE, -_NUDGE))
        if (
            pose.placed
            and index not in game.machinery.controlled
            and not any(game.referee.pose_objection(index, each) for each in turned)
        ):
            pieces = list(puzzle.pieces)
            pieces[index] = replace(piece, allow=piece.allow | Allow.ROTATE)
            game = Game(replace(puzzle, pieces=tuple(pieces)))
            replay(game, puzzle.solution or ())
            return game, index
    return game, None


def median_ms(work: Callable[[], object]) -> float:
    work()
    samples: list[float] = []
    deadline = time.perf_counter() + _SECONDS_EACH
    while len(samples) < 15 or time.perf_counter() < deadline:
        start = time.perf_counter()
        work()
        samples.append(time.perf_counter() - start)
    return statistics.median(samples) * 1000
