"""Playing some steps by the real rules, to see what the machinery does and whether they win."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.editing.answers.steps import stops_of
from game.editing.preview import Arrangement
from game.problems import Problem
from game.puzzle.errors import PuzzleError
from game.puzzle.model.moves import Step
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.xml.reader import parse
from game.rules.game import Game
from game.rules.replay import play_steps, replay
from game.rules.time.metering import Meter, Stopped


class Rehearsal(NamedTuple):
    machinery: list[Arrangement]  # at each stop, by the ids in the file
    wins: bool
    objection: Problem | None  # to the first illegal step


@lru_cache(maxsize=1)
def _parsed(data: bytes, path: Path) -> Puzzle:
    """One text is rehearsed with many steps, as the designer goes from tab to tab."""
    return parse(data, path)


def rehearse(data: bytes, path: Path, steps: Sequence[Step], meter: Meter) -> Rehearsal | None:
    """None if the text has errors, or the meter runs out."""
    machinery = []
    objection = None
    played = 0
    try:
        game = Game(_parsed(data, path))
        for stop in stops_of(steps):
            play = replay if stop.is_the_end else play_steps
            objection = objection or play(game, steps[played : stop.played], meter)
            played = stop.played
            machinery.append(Arrangement.of_machinery(game))
    except (PuzzleError, Stopped):
        return None
    return Rehearsal(machinery, game.solved and not objection, objection)
