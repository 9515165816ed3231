"""Random input across every screen. Run it as a script for a long session: python tests/monkey.py EVENTS SEED"""

import random
import shutil
import sys
import tempfile
from collections import Counter
from contextlib import contextmanager
from datetime import date
from functools import reduce
from operator import or_
from pathlib import Path
from unittest.mock import patch
from weakref import WeakSet
from zipfile import ZipFile

import pygame
from driver import finish_waiting

KEYS = "left right up down q e a d tab tab return delete t z y r g h c m escape w k f f5 x v 1".split()  # noqa: SIM905
KEYS += "b j i p . [ ] = = - n f1".split()  # noqa: SIM905
SIZES = [(640, 400), (800, 600), (1000, 620), (1280, 540)]
# Restart, undo and redo.
JUMP_KEYS = ["r", "r", "z", "y"]
EPISODE = 250
TODAY = date(2031, 3, 4)
TICKS_TO_WIN = 36

# The target is lit from the first tick, and never for long enough.
TEASE = """<puzzle format="1" id="tease">
  <laser x="2" y="8" color="red" period="2" pulse="0.55"/>
  <target x="16" y="8" needs="red"/>
  <mirror x="24" y="4" angle="20" allow="rotate"/>
</puzzle>
"""
# Two sets that share a socket, pieces that get in each other's way, machinery, and a free piece among them.
BOARD = """<puzzle format="1" id="board" width="24" height="14">
  <sockets id="a" points="6,4 6,10 9,7 12,4 12,6 12,10"/>
  <sockets id="b" points="12,10 17,4 17,10 20,7"/>
  <laser x="1" y="4" color="red green"/>
  <target x="9" y="4" needs="red green" clear="true"/>
  <target x="3" y="10" needs="red"/>
  <switch id="s" x="12" y="13"/>
  <door x="15" y="7" angle="90" wire="s"/>
  <mirror x="12" y="4" angle="45" length="1.4" allow="move rotate" angle-step="90" sockets="a"/>
  <curved-mirror x="6" y="10" allow="move rotate" angle-step="15" sockets="a"/>
  <prism x="17" y="4" allow="move rotate resize" angle-step="30" size-step="0.5" sockets="b"/>
  <mirror x="21" y="2" allow="move rotate"/>
  <tray>
    <splitter length="3" angle="45" allow="rotate" angle-step="45" sockets="a"/>
    <mirror length="1.4" allow="rotate" sockets="b"/>
  </tray>
</puzzle>
"""
# Chambers that move, are moved, nest and melt, with spares of their own, and a wire and a route through their walls.
BOXES = """<puzzle format="1" id="boxes" width="60" height="34" ring="down" down="tram">
  <laser x="1" y="4" color="red"/>
  <switch id="s" x="9" y="4"/>
  <ring x="5" y="20"/>
  <mirror x="5" y="9" allow="move rotate resize"/>
  <chamber id="tram" x="20" y="26" width="12" height="8" ring="terminal" terminal="5,5">
    <motor by="20,0" period="8"/>
    <target x="30" y="20" needs="blue"/>
    <mirror x="12" y="12" length="4" allow="move rotate"/>
    <tray><prism allow="move rotate"/></tray>
  </chamber>
  <chamber id="crate" x="40" y="10" width="14" height="10" zoom="3" allow="move">
    <laser x="2" y="3" color="green" wire="s"/>
    <mirror x="20" y="3" length="3" allow="rotate resize"/>
    <chamber id="seed" x="30" y="20" width="1" height="1" zoom="10">
      <target x="8" y="8" needs="red green"/>
      <tray><mirror allow="move rotate"/></tray>
    </chamber>
  </chamber>
  <laser x="14" y="14" angle="270"/>
  <intensifier x="14" y="11" length="2"/>
  <chamber id="igloo" x="14" y="8" width="3" height="2" melts="6"><mirror x="5" y="4" allow="rotate"/></chamber>
  <tray><mirror allow="move rotate"/></tray>
</puzzle>
"""
OWN_CHAPTER = """<chapter title="Monkey">
  <room file="boxes.xml" x="38" y="40"/>
  <room file="board.xml" x="39" y="40"/>
  <room file="tease.xml" x="40" y="40"/>
</chapter>"""


