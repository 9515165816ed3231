"""One stay in one room: saving it, reloading it, and its pause menu."""

import logging
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from game.file_watch import FileWatch
from game.puzzle.errors import PuzzleError
from game.puzzle.xml.reader import load
from game.saves.progress import Progress
from game.ui.app.window import Window
from game.ui.input.controls import Action
from game.ui.menus.menu import Item, Menu
from game.ui.play.play import Play
from game.ui.play.sharing import copy_solution, paste_solution, save_picture
from game.wording.sentences import located

log = logging.getLogger("beamwright")

_SAVE_MOVES_EVERY, _SAVE_MACHINERY_EVERY = 0.15, 1.0

Exit = Callable[[], object]


class RoomSession:
    """`pages` are the pause menu's ways to other screens. Each is given the way back."""

    def __init__(
        self,
        window: Window,
        progress: Progress,
        at: int,
        exits: Mapping[Action, Exit],
        pages: Mapping[str, Callable[[Exit], object]],
    ) -> None:
        self._window, self._progress, self.at, self._exits, self._pages = window, progress, at, exits, pages
        self._place = progress.pack.places[at]
        self._saved: tuple[object, ...] = ()
        self._watch = FileWatch(self._place.path)
        self._open()

    def resume(self) -> None:
        self._window.show(self.play, self.play.game.puzzle.name)

    def update(self, seconds: float) -> None:
        game = self.play.game
        self._unsaved_for += seconds
        moved, ran = game.history.version != self._saved[0], (game.machinery.states, game.solved) != self._saved[1:]
        if (moved and self._unsaved_for > _SAVE_MOVES_EVERY) or (ran and self._unsaved_for > _SAVE_MACHINERY_EVERY):
            self.save()
        if self._window.screen is self.play and self._watch.changed(seconds):
            self._reload()

    def save(self) -> None:
        game = self.play.game
        if self._saved != (now := (game.history.version, game.machinery.states, game.solved)):
            self._progress.save(self.at, game)
        self._saved, self._unsaved_for = now, 0.0

    def _open(self) -> None:
        game = self._progress.game(self.at)
        own = {Action.BACK: self._pause, Action.COPY: self._copy, Action.PASTE: self._paste}
        self.play = Play(game, {**self._exits, **own}, self._place.chapter.hue)
        self.play.go_on_by_itself = not self._progress.is_won(self.at) and not self._progress.pack.is_one_file
        game.on_win.append(self._record_win)
        self._saved, self._unsaved_for = (game.history.version, game.machinery.states, game.solved), 0.0

    def _record_win(self) -> None:
        self._progress.record_win(self.at, self.play.game)
        self.play.go_on_by_itself = False
        self.save()
        log.info("solved %s", self.play.game.puzzle.id)

    def _reload(self) -> None:
        try:
            puzzle = load(self._place.path)
        except PuzzleError as error:
            self.play.errors = [located(problem, Path(self._place.path.name)) for problem in error.problems]
            return
        self.save()
        self._progress.puzzles[self.at] = puzzle
        self._open()
        self.resume()

    def _pause(self) -> None:
        play, game = self.play, self.play.game

        def then(work: Exit) -> Exit:
            def resume_and_work() -> None:
                self.resume()
                work()

            return resume_and_work

        def notify(words: Callable[[], str]) -> Exit:
            return then(lambda: setattr(self._window.shared, "notice", words()))

        actions = (
            [Action.RESTART] + [Action.REDO] * game.history.can_redo + [Action.NEXT_ROOM] * bool(game.puzzle.chambers)
        )
        items = [
            Item("Resume", self.resume),
            *(Item(action.words, then(partial(play.press, action))) for action in actions),
        ]
        if game.solved:
            items.append(Item("Save a picture", notify(partial(save_picture, game, self._place.chapter.hue))))
            items.append(Item("Copy my solution", then(self._copy)))
        items.append(Item("Paste a solution", then(self._paste)))
        items += [Item(text, partial(page, self._pause)) for text, page in self._pages.items()]
        self.save()
        self._window.show(Menu(game.puzzle.name, items, self.resume, behind=play))

    def _copy(self) -> None:
        self._window.shared.notice = copy_solution(self.play.game)

    def _paste(self) -> None:
        self._window.shared.notice = paste_solution(self.play)
