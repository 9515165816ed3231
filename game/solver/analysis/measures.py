"""Measuring a winning solution: its windows, the odds of a lucky win, and its difficulty."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from game.optics.needs import ANY
from game.puzzle.model.moves import Move, Step, Wait
from game.rules.game import Game
from game.rules.history import Moment
from game.rules.replay import is_won_by, replay
from game.rules.time.clock import ticks_in
from game.solver.budget import MILLION, Budget
from game.solver.search.freedoms import Freedom, freedoms_of
from game.solver.search.kernels.sampling import draw_lots
from game.solver.search.kernels.tables import PLACED
from game.solver.search.search_problem import SearchProblem, Want, sensitivities, winning_light
from game.solver.search.windows import least_window, window

_LOTS = 100_000
_LOTS_WORK = 20 * MILLION
_LOTS_REPLAYED = 30

Stage = tuple[list[Move], float]


class WinningWindow(NamedTuple):
    freedom: Freedom
    stage: int
    width: float
    changed: bool  # whether the solution has to set it

    @property
    def fair(self) -> bool:
        return self.width >= least_window(self.freedom) * 0.999


def stages_of(steps: Sequence[Step]) -> list[Stage]:
    """Runs of moves, each with the wait that follows it."""
    stages: list[Stage] = [([], 0.0)]
    for step in steps:
        moves, wait = stages[-1]
        if isinstance(step, Wait):
            stages[-1] = moves, wait + step.seconds
        elif wait:
            stages.append(([step], 0.0))
        else:
            moves.append(step)
    return stages


def measure_windows(game: Game, steps: Sequence[Step], budget: Budget) -> list[WinningWindow]:
    """By the real rules: one value is varied at the end of one stage, and the rest is played as written."""
    puzzle, stages, windows = game.puzzle, stages_of(steps), []
    game.restore(game.start)
    for number, (moves, wait) in enumerate(stages):
        before = list(game.board.poses)
        _arrange(game, moves)
        arranged, last = game.snapshot(), number == len(stages) - 1
        for index in puzzle.movable:
            pose = arranged.poses[index]
            for freedom in freedoms_of(puzzle, index) if pose.placed and (last or pose != before[index]) else ():
                if freedom.kind != PLACED and not budget.exhausted:
                    value, wins = (
                        freedom.read(puzzle, pose),
                        partial(_wins_with, game, arranged, stages[number:], freedom),
                    )
                    low, high = window(freedom, value, wins, precision=0.03)
                    changed = not before[index].placed or abs(value - freedom.read(puzzle, before[index])) > 1e-6
                    windows.append(WinningWindow(freedom, number, high - low, changed))
        game.restore(arranged)
        game.advance(ticks_in(wait))
    return windows


def _arrange(game: Game, moves: list[Move]) -> None:
    """Unchecked, because a varied pose must not be blamed for the order in which later moves were written."""
    for move in moves:
        index = game.puzzle.index_of[move.piece]
        game.board.put(index, move.applied_to(game.board.poses[index]))


def _wins_with(game: Game, arranged: Moment, stages: list[Stage], freedom: Freedom, value: float) -> bool:
    game.restore(arranged)
    pose = freedom.write(game.puzzle, game.board.poses[freedom.piece], value)
    if game.referee.pose_objection(freedom.piece, pose):
        return False
    game.board.put(freedom.piece, pose)
    for number, (moves, wait) in enumerate(stages):
        _arrange(game, moves if number else [])
        game.advance(ticks_in(wait))
    return is_won_by(game, ())


def final_wants(game: Game) -> dict[int, Want]:
    """What keeps a room that has just been won as it is."""
    sees = sensitivities(game)
    held = {
        at: sees[at]._replace(needs=ANY * state.on)
        for at, state in game.machinery.sensors.items()
        if not state.remembers
    }
    return held | winning_light(game)


def measure_luck(game: Game, steps: Sequence[Step]) -> float:
    """The share of evenly random legal arrangements, with every spare in the room, that win with no more moves."""
    game.restore(game.start)
    replay(game, steps)
    question = SearchProblem(game, game.puzzle.movable, final_wants(game))
    if not question.freedoms:
        return 1.0
    winners = np.empty((_LOTS_REPLAYED, len(question.freedoms)))
    drawn, won = draw_lots(question.space, 0, _LOTS, _LOTS_WORK, winners)
    confirmed = 0
    # The lots suppose that the machinery ends as in the solution, which only a replay can bear out.
    for arrangement in winners[:won]:
        game.restore(game.start)
        for index, pose in question.poses_of(arrangement, game.board.poses).items():
            game.board.put(index, pose)
        confirmed += is_won_by(game, ())
    return won / max(drawn, 1) * confirmed / max(min(won, _LOTS_REPLAYED), 1)


def estimate_difficulty(game: Game, steps: Sequence[Step], windows: Sequence[WinningWindow]) -> float:
    """See docs/solver.md for what each term stands for."""
    changed = [each for each in windows if each.changed]
    placings = {(each.stage, each.freedom.piece) for each in changed}
    digits = sum(
        math.log10(max((w.freedom.high - w.freedom.low) / max(w.width, least_window(w.freedom)), 1)) for w in changed
    )

    game.restore(game.start)
    replay(game, steps)
    won, lit = game.snapshot(), [state for state in game.machinery.sensors.values() if state.power]
    double_duty = 0
    for index in {piece for _, piece in placings}:
        game.restore(won._replace(poses=won.poses | {index: game.start.poses[index]}))
        served = sum(not target.satisfied for target in game.targets.values()) + sum(not state.power for state in lit)
        double_duty += max(served - 1, 0)
    stages = len(stages_of(steps))
    return round(
        len(placings) + 0.5 * (len(changed) - len(placings)) + double_duty + 2 * (stages - 1) + 0.5 * digits, 1
    )