class WinWatcher:
    """Times the light by itself, and fails a win without 0.6 s of unbroken satisfied time since the last jump."""

    def __init__(self, game, rooms_won):
        assert not game.solved or game.puzzle.id in rooms_won, f"{game.puzzle.id} was won by loading it"
        self.game = game
        self._rooms_won = rooms_won
        self._unbroken = TICKS_TO_WIN if game.solved else 0
        self._advance = game.advance
        game.advance = self._advance_tick_by_tick
        history = game.history
        history.undo = self._as_jump(history.undo, lambda: history.can_undo)
        history.redo = self._as_jump(history.redo, lambda: history.can_redo)
        history.apply = self._as_jump(history.apply)
        game.restart = self._as_jump(game.restart)
        game.restore = self._as_jump(game.restore)

    def _as_jump(self, jump, goes_anywhere=lambda: True):
        def watched(*arguments, **keywords):
            if goes_anywhere():
                self._unbroken = 0
            jump(*arguments, **keywords)
            self._check()

        return watched

    def _advance_tick_by_tick(self, ticks, *meter):
        self._run(0, *meter)
        for _ in range(ticks):
            self._run(1, *meter)

    def _run(self, ticks, *meter):
        self._advance(ticks, *meter)
        if all(target.satisfied for target in self.game.targets.values()):
            self._unbroken += ticks
        else:
            self._unbroken = 0
        self._check()

    def _check(self):
        if self.game.solved:
            assert self._unbroken >= TICKS_TO_WIN, f"{self.game.puzzle.id} was won after {self._unbroken} ticks"
            self._rooms_won.add(self.game.puzzle.id)


def watching_every_win():
    """Each game gets its watcher before any time passes in it."""
    from game.ui.play.play import Play

    watched = WeakSet()
    rooms_won = set()
    update = Play.update

    def watch_and_update(play, seconds):
        if play.game not in watched:
            watched.add(play.game)
            WinWatcher(play.game, rooms_won)
        update(play, seconds)

    return patch.object(Play, "update", watch_and_update)


def check_rules(game):
    """No piece that has been handled overlaps another, and the targets agree with the light."""
    game.advance(0)
    for index in game.puzzle.movable:
        piece = game.puzzle.pieces[index]
        pose = game.board.poses[index]
        if pose[:5] != game.start.poses[index][:5] and not piece.drive:
            objection = game.referee.pose_objection(index, pose)
            assert objection is None, (game.puzzle.id, piece, pose, objection)
    for index, target in game.targets.items():
        colors = {node.colors for node in game.lighting.tree.nodes if node.hit == index}
        colors |= {each.node.colors for each in game.lighting.tree.passes if each.piece == index}
        assert target.gets == reduce(or_, colors, 0)
    assert not game.solved or all(target.satisfied for target in game.targets.values())


@contextmanager
def no_win_while_paused(screen):
    time_controls = getattr(screen, "time_controls", None)
    if not time_controls or not time_controls.is_stopped or screen.game.solved:
        yield
        return
    hold = screen.game.hold
    yield
    if time_controls.is_stopped:
        assert not screen.game.solved
        assert screen.game.hold <= hold


def check_view(play):
    """The room is never lost."""
    display = play.room_display
    camera = display.steering.goal.camera_on("", play.game)
    left, top = camera.to_screen(0, play.game.puzzle.height)
    right, bottom = camera.to_screen(play.game.puzzle.width, 0)
    assert left < display.area.right and right > display.area.left
    assert top < display.area.bottom and bottom > display.area.top


def check_undo(game):
    steps = len(game.history.undoable)
    for _ in range(steps):
        game.history.undo()
    untouched = set(game.puzzle.movable) - set(game.machinery.controlled)
    assert all(game.board.poses[index] == game.start.poses[index] for index in untouched)
    for _ in range(steps):
        game.history.redo()


def spots_in_the_room(screen):
    """Where the pieces and sockets are on a screen that shows a room, and the editor's grips."""
    if canvas := getattr(screen, "canvas", None):
        game = canvas.preview.game
        cameras = {canvas.room: canvas.viewport.camera}
        points = [(canvas.room, grip.point) for grip in canvas.grips]
    elif display := getattr(screen, "room_display", None):
        game = screen.game
        cameras = display.cameras
        points = []
    else:
        return []
    points += [(piece.room, pose[:2]) for piece, pose in zip(game.puzzle.pieces, game.board.poses, strict=True)]
    points += [(sockets.room, point) for sockets in game.puzzle.socket_sets for point in sockets.points]
    return [cameras[room].to_screen(*point) for room, point in points if room in cameras]


def somewhere(rng, screen):
    """Usually on something that can be pressed."""
    from game.ui.widgets.widget import with_children

    spots = spots_in_the_room(screen)
    if not spots or rng.random() < 0.25:
        spots = [widget.rect.center for widget in with_children(screen.router.widgets())]
    if spots and rng.random() < 0.65:
        return tuple(round(min(max(value, 0), 3000)) for value in rng.choice(spots))
    return rng.randrange(screen.rect.width), rng.randrange(screen.rect.height)


