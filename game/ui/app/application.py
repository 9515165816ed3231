"""One sitting: which screen follows which."""

import gc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.optics.colors import WHITE
from game.puzzle.errors import PuzzleError
from game.puzzle.packs.opening import open_pack
from game.rules.game import Game
from game.saves.progress import Progress
from game.saves.settings import save_settings
from game.saves.store import Store
from game.ui.app.background import in_background
from game.ui.app.search_loading import search_is_ready
from game.ui.app.transitions import Transition, fade, follow_light
from game.ui.app.window import Window
from game.ui.input.controls import Action
from game.ui.map.world_map import WorldMap
from game.ui.menus.guide import Guide
from game.ui.menus.menu import Item
from game.ui.menus.settings_menu import settings_menu
from game.ui.menus.title import Title
from game.ui.play.cues import lit_colors
from game.ui.play.room_session import Exit, RoomSession
from game.view.pictures import miniature
from game.view.theme import HUE
from game.view.world import WorldView
from game.wording.sentences import explain

if TYPE_CHECKING:
    from game.ui.editor.editor_session import EditorSession


class Application:
    """It can be made on any thread. `begin` and all that follows belong to the window's."""

    def __init__(self, window: Window, store: Store, progress: Progress) -> None:
        self._window, self._store, self.progress = window, store, progress
        self._settings, self._screen = window.shared.settings, window.screen
        self.room_session: RoomSession | None = None
        self.editor_session: EditorSession | None = None
        window.shared.sounds.open()
        miniature(Game(progress.puzzles[0]), (32, 18), HUE)  # loads or compiles the kernels

    def begin(self, edit: bool = False, path: Path | None = None) -> None:
        window = self._window
        window.on_frame, window.on_drop = [self._update], self._open
        window.on_settings = lambda: save_settings(self._store, self._settings)
        gc.freeze()  # what the libraries made lives for ever, and would make each collection stall a frame
        self.edit(path) if edit else self._land()
        in_background(window.shared.sounds.load)
        search_is_ready()

    def save(self) -> bool:
        """Everything, now. Says whether that worked."""
        if self.room_session:
            self.room_session.save()
        save_settings(self._store, self._settings)
        return all([not self.editor_session or self.editor_session.rescue(), self._store.flush()])

    def show_title(self) -> None:
        progress, window = self.progress, self._window
        current = progress.room_to_continue()
        items = [
            Item("Begin" if progress.current is None else "Continue", lambda: self.play(current, fade)),
            Item("Map", lambda: self.show_map(self.show_title)),
            *(Item(text, partial(page, self.show_title)) for text, page in self._pages().items()),
            Item("Editor", lambda: self.edit(None)),
            Item("Quit", window.close),
        ]
        self._leave_room()
        window.show(Title("BEAMWRIGHT", self._tally(), items, back=lambda: None), "", fade)

    def show_map(self, back: Exit) -> None:
        progress = self.progress
        rooms = progress.open_rooms(self._settings.open_all)
        fresh = set(rooms) - progress.discovered
        view = WorldView(progress.pack.places, [puzzle.name for puzzle in progress.puzzles], progress.miniature)
        progress.visit(None)
        current = progress.current if progress.current in rooms and progress.current is not None else rooms[0]
        screen = WorldMap(
            view, self._tally(), rooms, current, lambda at: self.play(at, fade), back, progress.is_won, fresh
        )
        self._window.show(screen, None, fade)

    def play(self, at: int, transition: Transition | None = None) -> None:
        self._leave_room()
        pages = {
            "Map": self.show_map,
            **self._pages(),
            "Title screen": lambda _: self.show_title(),
            "Quit": lambda _: self._window.close(),
        }
        exits = {Action.CONFIRM: self._go_on, Action.MAP: lambda: self.show_map(visit.resume)}
        visit: RoomSession = RoomSession(self._window, self.progress, at, exits, pages)
        self.room_session, self._had_finished = visit, (self.progress.finished, self.progress.wins)
        self.progress.visit(at)
        self._window.show(visit.play, self.progress.puzzles[at].name, transition)

    def edit(self, path: Path | None) -> None:
        from game.ui.editor.editor_session import EditorSession  # pygame_gui is slow to import, and most never need it

        self._leave_room()
        self.editor_session = self.editor_session or EditorSession(self._window, self._store.folder, self.show_title)
        self.editor_session.open(path)

    def _land(self) -> None:
        self.play(0) if self.progress.pack.is_one_file else self.show_title()

    def _pages(self) -> dict[str, Callable[[Exit], object]]:
        window, progress = self._window, self.progress

        def guide(back: Exit) -> None:
            met = [progress.puzzles[at] for at in progress.open_rooms(self._settings.open_all)]
            window.show(Guide(met, back), None, fade)

        def settings(back: Exit) -> None:
            window.show(settings_menu(window, back, self.room_session.play if self.room_session else None))

        return {"Guide": guide, "Settings": settings}

    def _tally(self) -> str:
        progress = self.progress
        return (
            f"{progress.pack.title or progress.puzzles[0].name}  ·  {progress.wins} of {len(progress.puzzles)} solved"
        )

    def _go_on(self) -> None:
        assert self.room_session
        progress, at, play = self.progress, self.room_session.at, self.room_session.play
        following, (finished, wins) = progress.next_after(at, self._settings.open_all), self._had_finished
        if (
            not progress.pack.is_one_file
            and progress.finished
            and (not finished or (following is None and progress.wins > wins))
        ):
            self._show_ending(following)
        elif following is None:
            self.show_map(self.room_session.resume)
        else:
            (x0, y0), (x1, y1) = progress.pack.places[at].cell, progress.pack.places[following].cell
            lit = [
                index
                for index, target in play.game.targets.items()
                if target.gets and play.game.puzzle.pieces[index].room == play.room_display.room
            ]
            start = play.view.camera.to_screen(*play.game.board.poses[lit[0]][:2]) if lit else play.rect.center
            self._window.shared.sounds.play("whoosh")
            self.play(following, follow_light(start, (x1 - x0, y0 - y1), lit_colors(play.game) or WHITE, play.unit))

    def _show_ending(self, bonus: int | None) -> None:
        words = (
            "Every room is lit. Thank you for playing."
            if bonus is None
            else "Every beam has found its way home. But more rooms lie beyond."
        )
        items = [Item("Go beyond", lambda: self.play(bonus, fade))] if bonus is not None else []
        items += [Item("Map", lambda: self.show_map(self.show_title)), Item("Title screen", self.show_title)]
        self._leave_room()
        self._window.shared.sounds.chime(WHITE)
        self._window.show(Title("Well lit", words, items, self.show_title), "", fade)

    def _leave_room(self) -> None:
        if self.room_session:
            self.room_session.save()
            self.room_session.play.hint_controller.dismiss()
        self.room_session = None

    def _open(self, path: Path) -> None:
        """A file or folder that was dropped on the window."""
        if self.editor_session and self.editor_session.is_showing:
            self.editor_session.open(path)
            return
        try:
            progress = Progress(open_pack(path), self._store)
        except (PuzzleError, OSError) as error:
            self._window.shared.notice = explain(error)[0]
            return
        self._leave_room()
        self.progress = progress
        self._land()

    def _update(self, seconds: float) -> None:
        if self._screen is not self._window.screen:
            self._screen = self._window.screen
            gc.collect()  # the last screen holds big pictures, in cycles
        if self.room_session:
            self.room_session.update(seconds)
        if self._store.trouble:
            self._window.shared.notice, self._store.trouble = self._store.trouble, ""
