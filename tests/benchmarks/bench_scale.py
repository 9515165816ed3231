"""How cost grows with the job."""

import math
import random
import shutil
import time
from collections import defaultdict
from dataclasses import replace

import pygame
from driver import Driver
from excess import EXCESSES
from helpers import random_piece
from timing import command, show, spread, timed

from game.cli.commands.bench import median_ms
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.packs.opening import puzzle_files
from game.puzzle.pieces.lasers import Laser
from game.puzzle.xml.reader import load
from game.puzzle.xml.writer import puzzle_xml
from game.rules.game import Game
from game.ui.app.window import Window
from game.ui.editor.editor_session import EditorSession
from game.view.pictures import picture
from game.view.theme import STANDARD_THEME


def crowd(count):
    rng, side = random.Random(count), math.ceil(math.sqrt(count))
    places = [
        {"id": f"p{n}", "x": 3 + n % side * 5, "y": 3 + n // side * 5, "angle": rng.uniform(0, 360)}
        for n in range(count)
    ]
    pieces = [Laser(**place) if n % 25 == 0 else random_piece(rng, **place) for n, place in enumerate(places)]
    pieces = [replace(piece, allow=3) if n % 3 == 1 else piece for n, piece in enumerate(pieces)]
    return Puzzle(format=1, width=side * 5 + 1, height=side * 5 + 1, pieces=tuple(pieces))


def edit_frames(driver, editor):
    """Each kind of edit on 30 lit pieces, by the time of the whole frame in which it is made and saved."""
    canvas, times = editor.canvas, defaultdict(list)
    game = canvas.preview.game
    lit = sorted({game.puzzle.pieces[index].id for index in game.lighting.tree.table["hit"].tolist() if index >= 0})

    def frame(name, kind, **fields):
        time.sleep(1 / 60)
        times[name].append(1000 * timed(lambda: driver.send(kind, **fields))[0])

    def key(name, letter, mod=0):
        frame(name, pygame.KEYDOWN, key=pygame.key.key_code(letter), mod=mod, unicode="")
        driver.send(pygame.KEYUP, key=pygame.key.key_code(letter), mod=0, unicode="")

    for label in random.Random(0).choices(lit, k=30):
        canvas.select([])
        piece = canvas.contents.things[label]
        x, y = canvas.viewport.camera.to_screen(piece.x, piece.y)
        driver.point((x, y))
        driver.send(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
        frame("a step of a drag", pygame.MOUSEMOTION, pos=(x + 6, y + 5), rel=(0, 0), buttons=(1, 0, 0))
        frame("a drag", pygame.MOUSEBUTTONUP, pos=(x + 6, y + 5), button=1)
        key("a duplication", "d", pygame.KMOD_LCTRL)
        key("an undo", "z", pygame.KMOD_LCTRL)
        canvas.select([label])
        key("a deletion", "delete")
        key("an undo", "z", pygame.KMOD_LCTRL)
    return times


def run(scratch):
    window = Window((1920, 1080))
    driver, editor_session = Driver(window), EditorSession(window, scratch, lambda: None)
    for count in (100, 100, 1000, 10_000):  # the first warms up
        (path := scratch / f"crowd-{count}.xml").write_text(puzzle_xml(crowd(count)), encoding="utf-8")
        loading, game = timed(lambda path=path: Game(load(path)))
        rendering, _ = timed(lambda game=game: picture(game, (1920, 1080), 218, STANDARD_THEME))
        editor_session.open(path)
        figures = loading * 1000, median_ms(game.lighting.scene.trace), rendering * 1000
        show(
            f"{count:,} pieces, {len(game.lighting.tree.table):,} rays: load, trace, render",
            "{:.0f}, {:.2f}, {:.0f} ms".format(*figures),
        )
        for name, times in edit_frames(driver, editor_session.editor).items():
            show(f"  the frame that ends {name}", spread(times))
        editor_session.close()
    window.native.destroy()
    files = puzzle_files(None)
    for count in (50, 500):
        (pack := scratch / f"pack-{count}").mkdir()
        for number in range(count):
            shutil.copyfile(files[number * 7 % len(files)], pack / f"{number}.xml")
        show(f"verify a pack of {count}", f"{command('verify', pack)[0]:.1f} s")
    for name, text in EXCESSES.items():
        (folder := scratch / name).mkdir()
        (path := folder / ("pack.xml" if "manifest" in name else "room.xml")).write_text(text())
        show(f"refusing {name}", f"{command('verify', path, status=2)[0]:.1f} s")
