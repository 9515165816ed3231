"""Whole frames of the real loop at 1920 by 1080, from the input event to the flip."""

import math
import shutil
import time
from functools import partial

import numpy as np
import pygame
from driver import Driver
from heavy_rooms import costs, heavy_room
from helpers import CASES, FIRST_LIGHT, saved
from timing import frame_spread, frame_time, show

from game.cli.commands.bench import with_a_piece_to_turn
from game.puzzle.model.piece import Allow
from game.puzzle.packs.opening import open_pack
from game.puzzle.pieces.tiles import rows_of
from game.puzzle.xml.reader import load
from game.rules.game import Game
from game.saves.progress import Progress
from game.saves.store import Store
from game.ui.app.application import Application
from game.ui.app.search_loading import search_is_ready
from game.ui.app.transitions import fade
from game.ui.app.window import Window
from game.ui.input.controls import Action
from game.ui.play.play import Play
from game.view.lettering.setting import cut_all_letters
from game.view.paint.sketch import polar

FRAMES = 400


def frames(driver, spot_at, count=FRAMES):
    """Paced like the real loop, so that background work gets its usual share."""
    samples = []
    for number in range(count):
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=spot_at(number), rel=(0, 0), buttons=(1, 0, 0)))
        samples.append(frame_time(lambda: driver.window.frame(1 / 60)))
        time.sleep(max(1 / 60 - samples[-1].wall / 1000, 0))
    return samples


def turning(driver, puzzle, count=FRAMES):
    game, index = with_a_piece_to_turn(puzzle)
    driver.window.show(play := Play(game, {}))
    play.navigator.enter(game.puzzle.pieces[index].room)
    driver.wait(4)
    centre = play.room_display.cameras[play.room_display.room].to_screen(*game.board.poses[index][:2])
    play.piece_controller.grab(index, Allow.ROTATE, polar(300, 0, centre))
    return frames(driver, lambda number: polar(300, 3 * math.sin(number / 15), centre), count)


def looking_round(driver, puzzle):
    """Zooming in and out by the wheel, and then panning from close by, with a rest after each."""
    driver.window.show(play := Play(Game(puzzle), {}))
    play.piece_controller.select(None)
    driver.wait(4)
    driver.send(pygame.KEYDOWN, key=pygame.K_LCTRL, mod=pygame.KMOD_LCTRL)

    def spinning(number):
        if number % 4 == 0:
            notches = 1 if number // 32 % 2 == 0 else -1
            pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=notches, precise_y=notches))
        return 900, 500

    def sharpening():
        samples = []
        while play.room_display.busy:
            samples += frames(driver, lambda _: play.context.pointer, 1)
        show(f"  sharp after {len(samples)} frames", frame_spread(samples))

    show(f"zooming in {puzzle.id}", frame_spread(frames(driver, spinning, 416)))
    sharpening()
    driver.send(pygame.MOUSEBUTTONDOWN, pos=(900, 500), button=pygame.BUTTON_MIDDLE)
    show(f"panning in {puzzle.id}", frame_spread(frames(driver, lambda number: polar(400, number * 3, (500, 500)))))
    sharpening()


def entering(driver, enter):
    """Every frame from the press until the room has been on show for a second, by when its floor is sharp."""

    def press():
        enter()
        driver.window.frame(1 / 60)

    samples = [frame_time(press)]
    return samples + frames(driver, lambda _: (0, 0), 150)


def entering_rooms(driver, session):
    """From the map by a fade, and from another room along a beam."""
    ids = [puzzle.id for puzzle in session.progress.puzzles]
    for name in ("plait", "grand-optic", "russian-dolls", "colour-wheel"):
        session.show_map(lambda: None)
        frames(driver, lambda _: (0, 0), 60)
        for origin in ("the map", "a room"):
            transition = fade if origin == "the map" else driver.screen.beam_toward((1, 0))
            samples = entering(driver, partial(session.play, ids.index(name), transition))
            times = [sample.thread for sample in samples]
            late = sum(each > 1000 / 60 for each in times)
            show(f"entering {name} from {origin}", f"thread: worst {max(times):.1f} ms, {late} over a sixtieth")


