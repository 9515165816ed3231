"""How cost grows with the job."""

import math
import random
import re
from dataclasses import replace

from driver import Driver
from excess import EXCESSES
from helpers import random_piece
from timed_edits import TimedEdits
from timing import command, frame_spread, show, timed

from game.cli.commands.bench import median_ms
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.packs.decor import DEFAULT_DECOR
from game.puzzle.packs.opening import open_pack
from game.puzzle.pieces.lasers import Laser
from game.puzzle.xml.reader import load
from game.puzzle.xml.writer import puzzle_xml
from game.rules.game import Game
from game.ui.app.window import Window
from game.ui.editor.editor_session import EditorSession
from game.view.pictures import picture
from game.view.theme import STANDARD_THEME

EDITS_OF_A_KIND = 20


def crowd(count):
    rng, side = random.Random(count), math.ceil(math.sqrt(count))
    places = [
        {"id": f"p{n}", "x": 3 + n % side * 5, "y": 3 + n // side * 5, "angle": rng.uniform(0, 360)}
        for n in range(count)
    ]
    pieces = [Laser(**place) if n % 25 == 0 else random_piece(rng, **place) for n, place in enumerate(places)]
    pieces = [replace(piece, allow=3) if n % 3 == 1 else piece for n, piece in enumerate(pieces)]
    return Puzzle(format=1, width=side * 5 + 1, height=side * 5 + 1, pieces=tuple(pieces))


def without_ids(xml):
    return re.sub(r' id="p[0-9]+"', "", xml)


def show_edits(driver, editor, names):
    for lit in (True, False):
        print(f"  {names} pieces, {'lit' if lit else 'unlit'}", flush=True)
        for name, frames in TimedEdits(driver, editor).run(lit, EDITS_OF_A_KIND).items():
            show(f"    {name} ({len(frames)})", frame_spread(frames))


def large_rooms(scratch):
    window = Window((1920, 1080))
    driver = Driver(window)
    editor_session = EditorSession(window, scratch, lambda: None)
    for count in (100, 100, 1000, 10_000):  # the first warms up
        xml = puzzle_xml(crowd(count))
        path = scratch / f"crowd-{count}.xml"
        path.write_text(xml, encoding="utf-8")
        loading, game = timed(lambda path=path: Game(load(path)))
        rendering, _ = timed(lambda game=game: picture(game, (1920, 1080), DEFAULT_DECOR, STANDARD_THEME))
        figures = loading * 1000, median_ms(game.lighting.scene.trace), rendering * 1000
        show(
            f"{count:,} pieces, {len(game.lighting.tree.table):,} rays: load, trace, render",
            "{:.0f}, {:.2f}, {:.0f} ms".format(*figures),
        )
    for names, text in (("named", xml), ("unnamed", without_ids(xml))):
        path = scratch / f"{names}.xml"
        path.write_text(text, encoding="utf-8")
        editor_session.open(path)
        driver.wait(0.1)
        show_edits(driver, editor_session.editor, names)
    editor_session.close()
    window.native.destroy()


def run(scratch):
    large_rooms(scratch)
    files = [room.path for room in open_pack(None).rooms]
    for count in (50, 500):
        (pack := scratch / f"pack-{count}").mkdir()
        for number in range(count):
            text = files[number * 7 % len(files)].read_text(encoding="utf-8")
            (pack / f"{number}.xml").write_text(text.replace(' id="', f' id="n{number}-', 1), encoding="utf-8")
        show(f"verify a pack of {count}", f"{command('verify', pack)[0]:.1f} s")
    for name, text in EXCESSES.items():
        (folder := scratch / name).mkdir()
        (path := folder / ("pack.xml" if "manifest" in name else "room.xml")).write_text(text())
        show(f"refusing {name}", f"{command('verify', path, status=2)[0]:.1f} s")
