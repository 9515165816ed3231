"""One room on the screen."""

from collections.abc import Iterator
from dataclasses import replace

import pygame

from game.puzzle.model.revision import Revision
from game.puzzle.packs.decor import DEFAULT_DECOR, Decor
from game.rules.game import Game
from game.view.camera import Camera
from game.view.changes import Changes, ChangeWatcher
from game.view.frame import Frame, visible_room
from game.view.passes.chain import Chain
from game.view.pieces.parts.silhouettes import is_distant_crowd
from game.view.style import PLAIN, Style
from game.view.theme import Theme


class RoomView:
    """The puzzle's own room or one of its chambers, under one camera, in one rectangle of the screen.

    It follows the game by itself, and a frame costs what has changed since the last.
    """

    def __init__(
        self,
        game: Game,
        camera: Camera,
        area: pygame.Rect,
        room: str = "",
        decor: Decor = DEFAULT_DECOR,
        *,
        theme: Theme,
    ) -> None:
        self.game = game
        self.camera = camera
        self.area = area.copy()
        self.room = room
        self.rect = visible_room(game, room, camera, area)
        self._decor = decor
        self._theme = theme
        self._is_distant = is_distant_crowd(game.puzzle, room, camera)
        self._watcher = ChangeWatcher(game)
        self._chain: Chain | None = None
        self._steps: Iterator[None] = iter(())
        self._high_contrast = False

    def prepare(self, style: Style) -> Iterator[None]:
        """The work of the first frame, in short steps, so that it can be spread over the frames of another view.

        The game may be played meanwhile, but not revised. Drawing finishes any steps that are left.
        """
        if not self._chain:
            first = self._frame(Changes.of_everything(self.game), style)
            self._chain = Chain(first)
            self._high_contrast = style.high_contrast
            self._steps = self._chain.prepare(first)
        return self._steps

    def draw(self, surface: pygame.Surface, seconds: float = 0.0, flare: float = 0.0, style: Style = PLAIN) -> None:
        for _ in self._steps:
            pass
        frame = self._frame(self._watcher.take(), style, seconds, flare)
        if not self._chain or style.high_contrast != self._high_contrast:
            frame = replace(frame, changes=Changes.of_everything(self.game))
            self._chain = Chain(frame)
            self._high_contrast = style.high_contrast
        self._chain.draw(surface, frame)

    def put_away(self) -> None:
        """Save memory until it is next drawn."""
        if self._chain:
            self._chain.put_away()

    def revise(self, revision: Revision) -> None:
        """Follow a revision that the game has just taken."""
        self._watcher.note(revision)

    def _frame(self, changes: Changes, style: Style, seconds: float = 0.0, flare: float = 0.0) -> Frame:
        return Frame(
            game=self.game,
            room=self.room,
            camera=self.camera,
            area=self.area,
            decor=self._decor,
            theme=self._theme,
            is_distant=self._is_distant,
            seconds=seconds,
            flare=flare,
            style=style,
            changes=changes,
        )
