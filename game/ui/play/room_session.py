"""One stay in one room: saving it, and its pause menu."""

import logging
from collections.abc import Callable, Mapping
from functools import partial
from typing import Protocol

from game.puzzle.packs.decor import Decor
from game.rules.game import Game
from game.ui.app.window import Window
from game.ui.input.controls import Action
from game.ui.menus.menu import Item, Menu
from game.ui.play.play import Play
from game.ui.play.sharing import copy_puzzle, copy_solution, is_puzzle_pasted, paste_solution, save_picture
from game.ui.play.winning.occasions import Record

log = logging.getLogger("beamwright")

_SAVE_MOVES_EVERY = 0.15
_SAVE_MACHINERY_EVERY = 1.0

Exit = Callable[[], object]
Detour = Callable[[Exit], object]  # it shows another screen, and is given the way back


def one_way(leave: Exit) -> Detour:
    return lambda _: leave()


class KeptRoom(Protocol):
    """What a session needs of a room's saves."""

    @property
    def is_won(self) -> bool: ...

    @property
    def is_earned(self) -> bool: ...

    def game(self) -> Game: ...

    def save(self, game: Game) -> None: ...

    def record_win(self, game: Game) -> None: ...


class RoomSession:
    def __init__(
        self, window: Window, room: KeptRoom, decor: Decor, exits: Mapping[Action, Exit], pages: Mapping[str, Detour]
    ) -> None:
        """`pages` are the pause menu's ways to other screens, by name. The exit for pasting opens a puzzle."""
        self._window = window
        self._room = room
        self._decor = decor
        self._exits = exits
        self._pages = pages
        self._open()

    def resume(self) -> None:
        self._window.show(self.play, self.play.game.puzzle.name)

    def update(self, seconds: float) -> None:
        self._unsaved_seconds += seconds
        has_moved = self.play.game.history.version != self._saved_version
        if self._unsaved_seconds > (_SAVE_MOVES_EVERY if has_moved else _SAVE_MACHINERY_EVERY):
            self.save()

    def save(self) -> None:
        self._room.save(self.play.game)
        self._note_as_saved()

    def leave(self) -> None:
        self.save()
        self.play.hint_controller.dismiss()

    def _note_as_saved(self) -> None:
        self._saved_version = self.play.game.history.version
        self._unsaved_seconds = 0.0

    def _open(self) -> None:
        game = self._room.game()
        own_exits = {Action.BACK: self._pause, Action.COPY: self._copy_solution, Action.PASTE: self._paste}
        self.play = Play(game, {**self._exits, **own_exits}, self._decor)
        self.play.record = Record(self._room.is_won, self._room.is_earned)
        game.on_win.append(self._record_win)
        self._note_as_saved()

    def _record_win(self) -> None:
        self._room.record_win(self.play.game)
        self.save()
        log.info("solved %s", self.play.game.puzzle.id)

    def _pause(self) -> None:
        self.save()
        items = [Item("Resume", self.resume)]
        items += [Item(text, partial(self._resume_and, command)) for text, command in self._room_commands().items()]
        items += [Item(text, partial(page, self._pause)) for text, page in self._pages.items()]
        self._window.show(Menu(self.play.game.puzzle.name, items, self.resume, behind=self.play))

    def _room_commands(self) -> dict[str, Exit]:
        """What the pause menu offers to do in the room itself."""
        game = self.play.game
        actions = [Action.RESTART]
        if game.history.can_redo:
            actions.append(Action.REDO)
        if game.puzzle.chambers:
            actions.append(Action.NEXT_CHAMBER)
        commands: dict[str, Exit] = {action.words: partial(self.play.press, action) for action in actions}
        if game.solved:
            commands["Save a picture"] = self._save_picture
            commands["Copy my answer"] = self._copy_solution
        commands["Copy this puzzle"] = self._copy_puzzle
        commands["Paste a code"] = self._paste
        return commands

    def _resume_and(self, command: Exit) -> None:
        self.resume()
        command()

    def _save_picture(self) -> None:
        context = self._window.context
        context.notice = save_picture(self.play.game, self._decor, theme=context.theme)

    def _copy_solution(self) -> None:
        self._window.context.notice = copy_solution(self.play.game)

    def _copy_puzzle(self) -> None:
        self._window.context.notice = copy_puzzle(self.play.game.puzzle)

    def _paste(self) -> None:
        if is_puzzle_pasted(self.play.game.puzzle):
            self._exits[Action.PASTE]()
        else:
            self._window.context.notice = paste_solution(self.play)
