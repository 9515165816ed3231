"""A puzzle at its start or after its stored solution, for the commands that show one."""

from pathlib import Path

from game.cli.status import FAILED, OK
from game.cli.terminal import print_errors
from game.puzzle.xml.reader import load
from game.rules.game import Game
from game.rules.replay import replay_stored
from game.wording.sentences import located


def game_to_show(path: Path, solved: bool) -> tuple[Game, int]:
    """The game and an exit status, which fails if the solution is missing or has an illegal step."""
    game = Game(load(path))
    problem = replay_stored(game) if solved else None
    if problem:
        print_errors([located(problem, path)])
        return game, FAILED
    return game, OK
