"""How the monkey gets to each screen. From there it wanders."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import NamedTuple

import pygame

from game.audio.music.music import Mood
from game.editing.answers.showing import View
from game.puzzle.puzzle_codes import code_of_xml
from game.saves.progress import Progress
from game.saves.store import Store
from game.ui.app.application import Application
from game.ui.app.loading import Loading
from game.ui.app.waiting import Waiting
from game.ui.editor.editor import Editor
from game.ui.input.clipboard import to_clipboard
from game.ui.input.controls import Action
from game.ui.story.scene import Script
from monkeying import rooms
from monkeying.gestures import key_press

_MOST_FRAMES_TO_SETTLE = 60


class Visit(NamedTuple):
    place: str  # where it ends, whatever the monkey has done before
    go: Callable[[], None]
    length: int  # its share of the events


class Visits:
    def __init__(self, window, folder, rng, slow_work):
        self._window = window
        self._folder = folder
        self._rng = rng
        self._slow_work = slow_work
        self._numbers = count()
        self._view_visited = None
        store = self._store = Store(folder / "home")
        rooms.store_daily_room(store)
        self.campaign = Progress(rooms.copy_of_the_campaign(folder / "campaign"), store)
        self.application = Application(window, store, self.campaign)
        self.application.generated_rooms.today = lambda: rooms.TODAY
        self.application.begin()

    @property
    def all(self):
        application = self.application
        generated = application.generated_rooms
        return [
            Visit("Play: campaign", partial(self._play, -1), 150),
            Visit("Play: campaign", partial(self._play, -2), 150),
            Visit("Play: campaign", partial(self._play, -3), 150),
            Visit("Play: campaign", self._play, 200),
            Visit("Play: campaign", self._play, 200),
            Visit("Menu: pause", self._pause, 40),
            Visit("Loading", self._load, 20),
            Visit("FrontTitle", application.show_title, 30),
            Visit("Guide", partial(self._from_title, "Guide"), 80),
            Visit("Menu: settings", partial(self._from_title, "Settings"), 60),
            Visit("KeyMenu", partial(self._from_title, "Settings", "Keys"), 50),
            Visit("WorldMap", partial(application.show_map, application.show_title), 80),
            Visit("Scene: chapter", partial(self._tell, is_ending=False), 30),
            Visit("Scene: ending", partial(self._tell, is_ending=True), 30),
            Visit("Calendar", generated.show_calendar, 50),
            Visit("LevelMenu", generated.show_levels, 30),
            Visit("Play: daily or endless", partial(generated.play_day, rooms.TODAY), 80),
            Visit("Play: daily or endless", self._play_endless, 80),
            Visit("Making", partial(generated.play_level, "expert"), 20),
            Visit("Waiting", self._drop_any_version, 40),
            Visit("LibraryScreen", self._stock_the_library, 60),
            Visit("Question", self._drop_an_older_pack, 40),
            Visit("PackTitle", self._open_a_pack, 30),
            Visit("Play: other pack", self._play_a_pack, 60),
            Visit("Play: single puzzle", self._paste_a_puzzle, 60),
            Visit("Question", partial(self._paste_a_puzzle, length=100), 20),
            Visit("Desk", partial(application.edit, None), 30),
            Visit("PackMap", self._edit_a_pack, 300),
            Visit("Editor: start", self._edit_any_room, 200),
            Visit("Editor: start", partial(self._edit, rooms.BOARD, View.START), 150),
            Visit("Editor: start", partial(self._edit, rooms.BOXES, View.START), 150),
            Visit("Editor: start", partial(self._edit, rooms.HALF_FINISHED, View.START), 150),
            Visit("Editor: answer", partial(self._edit, rooms.STAGED, View.ANSWER), 150),
            Visit("Editor: found", partial(self._edit, rooms.UNANSWERED, View.FOUND), 100),
            Visit("Editor: shortcut", partial(self._edit, rooms.WITH_A_SHORTCUT, View.SHORTCUT), 100),
            Visit("Editor: route", partial(self._edit, rooms.WITH_A_ROUTE, View.ROUTE), 100),
            Visit("Editor: way", partial(self._edit, rooms.WITH_TWO_WAYS, View.WAY), 100),
            Visit("TrialPlay", self._try_a_draft, 80),
        ]

    def go_home(self):
        """Whatever is under way ends first, so that nothing of one visit can lead the next astray."""
        window = self._window
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
        self.application.library._dropped.clear()
        self._frame()
        self._settle()
        self._view_visited = None
        window.context.settings.keys.clear()
        window.context.settings.fullscreen = False
        if self.application.progress is not self.campaign:
            self.application.show_home(self.campaign)

    def lure_back(self):
        """Much that the monkey does in the editor leads to the room's start, and little leads away from it."""
        if self._view_visited:
            editor, view, steps = self._view_visited
            if self._window.screen is editor and not editor.canvas.is_arranged and not editor.handling.busy:
                editor.canvas.show(view, steps)

    def _frame(self):
        self._slow_work.pass_a_frame()
        self._window.frame(0.25)

    def _settle(self, is_done=lambda: True):
        for _ in range(_MOST_FRAMES_TO_SETTLE):
            is_between_screens = self._window._transition.busy or isinstance(self._window.screen, Waiting | Loading)
            if is_done() and not is_between_screens:
                return
            self._frame()

    def _fresh_folder(self):
        return self._folder / f"work-{next(self._numbers)}"

    def _play(self, at=None):
        numbers = range(len(self.campaign.pack.rooms))
        self.application.play(self._rng.choice(numbers) if at is None else numbers[at])

    def _pause(self):
        self._play()
        self._window.screen.press(Action.BACK)

    def _load(self):
        self._window.show(Loading(lambda: self.application.show_title))

    def _from_title(self, *texts):
        self.application.show_title()
        for text in texts:
            self._choose(text)

    def _choose(self, text):
        menu = self._window.screen
        menu.chosen_row = next(row for row in menu.rows if row.text == text)
        menu.press(Action.CONFIRM)

    def _tell(self, is_ending):
        application = self.application
        pack = self.campaign.pack
        script = Script("Over", "Title", "Words", self._rng.choice(pack.chapters), Mood(), is_ending)
        application.journey.show_scene(script, {"Title screen": application.show_title})

    def _play_endless(self):
        rooms.store_endless_room(self._store, "easy")
        self.application.generated_rooms.play_level("easy")

    def _drop(self, version):
        self.application.library.show()
        self._window.on_drop(rooms.small_zip(self._folder / "sent.zip", version))
        self._frame()

    def _drop_any_version(self):
        self._drop(f"1.{self._rng.randrange(8, 14)}")

    def _stock_the_library(self):
        """With one pack, in place of what the monkey has put there."""
        shelf = self.application.library.shelf
        for card in shelf.cards():
            shelf.remove(card)
        self._drop("1.12")
        self._settle()

    def _drop_an_older_pack(self):
        self._stock_the_library()
        self._drop("1.1")
        self._settle()

    def _open_a_pack(self):
        self._stock_the_library()
        self.application.library.play(self._window.screen.chosen.card)
        self._settle()

    def _play_a_pack(self):
        self._open_a_pack()
        self.application.play(0)

    def _paste_a_puzzle(self, length=None):
        """With a length, its code is cut short."""
        code = code_of_xml(self._rng.choice([rooms.TEASE, rooms.BOARD, rooms.STAGED]).encode())
        to_clipboard(code[:length])
        self.application.show_title()
        for event in key_press("v", pygame.KMOD_LCTRL):
            pygame.event.post(event)
        self._frame()
        self._settle()

    def _edit_a_pack(self):
        self.application.edit(rooms.small_pack(self._fresh_folder()))

    def _edit_any_room(self):
        """It is played afterwards as the monkey leaves it."""
        self.application.edit(self._rng.choice(self.campaign.pack.rooms).path)

    def _edit(self, text, view):
        self.application.edit(rooms.write(self._fresh_folder() / "room.xml", text))
        editor = self._window.screen
        assert isinstance(editor, Editor)
        self._slow_work.is_thorough = True
        self._settle(lambda: editor.views.choices(view))
        editor.views.show(view)
        if view in (View.SHORTCUT, View.ROUTE):
            self._settle(lambda: editor.live_analysis.walls_against(editor.views.unwanted_steps) is not None)
        elif view is View.WAY:
            self._settle(lambda: editor.live_analysis.offers is not None)
        self._slow_work.is_thorough = False
        self._view_visited = editor, view, editor.canvas.showing.steps_with_ids

    def _try_a_draft(self):
        self._edit(self._rng.choice([rooms.WITH_TWO_WAYS, rooms.STAGED, rooms.UNANSWERED]), View.START)
        self._window.screen.press(Action.TEST)
