"""Sockets, and the plugs that fit them. They are square, since targets and the mounts of free pieces are round."""

from game.view.paint.sketch import Sketch, box, circle, polar
from game.view.theme import Theme, mix

# From the middle of a socket's plate to its side, in units, where there is room.
PLATE_REACH = 0.42
_LEAST_DETAILED = 7  # pixels from the middle to the side


def square(reach: float) -> str:
    return box(-reach, -reach, reach, reach, rounding=0.3 * reach)


def paint_socket(sketch: Sketch, reach: float, is_offered: bool, theme: Theme) -> None:
    """A plate that is let into the bench, with a well in it. One that the piece in hand may use is edged with brass."""
    metal = theme.brass if is_offered else theme.steel
    plate = square(reach)
    if reach < _LEAST_DETAILED * sketch.pixel:
        # The smaller they are, the more there may be, and the more they must give way to the pieces.
        faintness = 0.8 - 0.4 * reach / (_LEAST_DETAILED * sketch.pixel)
        sketch.fill(plate, mix(metal, theme.bench, faintness))
        sketch.fill(square(0.55 * reach), theme.hole)
        return
    sketch.stroke(plate, theme.shadow, 0.2 * reach, 0.45)
    top = mix(theme.steel_dark, metal, 0.2)
    sketch.fill(plate, sketch.linear((0, reach), (0, -reach), (0, top, 1), (1, theme.steel_dark, 1)))
    if is_offered:
        sketch.stroke(plate, metal, 0.13 * reach, 0.9)  # heavier too, for those who cannot tell the hue
    else:
        sketch.stroke(plate, metal, 0.06 * reach, 0.55)
    # The light from above catches the well's lower lip.
    with sketch.moved((0, -0.08 * reach)):
        sketch.fill(square(0.48 * reach), metal, 0.7)
    sketch.fill(square(0.48 * reach), theme.hole)
    for bearing in (45, 135, 225, 315):
        sketch.fill(circle(0.075 * reach, polar(0.99 * reach, bearing)), metal, 0.7)


def paint_plug(sketch: Sketch, theme: Theme) -> None:
    """The foot of a piece that can be moved from socket to socket."""
    # It is dark, so that a small mirror stands out on it even under a beam.
    sketch.fill(square(PLATE_REACH), mix(theme.brass_dark, theme.hole, 0.65))
    sketch.stroke(square(PLATE_REACH), theme.brass, 0.035, 0.7)
