"""A way to play a room, in a form that is easy to cut: each move with the ticks that follow it."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.puzzle.model.moves import MAX_WAIT, Move, Step, Swap, Wait
from game.rules.journal import Line
from game.rules.time.clock import TICKS_PER_SECOND, ticks_in

HALF_SECOND = ticks_in(0.5)


class Beat(NamedTuple):
    move: Move | None  # None if there is only a wait
    ticks: int = 0


Script = list[Beat]


def script_of_line(line: Line) -> Script:
    entries = line.entries()
    moves = [None, *(entry.move for entry in entries)]
    waits = [*(entry.ticks_before for entry in entries), line.ticks_after]
    return [Beat(move, ticks) for move, ticks in zip(moves, waits, strict=True)]


def script_of_steps(steps: Iterable[Step]) -> Script:
    return [Beat(None, ticks_in(step.seconds)) if isinstance(step, Wait) else Beat(step) for step in steps]


def joined(script: Script) -> Script:
    """The same script, with each lone wait added to the beat before it."""
    beats = [Beat(None)]
    for beat in script:
        if beat.move:
            beats.append(beat)
        else:
            beats[-1] = beats[-1]._replace(ticks=beats[-1].ticks + beat.ticks)
    return beats


def steps_of(script: Script) -> list[Step]:
    """The last wait is left out, as far as the wait that ends every solution covers it."""
    *beats, last = joined(script)
    beats.append(last._replace(ticks=max(last.ticks - ticks_in(MAX_WAIT), 0)))
    steps: list[Step] = []
    for move, ticks in beats:
        if move:
            steps.append(move)
        if ticks:
            # Two decimals tell every tick from the next.
            steps.append(Wait(round(ticks / TICKS_PER_SECOND, 2)))
    return steps


def waits_too_long(script: Script) -> bool:
    """Whether a file or a code would refuse it."""
    return sum(step.seconds for step in steps_of(script) if isinstance(step, Wait)) > MAX_WAIT


def at_once(run: Script, ticks: int) -> Script:
    """Go straight to the arrangement that a run of beats ends in, and wait there."""
    moves: list[Move] = []
    last_moves: dict[tuple[str, str], Move] = {}
    for move, _ in run:
        if isinstance(move, Swap):
            # It is not absolute, so it depends on the moves before it.
            moves += [*last_moves.values(), move]
            last_moves.clear()
        elif move:
            last_moves.pop((move.piece, move.tag), None)
            last_moves[move.piece, move.tag] = move
    moves += last_moves.values()
    return [*map(Beat, moves), Beat(None, ticks)]


def ticks_of(run: Script) -> int:
    return sum(beat.ticks for beat in run)


def in_half_seconds(ticks: int) -> int:
    return math.ceil(ticks / HALF_SECOND) * HALF_SECOND
