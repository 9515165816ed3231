"""The kinds of thing that can be added, as buttons and as a radial menu's choices."""

from collections.abc import Callable
from functools import partial
from itertools import product

import pygame

from game.editing.commands.placing import Kind
from game.puzzle.model.areas import AREAS, Pit
from game.puzzle.model.piece import Piece
from game.puzzle.model.rails import Rail
from game.puzzle.model.sockets import SocketSet
from game.puzzle.pieces.catalog import PIECES
from game.ui.widgets.button import Button
from game.ui.widgets.radial_menu import Choice
from game.view.paint.sketch import Sketch, box, circle
from game.view.piece_icons import kind_icon
from game.view.pieces.parts.sockets import paint_socket
from game.view.theme import Theme

KINDS: tuple[Kind, ...] = (*PIECES, *AREAS, SocketSet, Rail)
_COLUMNS = 2


def palette_buttons(rect: pygame.Rect, held: Kind | None, choose: Callable[[Kind], None], theme: Theme) -> list[Button]:
    pitch = rect.width // _COLUMNS
    side = round(pitch * 0.93)
    buttons = []
    for number, kind in enumerate(KINDS):
        row, column = divmod(number, _COLUMNS)
        place = pygame.Rect(rect.left + column * pitch, rect.top + row * pitch, side, side)
        picture = _picture_of(kind, theme, round(pitch * 0.72))
        buttons.append(Button(place, partial(choose, kind), tip=kind.spoken(), picture=picture, chosen=kind is held))
    return buttons


def palette_choices(place: Callable[[Kind], None], theme: Theme) -> list[Choice]:
    return [Choice(kind.spoken(), partial(_picture_of, kind, theme), partial(place, kind)) for kind in KINDS]


def _picture_of(kind: Kind, theme: Theme, side: int) -> pygame.Surface:
    if issubclass(kind, Piece):
        return kind_icon(kind, side, theme=theme)
    sketch = Sketch(2.4 / side)
    shape = box(-1, -0.75, 1, 0.75)
    if kind is SocketSet:
        for corner in product((-0.58, 0.58), (-0.58, 0.58)):
            with sketch.moved(corner):
                paint_socket(sketch, 0.48, True, theme)
    elif kind is Rail:
        sketch.stroke(circle(0.85), theme.brass, 0.34)
        sketch.stroke(circle(0.85), theme.hole, 0.16)
    elif kind is Pit:
        sketch.fill(shape, theme.shadow)
        sketch.stroke(shape, theme.steel, 0.08)
    else:
        sketch.fill(shape, theme.brass, 0.15)
        sketch.stroke(shape, theme.brass, 0.08, dash=(0.25, 0.22))
    return sketch.sprite((side / 2, side / 2), pygame.Rect(0, 0, side, side)).image
