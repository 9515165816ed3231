"""Run by test_docs.py in a copy of the game that has the manual's <toggle>."""

from pathlib import Path

import pygame
from driver import Driver

import game
from game.cli import main
from game.puzzle.model.moves import Rotate
from game.puzzle.packs.decor import DEFAULT_DECOR
from game.puzzle.packs.opening import open_pack
from game.puzzle.xml.reader import load
from game.puzzle.xml.schema import schema_xml
from game.saves.progress import Progress
from game.saves.store import Store
from game.ui.app.window import Window
from game.ui.editor.editor_session import EditorSession
from game.view.pictures import picture
from game.view.theme import STANDARD_THEME

ROOM = """<puzzle format="1">
  <laser x="8" y="16" angle="270" color="red"/>
  <mirror id="m" x="8" y="9" angle="10" allow="rotate"/>
  <door id="gate" x="22" y="9" angle="90" width="6"/>
  <target x="28" y="9" radius="2"/>
</puzzle>"""
AT_THE_TOGGLE = 116.5


def edit(path):
    window = Window((1280, 720))
    driver, session = Driver(window), EditorSession(window, Path("home"), lambda: None)
    session.open(path)
    at = session.editor.canvas.viewport.camera.to_screen
    driver.click(next(widget for widget in session.editor.widgets() if widget.tip == "toggle").rect.center)
    driver.click(at(16, 3))
    driver.key("w")
    driver.click(at(22, 9))
    assert session.rescue()
    session.close()
    puzzle = load(path)
    assert (puzzle.pieces[-1].tag, puzzle.pieces[2].wire) == ("toggle", ("toggle1",))


def play(played):
    """Returns whether the toggle is on, after each of three visits by the beam."""
    found = []
    for angle in (AT_THE_TOGGLE, 10) * 3:
        assert played.play(Rotate("m", angle)) is None
        played.advance(30)
        found.append(played.machinery.sensors[4].on)
    return found[1::2]


def pixels_of(played):
    return pygame.image.tobytes(picture(played, (640, 400), DEFAULT_DECOR, STANDARD_THEME), "RGB")


if __name__ == "__main__":
    assert Path(game.__file__).is_relative_to(Path.cwd())
    assert '"toggle"' in schema_xml()
    path = Path("room.xml")
    path.write_text(ROOM)
    edit(path)

    store = Store(Path("home"))
    progress = Progress(open_pack(path), store)
    played = progress.game(0)
    before = pixels_of(played)
    assert play(played) == [True, False, True]
    assert pixels_of(played) != before

    progress.save(0, played)
    assert store.flush()
    resumed = Progress(open_pack(path), Store(Path("home"))).game(0)
    assert (resumed.snapshot(), pixels_of(resumed)) == (played.snapshot(), pixels_of(played))

    assert main(["solve", str(path), "--write", "--effort", "20"]) == 0
    assert "<wait" in path.read_text()
    assert main(["verify", str(path)]) == 0