def key_event(kind, name, mod=0):
    return pygame.Event(kind, key=pygame.key.key_code(name), mod=mod, unicode="")


def some_event(rng, window, files):
    chance = rng.random()
    spot = somewhere(rng, window.screen)
    if chance < 0.3:
        return pygame.Event(pygame.MOUSEMOTION, pos=spot, rel=(0, 0), buttons=(0, 0, 0))
    if chance < 0.58:
        kind = rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP])
        return pygame.Event(kind, pos=spot, button=rng.choice([1] * 9 + [2, 3]))
    if chance < 0.92:
        mod = rng.choice([0] * 6 + [pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL])
        return key_event(rng.choice([pygame.KEYDOWN, pygame.KEYUP]), rng.choice(KEYS), mod)
    if chance < 0.95:
        return pygame.Event(pygame.MOUSEWHEEL, x=0, y=1, precise_y=rng.uniform(-3, 3))
    if chance < 0.97:
        return pygame.Event(
            rng.choice([pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP]), button=rng.randrange(15)
        )
    if chance < 0.985:
        return pygame.Event(pygame.CONTROLLERAXISMOTION, axis=rng.randrange(6), value=rng.choice([0, 32767, -32768]))
    if chance < 0.989:
        return pygame.Event(pygame.TEXTINPUT, text=rng.choice(["1", "-", "<b>", "é", "0.5", ","]))
    if chance < 0.992:
        window.native.size = rng.choice(SIZES)
    elif chance < 0.993:
        return pygame.Event(pygame.DROPFILE, file=str(rng.choice(files)))
    return pygame.Event(pygame.WINDOWFOCUSLOST)


def copy_of_the_campaign(folder):
    """With three more rooms at its end: one of chambers, a board of sockets, and one that no steady play wins."""
    from game.puzzle.packs.opening import open_pack
    from game.resources import PUZZLES

    shutil.copytree(PUZZLES, folder)
    (folder / "tease.xml").write_text(TEASE, encoding="utf-8")
    (folder / "boxes.xml").write_text(BOXES, encoding="utf-8")
    (folder / "board.xml").write_text(BOARD, encoding="utf-8")
    manifest = folder / "pack.xml"
    text = manifest.read_text(encoding="utf-8")
    manifest.write_text(text.replace("</pack>", f"{OWN_CHAPTER}</pack>"), encoding="utf-8")
    return open_pack(folder)


def store_generated_rooms(store):
    """So that a short run gets to play them. Any others are made as they are in the game."""
    from game.saves.generated.daily import daily_order
    from game.saves.generated.series import Series
    from game.saves.generated.stored_room import keep_file

    for order in (daily_order(TODAY), Series(store, "easy").order(1)):
        keep_file(store, order, BOARD.replace('id="board"', f'id="generated-{order.seed}"'))


