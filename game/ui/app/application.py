"""One sitting: which screen follows which."""

import gc
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.geometry.fit import warm_up
from game.optics.kernels.following import warm_up_following
from game.puzzle.errors import PuzzleError
from game.puzzle.packs.decor import DEFAULT_DECOR
from game.puzzle.packs.opening import open_pack
from game.rules.game import Game
from game.saves.progress import Progress
from game.saves.settings import save_settings
from game.saves.store import Store
from game.ui.app.background import in_background
from game.ui.app.search_loading import search_is_ready
from game.ui.app.transitions import Transition, fade
from game.ui.app.window import Window
from game.ui.endless.generated_rooms import GeneratedRooms
from game.ui.guide.guide import Guide
from game.ui.input.controls import Action
from game.ui.menus.menu import Item
from game.ui.menus.settings_menu import settings_menu
from game.ui.menus.title import FrontTitle
from game.ui.play.pack_session import PackSession
from game.ui.play.room_session import Exit, Page, RoomSession, one_way
from game.ui.story.journey import Journey
from game.view.pictures import miniature
from game.wording.sentences import explain, sentence

if TYPE_CHECKING:
    from game.ui.editor.editor_session import EditorSession


class Application:
    """It can be made on any thread. `begin` and all that follows belong to the window's."""

    def __init__(self, window: Window, store: Store, progress: Progress) -> None:
        self.room_session: RoomSession | None = None
        self.editor_session: EditorSession | None = None
        self.generated_rooms = GeneratedRooms(window, store, self)
        self._window = window
        self._store = store
        self._settings = window.context.settings
        self._last_screen = window.screen
        self.journey = self._journey_through(progress)
        self._load_kernels()

    @property
    def progress(self) -> Progress:
        return self.journey.progress

    @property
    def room_exits(self) -> dict[Action, Exit]:
        """Those that every room has."""
        return {Action.GUIDE: self._show_guide_from_room}

    @property
    def room_pages(self) -> dict[str, Page]:
        """Those that every room's pause menu ends with."""
        return {
            "Guide": self._show_guide,
            "Settings": self._show_settings,
            "Title screen": one_way(self.show_title),
            "Quit": one_way(self._window.close),
        }

    def begin(self, edit: bool = False, path: Path | None = None) -> None:
        window = self._window
        window.on_frame = [self._update]
        window.on_drop = self._open_dropped
        window.on_settings = self._save_settings
        gc.freeze()  # what the libraries made lives for ever, and would make each collection stall a frame
        if edit:
            self.edit(path)
        else:
            self._show_first_screen()
        window.context.sounds.open()  # on this thread, since Windows wants it closed on the one that opened it
        in_background(window.context.sounds.load)
        search_is_ready()

    def save(self) -> bool:
        """Everything, now. Says whether that worked."""
        if self.room_session:
            self.room_session.save()
        self._save_settings()
        draft_is_safe = self.editor_session.rescue() if self.editor_session else True
        saves_are_written = self._store.flush()
        return draft_is_safe and saves_are_written

    def show_title(self) -> None:
        self.leave_room()
        self.generated_rooms.maker.close()
        room = self.progress.room_to_continue()
        items = [
            Item("Begin" if self.progress.current is None else "Continue", partial(self.journey.enter, room, fade)),
            Item("Map", partial(self.show_map, self.show_title)),
            Item("Daily", self.generated_rooms.show_calendar),
            Item("Endless", self.generated_rooms.show_levels),
            Item("Guide", partial(self._show_guide, self.show_title)),
            Item("Settings", partial(self._show_settings, self.show_title)),
            Item("Editor", partial(self.edit, None)),
            Item("Quit", self._window.close),
        ]
        self._window.context.sounds.music.mood = self.journey.mood
        self._window.show(FrontTitle("BEAMWRIGHT", self.journey.tally(), items, back=lambda: None), "", fade)

    def show_map(self, back: Exit) -> None:
        self.journey.show_map(back)

    def play(self, at: int, transition: Transition | None = None) -> None:
        self.leave_room()
        exits = {Action.CONFIRM: self._go_on, Action.MAP: self._show_map_from_room, **self.room_exits}
        pages = {"Map": self.show_map, **self.room_pages}
        self.room_session = PackSession(self._window, self.progress, at, exits, pages)
        self.journey.forget_picture(at)
        self.progress.enter(at)
        self._window.show(self.room_session.play, self.progress.puzzles[at].name, transition)

    def edit(self, path: Path | None) -> None:
        self._begin_editing().open(path)

    def edit_copy(self, stem: str, text: str) -> None:
        self._begin_editing().open_copy(stem, text)

    def leave_room(self) -> None:
        if self.room_session:
            self.room_session.leave()
        self.room_session = None

    def _journey_through(self, progress: Progress) -> Journey:
        return Journey(self._window, progress, self, self.generated_rooms.show_calendar)

    def _begin_editing(self) -> "EditorSession":
        from game.ui.editor.editor_session import EditorSession  # slow to import, and most players never need it

        self.leave_room()
        if not self.editor_session:
            self.editor_session = EditorSession(self._window, self._store.folder, self.show_title)
        return self.editor_session

    def _load_kernels(self) -> None:
        """Or compile them, so that no frame has to wait for that."""
        miniature(Game(self.progress.puzzles[0]), (32, 18), DEFAULT_DECOR, theme=self._window.context.theme)
        warm_up()
        warm_up_following()

    def _save_settings(self) -> None:
        save_settings(self._store, self._settings)

    def _show_first_screen(self) -> None:
        if self.progress.pack.is_one_file:
            self.play(0)
        else:
            self.show_title()

    def _show_map_from_room(self) -> None:
        assert self.room_session
        self.show_map(back=self.room_session.resume)

    def _show_guide_from_room(self) -> None:
        assert self.room_session
        self._show_guide(back=self.room_session.resume)

    def _show_guide(self, back: Exit) -> None:
        topic = self.room_session.play.explainer.topic if self.room_session else None
        met = [self.progress.puzzles[at] for at in self.progress.open_rooms(self._settings.open_all)]
        if self.room_session:
            met.append(self.room_session.play.game.puzzle)  # a generated room is in no pack
        self._window.show(Guide(met, back, topic), None, fade)

    def _show_settings(self, back: Exit) -> None:
        behind = self.room_session.play if self.room_session else None
        self._window.show(settings_menu(self._window, back, behind))

    def _go_on(self) -> None:
        """From a room that is solved."""
        assert isinstance(self.room_session, PackSession)
        session = self.room_session
        self.journey.go_on(session.at, partial(self._light_leading, session), back=session.resume)

    def _light_leading(self, session: PackSession, following: int) -> Transition:
        """A beam from a lit target, heading the way that the next room lies on the map."""
        from_x, from_y = self.progress.pack.rooms[session.at].spot
        to_x, to_y = self.progress.pack.rooms[following].spot
        heading = (to_x - from_x, from_y - to_y)  # the map's rows count upward
        return session.play.beam_toward(heading)

    def _open_dropped(self, path: Path) -> None:
        """A file or folder that was dropped on the window."""
        if self.editor_session and self.editor_session.is_showing:
            self.editor_session.open(path)
            return
        if self.room_session:
            # What is dropped may be a copy of this pack, and inherit from it.
            self.room_session.save()
        try:
            progress = Progress(open_pack(path), self._store)
        except (PuzzleError, OSError) as error:
            self._window.context.notice = explain(error)[0]
            return
        self.leave_room()
        self.journey = self._journey_through(progress)
        self._show_first_screen()

    def _update(self, seconds: float) -> None:
        if self._last_screen is not self._window.screen:
            self._last_screen = self._window.screen
            gc.collect()  # the last screen holds big pictures, in cycles
        self.generated_rooms.maker.update()
        if self.room_session:
            self.room_session.update(seconds)
            self._save_settings()  # play changes some, such as which tips are over
        if self._store.trouble:
            self._window.context.notice = sentence(self._store.trouble)
            self._store.trouble = None
