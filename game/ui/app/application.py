"""One sitting: which screen follows which."""

import gc
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.saves.library.parcels import PackLabel, Parcel
from game.saves.pack_folder import is_campaign
from game.saves.progress import Progress
from game.saves.settings import save_settings
from game.saves.store import Store
from game.ui.app.background import in_background
from game.ui.app.rehearsal import rehearse
from game.ui.app.search_loading import search_is_ready
from game.ui.app.transitions import Transition, fade
from game.ui.app.window import Window
from game.ui.endless.generated_rooms import GeneratedRooms
from game.ui.guide.guide import Guide
from game.ui.input.controls import Action
from game.ui.library.library import Library
from game.ui.menus.menu import Item
from game.ui.menus.settings_menu import settings_menu
from game.ui.menus.title import FrontTitle, PackTitle, Title
from game.ui.play.pack_session import PackSession
from game.ui.play.room_session import Detour, Exit, RoomSession, one_way
from game.ui.story.journey import Journey
from game.wording.library import byline, progress_words
from game.wording.sentences import sentence

if TYPE_CHECKING:
    from game.ui.editor.editor_session import EditorSession

_MOST_READ_FOR_THE_GUIDE = 120  # rooms


@cache
def _spare_the_libraries_from_collection() -> None:
    """What they made lives for ever, and would make each collection stall a frame. Once is enough for a process."""
    gc.freeze()


class Application:
    """It can be made on any thread. `begin` and all that follows belong to the window's.

    The pack at home is the one that the title screen is for. A pack from the library is played as a visit.
    """

    def __init__(self, window: Window, store: Store, progress: Progress) -> None:
        self.room_session: RoomSession | None = None
        self.editor_session: EditorSession | None = None
        self.generated_rooms = GeneratedRooms(window, store, self)
        self.library = Library(window, store, self)
        self._window = window
        self._store = store
        self._settings = window.context.settings
        self.journey = self._journey_through(progress)
        self._home = self.journey
        self._visited: PackLabel | None = None
        rehearse(window.context.theme)

    @property
    def progress(self) -> Progress:
        return self.journey.progress

    @property
    def is_campaign_at_home(self) -> bool:
        return is_campaign(self._home.progress.pack.path)

    @property
    def room_exits(self) -> dict[Action, Exit]:
        """Those that every room has."""
        return {Action.GUIDE: self._show_guide_from_room, Action.PASTE: self.library.paste}

    @property
    def room_pages(self) -> dict[str, Detour]:
        """Those that every room's pause menu ends with."""
        return {
            "Guide": self._show_guide,
            "Settings": self._show_settings,
            "Title screen": one_way(self.show_title),
            "Quit": one_way(self._window.close),
        }

    def begin(self, edit: bool = False, path: Path | None = None, parcel: Parcel | None = None) -> None:
        """A `parcel` goes into the library, and is opened."""
        window = self._window
        window.on_frame = [self._update]
        window.on_drop = self._open_dropped
        window.on_settings = self._save_settings
        window.on_screen_left = gc.collect  # a screen holds big pictures, in cycles
        _spare_the_libraries_from_collection()
        if edit:
            self.edit(path)
        else:
            self._show_first_screen()
        if parcel:
            self.library.take_in(lambda: parcel)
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
        """That of the pack in hand. A single puzzle from the library has none."""
        self.leave_room()
        if self.progress.pack.is_one_file:
            self.end_visit()
        self.generated_rooms.maker.close()
        title = self._pack_title(self._visited) if self._visited else self._front_title()
        title.shortcuts[Action.PASTE] = self.library.paste
        self._window.context.sounds.music.mood = self.journey.mood
        self._window.show(title, "", fade)

    def visit(self, progress: Progress, label: PackLabel) -> None:
        self.leave_room()
        self.journey = self._journey_through(progress)
        self._visited = label
        self._show_first_screen()

    def end_visit(self) -> None:
        self.leave_room()
        self.journey = self._home
        self._visited = None

    def show_home(self, progress: Progress | None = None) -> None:
        """With `progress`, that pack is at home from now on."""
        if progress:
            self._home = self._journey_through(progress)
        self.end_visit()
        self.show_title()

    def show_map(self, back: Exit) -> None:
        self.journey.show_map(back)

    def play(self, at: int, transition: Transition | None = None) -> None:
        self.leave_room()
        exits = {Action.CONFIRM: self._go_on, Action.MAP: self._show_map_from_room, **self.room_exits}
        pages = {"Map": self.show_map, **self.room_pages}
        leads_to_library = self._visited and self.progress.pack.is_one_file
        if leads_to_library:
            exits = {Action.CONFIRM: self.library.show, **self.room_exits}
            pages = {"Library": one_way(self.library.show), **self.room_pages}
        self.room_session = PackSession(self._window, self.progress, at, exits, pages)
        if leads_to_library:
            self.room_session.play.go_on_text = "Library"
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

    def _front_title(self) -> Title:
        items = [
            *self._ways_in(),
            Item("Daily", self.generated_rooms.show_calendar),
            Item("Endless", self.generated_rooms.show_levels),
            *self._ways_out(),
            Item("Guide", partial(self._show_guide, self.show_title)),
            Item("Settings", partial(self._show_settings, self.show_title)),
            Item("Editor", partial(self.edit, None)),
            Item("Quit", self._window.close),
        ]
        return FrontTitle("BEAMWRIGHT", self.journey.tally(), items, back=lambda: None)

    def _pack_title(self, label: PackLabel) -> Title:
        items = [
            *self._ways_in(),
            *self._ways_out(),
            Item("Settings", partial(self._show_settings, self.show_title)),
            Item("Quit", self._window.close),
        ]
        words = f"{byline(label)}\n{progress_words(self.progress.wins, label)}"
        return PackTitle(label.title, words, items, back=self.library.show)

    def _ways_in(self) -> list[Item]:
        room = self.progress.room_to_continue()
        return [
            Item("Begin" if self.progress.current is None else "Continue", partial(self.journey.enter, room, fade)),
            Item("Map", partial(self.show_map, self.show_title)),
        ]

    def _ways_out(self) -> list[Item]:
        """To other packs."""
        items = [Item("Library", self.library.show)]
        if not is_campaign(self.progress.pack.path):
            items.append(Item("Back to the campaign", self.library.show_campaign))
        return items

    def _journey_through(self, progress: Progress) -> Journey:
        return Journey(self._window, progress, self, self.generated_rooms.show_calendar)

    def _begin_editing(self) -> "EditorSession":
        from game.ui.editor.editor_session import EditorSession  # slow to import, and most players never need it

        self.leave_room()
        if not self.editor_session:
            self.editor_session = EditorSession(self._window, self._store.folder, self.show_title)
        return self.editor_session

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
        open_rooms = self.progress.open_rooms(self._settings.open_all)
        met = [self.progress.puzzles[at] for at in open_rooms[:_MOST_READ_FOR_THE_GUIDE]]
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
        self.library.drop(path)

    def _update(self, seconds: float) -> None:
        self.generated_rooms.maker.update()
        self.library.update()
        if self.room_session:
            self.room_session.update(seconds)
            self._save_settings()  # play changes some, such as which tips are over
        if self._store.trouble:
            self._window.context.notice = sentence(self._store.trouble)
            self._store.trouble = None
