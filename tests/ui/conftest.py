import pytest
from driver import Driver
from editor_driver import Edit
from helpers import FIRST_ANSWER, FIRST_LIGHT, game_of, saved
from steady_machine import make_steady

from game.puzzle.packs.opening import open_pack
from game.saves.progress import Progress
from game.saves.settings import load_settings
from game.saves.store import Store
from game.solver.jobs import Job
from game.ui.app.application import Application
from game.ui.app.window import Window
from game.ui.input.clipboard import to_clipboard
from game.ui.play.play import Play


@pytest.fixture
def steady_machine(monkeypatch):
    make_steady(monkeypatch)


@pytest.fixture
def driver(steady_machine):
    window = Window((1280, 720))
    to_clipboard("")
    yield Driver(window)
    window.native.destroy()


@pytest.fixture
def play(driver):
    def start(body, attributes=""):
        game = game_of(body, attributes)
        driver.window.show(Play(game, {}))
        return game

    return start


@pytest.fixture
def begin(driver, user_folders):
    def start(path):
        store = Store(user_folders)
        driver.window.context.settings = load_settings(store)
        application = Application(driver.window, store, Progress(open_pack(path), store))
        application.begin()
        driver.wait(0.5)
        return application

    return start


@pytest.fixture
def pack(tmp_path):
    for number in range(5):
        saved(tmp_path, FIRST_LIGHT + FIRST_ANSWER, f"{number}.xml", 'nudge="&lt;b>Look&lt;/b> up."')
    return tmp_path


@pytest.fixture
def edit(driver, tmp_path, monkeypatch):
    editing = Edit(driver, tmp_path)
    # A finding that came in the middle of a click could move the button away.
    is_done = Job.done
    monkeypatch.setattr(Job, "done", lambda job: editing.is_waiting and is_done(job))
    yield editing
    editing.editor_session.close()


@pytest.fixture
def undrawn(monkeypatch):
    """For tests of many frames."""
    monkeypatch.setattr(Play, "draw", lambda *_: None)