class Monkey:
    def __init__(self, window, folder, seed):
        from game.saves.progress import Progress
        from game.saves.store import Store
        from game.ui.app.application import Application

        self._window = window
        self._rng = random.Random(seed)
        store = Store(folder / "home")
        pack = copy_of_the_campaign(folder / "pack")
        self._files = [pack.path, folder / "missing.xml", *(room.path for room in pack.rooms)]
        self._own_folder = pack.path
        self._managed_pack = copy_of_the_campaign(folder / "managed").path
        self._jumpy = False
        self.application = Application(window, store, Progress(pack, store))
        self._own_progress = self.application.progress
        self.application.generated_rooms.today = lambda: TODAY
        store_generated_rooms(store)
        self.application.begin()

    def act(self, number):
        from game.ui.play.play import Play

        rng = self._rng
        window = self._window
        if number % EPISODE == 100:
            self._begin_episode(number // EPISODE)
        elif number % EPISODE == 50:
            self._visit_generated_rooms(number // EPISODE)
        elif number % EPISODE == 15:
            self._visit_the_library(number // EPISODE)
        elif number % EPISODE == 220:
            self._visit_a_pack(number // EPISODE)
        elif number % EPISODE == 80:
            self._visit_the_building(number // EPISODE)
        if self._jumpy and isinstance(window.screen, Play) and rng.random() < 0.4:
            self._jump()
        else:
            pygame.event.post(some_event(rng, window, self._files))
        with no_win_while_paused(window.screen):
            window.frame(rng.choice([0.016, 0.016, 0.05, 0.25]))
        finish_waiting(window)
        if isinstance(window.screen, Play):
            self._check(window.screen, thoroughly=number % 100 == 99)

    def _begin_episode(self, episode):
        """The editor, the teasing room, the board, the chambers and any room take turns."""
        application = self.application
        if application.progress is not self._own_progress:
            application.show_home(self._own_progress)
        rooms = len(application.progress.puzzles)
        self._window.context.settings.keys.clear()
        self._jumpy = self._rng.random() < 0.3
        if episode % 5 == 0:
            application.edit(self._rng.choice(self._files))
        elif episode % 5 == 1:
            self._jumpy = True
            application.play(rooms - 1)
        elif episode % 5 == 2:
            application.play(rooms - 2)
        elif episode % 5 == 3:
            application.play(max(rooms - 3, 0))  # the pack may not open again, after what the editor did
        else:
            application.play(self._rng.randrange(rooms))

    def _visit_a_pack(self, episode):
        """A copy of its own, since the rooms that are being played must stay. The editor's menu takes a turn too."""
        self.application.edit(None if episode % 3 == 2 else self._managed_pack)

    def _visit_generated_rooms(self, episode):
        rooms = self.application.generated_rooms
        visits = [
            rooms.show_calendar,
            rooms.show_levels,
            lambda: rooms.play_level("easy"),
            lambda: rooms.play_level("expert"),
            lambda: rooms.play_day(TODAY),
        ]
        visits[episode % len(visits)]()

    def _visit_the_library(self, episode):
        """A version of one pack arrives, newer or older. Or a code is pasted, whole or cut short."""
        from game.puzzle.puzzle_codes import code_of_xml
        from game.ui.input.clipboard import to_clipboard

        library = self.application.library
        library.show()
        code = code_of_xml(self._rng.choice([TEASE, BOARD]).encode())
        to_clipboard(code[: self._rng.choice([None, None, 100])])
        if episode % 3 == 2:
            library.paste()
            return
        file = self._own_folder.with_name("sent.zip")
        with ZipFile(file, "w") as archive:
            archive.writestr("pack.xml", f'<pack format="1" id="sent" version="1.{self._rng.randrange(8, 12)}"/>')
            archive.writestr("board.xml", BOARD)
            archive.writestr("tease.xml", TEASE)
        self._window.on_drop(file)

    def _visit_the_building(self, episode):
        """The map, a chapter's scene and an ending take turns."""
        from game.audio.music.music import Mood
        from game.ui.story.scene import Script

        application = self.application
        rooms = application.progress.pack.chapter_round(self._rng.randrange(len(application.progress.puzzles)))
        if episode % 3 == 0:
            application.show_map(application.show_title)
        else:
            script = Script("Over", "Title", "Words", rooms, Mood(), is_ending=episode % 3 == 2)
            application.journey.show_scene(script, {"Title screen": application.show_title})

    def _jump(self):
        """Restart, undo or redo; or load the room again from its save, or from its file."""
        from game.ui.play.pack_session import PackSession

        session = self.application.room_session
        chance = self._rng.random()
        if chance < 0.9 or not isinstance(session, PackSession):
            key = self._rng.choice(JUMP_KEYS)
            pygame.event.post(key_event(pygame.KEYDOWN, key))
            pygame.event.post(key_event(pygame.KEYUP, key))
        elif chance < 0.96 or self.application.progress.pack.path != self._own_folder:
            self.application.play(session.at)
        else:
            with self.application.progress.pack.rooms[session.at].path.open("a", encoding="utf-8") as file:
                file.write("\n")

    def _check(self, play, thoroughly):
        check_rules(play.game)
        check_view(play)
        if thoroughly and not play.hint_controller.playback.busy:
            play.let_go()
            check_undo(play.game)


def run_monkey(window, folder, events, seed):
    """Returns how many events each kind of screen got."""
    seen = Counter()
    with watching_every_win():
        monkey = Monkey(window, folder, seed)
        for number in range(events):
            monkey.act(number)
            seen[type(window.screen).__name__] += 1
    assert monkey.application.save()
    monkey.application.generated_rooms.maker.close()
    if monkey.application.editor_session:
        monkey.application.editor_session.close()
    return seen


if __name__ == "__main__":
    import os

    sys.path.insert(0, str(Path(__file__).parent.parent))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", HOME=scratch, XDG_CONFIG_HOME=scratch)
        from game.ui.app.window import Window

        print(dict(run_monkey(Window((800, 600)), Path(scratch), int(sys.argv[1]), int(sys.argv[2]))))
