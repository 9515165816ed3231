"""The editor's ways in and out: opening files, test play, and the pack's map."""

import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.editing.draft import Draft
from game.editing.new_files import is_a_new_pack, is_built_in, own_copy_of, start_pack, unused_path
from game.editing.pack.commands import create_pack
from game.puzzle.archives import refuse_if_zipped
from game.puzzle.errors import PuzzleError
from game.puzzle.packs.opening import pack_round
from game.puzzle.packs.pack import MANIFEST, MapRoom, Pack
from game.puzzle.xml.reader import parse
from game.rules.game import Game
from game.rules.retracing.retracing import steps_to_this_win
from game.storage import write_atomically
from game.text import printable
from game.ui.app.window import Window
from game.ui.editor.editor import Editor
from game.ui.editor.neighbours import Neighbours, rooms_round
from game.ui.input.controls import Action
from game.ui.menus.menu import Item
from game.ui.pack_editor.assistant import Assistant
from game.ui.pack_editor.desk import Desk
from game.ui.pack_editor.open_pack import OpenPack
from game.ui.pack_editor.pack_map import PackMap
from game.ui.play.hud.toolbar import WayOut
from game.ui.play.play import Play
from game.wording.editing import mend_first
from game.wording.sentences import explain, shown_path

# In the user's own folder.
_OWN_PACKS = "my-packs"
_VERDICTS = "verdicts"


class TrialPlay(Play):
    """The draft being played from the editor."""

    way_out = WayOut("back", "Back to the editor")


