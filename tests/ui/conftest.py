import pytest
from driver import Driver
from helpers import game_of

from game.ui.app.window import Window
from game.ui.play.play import Play


@pytest.fixture
def driver():
    window = Window((1280, 720))
    yield Driver(window)
    window.native.destroy()


@pytest.fixture
def play(driver):
    def start(body, attributes=""):
        game = game_of(body, attributes)
        driver.window.show(Play(game, {}))
        return game

    return start
