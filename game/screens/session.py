"""One sitting: which screen follows which."""

import logging
from collections.abc import Sequence

import pygame

from game.puzzle.model import Puzzle
from game.rules.game import Game
from game.screens.play import Play
from game.screens.puzzle_list import PuzzleList
from game.screens.window import Window
from game.view.beams import Beams
from game.view.camera import Camera

log = logging.getLogger("beamwright")


class Session:
    def __init__(self, window: Window, puzzles: Sequence[Puzzle]) -> None:
        self._window, self._puzzles = window, puzzles
        self._games: dict[int, Game] = {}
        self._solved: set[int] = set()
        warm_up(puzzles[0])

    def show_list(self, chosen: int = 0) -> None:
        self._window.show(PuzzleList(self._puzzles, self._solved, chosen, self.play))

    def play(self, at: int) -> None:
        game = self._games[at] = self._games.get(at) or Game(self._puzzles[at])
        game.on_win[:] = [lambda: self._record_win(at)]
        last = at + 1 == len(self._puzzles)
        screen = Play(game, lambda: self.show_list(at), lambda: self.show_list(at) if last else self.play(at + 1))
        self._window.show(screen, game.puzzle.name)

    def _record_win(self, at: int) -> None:
        self._solved.add(at)
        log.info("solved %s", self._puzzles[at].id)


def warm_up(puzzle: Puzzle) -> None:
    """Load or compile the kernels that play needs."""
    surface = pygame.Surface((8, 8), depth=32)
    Beams(Game(puzzle).lighting.tree.table, Camera(1, 0, 0), surface.get_rect()).draw(surface, 0)
