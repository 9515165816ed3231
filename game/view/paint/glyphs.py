"""A shape for each colour, so that colour is never the only signal."""

from game.geometry.points import Point
from game.optics import colors
from game.view.paint.sketch import circle, polar, polygon

_HALF_CROSS = [(0.34, 1), (0.34, 0.34), (1, 0.34), (1, -0.34), (0.34, -0.34), (0.34, -1)]
# Green has none: it is a disc.
_CORNERS: dict[str, list[Point]] = {
    "red": [polar(1.15, 90 + 120 * corner, (0, -0.15)) for corner in range(3)],
    "orange": [polar(1.12, 45 + 90 * corner) for corner in range(4)],
    "yellow": [polar(0.52 if corner % 2 else 1.2, 90 + 36 * corner) for corner in range(10)],
    "cyan": _HALF_CROSS + [(-x, -y) for x, y in _HALF_CROSS],
    "blue": [(0, 1.2), (0.75, 0), (0, -1.2), (-0.75, 0)],
    "violet": [(-0.9, 0.95), (0.9, 0.95), (0.16, 0), (0.9, -0.95), (-0.9, -0.95), (-0.16, 0)],
}


def glyph(color: int, radius: float, centre: Point = (0, 0)) -> str:
    corners = _CORNERS.get(colors.NAMES[color])
    if corners is None:
        return circle(radius * 0.92, centre)
    return polygon((centre[0] + x * radius, centre[1] + y * radius) for x, y in corners)
