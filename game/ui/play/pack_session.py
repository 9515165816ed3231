"""A stay in a room of a pack, which is loaded again when its file changes."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from game.file_watch import FileWatch
from game.puzzle.errors import PuzzleError
from game.rules.game import Game
from game.saves.progress import Progress
from game.ui.app.window import Window
from game.ui.input.controls import Action
from game.ui.play.room_session import Detour, Exit, RoomSession
from game.wording.sentences import located, sentence


class _PackRoom(NamedTuple):
    progress: Progress
    at: int

    @property
    def is_won(self) -> bool:
        return self.progress.is_won(self.at)

    @property
    def is_earned(self) -> bool:
        return self.is_won and not self.progress.is_only_shown(self.at)

    def game(self) -> Game:
        return self.progress.game(self.at)

    def save(self, game: Game) -> None:
        self.progress.save(self.at, game)

    def record_win(self, game: Game) -> None:
        self.progress.record_win(self.at, game)


class PackSession(RoomSession):
    def __init__(
        self, window: Window, progress: Progress, at: int, exits: Mapping[Action, Exit], pages: Mapping[str, Detour]
    ) -> None:
        self.at = at
        self._progress = progress
        map_room = progress.pack.rooms[at]
        self._watch = FileWatch(map_room.path)
        super().__init__(window, _PackRoom(progress, at), map_room.chapter.decor, exits, pages)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._window.screen is self.play and self._watch.changed(seconds):
            self._reload()

    def _open(self) -> None:
        super()._open()
        chapter = self._progress.pack.rooms[self.at].chapter
        self.play.record = self.play.record._replace(is_masterwork=chapter.is_optional)
        if problem := self._progress.load_problem(self.at):
            self.play.errors = [sentence(problem)]

    def _reload(self) -> None:
        self.save()
        try:
            self.at = self._progress.reload(self.at)
        except PuzzleError as error:
            file_name = Path(self._progress.pack.rooms[self.at].path.name)
            self.play.errors = [located(problem, file_name) for problem in error.problems]
            return
        self._room = _PackRoom(self._progress, self.at)
        self._decor = self._progress.pack.rooms[self.at].chapter.decor
        earlier = self.play
        self._open()
        self.play.carry_on_from(earlier)
        self.resume()
