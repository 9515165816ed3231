"""Making a script that wins shorter and rounder. A change is kept only if a replay still wins."""

import math
from collections.abc import Iterator
from itertools import pairwise

from game.puzzle.model.moves import MAX_WAIT
from game.rules.board import Poses
from game.rules.game import Game
from game.rules.moves.ends import poses_after
from game.rules.replay import play_steps
from game.rules.retracing.scripts import (
    HALF_SECOND,
    Beat,
    Script,
    at_once,
    in_half_seconds,
    joined,
    steps_of,
    ticks_of,
    waits_too_long,
)
from game.rules.time.clock import TICKS_PER_SECOND, ticks_in
from game.rules.time.metering import UNMETERED, Allowance, Meter, Stopped
from game.rules.time.waiting import wait_for

# In rays; a second or two. A script that is within the limit on waits gets no more tidying than this.
_TIDYING_WORK = 15_000_000
# A changed script may win this many seconds later than the script did, and a cycle of the slowest clock more.
_SLACK = 10
_WAIT_CAPS = [ticks_in(seconds) for seconds in (1, 4, 16, 64)]
_MOST_CLOCKS = 4


def wins(game: Game, script: Script, meter: Meter = UNMETERED, slack: float = MAX_WAIT) -> bool:
    """Whether it wins from the start, at most `slack` seconds after its own end."""
    game.restore(game.start)
    if play_steps(game, steps_of(script), meter):
        return False
    seconds = joined(script)[-1].ticks / TICKS_PER_SECOND + slack
    wait_for(game, lambda: game.solved, min(seconds, MAX_WAIT), meter)
    return game.solved


class Thinner:
    """It starts from a script that wins, and keeps the arrangement that the script ends in."""

    def __init__(self, game: Game, script: Script, meter: Meter) -> None:
        self._game = game
        self._script = joined(script)
        self._goal = self._arrangement_after(script)
        self._meter = meter
        self._allowance = Allowance(_TIDYING_WORK, meter)
        self._too_long = waits_too_long(script)
        periods = game.machinery.periods
        self._slack = _SLACK + max(periods, default=0) / TICKS_PER_SECOND
        self._periods = periods[-_MOST_CLOCKS:]
        if len(periods) > 1:
            self._periods.append(math.lcm(*periods))

    def thin(self, turning_points: list[int]) -> Script:
        """The turning points are the beats in which something was set off or let go. Bold changes go first."""
        try:
            self._keep_only(turning_points)
            self._skip_opening()
            self._merge_runs()
            self._shorten_waits()
            self._drop_beats()
            self._shorten_waits()
        except Stopped:
            if self._meter.exhausted:
                raise
        return self._script

    def _keep_only(self, turning_points: list[int]) -> None:
        script = self._script
        cuts = {0, 1, len(script), *turning_points, *(at + 1 for at in turning_points)}
        runs = [script[first:end] for first, end in pairwise(sorted(cuts))]
        outline = joined([beat for run in runs for beat in at_once(run, ticks_of(run))])
        for choice in (*_with_capped_waits(outline), outline, *_with_capped_waits(script)):
            if self._adopt(choice):
                return

    def _skip_opening(self) -> None:
        """Often only the last attempt counts, and the shortest ends are the quickest to try."""
        script = self._script
        kept = 2
        while kept < len(script) - 1:
            opening = script[:-kept]
            for ticks in dict.fromkeys([0, *(ticks_of(opening) % period for period in self._periods)]):
                if self._adopt([*at_once(opening, ticks), *script[-kept:]]):
                    return
            kept *= 2

    def _merge_runs(self) -> None:
        """Replace long runs of beats by where they end, and then ever shorter ones."""
        length = len(self._script) // 2
        while length > 1:
            for first in reversed(range(1, len(self._script), length)):
                run = self._script[first : first + length]
                if len(joined(at_once(run, 0))) <= len(run):
                    self._replace(first, len(run), [at_once(run, run[-1].ticks), at_once(run, ticks_of(run))])
            length = min(length, len(self._script)) // 2

    def _drop_beats(self) -> None:
        for at in reversed(range(1, len(self._script))):
            self._replace(at, 1, [[], [Beat(None, self._script[at].ticks)]])

    def _shorten_waits(self) -> None:
        longest_first = sorted(range(len(self._script) - 1), key=lambda at: -self._script[at].ticks)
        for at in longest_first:
            beat = self._script[at]
            self._replace(at, 1, [[beat._replace(ticks=ticks)] for ticks in self._better_waits(beat.ticks)])

    def _better_waits(self, ticks: int) -> Iterator[int]:
        """Round waits, and then short ones that leave a clock where this one does."""
        round_waits = [0]
        while round_waits[-1] < ticks:
            round_waits.append(max(2 * round_waits[-1], HALF_SECOND))
        shorter = round_waits[:-1]
        yield from shorter
        in_step = {wait + (ticks - wait) % period for wait in shorter for period in self._periods}
        yield from sorted(in_step - {ticks, *shorter})
        if ticks % HALF_SECOND:
            yield in_half_seconds(ticks)

    def _replace(self, first: int, count: int, choices: list[Script]) -> None:
        """Put the first of the choices that will do in the place of some beats."""
        before = self._script[:first]
        after = self._script[first + count :]
        for at, choice in enumerate(choices):
            if choice not in choices[:at] and self._adopt([*before, *choice, *after]):
                return

    def _adopt(self, script: Script) -> bool:
        script = joined(script)
        if script == self._script or self._arrangement_after(script) != self._goal:
            return False
        too_long = waits_too_long(script)
        if too_long and not self._too_long:
            return False
        meter = self._meter if self._too_long else self._allowance
        if not wins(self._game, script, meter, self._slack):
            return False
        self._script = script
        self._too_long = too_long
        return True

    def _arrangement_after(self, script: Script) -> Poses:
        puzzle = self._game.puzzle
        poses = dict(self._game.start.poses)
        for move, _ in script:
            if move:
                poses.update(poses_after(puzzle, move, poses.__getitem__))
        return poses


def _with_capped_waits(script: Script) -> Iterator[Script]:
    longest = max(beat.ticks for beat in script)
    for cap in _WAIT_CAPS:
        if cap < longest:
            yield [beat._replace(ticks=min(beat.ticks, cap)) for beat in script]
