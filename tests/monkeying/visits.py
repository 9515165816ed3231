"""How the monkey gets to each screen. From there it wanders."""

from functools import partial
from itertools import count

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
from game.ui.menus.question import Question
from game.ui.story.scene import Script
from monkeying import rooms
from monkeying.gestures import key_press

_MOST_FRAMES_TO_SETTLE = 60


class Visits:
    """`all` has each way in, with its share of the events."""

    def __init__(self, window, folder, rng, slow_work):
        self._window = window
        self._folder = folder
        self._rng = rng
        self._slow_work = slow_work
        self._numbers = count()
        self._view_visited = None
        store = Store(folder / "home")
        rooms.store_generated_rooms(store)
        self.campaign = Progress(rooms.copy_of_the_campaign(folder / "campaign"), store)
        self.application = Application(window, store, self.campaign)
        self.application.generated_rooms.today = lambda: rooms.TODAY
        self.application.begin()

    @property
    def all(self):
        application = self.application
        generated = application.generated_rooms
        return [
            (partial(self._play, -1), 150),
            (partial(self._play, -2), 150),
            (partial(self._play, -3), 150),
            (self._play, 200),
            (self._play, 200),
            (self._pause, 40),
            (self._load, 20),
            (application.show_title, 30),
            (partial(self._from_title, "Guide"), 80),
            (partial(self._from_title, "Settings"), 60),
            (partial(self._from_title, "Settings", "Keys"), 50),
            (partial(application.show_map, application.show_title), 80),
            (partial(self._tell, is_ending=False), 30),
            (partial(self._tell, is_ending=True), 30),
            (generated.show_calendar, 50),
            (generated.show_levels, 30),
            (partial(generated.play_day, rooms.TODAY), 80),
            (partial(generated.play_level, "easy"), 80),
            (partial(generated.play_level, "expert"), 20),
            (self._drop_a_pack, 80),
            (self._drop_an_older_pack, 40),
            (self._play_a_pack, 80),
            (self._paste_a_puzzle, 80),
            (partial(application.edit, None), 30),
            (self._edit_a_pack, 300),
            (self._edit_any_room, 200),
            (partial(self._edit, rooms.BOARD, View.START), 150),
            (partial(self._edit, rooms.BOXES, View.START), 150),
            (partial(self._edit, rooms.STAGED, View.ANSWER), 150),
            (partial(self._edit, rooms.UNANSWERED, View.FOUND), 100),
            (partial(self._edit, rooms.WITH_A_SHORTCUT, View.SHORTCUT), 100),
            (partial(self._edit, rooms.WITH_A_ROUTE, View.ROUTE), 100),
            (partial(self._edit, rooms.WITH_TWO_WAYS, View.WAY), 100),
            (self._try_a_draft, 80),
        ]

    def go_home(self):
        """Whatever is under way ends first, as it would before a player could leave."""
        self._settle()
        self._view_visited = None
        self._window.context.settings.keys.clear()
        self._window.context.settings.fullscreen = False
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
            if is_done() and not isinstance(self._window.screen, Waiting | Loading):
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

    def _drop(self, version):
        self.application.library.show()
        self._window.on_drop(rooms.small_zip(self._folder / "sent.zip", version))
        self._frame()

    def _drop_a_pack(self):
        self._drop(f"1.{self._rng.randrange(8, 12)}")

    def _drop_an_older_pack(self):
        for version in ("1.12", "1.1"):
            self._drop(version)
            self._settle()

    def _play_a_pack(self):
        self._drop("1.12")
        self._settle()
        if isinstance(self._window.screen, Question):
            self._choose("Keep both")
            self._settle()
        self.application.library.play(self._window.screen.chosen.card)

    def _paste_a_puzzle(self):
        """Its code is whole, or cut short."""
        code = code_of_xml(self._rng.choice([rooms.TEASE, rooms.BOARD, rooms.STAGED]).encode())
        to_clipboard(code[: self._rng.choice([None, None, None, 100])])
        self.application.show_title()
        for event in key_press("v", pygame.KMOD_LCTRL):
            pygame.event.post(event)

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
