"""A short run of the monkey."""

import importlib
import pkgutil

from monkeying.monkey import Monkey

import game.ui
from game.editing.answers.showing import View
from game.ui.app.screen import Screen

# These are only ever extended, or drawn behind another screen.
NEVER_SHOWN = {"Screen", "WorldScreen", "Title", "TitleScene"}


def names_of_kinds(kind):
    own = {kind.__name__} if kind.__module__.startswith("game.") else set()
    return own.union(*map(names_of_kinds, kind.__subclasses__()))


def test_a_monkey_gets_to_every_screen_and_breaks_nothing(driver, tmp_path, monkeypatch):
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        importlib.import_module(module.name)
    driver.window.native.size = (640, 400)
    monkey = Monkey(driver.window, tmp_path, 1, monkeypatch)
    monkey.run(1200)
    reached = {place.partition(":")[0] for place in monkey.by_screen}
    assert names_of_kinds(Screen) - NEVER_SHOWN - reached == set()
    assert {f"Editor: {view.name.lower()}" for view in View} - monkey.by_screen.keys() == set()
