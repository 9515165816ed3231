"""Whole frames of the real loop at 1920 by 1080, from the input event to the flip."""

import math
import shutil
import time

import numpy as np
import pygame
from driver import Driver
from helpers import CASES, FIRST_LIGHT, saved
from timing import show, spread, timed

from game.cli.commands.bench import with_a_piece_to_turn
from game.puzzle.model.piece import Allow
from game.puzzle.packs.opening import open_pack
from game.puzzle.pieces.tiles import rows_of
from game.puzzle.xml.reader import load
from game.saves.progress import Progress
from game.saves.store import Store
from game.ui.app.application import Application
from game.ui.app.search_loading import search_is_ready
from game.ui.app.window import Window
from game.ui.input.controls import Action
from game.ui.play.play import Play
from game.view.paint.sketch import polar

FRAMES = 400


def frames(driver, spot_at, count=FRAMES):
    """Paced like the real loop, so that background work gets its usual share."""
    samples = []
    for number in range(count):
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=spot_at(number), rel=(0, 0), buttons=(1, 0, 0)))
        samples.append(timed(lambda: driver.window.frame(1 / 60))[0] * 1000)
        time.sleep(max(1 / 60 - samples[-1] / 1000, 0))
    return samples


def turning(driver, puzzle, count=FRAMES):
    game, index = with_a_piece_to_turn(puzzle)
    driver.window.show(play := Play(game, {}))
    play.enter(game.puzzle.pieces[index].room)
    driver.wait(4)
    centre = play.view.camera.to_screen(*game.board.poses[index][:2])
    play.piece_controller.grab(index, Allow.ROTATE, polar(300, 0, centre))
    return frames(driver, lambda number: polar(300, 3 * math.sin(number / 15), centre), count)


def run(scratch):
    window, store = Window((1920, 1080)), Store(scratch)
    driver, session = Driver(window), Application(window, store, Progress(open_pack(None), store))
    session.begin()
    search_is_ready().result()
    busiest = max(session.progress.puzzles, key=lambda puzzle: np.median(turning(driver, puzzle, 12)))
    for puzzle in (busiest, *(load(CASES / "bench" / f"{name}.xml") for name in ("spectrum", "hall"))):
        show(f"dragging in {puzzle.id}", spread(turning(driver, puzzle)))

    window.show(
        play := Play(
            Progress(open_pack(saved(scratch, FIRST_LIGHT.replace('needs="red"', 'needs="blue"'))), store).game(0), {}
        )
    )

    def asking(number):
        play.press(Action.HINT)
        return number, 300

    show("while a hint is searched for", spread(frames(driver, asking)))

    window.context.settings.open_all = True
    session.show_map(lambda: None)
    driver.send(pygame.MOUSEBUTTONDOWN, pos=(960, 540), button=1)
    driver.wait(0.5)
    driver.send(pygame.MOUSEBUTTONDOWN, pos=(960, 540), button=1)
    show(
        "panning the map", spread(frames(driver, lambda number: (960 + 500 * math.sin(number / 40), 540 + 9 * number)))
    )

    for source in (
        session.progress.pack.rooms[session.progress.puzzles.index(busiest)].path,
        CASES / "bench" / "spectrum.xml",
    ):
        session.edit(shutil.copyfile(source, scratch / source.name))
        driver.wait(0.1)
        piece = next(
            piece
            for piece in driver.screen.canvas.preview.game.puzzle.pieces
            if piece.tag != "laser" and not (piece.in_tray or piece.room)
        )
        start = driver.screen.canvas.viewport.camera.to_screen(piece.x, piece.y)
        driver.send(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        show(
            f"dragging in the editor, in {source.stem}",
            spread(frames(driver, lambda n, start=start: polar(30, n * 4, start))),
        )
        show(
            "  letting go: the edit and its save",
            f"{timed(lambda s=start: driver.send(pygame.MOUSEBUTTONUP, pos=s, button=1))[0] * 1000:.0f} ms",
        )

    blobs = np.kron(np.random.default_rng(0).random((50, 50)) < 0.3, np.ones((4, 4), bool))
    grid = '<laser x="1.5" y="1.5" angle="40"/><tiles x="0" y="0">\n' + "\n".join(rows_of(blobs)) + "\n</tiles>"
    session.edit(saved(scratch, grid, "grid.xml", 'width="200" height="200"'))
    driver.click(next(button for button in driver.screen.widgets() if button.tip == "tiles").rect.center)
    centre = driver.screen.canvas.viewport.area.center
    driver.send(pygame.MOUSEBUTTONDOWN, pos=centre, button=1)
    show("painting a 200 by 200 grid", spread(frames(driver, lambda number: polar(number, number * 3, centre))))
    show(
        "  letting go: the edit and its save",
        f"{timed(lambda: driver.send(pygame.MOUSEBUTTONUP, pos=centre, button=1))[0] * 1000:.0f} ms",
    )
    window.native.destroy()