class EditorSession:
    def __init__(self, window: Window, user_folder: Path, leave: Callable[[], None]) -> None:
        self._window = window
        self._user_folder = user_folder
        self._leave = leave
        self._rescued: bytes | None = None
        self._opened: OpenPack | None = None
        self._assistant = Assistant()
        self._came_from_map = False  # to the room that is open, so that Back leads there
        self.editor: Editor | None = None

    @property
    def is_showing(self) -> bool:
        return isinstance(self._window.screen, Editor | PackMap | TrialPlay | Desk)

    def open(self, path: Path | None) -> None:
        """A puzzle, which need not exist; a pack; or with None a menu of what there is to edit."""
        if path is None:
            self._show_desk()
            return
        try:
            refuse_if_zipped(path)
            if is_built_in(path):
                path = self._own_copy_of(path)
            if is_a_new_pack(path):
                start_pack(path)
                self._edit(path / "room-1.xml")
            elif path.is_dir() or path.name.lower() == MANIFEST:
                self._show_map(path if path.is_dir() else path.parent)
            else:
                self._edit(path)
        except (PuzzleError, OSError) as error:
            if not self.is_showing:
                self._leave()
            self._tell(explain(error)[0])

    def open_copy(self, stem: str, text: str) -> None:
        """A new file of the player's own, which starts as this text."""
        path = unused_path(self._user_folder / "puzzles", f"{stem}-copy")
        try:
            write_atomically(path, text.encode())
        except OSError as error:
            self._leave()
            self._tell(explain(error)[0])
            return
        self._tell(f"The room stays as it is. This is your copy, {shown_path(path)}")
        self.open(path)

    def rescue(self) -> bool:
        """If the open file does not hold the work, keep that in the user's own folder. Says whether it is safe."""
        if not self.editor:
            return True
        self.editor.lose_input()
        draft = self.editor.draft
        draft.flush()
        if not draft.file.is_behind:
            draft.take_outside_change()  # it may only just have been deleted
        if not draft.file.is_behind or draft.data is self._rescued:
            return True
        path = self._user_folder / "rescued" / f"{time.strftime('%Y%m%d-%H%M%S')}-{draft.path.name}"
        try:
            write_atomically(path, draft.data)
        except OSError:
            return False
        self._rescued = draft.data
        words = f"{shown_path(draft.path.name)} is not saved, so your work is in {shown_path(path)}"
        self._tell(words)
        print(words, file=sys.stderr)
        return True

    def close(self) -> None:
        """Give back the memory of the solver's process."""
        self._stop_work()
        self._assistant.dismiss()

    def _stop_work(self) -> None:
        if self.editor:
            self.editor.live_analysis.forget()
        if self._opened:
            self._opened.close()

    def _tell(self, words: str) -> None:
        self._window.context.notice = words

    def _show_desk(self) -> None:
        self.close()
        items = [
            Item("New puzzle", partial(self.open, unused_path(self._user_folder / "puzzles", "puzzle"))),
            Item("New pack", self._open_new_pack),
        ]
        if self.editor:
            path = self.editor.draft.path
            items.insert(0, Item("Continue", partial(self.open, path), lambda: printable(path.name)))
        self._window.show(Desk(items, self._user_folder / _OWN_PACKS, self.open, self._leave), "Editor")

    def _open_new_pack(self) -> None:
        folder = unused_path(self._user_folder / _OWN_PACKS, "pack", suffix="")
        try:
            create_pack(folder, title=f"My {folder.name.replace('-', ' ')}")
        except OSError as error:
            self._tell(explain(error)[0])
        else:
            self.open(folder)

    def _own_copy_of(self, path: Path) -> Path:
        folder = self._user_folder / "puzzles" / "campaign"
        copy = own_copy_of(path, folder)
        self._tell(f"Built-in puzzles stay as they are. This is your copy, in {shown_path(folder)}")
        return copy

    def _edit(self, path: Path) -> None:
        if self._opened:
            self._opened.close()
        if not self.editor or self.editor.draft.path != path:
            if not self.rescue():
                self._tell("The open puzzle cannot be saved anywhere, so it stays open.")
                return
            draft = Draft(path)
            self._stop_work()
            exits = {Action.TEST: self._test, Action.MAP: self._show_own_map, Action.BACK: self._go_back}
            self.editor = Editor(draft, exits, self._window.context, self._assistant)
        self._came_from_map = isinstance(self._window.screen, PackMap)
        self._show_surroundings(self.editor)
        self._resume()

    def _show_surroundings(self, editor: Editor) -> None:
        path = editor.draft.path.absolute()
        pack = self._opened.pack if self._opened and self._came_from_map else None
        home = _room_of(pack, path)
        if home is None:
            pack = pack_round(path)
            home = _room_of(pack, path)
        if pack and home:
            viewport = editor.canvas.viewport
            viewport.neighbours = Neighbours(rooms_round(home, pack), viewport.theme)
            viewport.decor = home.chapter.decor

    def _resume(self) -> None:
        assert self.editor
        self._window.show(self.editor, f"{printable(self.editor.draft.path.name)} - Editor")

    def _go_back(self) -> None:
        if not self.rescue():
            return
        if self._came_from_map and self._opened:
            self._came_from_map = False  # so that a pack that no longer opens is no trap
            self.open(self._opened.edited.folder)
        else:
            self._leave_editing()

    def _leave_editing(self) -> None:
        self.close()
        self._leave()

    def _show_own_map(self) -> None:
        assert self.editor
        draft = self.editor.draft
        draft.flush()
        if not draft.path.exists():
            self._tell("This room is not on any map until something has been put in it.")
            return
        pack = pack_round(draft.path)
        self.open(pack.path if pack else draft.path.absolute().parent)

    def _show_map(self, folder: Path) -> None:
        folder = folder.absolute()
        self.rescue()
        self._stop_work()
        if self._opened and self._opened.edited.folder == folder:
            self._opened.reload()
        else:
            self._opened = OpenPack(folder, self._user_folder / _VERDICTS, self._assistant, self._tell)
        opened = self._opened
        room = opened.room_in(self.editor.draft.path.absolute()) if self.editor else None
        opened.selected = room or opened.selected
        screen = PackMap(opened, self.open, self._show_desk, self._window.context.theme)
        screen.on_change = self._close_room_if_changed
        self._window.show(screen, f"{opened.pack.title} - Editor")
        opened.select(opened.selected)

    def _close_room_if_changed(self) -> None:
        """The map has renamed or removed it, which its editor would take for another program's doing."""
        file = self.editor.draft.file if self.editor else None
        if file and not file.is_behind and (file.outside_change() is not None or file.was_deleted):
            self.editor = None

    def _test(self) -> None:
        assert self.editor
        draft = self.editor.draft
        draft.flush()
        try:
            game = Game(parse(draft.data, draft.path))
        except PuzzleError as error:
            self._tell(mend_first(error.problems[0]))
            return
        exits: dict[Action, Callable[[], object]] = dict.fromkeys((Action.BACK, Action.TEST), self._resume)
        exits[Action.CONFIRM] = partial(self._keep_win, game)
        play = TrialPlay(game, exits, self.editor.canvas.viewport.decor)
        play.go_on_text = "Keep answer"
        self._window.show(play)
        self._tell(f"Test play. The arrow or {self._window.context.name_of(Action.TEST)} goes back to the editor.")

    def _keep_win(self, game: Game) -> None:
        assert self.editor
        steps = steps_to_this_win(game)
        if steps is None:
            self._tell("That win takes more waiting than a kept answer may hold.")
            return
        self._resume()
        self.editor.keep_solution(steps)


def _room_of(pack: Pack | None, path: Path) -> MapRoom | None:
    return next((room for room in pack.rooms if room.path == path), None) if pack else None
