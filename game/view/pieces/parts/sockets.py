"""Sockets, and the plugs that fit them. They are square, since targets and the mounts of free pieces are round."""

from game.view.paint.sketch import Sketch, box, circle, polar
from game.view.pieces.parts.metalwork import Metalwork, brass, steel
from game.view.theme import Theme, mix

# From the middle of a socket's plate to its side, in units, where there is room.
PLATE_REACH = 0.42
_LEAST_DETAILED = 7  # pixels from the middle to the side


def square(reach: float) -> str:
    return box(-reach, -reach, reach, reach, rounding=0.3 * reach)


def paint_socket(sketch: Sketch, reach: float, is_offered: bool, theme: Theme) -> None:
    """A plate that is let into the floor, with a well in it. One that the piece in hand may use is edged with brass."""
    metal = brass(theme) if is_offered else steel(theme)
    plate = square(reach)
    if reach < _LEAST_DETAILED * sketch.pixel:
        # The smaller they are, the more there may be, and the more they must give way to the pieces.
        faintness = 0.7 - 0.5 * reach / (_LEAST_DETAILED * sketch.pixel)
        sketch.fill(plate, mix(metal.plain, theme.bench, faintness))
        sketch.fill(square(0.55 * reach), theme.hole)
        return
    work = Metalwork(sketch, theme, metal)
    ends = work.toward_light(reach), work.toward_light(-reach)
    face = sketch.linear(
        *ends, (0, mix(theme.steel_dark, metal.plain, 0.12), 1), (1, mix(theme.steel_dark, theme.hole, 0.6), 1)
    )
    bevel = sketch.linear(*ends, (0, mix(metal.plain, metal.bright, 0.4), 0.75), (1, metal.plain, 0.5))
    sketch.stroke(plate, theme.shadow, 0.28 * reach, 0.75)
    sketch.fill(plate, face)
    # An offered one's edge is heavier too, for those who cannot tell the hue.
    sketch.stroke(plate, bevel, (0.15 if is_offered else 0.08) * reach)
    with sketch.moved(work.toward_light(-0.06 * reach)):
        sketch.fill(square(0.53 * reach), metal.plain)
    sketch.fill(square(0.46 * reach), theme.hole)
    for bearing in (45, 135, 225, 315):
        sketch.fill(circle(0.08 * reach, polar(0.97 * reach, bearing)), metal.bright, 0.6)


def paint_plug(sketch: Sketch, theme: Theme) -> None:
    """The foot of a piece that can be moved from socket to socket."""
    work = Metalwork(sketch, theme, brass(theme))
    work.shadow(square(PLATE_REACH))
    work.plate(square(PLATE_REACH), 1.4 * PLATE_REACH)
    # Its middle is dark, so that a small mirror stands out on it even under a beam.
    work.well(square(PLATE_REACH - 0.1), mix(theme.brass_dark, theme.hole, 0.72))
