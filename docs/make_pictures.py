"""Makes docs/images by playing the game through its own event queue: python docs/make_pictures.py"""

import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(ROOT), str(ROOT / "tests")]
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import pygame  # noqa: E402
from driver import Driver  # noqa: E402
from PIL import Image  # noqa: E402

from game.puzzle.model.moves import Rotate, Slide  # noqa: E402
from game.puzzle.packs.opening import open_pack  # noqa: E402
from game.rules.replay import replay  # noqa: E402
from game.saves.progress import Progress  # noqa: E402
from game.saves.store import Store  # noqa: E402
from game.ui.app.application import Application  # noqa: E402
from game.ui.app.window import Window  # noqa: E402
from game.view.paint.sketch import polar  # noqa: E402

IMAGES = ROOT / "docs" / "images"
FILMED, PLAYED, EDITED = "slingshot", "whispering-gallery", "burning-bridges"
RATE = 15


def slot_centre(tray, index):
    slot = next(slot for slot, stock in zip(tray.slots, tray.stocks, strict=True) if index in stock.indices)
    return pygame.Vector2(slot.center)


class Studio(Driver):
    def __init__(self, scratch):
        super().__init__(Window((1280, 720)))
        store = Store(scratch)
        self.progress = Progress(open_pack(shutil.copytree(ROOT / "puzzles", scratch / "campaign")), store)
        self.session = Application(self.window, store, self.progress)
        self.session.begin()
        self.rooms = {puzzle.id: at for at, puzzle in enumerate(self.progress.puzzles)}
        self.frames = []

    def picture(self):
        surface = self.window.native.get_surface()
        return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))

    def settle(self):
        """The floor is sharpened on another thread, which goes by the real clock."""
        for _ in range(40):
            self.wait(0.03, 1)
            time.sleep(0.1)

    def save(self, name):
        self.settle()
        self.picture().save(IMAGES / f"{name}.png", optimize=True)

    def film(self, seconds, spot_at=None):
        count = round(seconds * RATE)
        for frame in range(1, count + 1):
            if spot_at:
                self.point(spot_at((share := frame / count) * share * (3 - 2 * share)))
            self.window.frame(1 / RATE)
            self.frames.append(self.picture().resize((896, 504), Image.Resampling.LANCZOS))

    def perform(self, move):
        """One step of a solution, as a drag of the piece or of its handle."""
        play, index = self.screen, self.screen.game.puzzle.index_of[move.piece]
        pose, camera = play.game.board.poses[index], play.view.camera
        play.piece_controller.select(index)
        handles = play.piece_controller.handles(index)
        centre = pygame.Vector2(handles.centre)
        if isinstance(move, Slide):
            start = centre if pose.placed else slot_centre(play.tray, index)
            path = lambda share: start.lerp(camera.to_screen(move.x, move.y), share)  # noqa: E731
        elif isinstance(move, Rotate):
            (radius, bearing), turn = (handles.turn - centre).as_polar(), (move.angle - pose.angle + 180) % 360 - 180
            path = lambda share: polar(radius, bearing - turn * share, centre)  # noqa: E731
        else:
            outward = (move.size - pose.size) / play.game.puzzle.bodies[index].size_per_length * camera.scale
            path = lambda share: handles.resize + (handles.resize - centre).normalize() * outward * share  # noqa: E731
        self.send(pygame.MOUSEBUTTONDOWN, pos=tuple(path(0)), button=1)
        self.film(1.1, lambda share: tuple(path(share)))
        self.send(pygame.MOUSEBUTTONUP, pos=tuple(path(1)), button=1)


def main(scratch):
    IMAGES.mkdir(exist_ok=True)
    studio = Studio(scratch)
    session, progress = studio.session, studio.progress

    session.play(studio.rooms[FILMED])
    studio.settle()
    studio.film(0.4)
    for move in studio.screen.game.puzzle.solution:
        studio.perform(move)
    studio.film(5)
    assert studio.screen.game.solved
    first, *rest = studio.frames
    first.save(IMAGES / "play.webp", save_all=True, append_images=rest, duration=1000 // RATE, loop=0, quality=45)

    session.play(studio.rooms[PLAYED])
    game = studio.screen.game
    for move in game.puzzle.solution[:-1]:
        game.play(move)
    studio.key("tab")
    studio.save("play")

    for at in [*range(34), *range(60, 68), *range(72, 76)]:
        game = progress.game(at)
        replay(game, game.puzzle.solution)
        progress.record_win(at, game)
    session.play(34)
    session.show_map(session.show_title)
    studio.key("f")
    studio.wait(20, 600)  # its pictures are made a little in each frame
    studio.save("map")

    session.edit(progress.pack.rooms[studio.rooms[EDITED]].path)
    studio.key("tab", times=2)
    while studio.screen.live_analysis.is_working:
        studio.wait(0.1, 1)
        time.sleep(0.1)
    studio.save("editor")
    studio.key("m")
    opened = studio.screen.opened
    # The verdicts of all the rooms would take minutes.
    while not opened.survey.figures_of(opened.pack.rooms[studio.rooms[EDITED]].path).verdict:
        studio.wait(0.1, 1)
        time.sleep(0.1)
    studio.save("atlas")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        main(Path(folder))
