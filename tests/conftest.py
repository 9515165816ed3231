import itertools
import os
import time
from threading import Thread

import pytest
from waiting import PATIENCE

from game.saves.store import Store
from game.solver.jobs import Worker
from game.ui.app import background
from game.view.paint.second_core import on_second_core

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def user_folders(tmp_path_factory, monkeypatch):
    """No test may touch the real user's saves."""
    home = tmp_path_factory.mktemp("home")
    for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"):
        monkeypatch.setenv(name, str(home))
    monkeypatch.setenv("BEAMWRIGHT_HOME", str(home / "beamwright"))
    return home / "beamwright"


@pytest.fixture(autouse=True)
def no_two_saves_at_one_time(monkeypatch):
    """The later of two saves wins, and Windows' clock can give both the same time."""
    monkeypatch.setattr(time, "time_ns", itertools.count(time.time_ns()).__next__)


@pytest.fixture(autouse=True)
def nothing_outlives_its_test(user_folders, monkeypatch):
    """Work that went on in the background would meet the next test's spies and stand-ins."""
    threads = []
    stores = _note_each_new(Store, monkeypatch)
    workers = _note_each_new(Worker, monkeypatch)

    class NotedThread(Thread):
        def start(self):
            super().start()
            threads.append(self)

    monkeypatch.setattr(background, "Thread", NotedThread)
    yield
    for thread in threads:
        thread.join(PATIENCE)
        assert not thread.is_alive()
    for worker in workers:
        worker.close()
    for store in stores:
        store.flush()
    on_second_core(lambda: None).result(PATIENCE)


def _note_each_new(kind, monkeypatch):
    made = []
    make = kind.__init__

    def make_and_note(self, *arguments, **keywords):
        make(self, *arguments, **keywords)
        made.append(self)

    monkeypatch.setattr(kind, "__init__", make_and_note)
    return made
