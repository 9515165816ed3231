"""Makes docs/images/looks.jpg: python docs/make_looks_picture.py"""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

import pygame  # noqa: E402

from game.puzzle.packs.decor import LOOKS, Decor  # noqa: E402
from game.puzzle.xml.reader import load  # noqa: E402
from game.rules.game import Game  # noqa: E402
from game.view.building.looks import HIGH_CONTRAST  # noqa: E402
from game.view.camera import Camera  # noqa: E402
from game.view.lettering.headings import heading  # noqa: E402
from game.view.light.beams import STILL_MOMENT  # noqa: E402
from game.view.room import RoomView  # noqa: E402
from game.view.style import Style  # noqa: E402
from game.view.theme import STANDARD_THEME  # noqa: E402

ROOM = "give-and-take"
WIDTH = 800
HEIGHT = 480


def picture_in(look, game):
    surface = pygame.Surface((WIDTH, HEIGHT), depth=32)
    camera = Camera.fitting(game.puzzle.width, game.puzzle.height, surface.get_rect().inflate(-60, -60))
    is_plain = look == HIGH_CONTRAST.look
    view = RoomView(game, camera, surface.get_rect(), decor=Decor(look), theme=STANDARD_THEME)
    view.draw(surface, STILL_MOMENT, style=Style(text_scale=0, high_contrast=is_plain))
    name = "High contrast" if is_plain else look.title()
    surface.blit(heading(name, 26, STANDARD_THEME.text, STANDARD_THEME), (14, 8))
    return surface


if __name__ == "__main__":
    pygame.font.init()
    game = Game(load(next(ROOT.glob(f"puzzles/*/*{ROOM}.xml"))))
    sheet = pygame.Surface((2 * WIDTH, 4 * HEIGHT), depth=32)
    for at, look in enumerate([*LOOKS, HIGH_CONTRAST.look]):
        row, column = divmod(at, 2)
        sheet.blit(picture_in(look, game), (column * WIDTH, row * HEIGHT))
    pygame.image.save(sheet, ROOT / "docs" / "images" / "looks.jpg")
