"""Resident memory in play. It needs Linux, and a process in which no other section has run."""

import random
import re
from pathlib import Path

from driver import Driver
from timing import show

from game.puzzle.packs.opening import open_pack
from game.saves.progress import Progress
from game.saves.store import Store
from game.ui.app.application import Application
from game.ui.app.search_loading import search_is_ready
from game.ui.app.window import Window


def resident():
    return f"{int(re.search(r'VmRSS:.*?([0-9]+)', Path('/proc/self/status').read_text())[1]) / 1024:.0f} MB"


def run(scratch):
    window, store, rng = Window((1920, 1080)), Store(scratch), random.Random(0)
    driver, session = Driver(window), Application(window, store, Progress(open_pack(None), store))
    session.begin()
    search_is_ready().result()
    for tour in (1, 2, 3):
        for at in range(len(session.progress.puzzles)):
            session.play(at)
            driver.key("tab")
            driver.key("q", times=3)
        driver.wait(1)
        show(f"after tour {tour} of all rooms", resident())
    session.play(9)
    driver.key("tab")
    for moves in range(1, 10_001):
        driver.key(rng.choice(["left", "right", "up", "down"] if moves % 2 else ["q", "e"]))
        if moves in (2000, 10_000):
            show(f"after {moves:,} moves", resident())
    window.native.destroy()