def stroke(driver, what, start, spot_at):
    """One gesture in the editor, which must come to an edit."""
    before = driver.screen.draft.data
    driver.send(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
    show(what, frame_spread(frames(driver, spot_at)))
    end = frame_time(lambda: driver.send(pygame.MOUSEBUTTONUP, pos=start, button=1))
    show("  letting go: the edit and its save", f"thread: {end.thread:.1f} ms; wall: {end.wall:.1f} ms")
    assert driver.screen.draft.data != before


def drag_in_the_editor(driver, name):
    driver.wait(0.1)
    canvas = driver.screen.canvas
    pieces = canvas.preview.game.puzzle.pieces
    piece = next(piece for piece in pieces if piece.tag != "laser" and not (piece.in_tray or piece.room))
    start = canvas.viewport.camera.to_screen(piece.x, piece.y)
    stroke(driver, f"dragging in the editor, in {name}", start, lambda number: polar(30, number * 4, start))


def paint_in_the_editor(driver, session, scratch):
    blobs = np.kron(np.random.default_rng(0).random((50, 50)) < 0.3, np.ones((4, 4), bool))
    grid = '<laser x="1.5" y="1.5" angle="40"/><tiles x="0" y="0">\n' + "\n".join(rows_of(blobs)) + "\n</tiles>"
    session.edit(saved(scratch, grid, "grid.xml", 'width="200" height="200"'))
    driver.click(next(button for button in driver.screen.widgets() if button.tip == "tiles").rect.center)
    centre = driver.screen.canvas.viewport.area.center
    stroke(driver, "painting a 200 by 200 grid", centre, lambda number: polar(number, number * 3, centre))


def run(scratch):
    window, store = Window((1920, 1080)), Store(scratch)
    driver, session = Driver(window), Application(window, store, Progress(open_pack(None), store))
    cut_all_letters()  # as the program does
    session.begin()
    search_is_ready().result()
    entering_rooms(driver, session)
    session.leave_room()
    busiest = max(
        session.progress.puzzles, key=lambda puzzle: np.median([each.thread for each in turning(driver, puzzle, 12)])
    )
    for puzzle in (busiest, *(load(CASES / "bench" / f"{name}.xml") for name in ("spectrum", "hall"))):
        show(f"dragging in {puzzle.id}", frame_spread(turning(driver, puzzle)))
    nested = max(session.progress.puzzles, key=lambda puzzle: len(puzzle.chambers))
    for puzzle in (nested, load(CASES / "bench" / "hall.xml"), heavy_room(costs(100)["movables"])):
        looking_round(driver, puzzle)

    window.show(
        play := Play(
            Progress(open_pack(saved(scratch, FIRST_LIGHT.replace('needs="red"', 'needs="blue"'))), store).game(0), {}
        )
    )

    def asking(number):
        play.press(Action.HINT)
        return number, 300

    show("while a hint is searched for", frame_spread(frames(driver, asking)))

    window.context.settings.open_all = True
    session.show_map(lambda: None)
    driver.send(pygame.MOUSEBUTTONDOWN, pos=(960, 540), button=1)
    driver.wait(0.5)
    driver.send(pygame.MOUSEBUTTONDOWN, pos=(960, 540), button=1)
    show(
        "panning the map",
        frame_spread(frames(driver, lambda number: (960 + 500 * math.sin(number / 40), 540 + 9 * number))),
    )

    busiest_file = session.progress.pack.rooms[session.progress.puzzles.index(busiest)].path
    for source in (busiest_file, CASES / "bench" / "spectrum.xml"):
        session.edit(shutil.copyfile(source, scratch / source.name))
        drag_in_the_editor(driver, source.stem)
    paint_in_the_editor(driver, session, scratch)
    window.native.destroy()
