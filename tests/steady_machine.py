"""Stand-ins for all that would make a frame depend on how fast or how busy the machine is."""

import math
import time
from concurrent.futures import Executor, Future

from game.ui.app.window import Window
from game.ui.play.hints import hint_search
from game.view.paint import second_core

_SECONDS_A_FRAME = 1 / 60
_SECONDS_A_LOOK = 0.0002


class CountedClock:
    """Work that is spread over frames looks at the clock after each step. So each look takes one step's time."""

    def __init__(self):
        self.seconds = 0.0

    def look(self):
        self.seconds += _SECONDS_A_LOOK
        return self.seconds


class AtOnce(Executor):
    def submit(self, job):
        future = Future()
        future.set_result(job())
        return future


def make_steady(monkeypatch):
    clock = CountedClock()
    frame = Window.frame

    def timely_frame(window, *arguments):
        clock.seconds += _SECONDS_A_FRAME
        frame(window, *arguments)

    monkeypatch.setattr(Window, "frame", timely_frame)
    monkeypatch.setattr(time, "perf_counter", clock.look)
    monkeypatch.setattr(second_core, "_HELPER", AtOnce())
    monkeypatch.setattr(hint_search, "LONGEST_SEARCH", math.inf)
