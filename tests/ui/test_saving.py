"""Saves through the real game, mostly with two windows on one folder of saves."""

import pygame
import pytest
from driver import Driver
from saving import Sitting, write_manifest, write_pack, write_room

from game.puzzle.packs.opening import open_pack
from game.saves.progress import Progress
from game.saves.settings import Settings, load_settings, save_settings
from game.saves.store import Store
from game.ui.app.application import Application
from game.ui.app.window import Window
from game.ui.input.bindings import rebind
from game.ui.input.controls import Action

CLOCK = '<laser x="2" y="16" color="green" period="2"/>'
CHARGING = '<laser x="2" y="16" color="green"/><cell x="6" y="16" seconds="100"/>'


class Running(Driver):
    def __init__(self, path, home, forgiving):
        super().__init__(Window((640, 400)))
        self.store = Store(home)
        self.settings = self.window.context.settings = load_settings(self.store)
        self.application = Application(self.window, self.store, Progress(open_pack(path), self.store, forgiving))
        self.application.begin()
        self.idle(0.5)

    def idle(self, seconds):
        self.wait(seconds, frames=round(seconds * 4))
        assert self.store.flush()

    def close(self):
        assert self.application.save()


@pytest.fixture
def start(user_folders, steady_machine):
    started = []

    def start(path, forgiving=False):
        started.append(Running(path, user_folders, forgiving))
        return started[-1]

    yield start
    for each in started:
        each.window.native.destroy()


def test_an_idle_window_overwrites_neither_moves_nor_settings(start, tmp_path, user_folders):
    path = write_room(tmp_path / "ticking.xml", 4, more=CLOCK)
    busy = start(path)
    idle = start(path)
    busy.key("q", times=3)
    busy.key("g")
    busy.idle(1.5)
    busy.close()
    idle.click(idle.at(16, 4))
    idle.idle(5.25)
    idle.close()
    game = Sitting(path, user_folders).game(0)
    assert (game.snapshot(), len(game.history.undoable)) == (busy.screen.game.snapshot(), 3)
    assert load_settings(Store(user_folders)).snap


def test_the_window_that_was_played_in_last_has_the_room(start, tmp_path, user_folders):
    path = write_room(tmp_path / "ticking.xml", 4, more=CLOCK)
    first = start(path)
    second = start(path)
    second.key("q", times=5)
    second.idle(0.5)
    first.key("e")
    first.close()
    second.idle(3)
    second.close()
    assert Sitting(path, user_folders).angle(4) == 19


@pytest.mark.parametrize("moves", [0, 2])
def test_charge_that_was_waited_for_is_resumed(start, tmp_path, user_folders, moves):
    path = write_room(tmp_path / "cell.xml", 4, more=CHARGING)
    waiting = start(path)
    waiting.key("q", times=moves)
    waiting.idle(0.5)
    glanced_at = start(path)
    waiting.idle(6)
    waiting.close()
    glanced_at.idle(0.25)
    glanced_at.close()
    game = Sitting(path, user_folders).game(0)
    assert game.snapshot() == waiting.screen.game.snapshot()
    assert (game.machinery.states[0][0] > 0.06, len(game.history.undoable)) == (True, moves)


def test_a_win_that_an_idle_window_comes_to_replaces_nothing(start, tmp_path, user_folders):
    path = write_room(tmp_path / "late.xml", 4)
    path.write_text(path.read_text().replace('color="red"', 'color="red" delay="3"'))
    Sitting(path, user_folders).turn(4, 45)
    idle = start(path)
    Sitting(path, user_folders).turn(4, 45.5).turn(4, 45.25).turn(4, 70)
    idle.idle(3)
    idle.close()
    assert idle.screen.game.solved
    sitting = Sitting(path, user_folders)
    assert (sitting.miniature(0).board.poses[1].angle, sitting.angle(4)) == (45.25, 70)


def test_an_idle_window_keeps_the_others_place_on_the_map(start, tmp_path, user_folders):
    pack = write_pack(tmp_path, {f"{height}.xml": height for height in range(2, 9)})
    busy = start(pack)
    busy.application.play(5)
    idle = start(pack)
    idle.application.play(0)
    idle.idle(0.5)
    busy.key("q")
    busy.application.play(6)
    busy.key("q")
    busy.close()
    idle.key("m")
    idle.close()
    sitting = Sitting(pack, user_folders)
    assert (sitting.current, sitting.discovered) == (6, {0, 1, 2, 5, 6})


def test_two_windows_both_keep_the_settings_and_keys_that_they_changed(start, tmp_path, user_folders):
    path = write_room(tmp_path / "room.xml", 4)
    windows = [start(path), start(path)]
    windows[0].settings.volume = 0.1
    rebind(Action.UNDO, pygame.K_u, windows[0].settings)
    rebind(Action.MAP, pygame.K_o, windows[0].settings)
    windows[0].window.apply_settings()
    windows[0].idle(0.25)
    windows[1].settings.patterns = False
    rebind(Action.HINT, pygame.K_o, windows[1].settings)
    windows[1].close()
    windows[0].close()
    keys = {"UNDO": pygame.K_u, "HINT": pygame.K_o, "HEAT_MAP": pygame.K_h}
    assert load_settings(Store(user_folders)) == Settings(volume=0.1, patterns=False, keys=keys)


def test_a_win_stays_with_its_room_when_chapters_are_swapped(start, tmp_path):
    pack = write_pack(tmp_path, {"easy/01.xml": 4, "hard/01.xml": 5})
    write_manifest(pack, ["easy/01.xml", "hard/01.xml"], 'id="same-name"')
    game = start(pack)
    game.application.play(0)
    game.key("q", times=25)
    game.idle(1)
    game.close()
    write_manifest(pack, ["hard/01.xml", "easy/01.xml"], 'id="same-name"')
    progress = start(pack).application.progress
    assert (progress.is_won(0), progress.is_won(1)) == (False, True)


def test_a_room_that_does_not_load_shows_why_until_it_is_mended(start, tmp_path):
    path = write_room(tmp_path / "room.xml", 4, more="<miror/>")
    game = start(path, forgiving=True)
    assert "miror" in game.screen.errors[0]
    write_room(path, 4)
    game.idle(1)
    assert (game.screen.errors, len(game.screen.game.puzzle.pieces)) == ([], 3)


def test_damage_is_told_to_the_player(start, tmp_path, user_folders):
    path = write_room(tmp_path / "room.xml", 4)
    Sitting(path, user_folders).win(4)
    game = start(path)
    next(user_folders.rglob("*-now.json")).write_text("")
    game.application.play(0)
    for listener in game.window.on_frame:
        listener(0)
    assert (game.window.context.notice, game.screen.game.solved) == ("A damaged save was set aside.", True)


def test_a_key_that_play_and_the_editor_share_is_saved_for_both(user_folders):
    store = Store(user_folders)
    settings = load_settings(store)
    for action in (Action.RESTART, Action.RAIL):
        rebind(action, pygame.K_x, settings)
        save_settings(store, settings)
        store.flush()
    assert load_settings(Store(user_folders)).keys == {"RESTART": pygame.K_x, "RAIL": pygame.K_x}
