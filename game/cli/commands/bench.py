"""beamwright bench"""

import itertools
import statistics
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from dataclasses import replace

import pygame

from game.checks.report import Report
from game.cli.checking.running import Check, run_over_puzzles
from game.cli.display import require_pygame_ce
from game.puzzle.model.moves import Rotate
from game.puzzle.model.piece import Allow
from game.puzzle.model.puzzle import Puzzle
from game.rules.game import Game
from game.rules.replay import replay

_SECONDS_EACH = 0.15
_FEWEST_SAMPLES = 15
_SMALL_TURN = 0.01  # degrees
_FRAME_SIZE = (1920, 1080)
_FIGURES = ("rays", "trace_ms", "move_ms", "frame_ms")


def run(arguments: Namespace) -> int:
    require_pygame_ce()
    if not arguments.json:
        print(f"{'':6}{'puzzle':<28}{'rays':>7}{'trace ms':>11}{'move ms':>11}{'frame ms':>11}")
    return run_over_puzzles(arguments, Check(_time, blank_details=dict.fromkeys(_FIGURES)))


def _time(report: Report, puzzle: Puzzle) -> None:
    report.details = measure(puzzle)
    report.summary = "{rays:>7}{trace_ms:>11.4f}{move_ms:>11.3f}{frame_ms:>11.2f}".format(**report.details)


def measure(puzzle: Puzzle) -> dict[str, float]:
    """Times the room with its stored solution played, since that is when most light is about."""
    from game.ui.play.play import Play

    game, index = with_a_piece_to_turn(puzzle)
    surface = pygame.Surface(_FRAME_SIZE, depth=32)
    screen = Play(game, {})
    screen.resize(surface.size)
    turns = _turns_to_and_fro(game, index)

    def move() -> object:
        turn = next(turns, None)
        if turn:
            game.play(turn, gesture=turns)
        game.advance(0)
        return game.lighting.tree.nodes

    def frame() -> None:
        move()
        screen.piece_controller.select(index)
        screen.update(1 / 60)
        screen.draw(surface)

    return {
        "rays": len(game.lighting.tree.nodes),
        "trace_ms": median_ms(game.lighting.scene.trace),
        "move_ms": median_ms(move),
        "frame_ms": median_ms(frame),
    }


def with_a_piece_to_turn(puzzle: Puzzle) -> tuple[Game, int | None]:
    """The first lit piece that has room to turn is freed to, even in a room where all is fixed."""
    game = _solved(puzzle)
    lit_first = dict.fromkeys([*game.lighting.tree.pieces_met(), *range(len(puzzle.pieces))])
    for index in lit_first:
        if _has_room_to_turn(game, index):
            pieces = list(puzzle.pieces)
            pieces[index] = replace(pieces[index], allow=pieces[index].allow | Allow.ROTATE)
            return _solved(replace(puzzle, pieces=tuple(pieces))), index
    return game, None


def median_ms(work: Callable[[], object]) -> float:
    work()  # the first run fills caches
    samples: list[float] = []
    deadline = time.perf_counter() + _SECONDS_EACH
    while len(samples) < _FEWEST_SAMPLES or time.perf_counter() < deadline:
        start = time.perf_counter()
        work()
        samples.append(time.perf_counter() - start)
    return statistics.median(samples) * 1000


def _solved(puzzle: Puzzle) -> Game:
    game = Game(puzzle)
    replay(game, puzzle.solution or ())
    return game


def _has_room_to_turn(game: Game, index: int) -> bool:
    pose = game.board.poses[index]
    if not pose.placed or index in game.machinery.controlled:
        return False
    turned = [pose._replace(angle=pose.angle + turn) for turn in (_SMALL_TURN, -_SMALL_TURN)]
    return not any(game.referee.pose_objection(index, each) for each in turned)


def _turns_to_and_fro(game: Game, index: int | None) -> Iterator[Rotate]:
    """They never end, unless there is no piece to turn."""
    if index is None:
        return
    piece_id = game.puzzle.pieces[index].id
    angle = game.board.poses[index].angle
    for turn in itertools.cycle([_SMALL_TURN, -_SMALL_TURN, 0]):
        yield Rotate(piece_id, angle + turn)
