"""The monkey itself: it goes from screen to screen, makes random gestures there, and counts where they land."""

import random
from collections import Counter

import pygame

from game.ui.editor.editor import Editor
from game.ui.menus.menu import Menu
from game.ui.pack_editor.pack_map import PackMap
from game.ui.play.pack_session import PackSession
from game.ui.play.play import Play
from game.ui.story.scene import Scene
from monkeying import checks, rooms
from monkeying.gestures import Gestures, key_press
from monkeying.slow_work import SlowWork
from monkeying.visits import Visits

IN_A_TRANSITION = "(between screens)"
# Restart, undo and redo.
_JUMP_KEYS = ["r", "r", "z", "y"]
_FRAME_SECONDS = [0.016, 0.05, 0.05, 0.25]
_EVENTS_A_FRAME = 12  # on average
_SHARE_DRAWN = 0.25  # of the frames, since drawing is most of the cost
_LONGEST_SHARE = 6  # times the length that a visit asks for
_INPUTS = {
    "mouse": (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL),
    "keys": (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT),
    "gamepad": (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION),
    "fingers": (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP),
    "dropped files": (pygame.DROPFILE,),
    "lost focus": (pygame.WINDOWFOCUSLOST,),
}
_INPUT_OF = {kind: name for name, kinds in _INPUTS.items() for kind in kinds}


class Monkey:
    """An event is counted as the window hands it on, for the screen that is then on show."""

    def __init__(self, window, folder, seed, monkeypatch):
        self.by_screen = Counter()
        self.by_input = Counter()
        self._window = window
        self._rng = random.Random(seed)
        self._slow_work = SlowWork(self._rng, monkeypatch)
        checks.watch_every_win(monkeypatch)
        monkeypatch.setattr("os.fsync", lambda _: None)
        self._visits = Visits(window, folder, self._rng, self._slow_work)
        self._application = self._visits.application
        self._gestures = Gestures(self._rng, window, rooms.things_to_drop(folder / "dropped"))
        self._dispatch = window._dispatch
        monkeypatch.setattr(window, "_dispatch", self._count_and_dispatch)
        self._draw_screen = window._draw_screen
        monkeypatch.setattr(window, "_draw_screen", self._now_and_then_draw)

    def run(self, events):
        """It makes every visit at least once, and shortens them all if there are too few events for that."""
        visits = self._visits.all
        share = min(events / sum(visit.length for visit in visits), _LONGEST_SHARE)
        while self.by_screen.total() < events:
            self._rng.shuffle(visits)
            for visit in visits:
                self._visits.go_home()
                visit.go()
                self._arrive(visit.place)
                self._wander(visit.length * share)
        self._visits.go_home()
        assert self._application.save()

    def _wander(self, events):
        enough = self.by_screen.total() + events
        is_jumpy = self._rng.random() < 0.3
        while self.by_screen.total() < enough:
            self._perform_after_any_transition(is_jumpy)
        self._frame(0.016)
        self._check_thoroughly()

    def _arrive(self, place):
        """Even a screen that is soon over gets an event, and is drawn."""
        window = self._window
        while window._transition.busy:
            window.frame(0.25)
        assert self._whereabouts() == place, f"the way to {place} led to {self._whereabouts()}"
        self._draw_screen(window.native.get_surface())
        pygame.event.post(*self._gestures.point())
        self._frame(0.016)

    def _perform_after_any_transition(self, is_jumpy):
        """Or now and then during it."""
        while self._window._transition.busy and self._rng.random() < 0.95:
            self._frame(0.25)
        if self._rng.random() < 0.2:
            self._visits.lure_back()
        if is_jumpy and isinstance(self._window.screen, Play) and self._rng.random() < 0.4:
            gesture = self._jump()
        else:
            gesture = self._gestures.any()
        for step in gesture:
            if isinstance(step, float):
                self._frame(step)
                continue
            pygame.event.post(step)
            if self._rng.random() < 1 / _EVENTS_A_FRAME:
                self._frame(self._rng.choice(_FRAME_SECONDS))

    def _frame(self, seconds):
        window = self._window
        window.frame(seconds)
        self._slow_work.pass_a_frame()
        if isinstance(window.screen, Play):
            checks.check_rules(window.screen.game)
            checks.check_view(window.screen)

    def _now_and_then_draw(self, surface):
        if self._rng.random() < _SHARE_DRAWN:
            self._draw_screen(surface)

    def _count_and_dispatch(self, event):
        if event.type in _INPUT_OF:
            self.by_screen[self._whereabouts()] += 1
            self.by_input[_INPUT_OF[event.type]] += 1
        self._dispatch(event)

    def _whereabouts(self):
        screen = self._window.screen
        name = type(screen).__name__
        if self._window._transition.busy:
            return IN_A_TRANSITION
        if isinstance(screen, Editor):
            return f"{name}: {screen.canvas.showing.view.name.lower()}"
        if isinstance(screen, Scene):
            return f"{name}: {'ending' if screen.script.is_ending else 'chapter'}"
        if type(screen) is Menu:
            return f"{name}: {'settings' if screen.title == 'Settings' else 'pause'}"
        if type(screen) is Play:
            return f"{name}: {self._kind_of_room()}"
        return name

    def _kind_of_room(self):
        if not isinstance(self._application.room_session, PackSession):
            return "daily or endless"
        if self._application.progress is self._visits.campaign:
            return "campaign"
        return "single puzzle" if self._application.progress.pack.is_one_file else "other pack"

    def _jump(self):
        """Restart, undo or redo; or load the room again from its save, or from its file."""
        application = self._application
        session = application.room_session
        chance = self._rng.random()
        if chance < 0.95 or not isinstance(session, PackSession):
            return key_press(self._rng.choice(_JUMP_KEYS))
        if chance < 0.98 or application.progress is not self._visits.campaign:
            application.play(session.at)
        else:
            with application.progress.pack.rooms[session.at].path.open("a", encoding="utf-8") as file:
                file.write("\n")
        return []

    def _check_thoroughly(self):
        screen = self._window.screen
        if isinstance(screen, Play) and not screen.hint_controller.playback.busy:
            screen.let_go()
            checks.check_undo(screen.game)
        elif isinstance(screen, Editor):
            checks.check_draft(screen.draft)
        elif isinstance(screen, PackMap):
            checks.check_pack(screen.opened.edited)
